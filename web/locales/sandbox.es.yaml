stage.pull: Descargando la imagen del clúster{{if ne .Size "0"}} ({{.Fetched}} de {{.Size}} MB){{end}}. Solo el primer arranque espera por esto.
stage.cluster: Iniciando el plano de control
stage.nodes: Esperando a los nodos
stage.shell: Abriendo tu shell
stage.setup: Preparando el laboratorio
stage.replay: Reconstruyendo los pasos que terminaste
stage.wake: Despertando tu sandbox
cap.memory: Tu sandbox alcanzó su límite de memoria y se terminó un proceso.
cap.processes: Tu sandbox alcanzó su límite de procesos. Termina algunos antes de iniciar más.
cap.disk: El disco de tu sandbox está lleno. Borra archivos de tu carpeta personal o de /tmp.
cap.cluster: El almacenamiento de tu clúster está lleno. Borra objetos o reinicia este paso.
cap.pod_memory: Tus Pods alcanzaron en conjunto el límite de memoria del sandbox, y se terminó un contenedor. Ejecuta menos Pods, o más pequeños.
cap.pod_processes: Uno de tus Pods alcanzó el límite de procesos y no pudo iniciar más.
cap.pod_disk: El disco de tus Pods o de sus claims está lleno. Borra el Pod o el claim que lo llenó.
