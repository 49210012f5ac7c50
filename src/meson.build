# Each folder uses only those before it. The library is built without ncurses.
includes = include_directories('.')
sources = []
subdir('base')
subdir('core')
subdir('mapfile')
subdir('scene')
subdir('export')
subdir('check')
subdir('player')
subdir('view')
subdir('tui')

library_dependencies = [iconv, jansson, cgif]
engine = declare_dependency(
  # Whole, so that a name defined twice is an error, and not a choice left to the linker.
  link_whole: static_library(
    'floodstep',
    sources,
    include_directories: includes,
    dependencies: library_dependencies,
  ),
  include_directories: includes,
  dependencies: library_dependencies,
)

subdir('cli')
