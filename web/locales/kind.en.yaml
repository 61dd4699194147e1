kind.no-engine: The server cannot reach its Docker engine. Tell whoever runs it.
kind.no-image: The server could not download or build the sandbox's images. Try again, or tell whoever runs it.
kind.no-network: The server could not make a network for your sandbox. Try again, or tell whoever runs it.
kind.no-cluster: Your cluster did not start. Try again, or tell whoever runs the server.
kind.no-containers: Your cluster started, but its shell or its limits could not be set up. Try again, or tell whoever runs the server.
kind.no-guard: Your cluster was removed because its protection could not be switched on. Tell whoever runs the server.
