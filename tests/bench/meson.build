# Built the same way whatever the project's options, so that the yardstick never moves.
frozen = {
  'override_options': ['optimization=2', 'b_sanitize=none', 'b_lto=false'],
  'c_args': '-w',
}
baseline = executable('baseline', 'reference/baseline.c', kwargs: frozen)
workloads = executable('workloads', 'reference/workloads.c', kwargs: frozen)

libm = cc.find_library('m', required: false)
measure = declare_dependency(
  link_with: static_library('measure', 'measure.c', 'terminal.c', dependencies: [engine, libm]),
  dependencies: [engine, libm],
)
bench_environment = environment({
  'FLOODSTEP': floodstep.full_path(),
  'BASELINE': baseline.full_path(),
  'WORKLOADS': workloads.full_path(),
})

# Each is one file, NAME.c, and works in this folder of the build.
foreach name : ['solve', 'stepper']
  benchmark(
    name,
    executable('bench_' + name, name + '.c', dependencies: measure),
    depends: [floodstep, baseline, workloads],
    env: bench_environment,
    workdir: meson.current_build_dir(),
    timeout: 900,
  )
endforeach
