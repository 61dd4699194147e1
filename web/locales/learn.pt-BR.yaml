learn.exam.files_withheld: Você poderá baixar os arquivos desta prova quando os resultados forem mostrados.
learn.exam.withheld: Seu trabalho está registrado. Seu instrutor escolheu mostrar os resultados mais tarde.
learn.no_lab_named: "Informe o laboratório, como em {\"lab\": \"quotas\"}."
learn.bad_offset: "`from` deve ser um número inteiro de bytes."
learn.not_running: O sandbox não está em execução. Inicie-o primeiro.
learn.start_again_lowers: Vale a sua última tentativa, então os pontos obtidos caem para 0 até você obtê-los de novo.
learn.unreachable: O sandbox não está respondendo. Tente de novo em instantes.
learn.file.missing: O arquivo `{{.Path}}` não existe.
learn.file.denied: As permissões de `{{.Path}}` não permitem isso.
learn.file.not_regular: "`{{.Path}}` não é um arquivo comum da sua pasta pessoal."
learn.file.not_text: "`{{.Path}}` não é texto UTF-8, então o editor não pode abri-lo."
learn.file.too_large: "`{{.Path}}` passa do limite do editor, de {{.MiB}} MiB."
learn.file.no_space: Sua pasta pessoal está cheia. Apague algo para salvar `{{.Path}}`.
learn.file.changed: "`{{.Path}}` mudou desde que foi lido."
learn.catalogue.lead: Cada um dá a você um cluster só seu e verifica o trabalho enquanto você digita.
learn.catalogue.empty: Ainda não há laboratórios publicados
learn.catalogue.path: A trilha
learn.catalogue.done: "{{.Done}} de {{.Total}} concluídos"
learn.catalogue.others: Mais laboratórios
learn.catalogue.carry_on: Onde você parou
learn.catalogue.only_in: "Disponível em: {{.Languages}}"
learn.catalogue.opens: Abre em
learn.catalogue.due: Prazo
learn.catalogue.finished: Concluído
learn.catalogue.begun: Em andamento
learn.catalogue.review: Rever
learn.catalogue.cannot_run: "Este laboratório precisa de nós reais, que estão desativados nesta instalação. `kindlab doctor` mostra o motivo a quem a administra."
learn.catalogue.closed: Não está aberto agora
learn.catalogue.open: Abrir
learn.catalogue.start: Começar
learn.up_next: A seguir
learn.continue: Continuar
learn.minutes: "{{.Minutes}} min"
learn.steps: {one: "{{.Count}} passo", many: "{{.Count}} de passos", other: "{{.Count}} passos"}
learn.steps_done: {one: "{{.Done}} de {{.Count}} passo", many: "{{.Done}} de {{.Count}} de passos", other: "{{.Done}} de {{.Count}} passos"}
learn.score: "{{.Score}} de {{.Max}} pontos"
learn.worth: "Pontos: {{.Points}}"
learn.preview: Prévia
learn.exam: Prova
learn.exam.start_confirm: Você tem uma tentativa. Se houver limite de tempo, o relógio começa quando o cluster fica pronto e continua mesmo que você feche a página.
learn.exam.rules: Faça as tarefas em qualquer ordem. A nota vem das suas respostas e do estado do cluster no final, então não desfaça o seu trabalho.
learn.exam.clock: Tempo restante
learn.exam.hand_in: Entregar
learn.exam.hand_in_confirm: A prova termina agora e é corrigida como está. Não é possível voltar a ela.
learn.exam.over: A prova terminou
learn.time_left: "Tempo restante: {minutes} min"
learn.to_terminal: Pular para o terminal
learn.all_labs: Todos os laboratórios
learn.guide: Passos
learn.resize_guide: Largura dos passos
learn.resize_tools: Altura do mapa e do editor
learn.menu: Ações
learn.download: Baixar meus arquivos
learn.keys: Teclado e leitor de tela
learn.keys.switch: Alternar entre os passos e o terminal
learn.keys.leave: Sair do terminal
learn.keys.leave_editor: Sair do editor
learn.keys.copy: Copiar a seleção. Sem seleção, interromper o comando.
learn.keys.paste: Colar no terminal
learn.keys.lab: Um comando que mostra as verificações e recebe respostas, no terminal
learn.keys.screen_reader: Permitir que um leitor de tela leia o terminal
learn.reset: Reiniciar este passo
learn.reset_confirm: Seu cluster é recriado como este passo espera encontrá-lo. Seus pontos e arquivos ficam.
learn.start_again: Começar de novo
learn.start_again_confirm: Você começa uma nova tentativa, com um cluster novo e sem os seus arquivos. Esta tentativa fica registrada.
learn.stop: Parar o sandbox
learn.stop_confirm: O cluster é apagado, o que libera a vaga para outra pessoa. Seu progresso e seus arquivos ficam.
learn.step: Passo {{.Number}}
learn.step.locked: bloqueado
learn.step.open: aberto
learn.step.passed: concluído
learn.step.skipped: pulado
learn.preparing: As verificações começam quando o cluster estiver pronto para este passo.
learn.playground: "Nada aqui vale nota, e não há como quebrar nada importante. Alguns comandos para começar:"
learn.playground_service: "Os nós são reais, então estes Pods rodam um servidor web. Crie um Service para eles e inicie mais um Pod como cliente:"
learn.playground_fetch: "Quando o cliente estiver rodando, faça-o buscar uma página pelo nome do Service. Depois, encontre a requisição dele nos logs:"
learn.hint: Dica {{.Number}}
learn.show_hint: Mostrar dica {{.Number}} de {{.Total}}
learn.solution: Solução
learn.skip: Mostrar a solução e pular
learn.skip_confirm: O passo é feito para você. Ele fica registrado como pulado e não vale pontos.
learn.complete: Laboratório concluído
learn.checks: Verificações
learn.checks_passed: "{{.Done}} de {{.Total}} verificações aprovadas"
learn.check.passed: Aprovada
learn.check.not_yet: Ainda não
learn.check.wrong: Incorreto
learn.check.unknown: Sem verificar
learn.check.answered: Resposta salva
learn.check.question: Pergunta
learn.check.hidden: Corrigida no final
learn.check.skipped: Pulada
learn.check.pending: Aguardando
learn.check.not_your_fault: Isto não é um julgamento do seu trabalho.
learn.check.evidence: O que a verificação vê
learn.check.expected: Esperado
learn.check.observed: Observado
learn.check.locate: Ver no mapa
learn.check.answer: Responder
learn.check.save_answer: Salvar resposta
learn.check.pick_all: Marque todas as corretas.
learn.check.tries_left: "Chances restantes: {{.Tries}}"
learn.check.no_tries: Não restam chances.
learn.check.your_answer: "Sua resposta:"
learn.run: Executar
learn.not_ready: O terminal ainda não está conectado.
learn.busy: Um programa está usando o terminal. Saia dele primeiro ou abra outra aba.
learn.tools: Mapa e editor
learn.map: Mapa
learn.editor: Editor
learn.console: Terminal
learn.terminal: Terminal {number}
learn.terminal_input: Terminal. Pressione F6 ou Shift+Tab para sair.
learn.new_tab: Novo terminal
learn.close_tab: Fechar o terminal {number}
learn.close_tab_confirm: Há um programa aberto nele, que será encerrado.
learn.way_out: F6 ou Shift+Tab sai do terminal
learn.reconnecting: Reconectando…
learn.idle: Você ainda está aí? Seu progresso e seus arquivos estão salvos, mas o sandbox para em
learn.keep_running: Manter ligado
learn.sandbox.queued: Na fila
learn.sandbox.starting: Cluster iniciando
learn.sandbox.ready: Cluster pronto
learn.sandbox.stopped: Cluster parado
learn.sandbox.failed: Falha no cluster
learn.simulated: "API real, nós simulados: nenhum contêiner roda"
learn.real_nodes: "Nós reais: os contêineres rodam"
learn.staff_can_see: A equipe pode ver e rever este terminal
learn.queued: Você é o número {{.Place}} na fila
learn.queued_text: Seu cluster inicia sozinho quando houver vaga. Enquanto isso, leia o passo.
learn.starting: Iniciando o seu cluster
learn.failed: Não foi possível iniciar o seu cluster
learn.stopped: O sandbox está parado
learn.progress_kept: Seu progresso e seus arquivos estão salvos.
learn.retry: Tentar de novo
learn.resume: Retomar
learn.editor.name: Nome de um novo arquivo
learn.editor.new: Criar o arquivo
learn.editor.files: Seus arquivos
learn.editor.choose: Escolha um arquivo ou dê nome a um novo. O que você digita é salvo na sua pasta pessoal.
learn.editor.conflict: O shell alterou este arquivo enquanto você editava. As linhas dele aparecem em vermelho.
learn.editor.keep_mine: Salvar a minha e uma cópia da do shell
learn.editor.take_theirs: Usar a do shell
learn.editor.label: Conteúdo de {path}
learn.editor.saved: Salvo
learn.editor.saving: Salvando…
learn.editor.unsaved: Ainda não salvo. {reason}
