sources += files(
  'atomic.c',
  'buffer.c',
  'language.c',
  'path.c',
  'text.c',
  'utf8.c',
)

embed = find_program('embed.sh')
korean = custom_target(
  input: 'ko.po',
  output: 'ko.mo',
  command: [find_program('msgfmt'), '--check-format', '--no-hash', '-o', '@OUTPUT@', '@INPUT@'],
)
sources += custom_target(
  input: korean,
  output: 'korean.c',
  command: [embed, 'embedded_korean', '@INPUT@'],
  capture: true,
)
