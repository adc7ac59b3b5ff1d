help: |-
  Draw one card, or a contact sheet of many, as a PNG.

  CARD is a card's id or name, or a deck's id. With none, the whole game is drawn.
options:
  out: The PNG file, or the folder to write in; `output` if left out.
  guides: Show the bleed, the trim line (pink), the safe area (green) and the layout's boxes (blue).
