learn.exam.files_withheld: Podrás descargar los archivos de este examen cuando se muestren sus resultados.
learn.exam.withheld: Tu trabajo está registrado. Tu instructor ha decidido mostrar los resultados más tarde.
learn.no_lab_named: "Indica el laboratorio, como en {\"lab\": \"quotas\"}."
learn.bad_offset: "`from` debe ser un número entero de bytes."
learn.not_running: El sandbox no está en marcha. Inícialo primero.
learn.start_again_lowers: Cuenta tu último intento, así que los puntos obtenidos bajan a 0 hasta que vuelvas a ganarlos.
learn.unreachable: El sandbox no responde. Inténtalo de nuevo en un momento.
learn.file.missing: El archivo `{{.Path}}` no existe.
learn.file.denied: Los permisos de `{{.Path}}` no lo permiten.
learn.file.not_regular: "`{{.Path}}` no es un archivo normal de tu carpeta personal."
learn.file.not_text: "`{{.Path}}` no es texto UTF-8, así que el editor no puede abrirlo."
learn.file.too_large: "`{{.Path}}` supera el límite del editor, de {{.MiB}} MiB."
learn.file.no_space: Tu carpeta personal está llena. Borra algo para guardar `{{.Path}}`.
learn.file.changed: "`{{.Path}}` cambió desde que se leyó."
learn.catalogue.lead: Cada uno te da tu propio clúster y comprueba tu trabajo mientras escribes.
learn.catalogue.empty: Todavía no hay laboratorios publicados
learn.catalogue.path: El recorrido
learn.catalogue.done: "{{.Done}} de {{.Total}} terminados"
learn.catalogue.others: Más laboratorios
learn.catalogue.carry_on: Donde lo dejaste
learn.catalogue.only_in: "Disponible en: {{.Languages}}"
learn.catalogue.opens: Abre
learn.catalogue.due: Entrega
learn.catalogue.finished: Terminado
learn.catalogue.begun: En curso
learn.catalogue.review: Repasar
learn.catalogue.cannot_run: "Este laboratorio necesita nodos reales, que están desactivados en esta instalación. `kindlab doctor` le indica el motivo a quien la administra."
learn.catalogue.closed: No está abierto ahora
learn.catalogue.open: Abrir
learn.catalogue.start: Empezar
learn.up_next: A continuación
learn.continue: Continuar
learn.minutes: "{{.Minutes}} min"
learn.steps: {one: "{{.Count}} paso", many: "{{.Count}} de pasos", other: "{{.Count}} pasos"}
learn.steps_done: {one: "{{.Done}} de {{.Count}} paso", many: "{{.Done}} de {{.Count}} de pasos", other: "{{.Done}} de {{.Count}} pasos"}
learn.score: "{{.Score}} de {{.Max}} puntos"
learn.worth: "Puntos: {{.Points}}"
learn.preview: Vista previa
learn.exam: Examen
learn.exam.start_confirm: Tienes un intento. Si hay límite de tiempo, el reloj empieza cuando tu clúster está listo y sigue aunque cierres la página.
learn.exam.rules: Haz las tareas en cualquier orden. Se califican por tus respuestas y por el estado del clúster al final, así que no deshagas tu trabajo.
learn.exam.clock: Tiempo restante
learn.exam.hand_in: Entregar
learn.exam.hand_in_confirm: El examen termina ahora y se califica tal como está. No podrás volver a él.
learn.exam.over: El examen terminó
learn.time_left: "Tiempo restante: {minutes} min"
learn.to_terminal: Saltar a la terminal
learn.all_labs: Todos los laboratorios
learn.guide: Pasos
learn.resize_guide: Ancho de los pasos
learn.resize_tools: Altura del mapa y del editor
learn.menu: Acciones
learn.download: Descargar mis archivos
learn.keys: Teclado y lector de pantalla
learn.keys.switch: Cambiar entre los pasos y la terminal
learn.keys.leave: Salir de la terminal
learn.keys.leave_editor: Salir del editor
learn.keys.copy: Copiar la selección. Sin selección, detener el comando.
learn.keys.paste: Pegar en la terminal
learn.keys.lab: Un comando que muestra las comprobaciones y recibe respuestas, en la terminal
learn.keys.screen_reader: Permitir que un lector de pantalla lea la terminal
learn.reset: Reiniciar este paso
learn.reset_confirm: Tu clúster se reconstruye tal como este paso espera encontrarlo. Tus puntos y archivos se conservan.
learn.start_again: Empezar de nuevo
learn.start_again_confirm: Empiezas un nuevo intento, con un clúster nuevo y sin tus archivos. Este intento queda registrado.
learn.stop: Detener el sandbox
learn.stop_confirm: El clúster se elimina y deja su lugar a otra persona. Tu progreso y tus archivos se conservan.
learn.step: Paso {{.Number}}
learn.step.locked: bloqueado
learn.step.open: abierto
learn.step.passed: superado
learn.step.skipped: omitido
learn.preparing: Las comprobaciones empiezan cuando tu clúster esté listo para este paso.
learn.playground: "Aquí nada se califica, y no puedes romper nada importante. Algunos comandos para empezar:"
learn.playground_service: "Los nodos son reales, así que estos Pods ejecutan un servidor web. Dales un Service e inicia otro Pod como cliente:"
learn.playground_fetch: "Cuando el cliente esté en ejecución, pide desde él una página por el nombre del Service. Luego busca su petición en los logs:"
learn.hint: Pista {{.Number}}
learn.show_hint: Mostrar pista {{.Number}} de {{.Total}}
learn.solution: Solución
learn.skip: Mostrar la solución y omitir
learn.skip_confirm: El paso se hace por ti. Queda registrado como omitido y no da puntos.
learn.complete: Laboratorio completado
learn.checks: Comprobaciones
learn.checks_passed: "{{.Done}} de {{.Total}} comprobaciones superadas"
learn.check.passed: Superada
learn.check.not_yet: Aún no
learn.check.wrong: Incorrecto
learn.check.unknown: Sin comprobar
learn.check.answered: Respuesta guardada
learn.check.question: Pregunta
learn.check.hidden: Se califica al final
learn.check.skipped: Omitida
learn.check.pending: En espera
learn.check.not_your_fault: Esto no es un veredicto sobre tu trabajo.
learn.check.evidence: Lo que ve la comprobación
learn.check.expected: Esperado
learn.check.observed: Observado
learn.check.locate: Ver en el mapa
learn.check.answer: Responder
learn.check.save_answer: Guardar respuesta
learn.check.pick_all: Marca todas las correctas.
learn.check.tries_left: "Oportunidades restantes: {{.Tries}}"
learn.check.no_tries: No quedan oportunidades.
learn.check.your_answer: "Tu respuesta:"
learn.run: Ejecutar
learn.not_ready: La terminal todavía no está conectada.
learn.busy: Un programa ocupa la terminal. Ciérralo primero o abre otra pestaña.
learn.tools: Mapa y editor
learn.map: Mapa
learn.editor: Editor
learn.console: Terminal
learn.terminal: Terminal {number}
learn.terminal_input: Terminal. Pulsa F6 o Mayús+Tab para salir.
learn.new_tab: Nueva terminal
learn.close_tab: Cerrar la terminal {number}
learn.close_tab_confirm: Tiene un programa abierto, que se cerrará.
learn.way_out: F6 o Mayús+Tab sale de la terminal
learn.reconnecting: Reconectando…
learn.idle: ¿Sigues ahí? Tu progreso y tus archivos están guardados, pero el sandbox se detiene en
learn.keep_running: Mantenerlo en marcha
learn.sandbox.queued: En cola
learn.sandbox.starting: Clúster iniciándose
learn.sandbox.ready: Clúster listo
learn.sandbox.stopped: Clúster detenido
learn.sandbox.failed: Fallo del clúster
learn.simulated: "API real, nodos simulados: sin contenedores"
learn.real_nodes: "Nodos reales: los contenedores se ejecutan"
learn.staff_can_see: El equipo docente puede ver y repasar esta terminal
learn.queued: Eres el número {{.Place}} en la cola
learn.queued_text: Tu clúster arranca solo cuando haya sitio. Mientras tanto, puedes leer el paso.
learn.starting: Iniciando tu clúster
learn.failed: No se pudo iniciar tu clúster
learn.stopped: El sandbox está detenido
learn.progress_kept: Tu progreso y tus archivos están guardados.
learn.retry: Reintentar
learn.resume: Retomar
learn.editor.name: Nombre de un archivo nuevo
learn.editor.new: Crear el archivo
learn.editor.files: Tus archivos
learn.editor.choose: Elige un archivo o pon nombre a uno nuevo. Lo que escribes se guarda en tu carpeta personal.
learn.editor.conflict: El shell cambió este archivo mientras editabas. Sus líneas aparecen en rojo.
learn.editor.keep_mine: Guardar la mía y una copia de la del shell
learn.editor.take_theirs: Usar la del shell
learn.editor.label: Contenido de {path}
learn.editor.saved: Guardado
learn.editor.saving: Guardando…
learn.editor.unsaved: Aún sin guardar. {reason}
