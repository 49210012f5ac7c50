sources += files(
  'camera.c',
  'canvas.c',
  'code_panel.c',
  'grid.c',
  'layout.c',
  'queue_panel.c',
  'scoreboard.c',
  'screen.c',
  'swatches.c',
  'top_bar.c',
  'track.c',
)
