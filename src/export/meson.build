sources += files(
  'board.c',
  'exhibit.c',
  'export.c',
  'json.c',
  'summary.c',
  'txt.c',
)
