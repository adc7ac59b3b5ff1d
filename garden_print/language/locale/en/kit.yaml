page: x
