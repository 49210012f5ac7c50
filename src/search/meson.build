sources += files(
  'backtrack.c',
  'method.c',
  'mistake.c',
  'moment.c',
  'record.c',
  'reverse_sweep.c',
  'route.c',
  'run.c',
  'worklist.c',
)
