title: Namespace и имена
summary: Узнайте, чем определяется объект, как найти «пропавший» и что namespace разделяет, а что нет.
steps:
  create:
    title: Выделите место команде
    text: |
      В одном кластере может работать много команд, и каждая захочет назвать что-нибудь `web` или `settings`.
      **Namespace** (пространство имён) даёт каждой собственный набор имён и место, к которому привязывают права и
      бюджеты.

      Терминал рядом с этим текстом подключён к вашему собственному кластеру. Нажмите на команду, чтобы выполнить её, или
      наберите её сами (`k` — сокращение для `kubectl`). Проверки внизу станут зелёными сами.

      ```sh run
      kubectl get namespaces
      ```

      В `kube-system` находятся компоненты самого кластера. В `default` попадают объекты, для которых вы не указали
      namespace. Создайте namespace для своей команды:

      ```sh run
      kubectl create namespace $TEAM-dev
      ```

      Теперь выполните эту команду **второй раз** и прочитайте ответ. Слово в скобках — причина отказа, и оно вам ещё не
      раз встретится.
    hints:
      - Нажмите в терминале стрелку вверх, чтобы вернуть последнюю команду, а затем Enter.
      - Второй вызов `kubectl create namespace $TEAM-dev` и должен завершиться ошибкой `AlreadyExists`.
    checks:
      exists:
        says: Namespace `$TEAM-dev` существует
      twice:
        says: API отказался создавать его второй раз
  manifest:
    title: Запишите это в файл
    text: |
      Набрать команду быстро, но после неё нечего отдать на ревью и нечего повторить. **Манифест** — это файл с описанием
      того, что должно существовать. `kubectl apply` приводит кластер к этому описанию: создаёт недостающее и обновляет
      отличающееся, поэтому повторный запуск безопасен.

      ```yaml
      apiVersion: v1
      kind: Namespace
      metadata:
        name: example
      ```

      Напишите в домашнем каталоге манифест `namespace.yaml` для namespace `$TEAM-prod`. Примените его командой
      `kubectl apply -f namespace.yaml`. Из редакторов есть `nano` и `vi`.

      Если скрипту нужно дождаться готовности объекта, не стоит делать паузу наугад. Для этого есть `kubectl wait`:

      ```sh run
      kubectl wait namespace/$TEAM-prod --for=jsonpath='{.status.phase}'=Active
      ```
    hints:
      - Выполните `nano namespace.yaml` и наберите эти четыре строки с нужным именем. Сохранить — Ctrl-O и Enter, выйти — Ctrl-X.
      - "kubectl может написать файл за вас: `kubectl create namespace $TEAM-prod --dry-run=client -o yaml > namespace.yaml`. Затем примените его."
    checks:
      file:
        says: "`namespace.yaml` — манифест для `$TEAM-prod`"
      exists:
        says: Namespace `$TEAM-prod` существует
  identity:
    title: Одно имя, два объекта
    text: |
      Объект определяют сразу три вещи: **ресурс** (какого он рода), **namespace** и **имя**. Все три видны в адресе, по
      которому обращается kubectl:

      ```text
      /api/v1/namespaces/$TEAM-dev/configmaps/settings
      ```

      Измените любую из них — и это уже другой объект. Поэтому одно приложение может работать в двух namespace с теми же
      именами объектов, но разным содержимым.

      ConfigMap — это небольшой набор настроек. Флаг `-n` указывает, о каком namespace речь:

      ```sh run
      kubectl -n $TEAM-dev create configmap settings --from-literal=log=debug
      ```

      Создайте ещё один ConfigMap `settings`, теперь в `$TEAM-prod`, где `log` равен `$LEVEL`. Затем ответьте на вопрос:
      на этой странице или в терминале, командой `lab answer` (как именно, покажет `lab check`).
    hints:
      - "Замените в команде две вещи: namespace и значение."
      - Если вы ошиблись в значении, выполните `kubectl -n $TEAM-prod delete configmap settings` и создайте объект заново.
    checks:
      dev:
        says: У `settings` в `$TEAM-dev` ключ `log` равен `debug`
      prod:
        says: У `settings` в `$TEAM-prod` ключ `log` равен `$LEVEL`
      same-name:
        says: Может ли в `$TEAM-dev` быть ещё и **Secret** с именем `settings`?
        choices:
          a:
            text: Нет, имя уникально в своём namespace
            why: Имя уникально только среди объектов одного ресурса в этом namespace.
          b:
            text: Да, ведь Secret — другой ресурс
          c:
            text: Да, и он заменит собой ConfigMap
            why: Это были бы два объекта с разными адресами. Друг друга они не затрагивают.
  not-found:
    title: NotFound значит «не здесь»
    text: |
      Коллега уверяет, что создал ConfigMap `price-list`. Запросите его:

      ```sh run
      kubectl get configmap price-list
      ```

      Вы не указали namespace, поэтому kubectl искал в `default`, и только там. В ошибке даже не сказано, где он искал.
      Если на объект, который должен существовать, приходит `NotFound`, **первым делом проверьте namespace**.

      С флагом `-A` (`--all-namespaces`) вместо `-n` список охватывает все namespace. Найдите этот ConfigMap.
    hints:
      - "`-A` работает со списком, а не с отдельным именем. Выведите все ConfigMap."
      - Выполните `kubectl get configmaps -A` и посмотрите на первый столбец.
    checks:
      missed:
        says: Вы запросили `price-list` и получили NotFound
      place:
        says: В каком namespace находится `price-list`?
  names:
    title: Имя даётся навсегда
    text: |
      Имена попадают в адреса и в DNS, поэтому устроены как DNS-имена. Имя namespace — это до 63 строчных латинских букв,
      цифр и дефисов, без дефиса в начале и в конце. В именах большинства других объектов допустимы ещё и точки, а длина —
      до 253 символов.

      А раз имя определяет объект, изменить его нельзя. Посмотрите на оба правила в действии:

      ```sh run
      kubectl -n $TEAM-dev create configmap My_Banner
      kubectl -n $TEAM-dev patch configmap banner-v2-temp -p '{"metadata":{"name":"banner"}}'
      ```

      На примере `banner-v2-temp` видно, почему версиям, владельцам и статусам не место в имени. Они меняются, и имя
      начинает врать. Такие сведения хранят в метках, о которых пойдёт речь в следующей лабораторной.

      «Переименуйте» объект единственным возможным способом: в `$TEAM-dev` должен появиться ConfigMap `banner` с теми же
      данными, а `banner-v2-temp` — исчезнуть.
    hints:
      - Переименовать — значит создать новый объект и удалить старый. Его данные покажет `kubectl -n $TEAM-dev get configmap banner-v2-temp -o yaml`.
      - Создайте `banner` с `--from-literal=text=Welcome`, затем выполните `kubectl -n $TEAM-dev delete configmap banner-v2-temp`.
    checks:
      refused:
        says: API отклонил недопустимое имя
      new:
        says: В `banner` те же данные, что были в старом ConfigMap
      old:
        says: "`banner-v2-temp` удалён"
  generate:
    title: Пусть имя выберет сервер
    text: |
      Некоторые объекты создают снова и снова, например по одному на каждый прогон тестов. С постоянным именем уже вторая
      попытка закончится `AlreadyExists`. Напишите `generateName` вместо `name`, и сервер допишет случайное окончание.
      Именно так получают имена Pod'ы в Deployment.

      ```sh run
      cat run.yaml
      ```

      Создайте из этого файла несколько ConfigMap в `$TEAM-dev`: их должно быть ровно **$RUNS**. `kubectl apply` не
      подойдёт: ему нужно имя, по которому искать объект. Возьмите команду, которая всегда создаёт новый.
    hints:
      - "`kubectl create` тоже принимает `-f`."
      - Повторяйте `kubectl -n $TEAM-dev create -f run.yaml`, пока объектов не станет $RUNS. Если получился лишний, удалите его по имени.
    checks:
      runs:
        says: Число ConfigMap в `$TEAM-dev` с именами, сгенерированными из `run-`, равно $RUNS
  scope:
    title: Не у всего есть namespace
    text: |
      Узел обслуживает все команды, поэтому не может принадлежать одной. Это ресурс **уровня кластера** (cluster-scoped):
      имена таких объектов уникальны во всём кластере, а флаг `-n` kubectl для них игнорирует. Таковы и сами namespace,
      поэтому их нельзя вкладывать друг в друга.

      Заучивать список не нужно. Кластер сам его покажет:

      ```sh run
      kubectl api-resources --namespaced=true
      ```

      Задайте обратный вопрос и разберитесь с видами объектов, перечисленными ниже.
    hints:
      - Передайте флагу значение `false`.
      - Поищите каждый вид в последнем столбце вывода `kubectl api-resources --namespaced=false`. Там есть три из них.
    checks:
      cluster-scoped:
        says: Что из этого относится к уровню кластера? Отметьте все верные варианты.
        choices:
          a:
            text: PersistentVolume
          b:
            text: PersistentVolumeClaim
            why: Это заявка одной команды на хранилище, поэтому она находится в namespace этой команды.
          c:
            text: ServiceAccount
            why: В каждом namespace они свои, начиная с `default`.
          d:
            text: StorageClass
          e:
            text: Node
          f:
            text: Role
            why: Role даёт права внутри одного namespace. Её аналог уровня кластера — ClusterRole.
  context:
    title: Хватит набирать -n
    text: |
      Почему kubectl искал в `default`? Только потому, что в вашем **контексте** не указан другой namespace. Контекст —
      это запись в файле kubeconfig: кластер, пользователь и, по желанию, namespace. Кластер о ней ничего не знает.

      `default` — обычный namespace, просто он существует с самого начала и его нельзя удалить. Особых свойств у него нет,
      и другие namespace ничего от него не наследуют.

      ```sh run
      kubectl config get-contexts
      ```

      Командой `kubectl config set-context` задайте текущему контексту namespace `$TEAM-dev`. Затем посмотрите, что
      выведет `kubectl get configmaps`.

      Это удобство для работы в терминале. В скриптах всегда указывайте namespace явно: неизвестно, в чьём контексте их
      запустят.
    hints:
      - В `kubectl config set-context --help` показано, как изменить текущий контекст, не зная его имени.
      - Нужны флаги `--current` и `--namespace=…`.
    checks:
      context:
        says: В текущем контексте указан namespace `$TEAM-dev`
      who:
        says: Теперь коллега с другого компьютера выполняет `kubectl get configmaps` в этом же кластере. Какой namespace он увидит?
        choices:
          a:
            text: "`$TEAM-dev`, который вы только что задали"
            why: Вы изменили файл на своей машине. В кластер ничего не отправлялось.
          b:
            text: Всегда `default`, если не добавит `-n`
            why: "`default` используется, только если в его контексте namespace не указан."
          c:
            text: Тот, что указан в его контексте
  get-all:
    title: Чего не показывает «get all»
    text: |
      Команда обжилась в `$TEAM-dev`. Прежде чем передать или удалить namespace, хочется узнать, что в нём есть, и вроде
      бы для этого годится такая команда:

      ```sh run
      kubectl -n $TEAM-dev get all
      ```

      А где же ваши ConfigMap? `all` — всего лишь короткий список ресурсов, в основном рабочие нагрузки и Service. Для
      настоящей описи узнайте, какие ресурсы можно перечислить в namespace, и запросите каждый:

      ```sh run
      resources=$(kubectl api-resources --namespaced --verbs=list -o name | grep -v events | paste -sd,)
      kubectl -n $TEAM-dev get $resources -o name
      ```
    hints:
      - Сравните два вывода. Каждая строка второго — это ресурс, косая черта и имя.
      - Добавьте к последней команде `| grep old-` и укажите в ответе то, что стоит после косой черты.
    checks:
      missing:
        says: Чего из этого не показывает `get all`? Отметьте все верные варианты.
        choices:
          a:
            text: Service
            why: "`service/web` есть в первом выводе."
          b:
            text: Secret
          c:
            text: ServiceAccount
          d:
            text: Pod
            why: "`pod/web` есть в первом выводе."
      forgotten:
        says: Имя одного забытого объекта начинается с `old-`. Как оно выглядит целиком?
  walls:
    title: Namespace — не стена
    text: |
      Заманчиво представлять namespace как маленький личный кластер. В обоих ваших namespace теперь есть Pod `web`.
      Сравните столбцы `IP` и `NODE`:

      ```sh run
      kubectl get pods -A -o wide --field-selector metadata.name=web
      ```

      Планировщику нет дела до namespace, а адреса все Pod'ы получают в одной сети. У namespace всего две роли: он
      **задаёт область имён**, и к нему **привязывают политики** — права, квоты, сетевые правила. Пока их никто не
      привязал, их нет. В следующих лабораторных вы добавите их одну за другой.
    hints:
      - Узел в обеих строках один и тот же? Писал ли кто-нибудь сетевые правила?
      - Только одно из утверждений — об именах.
    checks:
      separates:
        says: Что гарантируют `$TEAM-dev` и `$TEAM-prod`, если больше ничего не настроено?
        choices:
          a:
            text: Их Pod'ы не могут связаться друг с другом
            why: Любой Pod может обратиться к любому другому, пока этого не запретит NetworkPolicy.
          b:
            text: Их Pod'ы работают на разных узлах
            why: "Оба Pod'а на одном узле: это видно в столбце `NODE`."
          c:
            text: Каждый получит справедливую долю памяти
            why: Пока в namespace нет ResourceQuota, его ничто не ограничивает.
          d:
            text: Имена их объектов не конфликтуют
  cascade:
    title: Удаление со всем содержимым
    text: |
      Вместе с namespace удаляется **всё, что в нём есть**, включая то, чего не показывает `get all`. Подтверждения не
      спросят, и отменить удаление нельзя.

      Сначала namespace переходит в `Terminating` и перестаёт принимать новые объекты. Контроллер очищает его, и только
      потом он исчезает, поэтому команда выполняется несколько секунд.

      Удалите `$TEAM-dev`, а `$TEAM-prod` не трогайте. Затем посмотрите, какой из `settings` остался:

      ```sh run
      kubectl get configmaps -A --field-selector metadata.name=settings
      ```
    hints:
      - "Namespace удаляют, как любой другой объект: `kubectl delete`, вид и имя."
      - Выполните `kubectl delete namespace $TEAM-dev` и дождитесь приглашения оболочки. Если вы удалили и `$TEAM-prod`, нажмите **Сбросить этот шаг**.
    checks:
      gone:
        says: Namespace `$TEAM-dev` удалён
      spared:
        says: "`settings` в `$TEAM-prod` остался прежним"
      running:
        says: "Pod `web` в `$TEAM-prod` тоже"
  wrap-up:
    title: Повторение и уборка
    text: |
      Ваш контекст всё ещё указывает на namespace, которого больше нет. Посмотрите, что на это скажет `kubectl get pods`.

      Ответьте на вопросы, верните в контекст namespace `default` и удалите `$TEAM-prod`.
    hints:
      - Обе команды вы уже выполняли, только с другими именами.
      - Выполните `kubectl config set-context --current --namespace=default` и `kubectl delete namespace $TEAM-prod`.
    checks:
      empty:
        says: Что выводит `kubectl get pods` в несуществующем namespace?
        choices:
          a:
            text: "`No resources found`, как и в пустом"
          b:
            text: "`NotFound` с именем этого namespace"
            why: Запрос списка не проверяет, существует ли namespace, поэтому опечатку не отличить от пустого namespace. Попробуйте сами.
          c:
            text: Список Pod'ов из `default`
            why: kubectl никогда не подставляет другой namespace взамен указанного.
      move:
        says: Как перенести ConfigMap в другой namespace?
        choices:
          a:
            text: Изменить его `metadata.namespace` и сохранить
            why: Namespace определяет объект наравне с именем, и изменить его так же нельзя.
          b:
            text: Создать его там и удалить здесь
          c:
            text: Сменить namespace в своём контексте
            why: От этого зависит, где ищет kubectl, а не где находятся объекты.
      context:
        says: В текущем контексте снова указан `default`
      deleted:
        says: Вы удалили namespace `$TEAM-prod`
closing: |
  - Объект определяют **ресурс, namespace и имя**. Ничего из этого изменить нельзя.
  - `NotFound` или пустой список часто означают, что выбран не тот namespace. `-A` ищет во всех.
  - Namespace задаёт область имён, и к нему привязывают политики. Сам по себе он не разделяет ни сеть, ни узлы.
  - `get all` показывает не всё, а вот удаление namespace действительно удаляет всё его содержимое.

  Имя говорит, что за объект перед вами. Всё остальное расскажут метки и аннотации — о них следующая лабораторная.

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
