# yaml-language-server: $schema=.lab.schema.json
#
#   kindlab lab lint .       finds mistakes at once
#   kindlab lab test .       proves that each step grades fairly
#   kindlab lab preview .    shows the lab as a learner sees it
format: 1
title: My lab
summary: Run a Deployment in a team's namespace, and scale it.
minutes: 5

# Drawn for each attempt, so that a neighbour's answer does not fit.
params:
  TEAM: {oneOf: [amber, birch, coral]}
  REPLICAS: {min: 2, max: 4}

# Runs unseen before the first step.
setup: kubectl create namespace $TEAM

steps:
  - id: deploy
    title: Run a web server
    text: |
      A Deployment keeps Pods running for you. Create one for team `$TEAM`:

      ```sh run
      kubectl -n $TEAM create deployment web --image=nginx:alpine
      ```
    checks:
      - id: image
        says: Deployment `web` in `$TEAM` runs `nginx:alpine`
        object: {kind: Deployment, namespace: $TEAM, name: web}
        match: {spec: {template: {spec: {containers: [{image: "nginx:alpine"}]}}}}
    # lab test runs the solution, which must pass, and each mistake, which must not.
    solution: kubectl -n $TEAM create deployment web --image=nginx:alpine
    mistakes:
      - kubectl create deployment web --image=nginx:alpine

  - id: scale
    title: Scale it
    text: |
      One Pod is not enough. Have `web` run $REPLICAS.
    hints:
      - Change the Deployment, not its Pods.
      - "`kubectl scale --help` has an example."
    checks:
      - id: ready
        says: "`web` has $REPLICAS ready Pods"
        object: {kind: Deployment, namespace: $TEAM, name: web}
        match: {spec: {replicas: $REPLICAS}, status: {readyReplicas: $REPLICAS}}
    solution: kubectl -n $TEAM scale deployment web --replicas=$REPLICAS
    # Other right ways must pass too.
    alternatives:
      - |
        kubectl -n $TEAM patch deployment web -p '{"spec": {"replicas": $REPLICAS}}'
    mistakes:
      - kubectl -n $TEAM run web-2 --image=nginx:alpine --labels=app=web

  - id: owner
    title: Who owns the Pods?
    text: |
      Look for `Controlled By` in the description of a Pod.

      ```sh run
      kubectl -n $TEAM describe pods -l app=web | grep -E '^(Name|Controlled By):'
      ```
    checks:
      - id: controller
        says: What controls each Pod directly?
        ask:
          choices:
            - {id: deployment, text: The Deployment, why: The Deployment controls a ReplicaSet. Look again.}
            - {id: replicaset, text: A ReplicaSet, correct: true}
    solution: lab answer controller replicaset
    mistakes:
      - lab answer controller deployment

closing: |
  You asked for a number of Pods, and two controllers made it so.
