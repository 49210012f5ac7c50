cli_sources = files(
  'export.c',
  'generate.c',
  'help.c',
  'main.c',
  'options.c',
  'progress.c',
  'solve.c',
)
