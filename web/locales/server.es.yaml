server.cross_origin: Esta petición vino de otro sitio y se rechazó.
server.forbidden: Tu rol no permite esto.
server.too_large: Es demasiado grande. El límite es {{.Limit}}.
server.bad_method: Esta dirección no acepta peticiones {{.Method}}.
server.bad_body: "No se pudo leer el cuerpo de la petición: {{.Cause}}"
server.not_a_socket: Esta dirección necesita una conexión WebSocket.
server.disk_full: El disco del servidor está lleno y esto no se guardó. Avisa a quien lo administra y vuelve a intentarlo.
server.internal: Algo falló en el servidor. La causa está en su registro.
