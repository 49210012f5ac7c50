sources += files(
  'answer.c',
  'backtrack.c',
  'bits.c',
  'hindsight.c',
  'map.c',
  'method.c',
  'mistake.c',
  'moment.c',
  'record.c',
  'route.c',
  'worklist.c',
)
