classroom.already_assigned: This lab is already assigned to the class. Edit that assignment, or withdraw it first.
classroom.answered: "Answered: {{.Answer}}"
classroom.archived: This class is archived.
classroom.bad_choice: "{{.Field}} must be one of: {{.Choices}}."
classroom.bad_credit: Credit for late work must be between 0 and 100%.
classroom.bad_minutes: Give a time of 1 to {{.Limit}} minutes.
classroom.bad_name: Give the class a name of at most {{.Limit}} characters.
classroom.bad_points: Points must be between 0 and {{.Limit}}.
classroom.bad_time: "“{{.Value}}” is not a date and time. Write it as 2030-01-31T18:00."
classroom.bad_year: “{{.Value}}” is not between the years 1970 and {{.Last}}. Leave a time empty to have none.
classroom.bad_zone: "“{{.Value}}” is not a time zone. Use a name such as Europe/Madrid or UTC."
classroom.csv.email: email
classroom.csv.late: late
classroom.csv.lost: sandbox lost, needs review
classroom.csv.name: name
classroom.csv.notes: notes
classroom.csv.overridden: changed by staff from
classroom.csv.student_id: student id
classroom.csv.total: total
classroom.csv.unfinished: unfinished
classroom.disabled: This account is disabled.
classroom.due_before_open: The due time must be after the opening time.
classroom.ended: This assignment was withdrawn, or you are no longer a student of its class. Your work is kept. To practise the lab, start it from the Labs page.
classroom.exam_closed: This exam of {{.Class}} closed at {{.Time}}. Ask your instructor if you need more time.
classroom.exam_not_open: "{{.Class}} opens this lab at {{.Time}}, as an exam. It cannot be practised for any class until the exam closes."
classroom.exam_only: That applies only to an exam.
classroom.explain.best: Attempt {{.N}} of {{.Total}} counts, because no other earned more.
classroom.explain.counts: Attempt {{.N}} of {{.Total}} counts.
classroom.explain.earlier: The lab was withdrawn and assigned again, and earlier work keeps the terms that it was done under.
classroom.explain.first: Attempt {{.N}} of {{.Total}} counts, because the assignment counts the first.
classroom.explain.last: Attempt {{.N}} of {{.Total}} counts, because the assignment counts the last.
classroom.explain.last_in_time: Attempt {{.N}} of {{.Total}} counts. The later ones were begun after the class's due time, and do not replace it.
classroom.explain.late: Steps passed after the due time took {{.Points}} off.
classroom.explain.lost: Its sandbox was lost, so each check kept its last result.
classroom.explain.missing: Nothing was started by the due time, which earns 0.
classroom.explain.not_started: Nothing has been started yet.
classroom.explain.only: There is one attempt, and it counts.
classroom.explain.override: Staff set the grade to {{.To}}, in place of the {{.From}} earned.
classroom.explain.reading: The lab has no checks, so finishing it earns all the points.
classroom.explain.retake_running: Attempt {{.N}} of {{.Total}} counts, until the retake ends.
classroom.explain.running: The exam is graded when it ends.
classroom.last_instructor: A class needs an instructor. Add another one first.
classroom.locked: "{{.Class}} has set this lab as an exam, so it cannot be practised for any class until the exam closes."
classroom.long_note: Keep it to {{.Limit}} characters.
classroom.no_reason: Give a reason. Staff see it; the student does not.
classroom.not_later: An extension must be later than the class's own due time.
classroom.not_open: "{{.Class}} opens this lab at {{.Time}}."
classroom.not_published: An exam can be moved only to the lab's published revision, and this is not it. Reload the page and try again.
classroom.other_lab: That assignment is for the lab “{{.Lab}}”.
classroom.sat: This student's exam has ended, so no time was given. Grant a retake instead.
classroom.sealed: "{{.Class}} has set this lab as an exam, so your earlier attempt is put away until the exam closes. Nothing in it is lost."
classroom.skipped_time: "{{.Value}} does not exist in {{.Zone}}: the clocks go forward then."
