cards:
  moon: {name: Луна}
