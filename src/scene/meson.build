sources += files(
  'label.c',
  'legend.c',
  'listing.c',
  'narration.c',
  'overview.c',
  'palette.c',
  'queues.c',
  'scene.c',
  'theme.c',
  'why.c',
  'words.c',
)
