title: Итоговый экзамен
summary: "Восемь независимых заданий по первым девяти лабораторным. Выполняйте их в любом порядке: оценивается состояние, которое вы оставите."
steps:
  move:
    title: Перенесите ConfigMap
    text: |
      ConfigMap `rates` создали не в том namespace, а в каком — никто не помнит.

      Создайте namespace `$TEAM` с меткой `example.com/team=$TEAM`. Перенесите туда `rates` вместе с данными, не оставив
      других копий.

      Больше ничего не меняйте.
    hints:
      - Выведите ConfigMap во всех namespace. Перенести — значит создать, а потом удалить.
      - Он находится в `$PLACE` и содержит `vat=$RATE`. Создайте такой же в `$TEAM`, затем удалите старый.
    checks:
      namespace:
        says: Namespace `$TEAM` существует, и у него есть метка
      moved:
        says: Единственный `rates` находится в `$TEAM`, и данные в нём сохранены
  describe:
    title: Опишите приложение
    text: |
      Запишите эти сведения в метаданные ConfigMap `invoices` в namespace `metadata`. Для каждого пункта решите, метка это
      или аннотация.

      | Сведения | Значение | Ключ |
      |---|---|---|
      | Название приложения | `invoices` | Рекомендованный в Kubernetes |
      | Его версия | `3.$MINOR.0` | Рекомендованный в Kubernetes |
      | Его команда, по которой отчёты выбирают объекты | `$TEAM` | `example.com/team` |
      | Его runbook | `https://runbooks.example.com/$TEAM` | `example.com/runbook` |

      Больше ничего не меняйте.
    hints:
      - Рекомендованные ключи начинаются с `app.kubernetes.io/`. URL — недопустимое значение метки.
      - Для `app.kubernetes.io/name`, `app.kubernetes.io/version` и команды используйте `kubectl label`, а для runbook — `kubectl annotate`.
    checks:
      recommended:
        says: Название и версия записаны
      own:
        says: Команда и runbook записаны, и ничего лишнего нет
  prune:
    title: Удалите лишнее по селектору
    text: |
      В namespace `selectors` удалите каждый Secret, у которого метка `env` равна `$STALE` или `scratch`, кроме тех, у
      которых есть метка `keep` с любым значением. Остальные Secret не удаляйте.

      Больше ничего не меняйте.
    hints:
      - Хватит одного селектора с `in` и `!`. Сначала испытайте его с `get`.
      - "Селектор такой: `'env in ($STALE,scratch),!keep'`."
    checks:
      left:
        says: Остались ровно те Secret, которые должны остаться, и они не изменились
  route:
    title: Маршрутизация и карантин
    text: |
      В namespace `routing`:

      1. Измените Service `web` так, чтобы он выбирал Pod'ы из Deployment `new`, и только их.
      2. Выведите работающий Pod из Deployment `worker`, не удаляя его: замените значение его метки `app` на `quarantine`.

      Больше ничего не меняйте.
    hints:
      - Посмотрите на метки всех Pod'ов. Ни одной метки из шаблона по отдельности для Service не хватит.
      - Service нужны и `app=web`, и `track=$COLOUR`. Для Pod'а используйте `kubectl label` с `--overwrite`.
    checks:
      service:
        says: Service выбирает Pod'ы из `new`, и только их
      quarantine:
        says: У Pod'а, который раньше принадлежал `worker`, метка `app=quarantine` и нет владельца
  own:
    title: Свяжите и отвяжите
    text: |
      В namespace `owners`:

      1. Сделайте так, чтобы при удалении ConfigMap `release` сборщик мусора удалил и Secret `release-key`. Сами не
         удаляйте ни тот, ни другой.
      2. Удалите Deployment `legacy`, но так, чтобы его ReplicaSet и Pod продолжали работать.

      Больше ничего не меняйте.
    hints:
      - Ссылку на владельца записывают в зависимый объект, и в ней нужен uid владельца. Для второй части посмотрите `--cascade`.
      - Добавьте в Secret запись в `metadata.ownerReferences` с `apiVersion`, `kind`, `name` и `uid` этого ConfigMap. Удаляйте с `--cascade=orphan`.
    checks:
      tied:
        says: "`release-key` исчезнет вместе с `release`"
      untied:
        says: Deployment `legacy` удалён, а у его ReplicaSet остался Pod
  size:
    title: Добейтесь класса Guaranteed
    text: |
      Pod из Deployment `db` в namespace `sizing` не запускается.

      Его контейнеру `main` нужно `$CPU` CPU и `$MEMORY` памяти. Измените Deployment так, чтобы `main` запрашивал ровно
      столько, а Pod работал с классом QoS **Guaranteed**. Все его контейнеры должны остаться.

      Больше ничего не меняйте.
    hints:
      - Класс вычисляется по всем контейнерам, включая те, что запускаются первыми.
      - И у `main`, и у init-контейнера `prepare` должны быть limits на CPU и память и равные им requests.
    checks:
      running:
        says: Pod из `db` работает, а `main` запрашивает `$CPU` и `$MEMORY`
      guaranteed:
        says: Его класс — Guaranteed, и все контейнеры на месте
  budget:
    title: Задайте бюджет
    text: |
      В namespace `budget`:

      1. Создайте ResourceQuota `team`, которая ограничивает число Pod'ов до $PODS, requests памяти — до `1Gi` и не
         разрешает ни одного Service типа LoadBalancer.
      2. Создайте LimitRange `team`, который по умолчанию задаёт контейнеру request памяти `$MEMORY` и limit памяти
         `256Mi` и не разрешает ему limit памяти выше `512Mi`.

      Других ограничений и значений по умолчанию не задавайте.
    hints:
      - В одном из ключей квоты легко ошибиться так, что API его примет. Проверьте квоту, попробовав создать балансировщик.
      - "Ключи такие: `pods`, `requests.memory` и `services.loadbalancers`. В LimitRange нужны `defaultRequest`, `default` и `max`."
    checks:
      quota:
        says: Квота ограничивает число Pod'ов и requests памяти
      balancers:
        says: Квота не разрешает ни одного балансировщика
      range:
        says: В LimitRange заданы два значения по умолчанию и верхняя граница
  secure:
    title: Защитите арендатора
    text: |
      В namespace `tenant`:

      1. Сделайте обязательным уровень Pod Security `baseline`.
      2. Создайте Role `pod-reader`, которая разрешает `get` и `list` для Pod'ов и больше ничего. Привяжите её к
         ServiceAccount `$ROBOT`, который там уже есть.
      3. Создайте NetworkPolicy `default-deny`, которая запрещает весь входящий трафик ко всем Pod'ам, а исходящий не
         затрагивает.

      Больше ничего не выдавайте и не разрешайте.
    hints:
      - Pod Security включают меткой на namespace. Привязку проверяйте через `kubectl auth can-i --as=system:serviceaccount:tenant:$ROBOT`.
      - Метка — `pod-security.kubernetes.io/enforce`. Для привязки укажите `--serviceaccount=tenant:$ROBOT`. В политике нужны пустой `podSelector` и тип `Ingress`, а правил быть не должно.
    checks:
      baseline:
        says: Namespace требует уровня `baseline`
      role:
        says: Role разрешает `get` и `list` для Pod'ов и больше ничего
      bound:
        says: Она привязана к ServiceAccount `$ROBOT` и больше ни к кому
      deny:
        says: Весь входящий трафик запрещён, а исходящий не затронут
      rights:
        says: У `$ROBOT` есть эти права, и нигде нет других
closing: |
  Без единой готовой команды вы давали объектам Kubernetes имена и метки, выбирали их, назначали владельцев, задавали
  ресурсы и бюджеты и настраивали защиту.

  Если какое-то задание далось с трудом, вернитесь к лабораторным: темы в них идут в том же порядке. А для любых
  других опытов есть «Свободная площадка».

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
