classroom.already_assigned: Este laboratorio ya está asignado a la clase. Edita esa tarea o retírala antes.
classroom.answered: "Respuesta: {{.Answer}}"
classroom.archived: Esta clase está archivada.
classroom.bad_choice: "{{.Field}} debe ser uno de estos: {{.Choices}}."
classroom.bad_credit: El valor del trabajo tardío debe estar entre 0 y 100 %.
classroom.bad_minutes: Indica un tiempo de 1 a {{.Limit}} minutos.
classroom.bad_name: Dale a la clase un nombre de hasta {{.Limit}} caracteres.
classroom.bad_points: Los puntos deben estar entre 0 y {{.Limit}}.
classroom.bad_time: "«{{.Value}}» no es una fecha y hora. Escríbela como 2030-01-31T18:00."
classroom.bad_year: «{{.Value}}» no está entre los años 1970 y {{.Last}}. Deja el campo vacío si no quieres fecha.
classroom.bad_zone: "«{{.Value}}» no es una zona horaria. Usa un nombre como Europe/Madrid o UTC."
classroom.csv.email: correo
classroom.csv.late: con retraso
classroom.csv.lost: sandbox perdido, requiere revisión
classroom.csv.name: nombre
classroom.csv.notes: notas
classroom.csv.overridden: cambiada por el equipo, era
classroom.csv.student_id: ID de estudiante
classroom.csv.total: total
classroom.csv.unfinished: sin terminar
classroom.disabled: Esta cuenta está desactivada.
classroom.due_before_open: La fecha de entrega debe ser posterior a la apertura.
classroom.ended: Esta tarea se retiró, o ya no eres estudiante de su clase. Tu trabajo se conserva. Para practicar el laboratorio, empiézalo desde la página de laboratorios.
classroom.exam_closed: Este examen de {{.Class}} se cerró el {{.Time}}. Habla con tu instructor si necesitas más tiempo.
classroom.exam_not_open: "{{.Class}} abre este laboratorio el {{.Time}}, como examen. No se puede practicar en ninguna clase hasta que el examen se cierre."
classroom.exam_only: Eso solo se aplica a un examen.
classroom.explain.best: Cuenta el intento {{.N}} de {{.Total}}, porque ningún otro obtuvo más.
classroom.explain.counts: Cuenta el intento {{.N}} de {{.Total}}.
classroom.explain.earlier: El laboratorio se retiró y se asignó otra vez, y el trabajo anterior conserva las condiciones con que se hizo.
classroom.explain.first: Cuenta el intento {{.N}} de {{.Total}}, porque la tarea toma el primero.
classroom.explain.last: Cuenta el intento {{.N}} de {{.Total}}, porque la tarea toma el último.
classroom.explain.last_in_time: Cuenta el intento {{.N}} de {{.Total}}. Los siguientes empezaron después de la fecha de entrega de la clase y no lo sustituyen.
classroom.explain.late: Los pasos superados después de la fecha de entrega restaron {{.Points}}.
classroom.explain.lost: Su sandbox se perdió, así que cada comprobación conservó su último resultado.
classroom.explain.missing: No se empezó nada antes de la fecha de entrega, lo que vale 0.
classroom.explain.not_started: Todavía no se ha empezado nada.
classroom.explain.only: Hay un intento, y es el que cuenta.
classroom.explain.override: El equipo fijó la nota en {{.To}}, en lugar de la obtenida, {{.From}}.
classroom.explain.reading: El laboratorio no tiene comprobaciones, así que terminarlo da todos los puntos.
classroom.explain.retake_running: Cuenta el intento {{.N}} de {{.Total}}, hasta que termine el nuevo intento.
classroom.explain.running: El examen se califica cuando termina.
classroom.last_instructor: Una clase necesita un instructor. Añade otro antes.
classroom.locked: "{{.Class}} usa este laboratorio como examen, así que no se puede practicar en ninguna clase hasta que el examen se cierre."
classroom.long_note: Usa como máximo {{.Limit}} caracteres.
classroom.no_reason: Indica un motivo. Lo ve el equipo docente, no el estudiante.
classroom.not_later: Una prórroga debe ser posterior a la fecha de entrega de la clase.
classroom.not_open: "{{.Class}} abre este laboratorio el {{.Time}}."
classroom.not_published: Un examen solo puede pasar a la revisión publicada del laboratorio, y esta no lo es. Recarga la página e inténtalo de nuevo.
classroom.other_lab: Esa tarea es del laboratorio «{{.Lab}}».
classroom.sat: El examen de este estudiante ya terminó, así que no se dio más tiempo. Concede otro intento.
classroom.sealed: "{{.Class}} usa este laboratorio como examen, así que tu intento anterior queda guardado hasta que el examen se cierre. No se pierde nada."
classroom.skipped_time: "{{.Value}} no existe en {{.Zone}}: a esa hora se adelanta el reloj."
