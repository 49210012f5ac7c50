# Meson would have malloc fill the large log of every trace that may queue a cell twice.
unfilled = {'MALLOC_PERTURB_': '0'}
listings_test = executable('listings_run', 'run.c', dependencies: support)
test('listings/python', listings_test, args: 'python', suite: 'listings', env: unfilled, timeout: 300)
foreach language : ['cpp', 'java']
  test('listings/' + language, listings_test, args: language, suite: 'slow', env: unfilled, timeout: 600)
endforeach
