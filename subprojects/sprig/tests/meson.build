sources = files('bench.c', 'control_test.c', 'field_test.c', 'font_test.c', 'layer_test.c', 'paint_test.c')
test(
  'sprig',
  executable('sprig-tests', sources, dependencies: [sprig_dep, criterion]),
  # Without these Criterion lets leaks and undefined behaviour pass.
  env: {'ASAN_OPTIONS': 'abort_on_error=1', 'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1'},
  timeout: 300,
)
