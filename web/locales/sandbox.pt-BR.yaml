stage.pull: Baixando a imagem do cluster{{if ne .Size "0"}} ({{.Fetched}} de {{.Size}} MB){{end}}. Só a primeira inicialização espera por isso.
stage.cluster: Iniciando o control plane
stage.nodes: Aguardando os nós
stage.shell: Abrindo seu shell
stage.setup: Preparando o laboratório
stage.replay: Reconstruindo os passos que você concluiu
stage.wake: Acordando seu sandbox
cap.memory: Seu sandbox atingiu o limite de memória e um processo foi encerrado.
cap.processes: Seu sandbox atingiu o limite de processos. Encerre alguns antes de iniciar outros.
cap.disk: O disco do seu sandbox está cheio. Apague arquivos da sua pasta pessoal ou de /tmp.
cap.cluster: O armazenamento do seu cluster está cheio. Apague objetos ou reinicie este passo.
cap.pod_memory: Seus Pods, somados, atingiram o limite de memória do sandbox, e um contêiner foi encerrado. Execute menos Pods, ou Pods menores.
cap.pod_processes: Um dos seus Pods atingiu o limite de processos e não conseguiu iniciar outros.
cap.pod_disk: O disco dos seus Pods ou dos claims deles está cheio. Apague o Pod ou o claim que o encheu.
