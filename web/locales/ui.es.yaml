ui.skip: Saltar al contenido
ui.nav.label: Principal
ui.nav.labs: Laboratorios
ui.nav.classes: Clases
ui.nav.results: Resultados
ui.nav.author: Autoría
ui.nav.admin: Administración
ui.nav.account: Cuenta
ui.role.student: Estudiante
ui.role.grader: Evaluador
ui.role.instructor: Instructor
ui.role.admin: Administrador
ui.language: Idioma
ui.theme: Tema
ui.theme.auto: Como el sistema
ui.theme.light: Claro
ui.theme.dark: Oscuro
ui.sign_out: Cerrar sesión
ui.error: Error
ui.back: Volver
ui.close: Cerrar
ui.cancel: Cancelar
ui.save: Guardar
ui.copy: Copiar
ui.copied: Copiado
ui.copy_failed: El navegador no permitió copiar. Selecciona el texto y cópialo tú.
ui.offline: El servidor no responde. Inténtalo de nuevo en un momento.
ui.editor.find: Buscar
ui.editor.replace_with: Reemplazar por
ui.editor.next: siguiente
ui.editor.previous: anterior
ui.editor.all: todos
ui.editor.match_case: distinguir mayúsculas
ui.editor.regexp: expresión regular
ui.editor.by_word: palabra completa
ui.editor.replace: reemplazar
ui.editor.replace_all: reemplazar todo
ui.editor.fold: Plegar
ui.editor.unfold: Desplegar
