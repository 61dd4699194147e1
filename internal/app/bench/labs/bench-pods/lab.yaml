# What the learners of `kindlab bench` work on with real nodes. script.go says what each of their commands does to these checks.
title: Bench on real nodes
needs: [containers]
steps:
  - id: work
    title: Work
    text: The step stays open until the last command, so that its checks can turn both ways.
    checks:
      - id: deployed
        says: Deployment `web` runs `kindlab.local/web:1`
        object: {kind: Deployment, name: web}
        match: {spec: {template: {spec: {containers: [{image: "kindlab.local/web:1"}]}}}}
      - id: pods
        says: It has a Pod
        objects: {kind: Pod, selector: app=web}
        count: {min: 1}
      - id: serving
        says: It has a ready Pod
        object: {kind: Deployment, name: web}
        expr: has(self.status.readyReplicas) && self.status.readyReplicas > 0
      - id: scaled
        says: It asks for 2 Pods
        object: {kind: Deployment, name: web}
        expr: self.spec.replicas == 2
      - id: ready
        says: It has 2 ready Pods
        object: {kind: Deployment, name: web}
        match: {status: {readyReplicas: 2}}
      - id: client
        says: Pod `client` is running
        object: {kind: Pod, name: client}
        match: {status: {phase: Running}}
      - id: finished
        says: ConfigMap `finished` exists
        object: {kind: ConfigMap, name: finished}
    solution: kubectl apply -f client.yaml -f finished.yaml
