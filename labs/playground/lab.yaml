format: 1
title: Playground
summary: A cluster and a terminal of your own, with no steps and no grade. Try anything.
steps: []
