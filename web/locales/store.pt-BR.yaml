store.not_found: Nada foi encontrado neste endereço.
