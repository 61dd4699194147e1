format: 1
title: Short
steps:
  - id: make
    title: Make it
    text: Make ConfigMap `a`.
    hints: [Try `kubectl create`.]
    checks: [{id: made, says: It exists, object: {kind: cm, name: a}}]
    solution: kubectl create cm a
  - id: look
    title: Look
    text: List the Secrets.
    checks: [{id: listed, says: You listed them, request: {verb: list, kind: Secret}}]
    solution: kubectl get secrets
  - id: remove
    title: Remove it
    text: Delete ConfigMap `a`, and say what it was called.
    checks:
      - {id: gone, says: It is gone, object: {kind: cm, name: a}, absent: true}
      - {id: name, says: Its name, ask: {equals: '"a"'}}
    solution: kubectl delete cm a; lab answer name a
