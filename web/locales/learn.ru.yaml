learn.exam.files_withheld: Файлы этого экзамена можно будет скачать, когда откроются результаты.
learn.exam.withheld: Ваша работа сохранена. Преподаватель решил показать результаты позже.
learn.no_lab_named: "Укажите лабораторную, например {\"lab\": \"quotas\"}."
learn.bad_offset: "`from` должно быть целым числом байтов."
learn.not_running: Песочница не запущена. Сначала запустите её.
learn.start_again_lowers: В зачёт идёт последняя попытка, поэтому набранные баллы обнулятся, и их придётся набрать заново.
learn.unreachable: Песочница не отвечает. Повторите чуть позже.
learn.file.missing: Файла `{{.Path}}` нет.
learn.file.denied: Права на `{{.Path}}` этого не позволяют.
learn.file.not_regular: "`{{.Path}}` — не обычный файл в вашем домашнем каталоге."
learn.file.not_text: "`{{.Path}}` — не текст в UTF-8, редактор его не откроет."
learn.file.too_large: "`{{.Path}}` больше предела редактора в {{.MiB}} МиБ."
learn.file.no_space: Домашний каталог заполнен. Удалите что-нибудь, чтобы сохранить `{{.Path}}`.
learn.file.changed: "`{{.Path}}` изменился после чтения."
learn.catalogue.lead: В каждой — собственный кластер, а работа проверяется на ходу.
learn.catalogue.empty: Опубликованных лабораторных пока нет
learn.catalogue.path: Маршрут
learn.catalogue.done: Пройдено {{.Done}} из {{.Total}}
learn.catalogue.others: Другие лабораторные
learn.catalogue.carry_on: Вы остановились здесь
learn.catalogue.only_in: "Язык: {{.Languages}}"
learn.catalogue.opens: Начало
learn.catalogue.due: Срок
learn.catalogue.finished: Пройдена
learn.catalogue.begun: Начата
learn.catalogue.review: Посмотреть
learn.catalogue.cannot_run: "Этой лабораторной нужны настоящие узлы, а в этой установке они отключены. Причину администратору покажет `kindlab doctor`."
learn.catalogue.closed: Сейчас закрыта
learn.catalogue.open: Открыть
learn.catalogue.start: Начать
learn.up_next: Дальше
learn.continue: Продолжить
learn.minutes: "{{.Minutes}} мин"
learn.steps: {one: "{{.Count}} шаг", few: "{{.Count}} шага", many: "{{.Count}} шагов", other: "{{.Count}} шага"}
learn.steps_done: {one: "{{.Done}} из {{.Count}} шага", few: "{{.Done}} из {{.Count}} шагов", many: "{{.Done}} из {{.Count}} шагов", other: "{{.Done}} из {{.Count}} шага"}
learn.score: "Баллы: {{.Score}} из {{.Max}}"
learn.worth: "Баллы: {{.Points}}"
learn.preview: Предпросмотр
learn.exam: Экзамен
learn.exam.start_confirm: У вас одна попытка. Если время ограничено, отсчёт начнётся, когда кластер будет готов, и не остановится, даже если закрыть страницу.
learn.exam.rules: Выполняйте задания в любом порядке. Оцениваются ответы и состояние кластера в конце, поэтому не удаляйте сделанное.
learn.exam.clock: Осталось времени
learn.exam.hand_in: Сдать
learn.exam.hand_in_confirm: Экзамен завершится и будет оценён как есть. Вернуться к нему нельзя.
learn.exam.over: Экзамен завершён
learn.time_left: "Осталось: {minutes} мин"
learn.to_terminal: Перейти к терминалу
learn.all_labs: Все лабораторные
learn.guide: Шаги
learn.resize_guide: Ширина панели шагов
learn.resize_tools: Высота карты и редактора
learn.menu: Действия
learn.download: Скачать мои файлы
learn.keys: Клавиатура и чтение с экрана
learn.keys.switch: Переход между шагами и терминалом
learn.keys.leave: Выйти из терминала
learn.keys.leave_editor: Выйти из редактора
learn.keys.copy: Скопировать выделенное. Без выделения — прервать команду.
learn.keys.paste: Вставить в терминал
learn.keys.lab: Команда, которая показывает проверки и принимает ответы в терминале
learn.keys.screen_reader: Озвучивать терминал программой чтения с экрана
learn.reset: Сбросить этот шаг
learn.reset_confirm: Кластер будет пересоздан в состоянии на начало шага. Баллы и файлы сохранятся.
learn.start_again: Начать заново
learn.start_again_confirm: "Начнётся новая попытка: с новым кластером и без ваших файлов. Эта попытка останется в истории."
learn.stop: Остановить песочницу
learn.stop_confirm: Кластер будет удалён и освободит место для других. Прогресс и файлы сохранятся.
learn.step: Шаг {{.Number}}
learn.step.locked: закрыт
learn.step.open: открыт
learn.step.passed: пройден
learn.step.skipped: пропущен
learn.preparing: Проверки начнутся, когда кластер будет готов к этому шагу.
learn.playground: "Здесь ничего не оценивается, и сломать что-то важное нельзя. Несколько команд для начала:"
learn.playground_service: "Узлы настоящие, поэтому в этих подах работает веб-сервер. Создайте для них Service и запустите ещё один под в роли клиента:"
learn.playground_fetch: "Когда клиент запустится, запросите из него страницу по имени Service. Затем найдите этот запрос в логах:"
learn.hint: Подсказка {{.Number}}
learn.show_hint: Подсказка {{.Number}} из {{.Total}}
learn.solution: Решение
learn.skip: Показать решение и пропустить
learn.skip_confirm: Шаг будет выполнен за вас. Он будет отмечен как пропущенный и не принесёт баллов.
learn.complete: Лабораторная пройдена
learn.checks: Проверки
learn.checks_passed: "Пройдено проверок: {{.Done}} из {{.Total}}"
learn.check.passed: Пройдена
learn.check.not_yet: Пока нет
learn.check.wrong: Неверно
learn.check.unknown: Не удалось проверить
learn.check.answered: Ответ сохранён
learn.check.question: Вопрос
learn.check.hidden: Оценка в конце
learn.check.skipped: Пропущено
learn.check.pending: Ожидание
learn.check.not_your_fault: Это не оценка вашей работы.
learn.check.evidence: Что видит проверка
learn.check.expected: Ожидается
learn.check.observed: Сейчас
learn.check.locate: Показать на карте
learn.check.answer: Ответить
learn.check.save_answer: Сохранить ответ
learn.check.pick_all: Отметьте все верные.
learn.check.tries_left: "Осталось ответов: {{.Tries}}"
learn.check.no_tries: Больше отвечать нельзя.
learn.check.your_answer: "Ваш ответ:"
learn.run: Выполнить
learn.not_ready: Терминал ещё не подключён.
learn.busy: Терминал занят программой. Закройте её или откройте другую вкладку.
learn.tools: Карта и редактор
learn.map: Карта
learn.editor: Редактор
learn.console: Терминал
learn.terminal: Терминал {number}
learn.terminal_input: Терминал. Чтобы выйти, нажмите F6 или Shift+Tab.
learn.new_tab: Новый терминал
learn.close_tab: Закрыть терминал {number}
learn.close_tab_confirm: В нём открыта программа, она будет завершена.
learn.way_out: F6 или Shift+Tab — выход из терминала
learn.reconnecting: Восстанавливаем связь…
learn.idle: Вы ещё здесь? Прогресс и файлы сохранены, но песочница остановится через
learn.keep_running: Не останавливать
learn.sandbox.queued: В очереди
learn.sandbox.starting: Кластер запускается
learn.sandbox.ready: Кластер готов
learn.sandbox.stopped: Кластер остановлен
learn.sandbox.failed: Сбой кластера
learn.simulated: "API настоящий, узлы имитируются: контейнеры не запускаются"
learn.real_nodes: "Настоящие узлы: контейнеры запускаются"
learn.staff_can_see: Преподаватели видят терминал и его запись
learn.queued: "Ваш номер в очереди: {{.Place}}"
learn.queued_text: Кластер запустится сам, когда освободится место. Пока можно прочитать шаг.
learn.starting: Запускаем ваш кластер
learn.failed: Кластер не удалось запустить
learn.stopped: Песочница остановлена
learn.progress_kept: Прогресс и файлы сохранены.
learn.retry: Повторить
learn.resume: Возобновить
learn.editor.name: Имя нового файла
learn.editor.new: Создать файл
learn.editor.files: Ваши файлы
learn.editor.choose: Выберите файл или введите имя нового. Всё набранное сохраняется в домашнем каталоге.
learn.editor.conflict: Пока вы правили файл, его изменили из терминала. Те строки показаны красным.
learn.editor.keep_mine: Сохранить мою и копию другой
learn.editor.take_theirs: Взять из терминала
learn.editor.label: Содержимое {path}
learn.editor.saved: Сохранено
learn.editor.saving: Сохраняем…
learn.editor.unsaved: Пока не сохранено. {reason}
