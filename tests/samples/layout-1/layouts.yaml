format: 1
with: {color: navy}
layouts:
  spell:
    extends: card
    parts:
      - {id: name, font: display, size: 16}
      - {icon: star, repeat: cost, box: [6, 17, 6, 6], step: [0, 6.5]}
      - {text: Rare, if: copies == 1, box: [40, 79, 18, 4], align: right, italic: true}
  tile:
    size: [3cm, 1in]
    background: ${color} 20%
    parts:
      - {shape: polygon, points: [50%, 2, 100% - 2, 100% - 2, 2, 100% - 2], fill: white, stroke: "${color}"}
      - {text: "${name}", box: [8, 15, 14, 7], bold: true}
  turn:
    size: [100, 44]
    parts:
      - {card: comet, side: back, box: [5, 0, 30, 44]}
      - {shape: arrow, box: [38, 22, 24, 0], line: 0.8}
      - {card: "${drawn}", box: [65, 0, 30, 44], rotate: 5}
  banner:
    size: [124, 12]
    parts:
      - {shape: rect, radius: 3, fill: "${color}"}
      - {text: "${title}", size: 18, font: heavy, over: "${color}"}
