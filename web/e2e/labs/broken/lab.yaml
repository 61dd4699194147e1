format: 1
title: A lab whose setup fails
setup: echo "only staff may read this"; exit 1
steps:
  - {id: read, title: Never reached, text: Nothing.}
