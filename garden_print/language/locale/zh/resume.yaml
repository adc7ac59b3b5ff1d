help: 继续 FILE 中的对局；不指定时继续最近未完成的一局。除非指定 --lang，否则沿用原来的语言。
nothing: 没有可以继续的对局。开始新的一局：garden-print table
