format: 1
title: A lab that needs containers
needs: [containers]
steps:
  - {id: read, title: Read, text: Nothing.}
