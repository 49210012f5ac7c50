plain_tests += [
  'command/completions',
  'command/export',
  'command/generate',
  'command/limits',
  'command/progress',
  'command/solve',
]
