title: Namespaces e nomes
summary: Aprenda o que identifica um objeto, como achar um que parece perdido e o que um namespace separa ou deixa de separar.
steps:
  create:
    title: Abra espaço para um time
    text: |
      Muitos times podem dividir um cluster, e todos vão querer chamar alguma coisa de `web` ou `settings`. Um
      **namespace** dá a cada um o seu próprio conjunto de nomes e um lugar ao qual associar permissões e orçamentos.

      O terminal ao lado deste texto está conectado a um cluster só seu. Clique em um comando para executá-lo, ou digite-o
      (`k` é um atalho para `kubectl`). As verificações abaixo ficam verdes sozinhas.

      ```sh run
      kubectl get namespaces
      ```

      `kube-system` guarda os componentes do próprio cluster. `default` é para onde vão os objetos quando você não indica
      um namespace. Crie um para o seu time:

      ```sh run
      kubectl create namespace $TEAM-dev
      ```

      Agora execute esse comando **uma segunda vez** e leia a resposta. A palavra entre parênteses é o motivo, e você vai
      encontrá-la muitas vezes.
    hints:
      - Pressione a seta para cima no terminal para trazer de volta o último comando, e depois Enter.
      - É para o segundo `kubectl create namespace $TEAM-dev` falhar mesmo, com `AlreadyExists`.
    checks:
      exists:
        says: O namespace `$TEAM-dev` existe
      twice:
        says: A API se recusou a criá-lo pela segunda vez
  manifest:
    title: Ponha por escrito
    text: |
      Um comando é rápido, mas não deixa nada para revisar ou repetir. Um **manifesto** é um arquivo que diz o que deve
      existir. O `kubectl apply` faz isso acontecer: cria o que falta e atualiza o que está diferente, então é seguro
      executá-lo duas vezes.

      ```yaml
      apiVersion: v1
      kind: Namespace
      metadata:
        name: example
      ```

      Escreva na sua pasta pessoal um manifesto chamado `namespace.yaml`, para um namespace `$TEAM-prod`. Aplique-o com
      `kubectl apply -f namespace.yaml`. Para editar, você tem o `nano` e o `vi`.

      Um script que só pode continuar quando algo estiver pronto não deve dar um sleep e torcer. Ele pode usar o
      `kubectl wait`:

      ```sh run
      kubectl wait namespace/$TEAM-prod --for=jsonpath='{.status.phase}'=Active
      ```
    hints:
      - Execute `nano namespace.yaml` e digite as quatro linhas com o nome certo. Ctrl-O e Enter salvam; Ctrl-X sai.
      - "O kubectl pode escrever o arquivo para você: `kubectl create namespace $TEAM-prod --dry-run=client -o yaml > namespace.yaml`. Depois é só aplicar."
    checks:
      file:
        says: "`namespace.yaml` é um manifesto de `$TEAM-prod`"
      exists:
        says: O namespace `$TEAM-prod` existe
  identity:
    title: Um nome, dois objetos
    text: |
      Um objeto é identificado por três coisas juntas: o **recurso** (que tipo de coisa ele é), o **namespace** e o
      **nome**. Dá para ver as três no endereço que o kubectl chama:

      ```text
      /api/v1/namespaces/$TEAM-dev/configmaps/settings
      ```

      Mude qualquer uma delas e você tem outro objeto. Por isso a mesma aplicação pode rodar em dois namespaces, com os
      mesmos nomes e conteúdos diferentes.

      Um ConfigMap é um pequeno pacote de configurações. A flag `-n` indica de qual namespace você está falando:

      ```sh run
      kubectl -n $TEAM-dev create configmap settings --from-literal=log=debug
      ```

      Crie outro ConfigMap chamado `settings` em `$TEAM-prod`, com `log` igual a `$LEVEL`. Depois responda à pergunta
      nesta página, ou no terminal com `lab answer` (`lab check` mostra como).
    hints:
      - "Mude duas coisas no comando: o namespace e o valor."
      - Se você o criou com o valor errado, execute `kubectl -n $TEAM-prod delete configmap settings` e crie-o de novo.
    checks:
      dev:
        says: "`settings` em `$TEAM-dev` tem `log` igual a `debug`"
      prod:
        says: "`settings` em `$TEAM-prod` tem `log` igual a `$LEVEL`"
      same-name:
        says: "`$TEAM-dev` poderia ter também um **Secret** chamado `settings`?"
        choices:
          a:
            text: Não, um nome é único no seu namespace
            why: Um nome só é único entre os objetos de um mesmo recurso naquele namespace.
          b:
            text: Sim, porque Secret é outro recurso
          c:
            text: Sim, e ele substituiria o ConfigMap
            why: Seriam dois objetos, em dois endereços. Um não afeta o outro.
  not-found:
    title: NotFound quer dizer "aqui não"
    text: |
      Um colega jura que criou um ConfigMap chamado `price-list`. Peça para vê-lo:

      ```sh run
      kubectl get configmap price-list
      ```

      Você não indicou um namespace, então o kubectl procurou em `default`, e só ali. O erro nem diz onde ele procurou.
      Sempre que algo que deveria existir der `NotFound`, **desconfie primeiro do namespace**.

      Com `-A` (`--all-namespaces`) no lugar de `-n`, a listagem cobre todos os namespaces. Encontre o ConfigMap.
    hints:
      - "`-A` funciona com uma listagem, não com um nome específico. Liste todos os ConfigMaps."
      - Execute `kubectl get configmaps -A` e leia a primeira coluna.
    checks:
      missed:
        says: Você pediu `price-list` e recebeu NotFound
      place:
        says: Em qual namespace está `price-list`?
  names:
    title: Nome é para a vida toda
    text: |
      Os nomes vão parar em endereços e no DNS, por isso têm formato de nome DNS. O nome de um namespace tem até 63 letras
      minúsculas, dígitos e hifens, sem hífen nas pontas. A maioria dos outros objetos também aceita pontos, e até 253
      caracteres.

      E, como o nome faz parte da identidade, ele não pode mudar. Veja as duas regras em ação:

      ```sh run
      kubectl -n $TEAM-dev create configmap My_Banner
      kubectl -n $TEAM-dev patch configmap banner-v2-temp -p '{"metadata":{"name":"banner"}}'
      ```

      `banner-v2-temp` mostra por que versões, responsáveis e status não devem entrar em um nome. Eles mudam, e aí o nome
      passa a mentir. Esses dados vão em labels, o assunto do próximo laboratório.

      "Renomeie" o objeto do único jeito que existe: termine com um ConfigMap `banner` em `$TEAM-dev` que tenha os mesmos
      dados, e sem `banner-v2-temp`.
    hints:
      - Renomear é criar um objeto novo e excluir o antigo. Veja os dados dele com `kubectl -n $TEAM-dev get configmap banner-v2-temp -o yaml`.
      - Crie `banner` com `--from-literal=text=Welcome` e depois execute `kubectl -n $TEAM-dev delete configmap banner-v2-temp`.
    checks:
      refused:
        says: A API recusou um nome inválido
      new:
        says: "`banner` tem os dados do ConfigMap antigo"
      old:
        says: "`banner-v2-temp` não existe mais"
  generate:
    title: Deixe o servidor escolher
    text: |
      Alguns objetos são criados repetidas vezes, por exemplo um a cada execução de testes. Um nome fixo daria
      `AlreadyExists` na segunda vez. Escreva `generateName` no lugar de `name`, e o servidor acrescenta um sufixo
      aleatório. É assim que os Pods de um Deployment ganham seus nomes.

      ```sh run
      cat run.yaml
      ```

      Use este arquivo para criar exatamente **$RUNS** ConfigMaps em `$TEAM-dev`. O `kubectl apply` não serve, porque o
      apply precisa de um nome para procurar. Use o verbo que sempre cria algo novo.
    hints:
      - "`kubectl create` também aceita `-f`."
      - Execute `kubectl -n $TEAM-dev create -f run.yaml` $RUNS vezes. Se criou demais, exclua um pelo nome.
    checks:
      runs:
        says: "`$TEAM-dev` tem $RUNS ConfigMaps com nomes gerados a partir de `run-`"
  scope:
    title: Nem tudo tem namespace
    text: |
      Um nó atende a todos os times, então não pode pertencer a um só. Recursos assim têm **escopo de cluster**
      (*cluster-scoped*): seus nomes são únicos no cluster inteiro, e o kubectl ignora o `-n` para eles. Os próprios
      namespaces são assim, e é por isso que não podem ser aninhados.

      Não precisa decorar a lista. O cluster informa:

      ```sh run
      kubectl api-resources --namespaced=true
      ```

      Inverta a pergunta e classifique os kinds abaixo.
    hints:
      - Passe o valor `false` para a flag.
      - Procure cada kind na última coluna de `kubectl api-resources --namespaced=false`. Três deles estão lá.
    checks:
      cluster-scoped:
        says: Quais destes têm escopo de cluster? Marque todas as corretas.
        choices:
          a:
            text: PersistentVolume
          b:
            text: PersistentVolumeClaim
            why: Um claim é o pedido de armazenamento de um time, então fica no namespace desse time.
          c:
            text: ServiceAccount
            why: Cada namespace tem as suas, a começar por uma chamada `default`.
          d:
            text: StorageClass
          e:
            text: Node
          f:
            text: Role
            why: Uma Role concede permissões dentro de um namespace. A equivalente com escopo de cluster é a ClusterRole.
  context:
    title: Pare de digitar -n
    text: |
      Por que o kubectl procurou em `default`? Só porque o seu **contexto** não indicava outro namespace. Um contexto é
      uma entrada do seu arquivo kubeconfig que reúne um cluster, um usuário e, opcionalmente, um namespace. O cluster não
      sabe nada sobre ele.

      `default` é um namespace comum, que apenas existe desde o início e não pode ser excluído. Ele não tem poderes
      especiais, e os outros namespaces não herdam nada dele.

      ```sh run
      kubectl config get-contexts
      ```

      Use `kubectl config set-context` para fazer de `$TEAM-dev` o namespace do seu contexto atual. Depois veja o que
      `kubectl get configmaps` lista.

      Isso é uma comodidade para você no terminal. Em um script, indique sempre o namespace: você não sabe no contexto de
      quem ele vai rodar.
    hints:
      - "`kubectl config set-context --help` mostra como alterar o contexto atual sem saber o nome dele."
      - As flags são `--current` e `--namespace=…`.
    checks:
      context:
        says: Seu contexto atual usa o namespace `$TEAM-dev`
      who:
        says: Agora um colega, em outro computador, executa `kubectl get configmaps` neste cluster. Qual namespace ele vê?
        choices:
          a:
            text: "`$TEAM-dev`, que você acabou de definir"
            why: Você alterou um arquivo na sua própria máquina. Nada foi enviado ao cluster.
          b:
            text: Sempre `default`, a menos que ele use `-n`
            why: "`default` só é usado quando o contexto dele não indica um namespace."
          c:
            text: Aquele que o contexto dele indicar
  get-all:
    title: O que o "get all" deixa de fora
    text: |
      O time se instalou em `$TEAM-dev`. Antes de repassar ou excluir um namespace, você quer saber o que há nele, e este
      parece ser o jeito:

      ```sh run
      kubectl -n $TEAM-dev get all
      ```

      Onde estão os seus ConfigMaps? `all` é só uma lista curta de recursos, quase todos workloads e Services. Para um
      inventário de verdade, pergunte quais recursos podem ser listados em um namespace e busque todos:

      ```sh run
      resources=$(kubectl api-resources --namespaced --verbs=list -o name | grep -v events | paste -sd,)
      kubectl -n $TEAM-dev get $resources -o name
      ```
    hints:
      - Compare as duas saídas. Cada linha da segunda tem um recurso, uma barra e um nome.
      - Acrescente `| grep old-` ao último comando e responda com o que vem depois da barra.
    checks:
      missing:
        says: Quais destes o `get all` deixa de fora? Marque todas as corretas.
        choices:
          a:
            text: Services
            why: "`service/web` aparece na primeira saída."
          b:
            text: Secrets
          c:
            text: ServiceAccounts
          d:
            text: Pods
            why: "`pod/web` aparece na primeira saída."
      forgotten:
        says: Um objeto esquecido tem um nome que começa com `old-`. Qual é o nome completo dele?
  walls:
    title: Um namespace não é um muro
    text: |
      É tentador imaginar um namespace como um pequeno cluster particular. Cada um dos seus dois agora tem um Pod chamado
      `web`. Compare as colunas `IP` e `NODE`:

      ```sh run
      kubectl get pods -A -o wide --field-selector metadata.name=web
      ```

      O scheduler não leva namespaces em conta, e todos os Pods recebem endereços de uma mesma rede. Um namespace faz só
      duas coisas: **dá escopo aos nomes** e é a unidade à qual você **associa políticas**, como permissões, cotas e
      regras de rede. Enquanto ninguém associar essas políticas, não há nenhuma. Os próximos laboratórios as acrescentam
      uma a uma.
    hints:
      - O nó é o mesmo nas duas linhas? Alguém escreveu alguma regra de rede?
      - Só uma das afirmações fala de nomes.
    checks:
      separates:
        says: Sem mais nada configurado, o que `$TEAM-dev` e `$TEAM-prod` garantem?
        choices:
          a:
            text: Os Pods de um não se conectam aos do outro
            why: Qualquer Pod alcança qualquer outro até que uma NetworkPolicy diga o contrário.
          b:
            text: Os Pods deles rodam em nós diferentes
            why: Os dois Pods estão no mesmo nó, como mostra a coluna `NODE`.
          c:
            text: Cada um recebe uma parte justa da memória
            why: Nada limita um namespace enquanto ele não tiver uma ResourceQuota.
          d:
            text: Os nomes dos objetos deles não colidem
  cascade:
    title: Exclua um, com tudo o que há nele
    text: |
      Excluir um namespace exclui **tudo o que há nele**, inclusive o que o `get all` esconde. Não há confirmação nem como
      desfazer.

      Primeiro o namespace passa a `Terminating` e deixa de aceitar objetos novos. Um controller o esvazia, e só então ele
      desaparece, por isso o comando leva alguns segundos.

      Exclua `$TEAM-dev` e não mexa em `$TEAM-prod`. Depois veja qual `settings` sobrou:

      ```sh run
      kubectl get configmaps -A --field-selector metadata.name=settings
      ```
    hints:
      - Um namespace é excluído como qualquer outro objeto, com `kubectl delete`, o kind e o nome.
      - Execute `kubectl delete namespace $TEAM-dev` e espere o prompt voltar. Se você excluiu `$TEAM-prod` também, escolha **Reiniciar este passo**.
    checks:
      gone:
        says: O namespace `$TEAM-dev` não existe mais
      spared:
        says: "`settings` em `$TEAM-prod` continua como estava"
      running:
        says: "O Pod `web` em `$TEAM-prod` também"
  wrap-up:
    title: Revisão e limpeza
    text: |
      Seu contexto ainda aponta para um namespace que não existe mais. Veja o que `kubectl get pods` diz sobre isso.

      Responda às perguntas, volte o namespace do seu contexto para `default` e exclua `$TEAM-prod`.
    hints:
      - Você já usou os dois comandos, com outros nomes.
      - Execute `kubectl config set-context --current --namespace=default` e `kubectl delete namespace $TEAM-prod`.
    checks:
      empty:
        says: O que `kubectl get pods` diz em um namespace que não existe?
        choices:
          a:
            text: "`No resources found`, como em um vazio"
          b:
            text: "`NotFound`, com o nome do namespace"
            why: Uma listagem não confere se o namespace existe, então um erro de digitação fica igual a um namespace vazio. Experimente.
          c:
            text: Lista os Pods de `default` no lugar dos dele
            why: O kubectl nunca recorre a outro namespace.
      move:
        says: Como se move um ConfigMap para outro namespace?
        choices:
          a:
            text: Editando o `metadata.namespace` dele e salvando
            why: O namespace faz parte da identidade, então é tão fixo quanto o nome.
          b:
            text: Criando-o lá e excluindo-o aqui
          c:
            text: Trocando o namespace do seu contexto
            why: Isso muda onde o kubectl procura, não onde os objetos estão.
      context:
        says: Seu contexto atual voltou a usar `default`
      deleted:
        says: Você excluiu o namespace `$TEAM-prod`
