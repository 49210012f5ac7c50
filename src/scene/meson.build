sources += files(
  'caption.c',
  'label.c',
  'legend.c',
  'listing.c',
  'listing_file.c',
  'narration.c',
  'overview.c',
  'palette.c',
  'scene.c',
  'skin.c',
  'skin_art.c',
  'syntax.c',
  'theme.c',
  'variables.c',
  'why.c',
)
subdir('listings')
