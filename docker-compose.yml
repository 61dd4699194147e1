# `docker compose up` serves kindlab on http://localhost:8080, with a kind cluster for each learner.
# See docs/operator/kind.md.
services:
  kindlab:
    build:
      context: .
      dockerfile: deploy/Dockerfile
      args: [GO_IMAGE, NODEJS_IMAGE, DOCKER_CLI_IMAGE, BASE_IMAGE, PROGRAMS_IMAGE] # From the environment, if set.
    ports:
      - ${KINDLAB_PUBLISH:-127.0.0.1:8080}:8080
    environment:
      - KINDLAB_DRIVER=kind
      - KINDLAB_NODE_IMAGE
      - KINDLAB_SHELL_IMAGE
      - KINDLAB_KIND_INTERNET
      - KINDLAB_KIND_SUBNETS
      - KINDLAB_POOL
      - KINDLAB_MAX_SANDBOXES
    volumes:
      - data:/data
      # Whoever holds the engine's socket is root on the engine's host. Learners never get it: see docs/security.md.
      - ${DOCKER_SOCKET:-/var/run/docker.sock}:/var/run/docker.sock
    init: true
    restart: unless-stopped
    # Sandboxes are not Compose's containers, so the server must remove them itself. It does on SIGINT.
    stop_signal: SIGINT
    stop_grace_period: 5m

volumes:
  data:
