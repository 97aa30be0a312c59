test(
  'explain',
  executable(
    'explain-tests',
    'cases.c',
    'command_test.c',
    'explanation_test.c',
    'repair_test.c',
    'session_test.c',
    dependencies: support_dep,
  ),
  kwargs: test_options,
)

if has_gui
  test(
    'play',
    executable('play-tests', 'play_test.c', 'why_test.c', dependencies: harness_dep),
    kwargs: test_options,
  )
endif
