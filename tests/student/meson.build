plain_tests += [
  'student/batch',
  'student/build',
]
