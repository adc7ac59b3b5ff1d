help: 洗牌，并从最上面一张起依次列出。GAME 是游戏的 id、文件夹或表格；DECK 是牌堆的 id 或名称，可以只写开头。
options:
  lang: "卡牌名称的语言，可以是该游戏支持的任何一种。"
  draw: 只列出最上面的这几张。
which_deck: 请指定要洗的牌堆：${choices}。
ambiguous: “${name}”对应多个牌堆：${choices}。请写得更完整些。
too_few: 牌堆“${name}”只有${n}张牌，抽不了${draw}张。
