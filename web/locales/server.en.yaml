server.cross_origin: This request came from another site, so it was refused.
server.forbidden: Your role does not allow this.
server.too_large: That is too large. The limit is {{.Limit}}.
server.bad_method: This address does not take {{.Method}} requests.
server.bad_body: "The request's body could not be read: {{.Cause}}"
server.not_a_socket: This address needs a WebSocket connection.
server.disk_full: The server's disk is full, so this was not saved. Tell whoever runs the server, then try again.
server.internal: Something went wrong on the server. Its log has the cause.
