# Each kind of file is read back by a library that did not write it.
expat = dependency('expat', required: get_option('tests'))
giflib = cc.find_library('gif', has_headers: 'gif_lib.h', required: get_option('tests'))
if not expat.found() or not giflib.found()
  subdir_done()
endif

specimens = static_library('specimens', 'specimen.c', 'xml.c', dependencies: [support, expat])
foreach kind : ['json', 'svg', 'txt', 'worksheet'] + (cgif.found() ? ['gif'] : [])
  test(
    'export/' + kind,
    executable(kind, kind + '.c', link_with: specimens, dependencies: [support, expat, giflib]),
    suite: 'export',
    env: test_environment,
    timeout: 300,
  )
endforeach
