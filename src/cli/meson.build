cli_sources = files(
  'help.c',
  'main.c',
  'options.c',
  'progress.c',
  'solve.c',
)
