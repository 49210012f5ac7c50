plain_tests += [
  'property/answer',
  'property/generate',
  'property/packed',
  'property/reader',
  'property/search',
]
