sources += files(
  'answer.c',
  'by_blocks.c',
  'by_cells.c',
)
