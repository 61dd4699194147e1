title: Namespaces y nombres
summary: Aprende qué identifica a un objeto, cómo encontrar uno que parece perdido y qué separa un namespace y qué no.
steps:
  create:
    title: Hazle lugar a un equipo
    text: |
      Muchos equipos pueden compartir un clúster, y todos querrán llamar a algo `web` o `settings`. Un **namespace** le
      da a cada uno su propio conjunto de nombres y un lugar al que asociar permisos y presupuestos.

      La terminal que hay junto a este texto está conectada a un clúster solo para ti. Haz clic en un comando para
      ejecutarlo, o escríbelo (`k` es la abreviatura de `kubectl`). Las comprobaciones de abajo se ponen en verde solas.

      ```sh run
      kubectl get namespaces
      ```

      `kube-system` contiene los componentes del propio clúster. `default` es adonde van los objetos cuando no indicas
      ningún namespace. Crea uno para tu equipo:

      ```sh run
      kubectl create namespace $TEAM-dev
      ```

      Ahora ejecuta ese comando **por segunda vez** y lee la respuesta. La palabra entre paréntesis es el motivo, y la
      verás a menudo.
    hints:
      - Pulsa la flecha hacia arriba en la terminal para recuperar el último comando, y luego Enter.
      - Lo esperado es que el segundo `kubectl create namespace $TEAM-dev` falle con `AlreadyExists`.
    checks:
      exists:
        says: El namespace `$TEAM-dev` existe
      twice:
        says: La API se negó a crearlo por segunda vez

  manifest:
    title: Ponlo por escrito
    text: |
      Un comando es rápido, pero no deja nada que revisar ni repetir. Un **manifiesto** es un archivo que dice qué debe
      existir. `kubectl apply` lo hace realidad: crea lo que falta y actualiza lo que difiere, así que puedes ejecutarlo
      dos veces sin riesgo.

      ```yaml
      apiVersion: v1
      kind: Namespace
      metadata:
        name: example
      ```

      Escribe en tu carpeta personal un manifiesto llamado `namespace.yaml` para un namespace `$TEAM-prod`. Aplícalo con
      `kubectl apply -f namespace.yaml`. Para editar tienes `nano` y `vi`.

      Un script que no debe seguir hasta que algo esté listo no debería hacer un sleep y cruzar los dedos. Puede usar
      `kubectl wait`:

      ```sh run
      kubectl wait namespace/$TEAM-prod --for=jsonpath='{.status.phase}'=Active
      ```
    hints:
      - Ejecuta `nano namespace.yaml` y escribe las cuatro líneas con el nombre correcto. Con Ctrl-O y Enter guardas; con Ctrl-X sales.
      - "kubectl puede escribir el archivo por ti: `kubectl create namespace $TEAM-prod --dry-run=client -o yaml > namespace.yaml`. Luego aplícalo."
    checks:
      file:
        says: "`namespace.yaml` es un manifiesto de `$TEAM-prod`"
      exists:
        says: El namespace `$TEAM-prod` existe

  identity:
    title: Un nombre, dos objetos
    text: |
      A un objeto lo identifican tres cosas juntas: su **recurso** (qué tipo de cosa es), su **namespace** y su
      **nombre**. Las tres se ven en la dirección a la que llama kubectl:

      ```text
      /api/v1/namespaces/$TEAM-dev/configmaps/settings
      ```

      Si cambias cualquiera de ellas, tienes otro objeto. Por eso una misma aplicación puede ejecutarse en dos
      namespaces con los mismos nombres y distinto contenido.

      Un ConfigMap es un pequeño conjunto de valores de configuración. El flag `-n` indica a qué namespace te refieres:

      ```sh run
      kubectl -n $TEAM-dev create configmap settings --from-literal=log=debug
      ```

      Crea otro ConfigMap llamado `settings` en `$TEAM-prod`, con `log` igual a `$LEVEL`. Luego responde la pregunta en
      esta página, o en la terminal con `lab answer` (`lab check` muestra cómo).
    hints:
      - "Cambia dos cosas del comando: el namespace y el valor."
      - Si lo creaste con un valor equivocado, ejecuta `kubectl -n $TEAM-prod delete configmap settings` y créalo de nuevo.
    checks:
      dev:
        says: "`settings` de `$TEAM-dev` tiene `log` igual a `debug`"
      prod:
        says: "`settings` de `$TEAM-prod` tiene `log` igual a `$LEVEL`"
      same-name:
        says: ¿Podría `$TEAM-dev` tener además un **Secret** llamado `settings`?
        choices:
          a:
            text: No, un nombre es único en su namespace
            why: Un nombre solo es único entre los objetos de un mismo recurso en ese namespace.
          b:
            text: Sí, porque un Secret es otro recurso
          c:
            text: Sí, y reemplazaría al ConfigMap
            why: Serían dos objetos, en dos direcciones. Ninguno afecta al otro.

  not-found:
    title: NotFound significa «aquí no está»
    text: |
      Un colega jura que creó un ConfigMap llamado `price-list`. Pídelo:

      ```sh run
      kubectl get configmap price-list
      ```

      No indicaste ningún namespace, así que kubectl buscó en `default`, y solo ahí. El error ni siquiera dice dónde
      buscó. Cuando algo que debería existir da `NotFound`, **sospecha primero del namespace**.

      Con `-A` (`--all-namespaces`) en lugar de `-n`, un listado abarca todos los namespaces. Encuentra el ConfigMap.
    hints:
      - "`-A` funciona con un listado, no con un nombre concreto. Lista todos los ConfigMaps."
      - Ejecuta `kubectl get configmaps -A` y lee la primera columna.
    checks:
      missed:
        says: Pediste `price-list` y obtuviste NotFound
      place:
        says: ¿En qué namespace está `price-list`?

  names:
    title: Un nombre es para toda la vida
    text: |
      Los nombres terminan en direcciones y en el DNS, así que tienen forma de nombres DNS. El de un namespace tiene
      hasta 63 letras minúsculas, dígitos y guiones, sin guion al principio ni al final. La mayoría de los demás objetos
      admiten también puntos, y hasta 253 caracteres.

      Y como el nombre es parte de la identidad, no puede cambiar. Mira las dos reglas en acción:

      ```sh run
      kubectl -n $TEAM-dev create configmap My_Banner
      kubectl -n $TEAM-dev patch configmap banner-v2-temp -p '{"metadata":{"name":"banner"}}'
      ```

      `banner-v2-temp` muestra por qué las versiones, los responsables y el estado no deben ir en un nombre: cambian, y
      entonces el nombre miente. Esos datos van en labels, el tema del próximo laboratorio.

      «Renómbralo» de la única forma posible: al terminar debe haber en `$TEAM-dev` un ConfigMap `banner` con los mismos
      datos, y ningún `banner-v2-temp`.
    hints:
      - Renombrar es crear un objeto nuevo y borrar el anterior. Mira sus datos con `kubectl -n $TEAM-dev get configmap banner-v2-temp -o yaml`.
      - Crea `banner` con `--from-literal=text=Welcome` y luego ejecuta `kubectl -n $TEAM-dev delete configmap banner-v2-temp`.
    checks:
      refused:
        says: La API rechazó un nombre no válido
      new:
        says: "`banner` tiene los datos del ConfigMap anterior"
      old:
        says: "`banner-v2-temp` ya no existe"

  generate:
    title: Deja que elija el servidor
    text: |
      Algunos objetos se crean una y otra vez; por ejemplo, uno por cada ejecución de las pruebas. Con un nombre fijo,
      la segunda vez daría `AlreadyExists`. Escribe `generateName` en lugar de `name`, y el servidor agrega un sufijo
      aleatorio. Así reciben su nombre los Pods de un Deployment.

      ```sh run
      cat run.yaml
      ```

      Usa este archivo para crear exactamente **$RUNS** ConfigMaps en `$TEAM-dev`. `kubectl apply` no sirve, porque
      apply necesita un nombre que buscar. Usa el verbo que siempre crea algo nuevo.
    hints:
      - "`kubectl create` también acepta `-f`."
      - Ejecuta `kubectl -n $TEAM-dev create -f run.yaml` $RUNS veces. Si creaste de más, borra uno por su nombre.
    checks:
      runs:
        says: "`$TEAM-dev` tiene $RUNS ConfigMaps con nombres generados a partir de `run-`"

  scope:
    title: No todo tiene namespace
    text: |
      Un nodo da servicio a todos los equipos, así que no puede pertenecer a uno. Los recursos así son **de ámbito de
      clúster** (*cluster-scoped*): sus nombres son únicos en todo el clúster, y con ellos kubectl ignora `-n`. Los
      propios namespaces son de este tipo, y por eso no se pueden anidar.

      No hace falta aprenderse la lista de memoria. El clúster te la dice:

      ```sh run
      kubectl api-resources --namespaced=true
      ```

      Haz la pregunta al revés y clasifica los tipos de abajo.
    hints:
      - Dale al flag el valor `false`.
      - Busca cada tipo en la última columna de `kubectl api-resources --namespaced=false`. Tres de ellos aparecen ahí.
    checks:
      cluster-scoped:
        says: ¿Cuáles de estos son de ámbito de clúster? Marca todas las opciones correctas.
        choices:
          a:
            text: PersistentVolume
          b:
            text: PersistentVolumeClaim
            why: Un claim es la solicitud de almacenamiento de un equipo, así que vive en el namespace de ese equipo.
          c:
            text: ServiceAccount
            why: Cada namespace tiene las suyas, empezando por una llamada `default`.
          d:
            text: StorageClass
          e:
            text: Node
          f:
            text: Role
            why: Un Role concede permisos dentro de un namespace. Su equivalente de ámbito de clúster es ClusterRole.

  context:
    title: Deja de escribir -n
    text: |
      ¿Por qué kubectl buscó en `default`? Solo porque tu **contexto** no indicaba otro namespace. Un contexto es una
      entrada de tu archivo kubeconfig que reúne un clúster, un usuario y, opcionalmente, un namespace. El clúster no
      sabe nada de él.

      `default` es un namespace común y corriente, salvo que existe desde el principio y no se puede borrar. No tiene
      poderes especiales, y los demás namespaces no heredan nada de él.

      ```sh run
      kubectl config get-contexts
      ```

      Usa `kubectl config set-context` para que `$TEAM-dev` sea el namespace de tu contexto actual. Luego mira qué lista
      `kubectl get configmaps`.

      Esto es una comodidad para cuando trabajas en la terminal. En un script, indica siempre el namespace: no sabes con
      el contexto de quién se ejecutará.
    hints:
      - "`kubectl config set-context --help` muestra cómo cambiar el contexto actual sin saber su nombre."
      - Los flags son `--current` y `--namespace=…`.
    checks:
      context:
        says: Tu contexto actual usa el namespace `$TEAM-dev`
      who:
        says: Ahora un colega ejecuta `kubectl get configmaps` contra este clúster desde otra máquina. ¿Qué namespace ve?
        choices:
          a:
            text: "`$TEAM-dev`, el que acabas de configurar"
            why: Cambiaste un archivo de tu propia máquina. No se envió nada al clúster.
          b:
            text: Siempre `default`, salvo que agregue `-n`
            why: "`default` solo se usa cuando su contexto no indica ningún namespace."
          c:
            text: El que indique su propio contexto

  get-all:
    title: Lo que «get all» deja fuera
    text: |
      El equipo ya se instaló en `$TEAM-dev`. Antes de traspasar o borrar un namespace conviene saber qué contiene, y
      esta parece la forma de averiguarlo:

      ```sh run
      kubectl -n $TEAM-dev get all
      ```

      ¿Dónde están tus ConfigMaps? `all` es solo una lista corta de recursos, sobre todo cargas de trabajo y Services.
      Para un inventario de verdad, pregunta qué recursos se pueden listar en un namespace y pídelos todos:

      ```sh run
      resources=$(kubectl api-resources --namespaced --verbs=list -o name | grep -v events | paste -sd,)
      kubectl -n $TEAM-dev get $resources -o name
      ```
    hints:
      - Compara las dos salidas. Cada línea de la segunda es un recurso, una barra y un nombre.
      - Agrega `| grep old-` al último comando y responde con lo que sigue a la barra.
    checks:
      missing:
        says: ¿Cuáles de estos deja fuera `get all`? Marca todas las opciones correctas.
        choices:
          a:
            text: Services
            why: "`service/web` aparece en la primera salida."
          b:
            text: Secrets
          c:
            text: ServiceAccounts
          d:
            text: Pods
            why: "`pod/web` aparece en la primera salida."
      forgotten:
        says: Hay un objeto olvidado cuyo nombre empieza por `old-`. ¿Cuál es su nombre completo?

  walls:
    title: Un namespace no es un muro
    text: |
      Es tentador imaginar un namespace como un pequeño clúster privado. Ahora cada uno de tus dos namespaces tiene un
      Pod llamado `web`. Compara las columnas `IP` y `NODE`:

      ```sh run
      kubectl get pods -A -o wide --field-selector metadata.name=web
      ```

      El scheduler no se fija en los namespaces, y todos los Pods reciben direcciones de una misma red. Un namespace
      hace solo dos cosas: **delimita los nombres** y es la unidad a la que **asocias políticas**, como permisos, cuotas
      y reglas de red. Mientras nadie las asocie, no hay ninguna. En laboratorios posteriores las agregarás una a una.
    hints:
      - ¿El nodo es el mismo en las dos líneas? ¿Alguien escribió alguna regla de red?
      - Solo una de las afirmaciones habla de nombres.
    checks:
      separates:
        says: Sin configurar nada más, ¿qué garantizan `$TEAM-dev` y `$TEAM-prod`?
        choices:
          a:
            text: Sus Pods no pueden conectarse entre sí
            why: Cualquier Pod puede llegar a cualquier otro hasta que una NetworkPolicy diga lo contrario.
          b:
            text: Sus Pods se ejecutan en nodos distintos
            why: Los dos Pods están en el mismo nodo, como muestra la columna `NODE`.
          c:
            text: Cada uno recibe una parte justa de la memoria
            why: Nada limita a un namespace hasta que tiene una ResourceQuota.
          d:
            text: Los nombres de sus objetos no chocan

  cascade:
    title: Borra uno, con todo lo que contiene
    text: |
      Al borrar un namespace se borra **todo lo que contiene**, incluido lo que `get all` oculta. No hay confirmación ni
      forma de deshacerlo.

      Primero el namespace pasa a `Terminating` y deja de aceptar objetos nuevos. Un controlador lo vacía, y solo
      entonces desaparece, por lo que el comando tarda unos segundos.

      Borra `$TEAM-dev` y no toques `$TEAM-prod`. Luego mira qué `settings` queda:

      ```sh run
      kubectl get configmaps -A --field-selector metadata.name=settings
      ```
    hints:
      - "Un namespace se borra como cualquier otro objeto: con `kubectl delete`, su tipo y su nombre."
      - Ejecuta `kubectl delete namespace $TEAM-dev` y espera a que vuelva el prompt. Si también borraste `$TEAM-prod`, elige **Reiniciar este paso**.
    checks:
      gone:
        says: El namespace `$TEAM-dev` ya no existe
      spared:
        says: "`settings` sigue como estaba en `$TEAM-prod`"
      running:
        says: "El Pod `web` de `$TEAM-prod` también"

  wrap-up:
    title: Repaso y limpieza
    text: |
      Tu contexto sigue apuntando a un namespace que ya no existe. Mira qué dice `kubectl get pods` al respecto.

      Responde las preguntas, vuelve a poner `default` como namespace de tu contexto y borra `$TEAM-prod`.
    hints:
      - Ya usaste los dos comandos, con otros nombres.
      - Ejecuta `kubectl config set-context --current --namespace=default` y `kubectl delete namespace $TEAM-prod`.
    checks:
      empty:
        says: ¿Qué dice `kubectl get pods` en un namespace que no existe?
        choices:
          a:
            text: "`No resources found`, como en uno vacío"
          b:
            text: "`NotFound`, con el nombre del namespace"
            why: Un listado no comprueba que su namespace exista, así que un nombre mal escrito se ve igual que un namespace vacío. Pruébalo.
          c:
            text: Lista los Pods de `default` en su lugar
            why: kubectl nunca recurre a otro namespace.
      move:
        says: ¿Cómo se mueve un ConfigMap a otro namespace?
        choices:
          a:
            text: Editando su `metadata.namespace` y guardando
            why: El namespace es parte de la identidad, así que es tan fijo como el nombre.
          b:
            text: Creándolo allí y borrándolo aquí
          c:
            text: Cambiando el namespace de tu contexto
            why: Eso cambia dónde busca kubectl, no dónde están los objetos.
      context:
        says: Tu contexto actual vuelve a usar `default`
      deleted:
        says: Borraste el namespace `$TEAM-prod`

closing: |
  - La identidad de un objeto es su **recurso, su namespace y su nombre**. Ninguno puede cambiar.
  - `NotFound`, o una lista vacía, suele indicar un namespace equivocado. `-A` busca en todos.
  - Un namespace delimita nombres y lleva políticas. Por sí solo no separa ni la red ni los nodos.
  - `get all` no lo muestra todo, pero borrar un namespace sí borra todo lo que contiene.

  Un nombre dice qué objeto tienes delante. En el próximo laboratorio, los labels y las anotaciones dicen todo lo demás.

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
