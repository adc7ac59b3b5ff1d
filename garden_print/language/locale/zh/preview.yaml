help: |-
  把一张牌或多张牌的总览图画成 PNG。

  CARD 可以是牌的 id、牌名或牌堆的 id；省略时画出整个游戏。
options:
  out: PNG 文件或输出文件夹，默认为 `output`。
  guides: 显示出血、裁切线（粉色）、安全区（绿色）和版式中的各个框（蓝色）。
