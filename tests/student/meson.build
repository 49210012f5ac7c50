plain_tests += [
  'student/batch',
  'student/build',
  'student/cells',
  'student/command',
  'student/faults',
  'student/replay',
]
