# The program prints its own completions and the manual's lists, so it must be able to run here.
if not meson.can_run_host_binaries()
  subdir_done()
endif

completions = {
  'bash': ['bash-completion/completions', 'floodstep'],
  'fish': ['fish/vendor_completions.d', 'floodstep.fish'],
  'zsh': ['zsh/site-functions', '_floodstep'],
}
foreach shell, place : completions
  custom_target(
    shell + '-completions',
    output: place[1],
    command: [floodstep, '--lang=en', '--completions', shell],
    capture: true,
    install: true,
    install_dir: get_option('datadir') / place[0],
  )
endforeach

scdoc = find_program('scdoc', required: get_option('man'), native: true)
if scdoc.found()
  custom_target(
    'manual',
    input: 'floodstep.1.scd',
    output: 'floodstep.1',
    command: [find_program('manual.sh'), floodstep, scdoc, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
