# @game
format: 1
id: forest
title: {en: Before the Fox, ru: Пока нет лисы, zh: 趁狐狸没来}

# @layouts
layouts: [layouts.yaml]

# @rules
rules:
  goal: 15
  peek: 2

# @icons
icons:
  leaf: art/leaf.svg

decks:
  - id: forest
    name: {en: Forest, ru: Лес, zh: 森林}
    # @deck
    color: "#3f6f52"
    art: art/tree.svg
    layout: forest_card
    # @cards
    cards:
      - id: acorn
        name: {en: Acorn, ru: Жёлудь, zh: 橡果}
        art: art/acorn.svg
        color: "#8a5a2b"
        copies: 6
        # @field
        points: 1
        text:
          en: Worth **${points|point}** if you get it home.
          ru: "Донесите до дома: **${points|point}**."
          zh: 带回家可得**${points|point}**。

      - id: berries
        name: {en: Berries, ru: Ягоды, zh: 浆果}
        art: art/berries.svg
        color: "#4a4f94"
        copies: 4
        points: 2
        text:
          en: Worth **${points|point}** if you get them home.
          ru: "Донесите до дома: **${points|point}**."
          zh: 带回家可得**${points|point}**。

      - id: mushroom
        name: {en: Mushroom, ru: Боровик, zh: 蘑菇}
        art: art/mushroom.svg
        color: "#a3352b"
        copies: 2
        points: 4
        text:
          en: Worth **${points|point}**, but you must turn up another card.
          ru: "**${points|point}**, но придётся открыть ещё карту."
          zh: 值**${points|point}**，但你必须再翻一张牌。

      - id: owl
        name: {en: Owl, ru: Сова, zh: 猫头鹰}
        art: art/owl.svg
        color: "#2f6f73"
        copies: 2
        text:
          en: Look at the top **${rules.peek|card}** of the deck.
          ru: "Посмотрите верх колоды: **${rules.peek|card}**."
          zh: 查看牌堆顶的**${rules.peek|card}**。

      - id: fox
        name: {en: Fox, ru: Лиса, zh: 狐狸}
        art: art/fox.svg
        color: "#b9531a"
        copies: 4
        text:
          en: Discard your basket. Your turn ends with no ${icon:leaf}.
          ru: Сбросьте карты из корзинки. Ход окончен, ${icon:leaf} вы не получаете.
          zh: 弃掉篮子里的牌，回合结束，不得${icon:leaf}。

# @pieces
tokens:
  - id: score
    cards:
      - {id: one_point, art: art/leaf.svg, copies: 20}
      - {id: five_points, name: "5", color: "#b9531a", copies: 10}

mats:
  - id: mats
    cards:
      - id: glade
        name: {en: The Glade, ru: Поляна, zh: 林间空地}
        art: art/tree.svg
        spaces:
          - {en: Forest, ru: Лес, zh: 森林}
          - {en: Basket, ru: Корзинка, zh: 篮子}
          - {en: Discards, ru: Сброс, zh: 弃牌堆}
        text:
          en: Turn up cards until you go home or meet the Fox. The first to **${rules.goal}** ${icon:leaf} wins.
          ru: Открывайте карты, пока не решите уйти домой или не встретите лису. Для победы нужно **${rules.goal}** ${icon:leaf}.
          zh: 一张张翻牌，直到你决定回家或遇到狐狸。先得到**${rules.goal}**${icon:leaf}的玩家获胜。

# @rulebook
rulebook:
  source: rules/${lang}.md
  cover: cover
  back: last_page
  art: art/fox.svg
  color: "#3f6f52"

box: {art: art/fox.svg}
