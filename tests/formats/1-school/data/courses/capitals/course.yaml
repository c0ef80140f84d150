title: Capitals
concepts:
  Capitals: {}
