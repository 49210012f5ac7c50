cli_sources = files(
  'check.c',
  'completion.c',
  'export.c',
  'generate.c',
  'help.c',
  'main.c',
  'options.c',
  'progress.c',
  'solve.c',
  'step.c',
  'streams.c',
  'trace.c',
)
