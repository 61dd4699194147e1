ui.skip: Перейти к содержимому
ui.nav.label: Основная навигация
ui.nav.labs: Лабораторные
ui.nav.classes: Группы
ui.nav.results: Результаты
ui.nav.author: Авторам
ui.nav.admin: Управление
ui.nav.account: Учётная запись
ui.role.student: Студент
ui.role.grader: Проверяющий
ui.role.instructor: Преподаватель
ui.role.admin: Администратор
ui.language: Язык
ui.theme: Тема
ui.theme.auto: Как в системе
ui.theme.light: Светлая
ui.theme.dark: Тёмная
ui.sign_out: Выйти
ui.error: Ошибка
ui.back: Назад
ui.close: Закрыть
ui.cancel: Отмена
ui.save: Сохранить
ui.copy: Копировать
ui.copied: Скопировано
ui.copy_failed: Браузер не разрешил копирование. Выделите текст и скопируйте вручную.
ui.offline: Сервер не отвечает. Повторите чуть позже.
ui.editor.find: Найти
ui.editor.replace_with: Заменить на
ui.editor.next: дальше
ui.editor.previous: назад
ui.editor.all: все
ui.editor.match_case: учитывать регистр
ui.editor.regexp: рег. выражение
ui.editor.by_word: слово целиком
ui.editor.replace: заменить
ui.editor.replace_all: заменить все
ui.editor.fold: Свернуть
ui.editor.unfold: Развернуть
