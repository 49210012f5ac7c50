plain_tests += 'web/export'

# For run.sh, whose tests need a browser.
executable('core_steps', 'core_steps.c', dependencies: engine, build_by_default: false)
