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
