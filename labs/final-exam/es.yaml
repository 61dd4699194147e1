title: Examen final
summary: Ocho tareas independientes de los nueve primeros laboratorios. Hazlas en cualquier orden; lo que cuenta es el estado que dejes.
steps:
  move:
    title: Mueve un ConfigMap
    text: |
      Un ConfigMap llamado `rates` se creó en el namespace equivocado, y nadie recuerda en cuál.

      Crea el namespace `$TEAM`, con el label `example.com/team=$TEAM`. Mueve allí `rates` con sus datos, sin dejar
      ninguna otra copia.

      No cambies nada más.
    hints:
      - Lista los ConfigMaps de todos los namespaces. Mover es crear y luego borrar.
      - Está en `$PLACE` y contiene `vat=$RATE`. Crea uno igual en `$TEAM` y luego borra el anterior.
    checks:
      namespace:
        says: El namespace `$TEAM` existe, con su label
      moved:
        says: El único `rates` está en `$TEAM`, con sus datos

  describe:
    title: Describe una aplicación
    text: |
      Registra estos datos en el ConfigMap `invoices` del namespace `metadata`. Decide si cada uno es un label o una
      anotación.

      | Dato | Valor | Clave |
      |---|---|---|
      | El nombre de la aplicación | `invoices` | La que recomienda Kubernetes |
      | Su versión | `3.$MINOR.0` | La que recomienda Kubernetes |
      | Su equipo, por el que seleccionan los informes | `$TEAM` | `example.com/team` |
      | Su runbook | `https://runbooks.example.com/$TEAM` | `example.com/runbook` |

      No cambies nada más.
    hints:
      - Las claves recomendadas empiezan por `app.kubernetes.io/`. Una URL no es un valor de label válido.
      - Usa `kubectl label` para `app.kubernetes.io/name`, `app.kubernetes.io/version` y el equipo, y `kubectl annotate` para el runbook.
    checks:
      recommended:
        says: El nombre y la versión están registrados
      own:
        says: El equipo y el runbook están registrados, y no sobra nada

  prune:
    title: Limpia por selector
    text: |
      En el namespace `selectors`, borra todos los Secrets cuyo label `env` sea `$STALE` o `scratch`, salvo los que
      tengan un label `keep`, con cualquier valor. No borres ningún otro Secret.

      No cambies nada más.
    hints:
      - Se puede expresar con un solo selector, con `in` y `!`. Pruébalo primero con `get`.
      - El selector es `'env in ($STALE,scratch),!keep'`.
    checks:
      left:
        says: Quedan exactamente los Secrets correctos, tal como estaban

  route:
    title: Enruta y pon en cuarentena
    text: |
      En el namespace `routing`:

      1. Modifica el Service `web` para que seleccione los Pods del Deployment `new`, y ningún otro.
      2. Saca del Deployment `worker` el Pod que tiene en ejecución, sin borrarlo, cambiando su label `app` a
         `quarantine`.

      No cambies nada más.
    hints:
      - Mira los labels de todos los Pods. Ninguno de los labels de la plantilla le basta por sí solo al Service.
      - El Service necesita tanto `app=web` como `track=$COLOUR`. Para el Pod, usa `kubectl label` con `--overwrite`.
    checks:
      service:
        says: El Service selecciona los Pods de `new`, y ningún otro
      quarantine:
        says: Un Pod que era de `worker` tiene `app=quarantine` y no tiene propietario

  own:
    title: Ata y desata
    text: |
      En el namespace `owners`:

      1. Haz que el recolector de basura elimine el Secret `release-key` cuando se borre el ConfigMap `release`. No
         borres ninguno de los dos.
      2. Borra el Deployment `legacy`, pero conserva su ReplicaSet y su Pod en ejecución.

      No cambies nada más.
    hints:
      - La referencia al propietario va en el dependiente, y necesita el uid del propietario. Para la segunda parte, consulta `--cascade`.
      - Agrega al Secret una entrada en `metadata.ownerReferences` con el `apiVersion`, el `kind`, el `name` y el `uid` del ConfigMap. Borra con `--cascade=orphan`.
    checks:
      tied:
        says: "`release-key` desaparecerá junto con `release`"
      untied:
        says: El Deployment `legacy` ya no existe, y su ReplicaSet conserva su Pod

  size:
    title: Hazlo Guaranteed
    text: |
      El Pod del Deployment `db`, en el namespace `sizing`, no arranca.

      Su contenedor `main` necesita `$CPU` de CPU y `$MEMORY` de memoria. Modifica el Deployment para que los requests
      de `main` sean exactamente esos y su Pod se ejecute con la clase de QoS **Guaranteed**. Conserva todos sus
      contenedores.

      No cambies nada más.
    hints:
      - La clase se calcula con todos los contenedores, incluidos los que se ejecutan primero.
      - Tanto `main` como el init container `prepare` necesitan limits de CPU y de memoria, con requests iguales a ellos.
    checks:
      running:
        says: El Pod de `db` se ejecuta, y `main` tiene requests de `$CPU` y `$MEMORY`
      guaranteed:
        says: Es Guaranteed, con todos sus contenedores

  budget:
    title: Fija un presupuesto
    text: |
      En el namespace `budget`:

      1. Crea una ResourceQuota llamada `team` que permita $PODS Pods, `1Gi` en requests de memoria y ningún Service de
         tipo LoadBalancer.
      2. Crea un LimitRange llamado `team` que dé por defecto a cada contenedor un request de memoria de `$MEMORY` y un
         limit de memoria de `256Mi`, y que no le permita un limit de memoria mayor que `512Mi`.

      No pongas otros topes, valores por defecto ni límites.
    hints:
      - Es fácil escribir mal una de las claves de la cuota y que la API la acepte igual. Pruébala creando un balanceador de carga.
      - Las claves son `pods`, `requests.memory` y `services.loadbalancers`. El LimitRange necesita `defaultRequest`, `default` y `max`.
    checks:
      quota:
        says: La cuota limita los Pods y los requests de memoria
      balancers:
        says: La cuota no permite ningún balanceador de carga
      range:
        says: El LimitRange tiene los dos valores por defecto y el máximo

  secure:
    title: Protege un tenant
    text: |
      En el namespace `tenant`:

      1. Exige el nivel `baseline` de Pod Security.
      2. Crea un Role llamado `pod-reader` que permita `get` y `list` sobre Pods, y nada más. Asígnalo a la
         ServiceAccount `$ROBOT`, que ya existe allí.
      3. Crea una NetworkPolicy llamada `default-deny` que deniegue todo el tráfico entrante a todos los Pods y no
         afecte al saliente.

      No concedas ni permitas nada más.
    hints:
      - Pod Security es un label del namespace. Prueba el binding con `kubectl auth can-i --as=system:serviceaccount:tenant:$ROBOT`.
      - El label es `pod-security.kubernetes.io/enforce`. Asigna el Role con `--serviceaccount=tenant:$ROBOT`. La política necesita un `podSelector` vacío, el tipo `Ingress` y ninguna regla.
    checks:
      baseline:
        says: El namespace exige `baseline`
      role:
        says: El Role permite `get` y `list` sobre Pods, y nada más
      bound:
        says: Está asignado a la ServiceAccount `$ROBOT`, y a nadie más
      deny:
        says: Se deniega todo el tráfico entrante, y nada del saliente
      rights:
        says: "`$ROBOT` tiene esos permisos, y ningún otro en ninguna parte"

closing: |
  Nombraste, etiquetaste, seleccionaste, vinculaste, dimensionaste, presupuestaste y protegiste objetos de Kubernetes
  sin que nadie te diera los comandos.

  Si alguna tarea te costó, los laboratorios las tratan en el mismo orden. Para cualquier otra cosa que quieras probar,
  tienes el laboratorio «Práctica libre».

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
