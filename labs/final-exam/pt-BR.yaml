title: Prova final
summary: Oito tarefas independentes, tiradas dos nove primeiros laboratórios. Faça-as em qualquer ordem; o que conta é o estado que você deixar.
steps:
  move:
    title: Mova um ConfigMap
    text: |
      Um ConfigMap chamado `rates` foi criado no namespace errado, e ninguém lembra em qual.

      Crie o namespace `$TEAM`, com o label `example.com/team=$TEAM`. Mova `rates` para lá com os dados dele, sem deixar
      outra cópia.

      Não mude mais nada.
    hints:
      - Liste os ConfigMaps de todos os namespaces. Mover é criar e depois excluir.
      - Ele está em `$PLACE` e contém `vat=$RATE`. Crie um igual em `$TEAM` e depois exclua o antigo.
    checks:
      namespace:
        says: O namespace `$TEAM` existe, com o seu label
      moved:
        says: O único `rates` está em `$TEAM`, com os seus dados
  describe:
    title: Descreva uma aplicação
    text: |
      Registre estas informações no ConfigMap `invoices`, no namespace `metadata`. Decida, para cada uma, se é um label ou
      uma annotation.

      | Informação | Valor | Chave |
      |---|---|---|
      | O nome da aplicação | `invoices` | A chave recomendada pelo Kubernetes |
      | A versão | `3.$MINOR.0` | A chave recomendada pelo Kubernetes |
      | O time, pelo qual os relatórios selecionam | `$TEAM` | `example.com/team` |
      | O runbook | `https://runbooks.example.com/$TEAM` | `example.com/runbook` |

      Não mude mais nada.
    hints:
      - As chaves recomendadas começam com `app.kubernetes.io/`. Uma URL não é um valor de label válido.
      - Use `kubectl label` para `app.kubernetes.io/name`, `app.kubernetes.io/version` e o time, e `kubectl annotate` para o runbook.
    checks:
      recommended:
        says: O nome e a versão estão registrados
      own:
        says: O time e o runbook estão registrados, e não há nada a mais
  prune:
    title: Faça a limpeza por selector
    text: |
      No namespace `selectors`, exclua todo Secret cujo label `env` seja `$STALE` ou `scratch`, a menos que ele tenha um
      label `keep`, com qualquer valor. Não exclua nenhum outro Secret.

      Não mude mais nada.
    hints:
      - Um único selector dá conta, com `in` e `!`. Teste-o antes com `get`.
      - O selector é `'env in ($STALE,scratch),!keep'`.
    checks:
      left:
        says: Sobraram exatamente os Secrets certos, do jeito que estavam
  route:
    title: Roteie e ponha em quarentena
    text: |
      No namespace `routing`:

      1. Altere o Service `web` para que ele selecione os Pods do Deployment `new`, e nenhum outro.
      2. Tire do Deployment `worker` o Pod dele que está rodando, sem excluí-lo, mudando o label `app` desse Pod para
         `quarantine`.

      Não mude mais nada.
    hints:
      - Olhe os labels de todos os Pods. Nenhum dos labels do template basta, sozinho, para o Service.
      - O Service precisa de `app=web` e também de `track=$COLOUR`. Para o Pod, use `kubectl label` com `--overwrite`.
    checks:
      service:
        says: O Service seleciona os Pods de `new`, e nenhum outro
      quarantine:
        says: Um Pod que era de `worker` tem `app=quarantine` e está sem dono
  own:
    title: Amarre e desamarre
    text: |
      No namespace `owners`:

      1. Faça com que o Secret `release-key` seja removido pelo garbage collector quando o ConfigMap `release` for
         excluído. Não exclua nenhum dos dois.
      2. Exclua o Deployment `legacy`, mas mantenha o ReplicaSet e o Pod dele rodando.

      Não mude mais nada.
    hints:
      - A referência ao dono fica no dependente e precisa do uid do dono. Para a segunda parte, veja `--cascade`.
      - Dê ao Secret uma entrada em `metadata.ownerReferences` com `apiVersion`, `kind`, `name` e `uid` do ConfigMap. Exclua com `--cascade=orphan`.
    checks:
      tied:
        says: "`release-key` vai embora junto com `release`"
      untied:
        says: O Deployment `legacy` não existe mais, e o ReplicaSet dele ainda tem o seu Pod
  size:
    title: Torne-o Guaranteed
    text: |
      O Pod do Deployment `db`, no namespace `sizing`, não inicia.

      O contêiner `main` precisa de `$CPU` de CPU e `$MEMORY` de memória. Altere o Deployment para que os requests de
      `main` sejam exatamente esses e o Pod rode na classe de QoS **Guaranteed**. Mantenha todos os contêineres dele.

      Não mude mais nada.
    hints:
      - A classe é calculada a partir de todos os contêineres, inclusive os que rodam primeiro.
      - Tanto `main` quanto o init container `prepare` precisam de limits de CPU e de memória, com requests iguais a eles.
    checks:
      running:
        says: O Pod de `db` está rodando, e `main` tem requests de `$CPU` e `$MEMORY`
      guaranteed:
        says: Ele é Guaranteed, com todos os seus contêineres
  budget:
    title: Defina um orçamento
    text: |
      No namespace `budget`:

      1. Crie uma ResourceQuota chamada `team` que permita $PODS Pods, `1Gi` em requests de memória e nenhum Service do
         tipo LoadBalancer.
      2. Crie um LimitRange chamado `team` que dê a um contêiner, por padrão, um request de memória de `$MEMORY` e um
         limit de memória de `256Mi`, e que não permita a ele um limit de memória acima de `512Mi`.

      Não defina outros tetos, valores padrão nem limites.
    hints:
      - É fácil errar uma das chaves da cota de um jeito que a API aceita. Teste-a criando um load balancer.
      - As chaves são `pods`, `requests.memory` e `services.loadbalancers`. O LimitRange precisa de `defaultRequest`, `default` e `max`.
    checks:
      quota:
        says: A cota limita os Pods e os requests de memória
      balancers:
        says: A cota não permite nenhum load balancer
      range:
        says: O LimitRange tem os dois valores padrão e o teto
  secure:
    title: Proteja um tenant
    text: |
      No namespace `tenant`:

      1. Imponha o nível `baseline` do Pod Security.
      2. Crie uma Role chamada `pod-reader` que permita `get` e `list` em Pods, e nada mais. Vincule-a à ServiceAccount
         `$ROBOT`, que já existe ali.
      3. Crie uma NetworkPolicy chamada `default-deny` que negue todo o tráfego de entrada para todos os Pods e não mexa
         no tráfego de saída.

      Não conceda nem permita mais nada.
    hints:
      - O Pod Security é um label no namespace. Teste o binding com `kubectl auth can-i --as=system:serviceaccount:tenant:$ROBOT`.
      - O label é `pod-security.kubernetes.io/enforce`. Vincule com `--serviceaccount=tenant:$ROBOT`. A política precisa de um `podSelector` vazio, do tipo `Ingress` e de nenhuma regra.
    checks:
      baseline:
        says: O namespace impõe `baseline`
      role:
        says: A Role permite `get` e `list` em Pods, e nada mais
      bound:
        says: Ela está vinculada à ServiceAccount `$ROBOT`, e a mais ninguém
      deny:
        says: Todo o tráfego de entrada é negado, e nada do de saída
      rights:
        says: "`$ROBOT` tem essas permissões, e nenhuma outra em lugar algum"
