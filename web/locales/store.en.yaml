store.not_found: Nothing was found at this address.
