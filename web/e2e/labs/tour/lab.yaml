format: 1
title: A short tour
summary: Every kind of step that the lab page shows.
minutes: 5
steps:
  - id: read
    title: Read this
    text: |
      ![A box](images/a%20box.svg)

      ```sh run
      cat > exact.txt <<'EOF'
      	a tab, "quotes" & <b>markup</b>  

      !! $HOME `ticks` Ünï 你好
      EOF
      ```

      | Key | Meaning |
      |---|---|
      | `tier` | Which layer |
  - id: label
    title: Make a ConfigMap
    text: Make the ConfigMap `settings`, with the label `tier=web`.
    hints: [Use `kubectl create`., Then use `kubectl label`.]
    checks:
      - id: labelled
        says: The ConfigMap `settings` has the label `tier=web`
        object: {kind: ConfigMap, name: settings}
        match: {metadata: {labels: {tier: web}}}
    solution: |
      kubectl create configmap settings
      kubectl label configmap settings tier=web
  - id: ask
    title: Answer questions
    text: Look at what you made, and make a namespace called `extra`.
    checks:
      - id: extra
        says: The namespace `extra` exists
        object: {kind: Namespace, name: extra}
      - id: one
        says: What selects objects?
        ask:
          choices:
            - {id: a, text: Annotations, why: Annotations only inform.}
            - {id: b, text: Labels, correct: true}
      - id: several
        says: Which are namespaced?
        ask:
          choices:
            - {id: a, text: Pods, correct: true}
            - {id: b, text: Nodes, why: Nodes belong to the whole cluster.}
            - {id: c, text: Services, correct: true}
      - id: tier
        says: Which tier is `settings` in?
        ask: {equals: "get('ConfigMap', 'default', 'settings').metadata.labels.tier", tries: 3}
    solution: |
      kubectl create namespace extra
      lab answer one b
      lab answer several a,c
      lab answer tier web
  - id: unknown
    title: A kind that is not installed
    text: Nothing can be checked until the kind `Widget` exists.
    checks:
      - id: widget
        says: The Widget `old` is gone
        object: {kind: widgets.example.com, name: old}
        absent: true
    solution: kubectl apply -f widgets.yaml
closing: That was **all** of it.
