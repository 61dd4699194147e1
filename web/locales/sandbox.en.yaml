stage.pull: Downloading the cluster's image{{if ne .Size "0"}} ({{.Fetched}} of {{.Size}} MB){{end}}. Only the first start waits for this.
stage.cluster: Starting the control plane
stage.nodes: Waiting for the nodes
stage.shell: Opening your shell
stage.setup: Preparing the lab
stage.replay: Rebuilding your finished steps
stage.wake: Waking your sandbox
cap.memory: Your sandbox reached its memory limit, and a process was ended.
cap.processes: Your sandbox reached its limit of processes. End some before you start more.
cap.disk: Your sandbox's disk is full. Delete files from your home or /tmp.
cap.cluster: Your cluster's storage is full. Delete objects, or reset this step.
cap.pod_memory: Your Pods together reached the sandbox's memory limit, and a container was ended. Run fewer or smaller Pods.
cap.pod_processes: One of your Pods reached the limit of processes, and could not start more.
cap.pod_disk: The disk of your Pods or of their claims is full. Delete the Pod or the claim that filled it.