closing: |
  Você nomeou, rotulou, selecionou, deu dono, dimensionou, orçou e protegeu objetos do Kubernetes, sem nenhum comando
  pronto.

  Se alguma tarefa deu trabalho, os laboratórios cobrem os assuntos na mesma ordem. O playground está aí para o que
  mais você quiser experimentar.

# What each text was translated from. `kindlab lab translate` keeps these lines.
# source: title=ca39fc summary=51a42b closing=96f65a
# source steps.move: title=c37631 text=0b4ad1 hints.0=b782e7 hints.1=58f60d checks.namespace.says=61e640 checks.moved.says=cae0f1
# source steps.describe: title=127008 text=5462ff hints.0=6d395b hints.1=d2333c checks.recommended.says=f689d3 checks.own.says=61e768
# source steps.prune: title=3a4173 text=3d9fae hints.0=184bf3 hints.1=bdd0a7 checks.left.says=d76e7f
# source steps.route: title=d47379 text=27fa03 hints.0=7f455b hints.1=e13cfd checks.service.says=65b4a8 checks.quarantine.says=52d506
# source steps.own: title=4f73cb text=ed8e38 hints.0=f1cc5b hints.1=434e1b checks.tied.says=6663d5 checks.untied.says=754bab
# source steps.size: title=1dec9f text=7237a1 hints.0=50945a hints.1=915fdb checks.running.says=df870d checks.guaranteed.says=f1bd1a
# source steps.budget: title=9d10af text=a51038 hints.0=ea303d hints.1=f45e19 checks.quota.says=52c931 checks.balancers.says=6d6998 checks.range.says=01a20f
# source steps.secure: title=4187a5 text=38d99a hints.0=a01d63 hints.1=118d22 checks.baseline.says=0ba3ba checks.role.says=99558e checks.bound.says=873616 checks.deny.says=8811dc checks.rights.says=ae8509
