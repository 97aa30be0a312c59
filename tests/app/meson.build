harness_dep = declare_dependency(
  link_with: static_library(
    'harness',
    'desktop.c',
    'harness.c',
    dependencies: [gui_dep, support_dep],
  ),
  dependencies: [gui_dep, support_dep],
)

test(
  'app',
  executable('app-tests', 'watch_test.c', dependencies: harness_dep),
  kwargs: test_options,
)
