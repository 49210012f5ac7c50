# Each kind of file is read back by a library that did not write it.
expat = dependency('expat', required: get_option('tests'))
giflib = cc.find_library('gif', has_headers: 'gif_lib.h', required: get_option('tests'))
if not expat.found() or not giflib.found()
  subdir_done()
endif

specimens = static_library('specimens', 'specimen.c', 'xml.c', dependencies: [support, expat])
kinds = ['json', 'slides', 'svg', 'txt', 'worksheet']
readers = [support, expat, giflib]
if pangocairo.found()
  kinds += ['pictures'] + (cgif.found() ? ['gif'] : [])
  readers += dependency('libpng', include_type: 'system')
endif
# Meson would have malloc fill the large log of every trace that may queue a cell twice.
export_environment = test_environment
export_environment.set('MALLOC_PERTURB_', '0')
foreach kind : kinds
  test(
    'export/' + kind,
    executable(
      kind,
      kind + '.c',
      link_with: specimens,
      dependencies: readers,
      build_rpath: module_build_folder,
    ),
    depends: floodstep,
    suite: 'export',
    env: export_environment,
    timeout: 300,
  )
endforeach
