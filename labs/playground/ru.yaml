title: Свободная площадка
summary: Собственный кластер и терминал, без шагов и оценок. Пробуйте что угодно.

# What each text was translated from. `kindlab lab translate` keeps these lines.
# source: title=a6273f summary=4a62f5
