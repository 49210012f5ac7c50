listings_test = executable('listings_run', 'run.c', dependencies: support)
test('listings/python', listings_test, args: 'python', suite: 'listings', env: test_environment, timeout: 300)
foreach language : ['cpp', 'java']
  test('listings/' + language, listings_test, args: language, suite: 'slow', env: test_environment, timeout: 600)
endforeach
