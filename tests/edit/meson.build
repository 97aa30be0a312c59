test(
  'edit',
  executable(
    'edit-tests',
    '../editor/faults.c',
    'desktop_test.c',
    'disk_test.c',
    'drawing_test.c',
    'files_test.c',
    'steps.c',
    dependencies: harness_dep,
    link_args: faulty_calls,
  ),
  kwargs: test_options,
)
