cards:
  moon: {name: Moon}
