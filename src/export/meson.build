sources += files(
  'look_grid.c',
  'recording.c',
  'request.c',
  'export.c',
  'figure.c',
  'json.c',
  'markup.c',
  'paint.c',
  'panel.c',
  'page_plan.c',
  'quiz.c',
  'svg.c',
  'txt.c',
  'worksheet.c',
)
sources += cgif.found() ? files('font.c', 'gif.c', 'raster.c') : files('gif_absent.c')
subdir('web')
