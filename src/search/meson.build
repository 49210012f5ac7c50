sources += files(
  'algorithm.c',
  'backtrack.c',
  'queues.c',
  'record.c',
  'reverse_sweep.c',
  'rewind.c',
  'route.c',
  'run.c',
  'trace.c',
  'worklist.c',
)
