plain_tests += [
  'stepper/editor',
  'stepper/files',
  'stepper/monkey',
  'stepper/rewind',
  'stepper/teaching',
  'stepper/watching',
]
