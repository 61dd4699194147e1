server.cross_origin: Esta requisição veio de outro site e foi recusada.
server.forbidden: Seu papel não permite isso.
server.too_large: Isso é grande demais. O limite é {{.Limit}}.
server.bad_method: Este endereço não aceita requisições {{.Method}}.
server.bad_body: "Não foi possível ler o corpo da requisição: {{.Cause}}"
server.not_a_socket: Este endereço exige uma conexão WebSocket.
server.disk_full: O disco do servidor está cheio, e isto não foi salvo. Avise quem cuida do servidor e tente de novo.
server.internal: Algo deu errado no servidor. A causa está no log dele.
