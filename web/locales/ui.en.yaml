ui.skip: Skip to content
ui.nav.label: Main
ui.nav.labs: Labs
ui.nav.classes: Classes
ui.nav.results: Results
ui.nav.author: Author
ui.nav.admin: Admin
ui.nav.account: Account
ui.role.student: Student
ui.role.grader: Grader
ui.role.instructor: Instructor
ui.role.admin: Admin
ui.language: Language
ui.theme: Theme
ui.theme.auto: Match the system
ui.theme.light: Light
ui.theme.dark: Dark
ui.sign_out: Sign out
ui.error: Error
ui.back: Go back
ui.close: Close
ui.cancel: Cancel
ui.save: Save
ui.copy: Copy
ui.copied: Copied
ui.copy_failed: The browser would not copy it. Select the text and copy it yourself.
ui.offline: The server is not answering. Try again in a moment.
ui.editor.find: Find
ui.editor.replace_with: Replace
ui.editor.next: next
ui.editor.previous: previous
ui.editor.all: all
ui.editor.match_case: match case
ui.editor.regexp: regexp
ui.editor.by_word: by word
ui.editor.replace: replace
ui.editor.replace_all: replace all
ui.editor.fold: Fold line
ui.editor.unfold: Unfold line
