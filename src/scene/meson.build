sources += files(
  'caption.c',
  'label.c',
  'legend.c',
  'listing.c',
  'narration.c',
  'overview.c',
  'palette.c',
  'scene.c',
  'skin.c',
  'theme.c',
  'why.c',
)
