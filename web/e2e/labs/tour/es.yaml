title: Un paseo corto
steps:
  read: {title: Lee esto}
