sources += files(
  'bits.c',
  'map.c',
)
