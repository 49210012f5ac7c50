sources += files(
  'camera.c',
  'canvas.c',
  'code_panel.c',
  'grid.c',
  'layout.c',
  'legend_panel.c',
  'queue_panel.c',
  'scoreboard.c',
  'screen.c',
  'timeline_bar.c',
  'top_bar.c',
)
