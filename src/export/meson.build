sources += files(
  'board.c',
  'exhibit.c',
  'export.c',
  'figure.c',
  'json.c',
  'markup.c',
  'paint.c',
  'panel.c',
  'paper.c',
  'quiz.c',
  'svg.c',
  'txt.c',
  'worksheet.c',
)
sources += cgif.found() ? files('font.c', 'gif.c', 'raster.c') : files('gif_absent.c')
