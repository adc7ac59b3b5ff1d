format: 1
layouts: {}
