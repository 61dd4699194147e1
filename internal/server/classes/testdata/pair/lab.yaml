format: 1
title: A pair
params:
  NAME: {oneOf: [amber, birch]}
steps:
  - id: maps
    title: Two maps
    text: "Make the ConfigMaps `$NAME` and `spare`. ![A square](images/square.svg)"
    points: 2
    hints: [Use kubectl create.]
    checks:
      - {id: named, says: "`$NAME` exists", object: {kind: ConfigMap, name: $NAME}}
      - {id: spare, says: "`spare` exists", object: {kind: ConfigMap, name: spare}}
    solution: kubectl create configmap $NAME; kubectl create configmap spare
  - id: question
    title: A question
    text: Answer it.
    points: 2
    checks:
      - id: kind
        says: What did you make?
        ask: {choices: [{id: map, text: ConfigMaps, correct: true}, {id: pod, text: Pods}]}
    solution: lab answer kind map
