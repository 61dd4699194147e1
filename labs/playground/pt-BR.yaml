title: Playground
summary: Um cluster e um terminal só seus, sem passos e sem nota. Experimente à vontade.

# What each text was translated from. `kindlab lab translate` keeps these lines.
# source: title=a6273f summary=4a62f5
