listings_test = executable('listings_run', 'run.c', dependencies: support)
test('listings/python', listings_test, args: 'python', suite: 'listings', timeout: 300)
foreach language : ['cpp', 'java']
  test('listings/' + language, listings_test, args: language, suite: 'slow', timeout: 600)
endforeach
