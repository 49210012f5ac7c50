# All but the terminal itself is in the library, where tests drive it.
sources += files(
  'actions.c',
  'app.c',
  'catalogue.c',
  'confirmation.c',
  'dialog.c',
  'dropped_files.c',
  'errands.c',
  'event.c',
  'exporting.c',
  'field.c',
  'files.c',
  'help.c',
  'key_bar.c',
  'menu.c',
  'mouse.c',
  'picker.c',
  'prompt.c',
  'questions.c',
  'verbs.c',
)
terminal_sources = files('keyboard.c', 'session.c', 'signals.c', 'terminal.c')
