listings = files('grid.hpp', 'grid.java', 'grid.py', 'grid.txt')
foreach search : [
  'lockstep',
  'one_queue',
  'regions',
  'route',
  'spread',
  'state',
  'two_pass',
  'wait',
]
  foreach extension : ['cpp', 'java', 'py', 'txt']
    listings += files(search + '.' + extension)
  endforeach
endforeach
