plain_tests += [
  'stepper/editor',
  'stepper/files',
  'stepper/ideas',
  'stepper/monkey',
  'stepper/rewind',
  'stepper/teaching',
  'stepper/watching',
]
