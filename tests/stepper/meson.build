plain_tests += [
  'stepper/editor',
  'stepper/monkey',
  'stepper/rewind',
  'stepper/teaching',
  'stepper/watching',
]
