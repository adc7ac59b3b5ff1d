# @layout_file
format: 1

layouts:
  forest_card:
    # @extends
    extends: card
    parts:
      # @change
      - {id: name, font: display, size: 19}

      # @repeat
      - if: points
        repeat: points
        step: [0, 7.6]
        shape: circle
        box: [5, 16.5, 7, 7]
        fill: white
        stroke: ${color}
        line: 0.4
        parts:
          - {icon: leaf, box: [1, 1, 5, 5]}

  # @last_page
  last_page:
    extends: cover
    parts:
      - id: title
        size: 30
        text:
          en: First to ${rules.goal|point} wins
          ru: Цель — ${rules.goal|point}
          zh: 先得${rules.goal|point}者获胜
      - {id: art, picture: art/tree.svg}
      - {id: subtitle, text: "${game.title}"}
