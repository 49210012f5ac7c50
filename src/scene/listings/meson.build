listings = files('grid.hpp', 'grid.java', 'grid.py', 'grid.txt')
foreach search : ['lockstep', 'one_queue', 'route', 'two_pass']
  foreach extension : ['cpp', 'java', 'py', 'txt']
    listings += files(search + '.' + extension)
  endforeach
endforeach
