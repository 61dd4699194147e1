format: 1
title: A journey
summary: Its learner meets a restart of the server after the first step, and an eviction after the second.
minutes: 5
setup: kubectl create namespace shop
steps:
  - id: deploy
    title: Deploy
    text: Run `web` in `shop`, and write `mine` in `notes`.
    checks:
      - id: ready
        says: "`web` is ready"
        object: {kind: Deployment, namespace: shop, name: web}
        match: {status: {readyReplicas: 1}}
      - id: notes
        says: There are notes
        file: {path: notes, contains: mine}
    solution: |
      kubectl -n shop create deployment web --image nginx:alpine
      echo mine >notes
  - id: look
    title: Look
    text: List the Pods with the label `app=web`.
    checks:
      - id: listed
        says: The Pods were listed
        request: {verb: list, kind: Pod, namespace: shop, selector: app=web}
    solution: kubectl -n shop get pods -l app=web
  - id: scale
    title: Scale
    text: Scale `web` to two, and answer.
    checks:
      - id: two
        says: "`web` has two Pods"
        script: test "$(kubectl -n shop get pods -o name | wc -l)" = 2
      - id: owner
        says: What controls a Pod?
        ask:
          choices:
            - {id: a, text: A Deployment, why: That controls the ReplicaSet.}
            - {id: b, text: A ReplicaSet, correct: true}
    solution: |
      kubectl -n shop scale deployment web --replicas 2
      lab answer owner b
