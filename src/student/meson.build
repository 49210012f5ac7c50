sources += files(
  'locate.c',
  'memory.c',
  'program.c',
  'spawn.c',
)
