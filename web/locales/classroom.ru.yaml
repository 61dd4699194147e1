classroom.already_assigned: Эта лабораторная уже назначена группе. Измените задание или сначала отзовите его.
classroom.answered: "Ответ: {{.Answer}}"
classroom.archived: Эта группа в архиве.
classroom.bad_choice: "Допустимые значения {{.Field}}: {{.Choices}}."
classroom.bad_credit: Доля за работу после срока должна быть от 0 до 100 %.
classroom.bad_minutes: Укажите время от 1 до {{.Limit}} минут.
classroom.bad_name: Дайте группе название не длиннее {{.Limit}} символов.
classroom.bad_points: Баллы должны быть от 0 до {{.Limit}}.
classroom.bad_time: "«{{.Value}}» — не дата и время. Пишите так: 2030-01-31T18:00."
classroom.bad_year: Дата «{{.Value}}» должна быть между 1970 и {{.Last}} годами. Если срок не нужен, оставьте поле пустым.
classroom.bad_zone: Часового пояса «{{.Value}}» нет. Укажите название вроде Europe/Moscow или UTC.
classroom.csv.email: почта
classroom.csv.late: после срока
classroom.csv.lost: песочница потеряна, нужна проверка
classroom.csv.name: имя
classroom.csv.notes: примечания
classroom.csv.overridden: изменена сотрудником, было
classroom.csv.student_id: номер студента
classroom.csv.total: итого
classroom.csv.unfinished: не завершена
classroom.disabled: Эта учётная запись отключена.
classroom.due_before_open: Срок сдачи должен быть позже времени открытия.
classroom.ended: Это задание отозвано, или вы больше не студент этой группы. Ваша работа сохранена. Чтобы потренироваться, начните лабораторную из каталога.
classroom.exam_closed: Экзамен в группе «{{.Class}}» закрылся {{.Time}}. Если нужно больше времени, обратитесь к преподавателю.
classroom.exam_not_open: В группе «{{.Class}}» эта лабораторная откроется {{.Time}} как экзамен. До его закрытия тренироваться на ней нельзя ни в одной группе.
classroom.exam_only: Это возможно только для экзамена.
classroom.explain.best: В зачёт идёт попытка {{.N}} из {{.Total}}, потому что ни одна другая не набрала больше.
classroom.explain.counts: В зачёт идёт попытка {{.N}} из {{.Total}}.
classroom.explain.earlier: Лабораторную отозвали и назначили снова; прежняя работа оценивается на тех условиях, на которых была сделана.
classroom.explain.first: В зачёт идёт попытка {{.N}} из {{.Total}}, потому что в задании учитывается первая.
classroom.explain.last: В зачёт идёт попытка {{.N}} из {{.Total}}, потому что в задании учитывается последняя.
classroom.explain.last_in_time: В зачёт идёт попытка {{.N}} из {{.Total}}. Следующие начаты после общего срока и её не заменяют.
classroom.explain.late: "За шаги, пройденные после срока, снято: {{.Points}}."
classroom.explain.lost: Песочница была потеряна, поэтому за каждой проверкой остался её последний результат.
classroom.explain.missing: К сроку работа не была начата, за это ставится 0.
classroom.explain.not_started: Работа ещё не начата.
classroom.explain.only: Попытка одна, она и идёт в зачёт.
classroom.explain.override: Сотрудник поставил {{.To}} вместо набранных {{.From}}.
classroom.explain.reading: В лабораторной нет проверок, поэтому за её завершение даются все баллы.
classroom.explain.retake_running: В зачёт идёт попытка {{.N}} из {{.Total}}, пока не завершится пересдача.
classroom.explain.running: Экзамен оценивается после завершения.
classroom.last_instructor: Группе нужен преподаватель. Сначала добавьте другого.
classroom.locked: В группе «{{.Class}}» эта лабораторная назначена экзаменом, поэтому до его закрытия тренироваться на ней нельзя ни в одной группе.
classroom.long_note: Не больше {{.Limit}} символов.
classroom.no_reason: Укажите причину. Её видят сотрудники, но не студент.
classroom.not_later: Продлённый срок должен быть позже общего срока группы.
classroom.not_open: В группе «{{.Class}}» эта лабораторная откроется {{.Time}}.
classroom.not_published: Экзамен можно перевести только на опубликованную редакцию лабораторной, а это другая. Обновите страницу и повторите.
classroom.other_lab: Это задание относится к лабораторной «{{.Lab}}».
classroom.sat: Экзамен этого студента уже завершён, поэтому время не добавлено. Разрешите пересдачу.
classroom.sealed: В группе «{{.Class}}» эта лабораторная назначена экзаменом, поэтому прежняя попытка скрыта до его закрытия. Всё в ней сохранится.
classroom.skipped_time: "Времени {{.Value}} в поясе {{.Zone}} нет: часы переводят вперёд."
