sources += files(
  'convert.c',
  'edit_ops.c',
  'history.c',
  'map_list.c',
  'open_file.c',
  'recovery.c',
)
