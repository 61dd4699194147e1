store.not_found: No se encontró nada en esta dirección.
