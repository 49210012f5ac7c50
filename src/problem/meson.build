sources += files(
  'bits.c',
  'map.c',
  'problem.c',
)
