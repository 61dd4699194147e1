format: 1
title: A broken setup
setup: echo "the fixture is missing"; exit 3
steps:
  - {id: read, title: Read, text: Nobody gets here.}
