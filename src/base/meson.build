sources += files(
  'atomic.c',
  'buffer.c',
  'choices.c',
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
foreach name, list : {'korean': korean, 'lessons': lessons, 'maps': maps}
  sources += custom_target(
    input: list,
    output: 'embedded_' + name + '.c',
    command: [embed, 'embedded_' + name, '@INPUT@'],
    capture: true,
  )
endforeach
