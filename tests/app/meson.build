harness_dep = declare_dependency(
  link_with: static_library(
    'harness',
    'desktop.c',
    'harness.c',
    'samples.c',
    dependencies: [gui_dep, support_dep],
  ),
  dependencies: [gui_dep, support_dep],
)

app_tests = files(
  'canvas_test.c',
  'commands_test.c',
  'live_test.c',
  'panels_test.c',
  'storm_test.c',
  'watch_test.c',
  'window_test.c',
)
test('app', executable('app-tests', app_tests, dependencies: harness_dep), kwargs: test_options)
