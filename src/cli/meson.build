cli_sources = files(
  'generate.c',
  'help.c',
  'main.c',
  'options.c',
  'progress.c',
  'solve.c',
)
