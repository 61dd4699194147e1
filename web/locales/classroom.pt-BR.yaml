classroom.already_assigned: Este laboratório já foi atribuído à turma. Edite essa tarefa ou retire-a antes.
classroom.answered: "Resposta: {{.Answer}}"
classroom.archived: Esta turma está arquivada.
classroom.bad_choice: "{{.Field}} deve ser um destes: {{.Choices}}."
classroom.bad_credit: O valor do trabalho atrasado deve ficar entre 0 e 100%.
classroom.bad_minutes: Informe um tempo de 1 a {{.Limit}} minutos.
classroom.bad_name: Dê à turma um nome de até {{.Limit}} caracteres.
classroom.bad_points: Os pontos devem ficar entre 0 e {{.Limit}}.
classroom.bad_time: "“{{.Value}}” não é uma data e hora. Escreva como 2030-01-31T18:00."
classroom.bad_year: “{{.Value}}” não está entre os anos 1970 e {{.Last}}. Deixe o campo vazio para não ter data.
classroom.bad_zone: "“{{.Value}}” não é um fuso horário. Use um nome como America/Sao_Paulo ou UTC."
classroom.csv.email: e-mail
classroom.csv.late: com atraso
classroom.csv.lost: sandbox perdido, requer revisão
classroom.csv.name: nome
classroom.csv.notes: observações
classroom.csv.overridden: alterada pela equipe, era
classroom.csv.student_id: matrícula
classroom.csv.total: total
classroom.csv.unfinished: não concluído
classroom.disabled: Esta conta está desativada.
classroom.due_before_open: O prazo deve ser posterior à abertura.
classroom.ended: Esta tarefa foi retirada, ou você não é mais aluno da turma. Seu trabalho está guardado. Para praticar o laboratório, inicie-o na página de laboratórios.
classroom.exam_closed: Esta prova de {{.Class}} fechou em {{.Time}}. Fale com seu instrutor se precisar de mais tempo.
classroom.exam_not_open: "{{.Class}} abre este laboratório em {{.Time}}, como prova. Ele não pode ser praticado em nenhuma turma até a prova fechar."
classroom.exam_only: Isso só vale para provas.
classroom.explain.best: Vale a tentativa {{.N}} de {{.Total}}, porque nenhuma outra obteve mais.
classroom.explain.counts: Vale a tentativa {{.N}} de {{.Total}}.
classroom.explain.earlier: O laboratório foi retirado e atribuído de novo, e o trabalho anterior mantém as condições em que foi feito.
classroom.explain.first: Vale a tentativa {{.N}} de {{.Total}}, porque a tarefa considera a primeira.
classroom.explain.last: Vale a tentativa {{.N}} de {{.Total}}, porque a tarefa considera a última.
classroom.explain.last_in_time: Vale a tentativa {{.N}} de {{.Total}}. As seguintes começaram depois do prazo da turma e não a substituem.
classroom.explain.late: Passos concluídos depois do prazo descontaram {{.Points}}.
classroom.explain.lost: O sandbox foi perdido, então cada verificação ficou com seu último resultado.
classroom.explain.missing: Nada foi iniciado até o prazo, o que vale 0.
classroom.explain.not_started: Nada foi iniciado ainda.
classroom.explain.only: Há uma tentativa, e é ela que vale.
classroom.explain.override: A equipe definiu a nota como {{.To}}, no lugar da nota obtida, {{.From}}.
classroom.explain.reading: O laboratório não tem verificações, então concluí-lo vale todos os pontos.
classroom.explain.retake_running: Vale a tentativa {{.N}} de {{.Total}}, até a nova tentativa terminar.
classroom.explain.running: A prova é corrigida quando termina.
classroom.last_instructor: Uma turma precisa de um instrutor. Adicione outro antes.
classroom.locked: "{{.Class}} usa este laboratório como prova, então ele não pode ser praticado em nenhuma turma até a prova fechar."
classroom.long_note: Use no máximo {{.Limit}} caracteres.
classroom.no_reason: Informe um motivo. A equipe o vê; o aluno, não.
classroom.not_later: Uma prorrogação deve ser posterior ao prazo da turma.
classroom.not_open: "{{.Class}} abre este laboratório em {{.Time}}."
classroom.not_published: Uma prova só pode passar para a revisão publicada do laboratório, e esta não é ela. Recarregue a página e tente de novo.
classroom.other_lab: Essa tarefa é do laboratório “{{.Lab}}”.
classroom.sat: A prova deste aluno já terminou, por isso nenhum tempo foi dado. Conceda uma nova tentativa.
classroom.sealed: "{{.Class}} usa este laboratório como prova, então sua tentativa anterior fica guardada até a prova fechar. Nada se perde."
classroom.skipped_time: "{{.Value}} não existe em {{.Zone}}: os relógios são adiantados nessa hora."
