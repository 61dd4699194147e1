title: Práctica libre
summary: Un clúster y una terminal solo para ti, sin pasos ni calificación. Prueba lo que quieras.

# What each text was translated from. `kindlab lab translate` keeps these lines.
# source: title=a6273f summary=4a62f5
