sources += files(
  'algorithm.c',
  'backtrack.c',
  'query.c',
  'queues.c',
  'record.c',
  'reverse_sweep.c',
  'rewind.c',
  'route.c',
  'run.c',
  'worklist.c',
)
