format: 1
title: Open a shop
summary: A ConfigMap, a Deployment and a question.
params:
  TEAM: {oneOf: [red, blue]}
  PODS: {min: 2, max: 4}
  TAG: {oneOf: ["1.27", alpine]}
setup: kubectl create namespace $TEAM
steps:
  - id: intro
    title: Welcome
    text: You work for `$TEAM`, one of many $TEAMS, from $HOME.
  - id: run
    title: Run it
    text: |
      Run ${PODS} Pods.

      ```sh run
      kubectl -n $TEAM create deployment shop --image=nginx:$TAG --replicas=$PODS
      ```
    timeout: 2m
    hints:
      - Click the command.
      - Then wait.
    checks:
      - says: The Pods exist
        objects: {kind: Pod, namespace: $TEAM}
        count: $PODS
        match:
          metadata:
            labels: {module: 03, debug: no, ratio: 1.10, $TEAM: "null", gone: null}
          spec: {volumes: [], securityContext: {}}
      - id: why
        says: Who made the Pods?
        ask:
          choices:
            - {id: me, text: I did, why: You made a Deployment.}
            - {id: set, text: A ReplicaSet, correct: true}
    solution: |
      kubectl -n $TEAM set image deploy/shop nginx=httpd:2.4
      lab answer why set
    mistakes: kubectl run x --image=no-such-image
closing: Done.
