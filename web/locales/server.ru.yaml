server.cross_origin: Запрос пришёл с другого сайта и был отклонён.
server.forbidden: Ваша роль этого не позволяет.
server.too_large: Слишком большой объём. Предел — {{.Limit}}.
server.bad_method: Этот адрес не принимает запросы {{.Method}}.
server.bad_body: "Не удалось прочитать тело запроса: {{.Cause}}"
server.not_a_socket: Для этого адреса нужно соединение WebSocket.
server.internal: На сервере произошла ошибка. Причина записана в его журнале.
