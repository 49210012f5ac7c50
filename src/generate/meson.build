sources += files(
  'generate.c',
  'placement.c',
  'terrain.c',
)
