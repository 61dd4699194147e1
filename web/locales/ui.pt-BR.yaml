ui.skip: Pular para o conteúdo
ui.nav.label: Principal
ui.nav.labs: Laboratórios
ui.nav.classes: Turmas
ui.nav.results: Resultados
ui.nav.author: Autoria
ui.nav.admin: Administração
ui.nav.account: Conta
ui.role.student: Estudante
ui.role.grader: Avaliador
ui.role.instructor: Instrutor
ui.role.admin: Administrador
ui.language: Idioma
ui.theme: Tema
ui.theme.auto: Igual ao sistema
ui.theme.light: Claro
ui.theme.dark: Escuro
ui.sign_out: Sair
ui.error: Erro
ui.back: Voltar
ui.close: Fechar
ui.cancel: Cancelar
ui.save: Salvar
ui.copy: Copiar
ui.copied: Copiado
ui.copy_failed: O navegador não permitiu copiar. Selecione o texto e copie manualmente.
ui.offline: O servidor não está respondendo. Tente de novo em instantes.
ui.editor.find: Buscar
ui.editor.replace_with: Substituir por
ui.editor.next: próximo
ui.editor.previous: anterior
ui.editor.all: todos
ui.editor.match_case: diferenciar maiúsculas
ui.editor.regexp: expressão regular
ui.editor.by_word: palavra inteira
ui.editor.replace: substituir
ui.editor.replace_all: substituir tudo
ui.editor.fold: Recolher
ui.editor.unfold: Expandir
