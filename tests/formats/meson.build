test(
  'formats',
  executable(
    'formats-tests',
    'commands_test.c',
    'faults_test.c',
    'forms_test.c',
    'limits_test.c',
    'reading.c',
    'source_test.c',
    dependencies: support_dep,
  ),
  kwargs: test_options,
)