closing: |
  - A identidade de um objeto é formada por **recurso, namespace e nome**. Nenhum deles pode mudar.
  - `NotFound`, ou uma lista vazia, muitas vezes significa namespace errado. `-A` procura em todos.
  - Um namespace dá escopo aos nomes e recebe políticas. Sozinho, não separa nem a rede nem os nós.
  - `get all` não traz tudo, mas excluir um namespace exclui mesmo tudo o que há nele.

  O nome diz qual objeto você tem em mãos. No próximo laboratório, labels e annotations dizem todo o resto.

# What each text was translated from. `kindlab lab translate` keeps these lines.
# source: title=846147 summary=e7bb1f closing=467f52
# source steps.create: title=6cbcb9 text=4da4e1 hints.0=9672a1 hints.1=2ba7c2 checks.exists.says=1a6ff1 checks.twice.says=678fbb
# source steps.manifest: title=6dcbba text=a1674e hints.0=9728f3 hints.1=e02fe8 checks.file.says=96552a checks.exists.says=55eb63
# source steps.identity: title=3a1729 text=ac23b9 hints.0=cfd846 hints.1=151e39 checks.dev.says=72828e checks.prod.says=ec4abf checks.same-name.says=ea7cfb checks.same-name.choices.a.text=337edf checks.same-name.choices.a.why=5fbb5d checks.same-name.choices.b.text=ac44b8 checks.same-name.choices.c.text=33ba01 checks.same-name.choices.c.why=441824
# source steps.not-found: title=824a39 text=526f33 hints.0=8af079 hints.1=031354 checks.missed.says=e1a2eb checks.place.says=170d87
# source steps.names: title=2f995c text=d5453a hints.0=1d4fb0 hints.1=b174bd checks.refused.says=011ffa checks.new.says=b13131 checks.old.says=42c9aa
# source steps.generate: title=eb40d8 text=36bc4e hints.0=daa3b9 hints.1=646ba1 checks.runs.says=943103
# source steps.scope: title=2aa174 text=4202b7 hints.0=c2fcb5 hints.1=8969e3 checks.cluster-scoped.says=ba8036 checks.cluster-scoped.choices.a.text=160ef2 checks.cluster-scoped.choices.b.text=2209d7 checks.cluster-scoped.choices.b.why=fe3e5b checks.cluster-scoped.choices.c.text=0532c0 checks.cluster-scoped.choices.c.why=9b7dfa checks.cluster-scoped.choices.d.text=ca92c8 checks.cluster-scoped.choices.e.text=e93372 checks.cluster-scoped.choices.f.text=14736a checks.cluster-scoped.choices.f.why=101c8c
# source steps.context: title=c17a44 text=1711c7 hints.0=c1406d hints.1=d2f8ed checks.context.says=7b196e checks.who.says=7b9836 checks.who.choices.a.text=460864 checks.who.choices.a.why=b55a59 checks.who.choices.b.text=09f21c checks.who.choices.b.why=7c451c checks.who.choices.c.text=b1c401
# source steps.get-all: title=56f978 text=906978 hints.0=d49b4a hints.1=bde447 checks.missing.says=85fb22 checks.missing.choices.a.text=604dce checks.missing.choices.a.why=541fc0 checks.missing.choices.b.text=d8707d checks.missing.choices.c.text=87deb9 checks.missing.choices.d.text=9836b5 checks.missing.choices.d.why=4f48bd checks.forgotten.says=5b87f0
# source steps.walls: title=e827de text=2db0b5 hints.0=79f6bd hints.1=3040b5 checks.separates.says=0070dc checks.separates.choices.a.text=a5b236 checks.separates.choices.a.why=b4c264 checks.separates.choices.b.text=a015a9 checks.separates.choices.b.why=5431a6 checks.separates.choices.c.text=08e268 checks.separates.choices.c.why=cbf0f7 checks.separates.choices.d.text=38fc56
# source steps.cascade: title=52dbff text=f203d3 hints.0=66dce7 hints.1=2480a1 checks.gone.says=7ab542 checks.spared.says=ae61ca checks.running.says=80e670
# source steps.wrap-up: title=4c9bea text=ecd740 hints.0=39e7da hints.1=1b3002 checks.empty.says=9ec48f checks.empty.choices.a.text=ea4fbc checks.empty.choices.b.text=e8e174 checks.empty.choices.b.why=cb33a1 checks.empty.choices.c.text=1c81b5 checks.empty.choices.c.why=1f88fe checks.move.says=19356e checks.move.choices.a.text=200122 checks.move.choices.a.why=f8a097 checks.move.choices.b.text=f23e07 checks.move.choices.c.text=084529 checks.move.choices.c.why=d318c7 checks.context.says=235813 checks.deleted.says=403e96
