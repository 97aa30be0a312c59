suite_sources = files(
  'commands_test.c',
  'doubts_test.c',
  'encoding_test.c',
  'faults_test.c',
  'forms_test.c',
  'limits_test.c',
  'reading.c',
  'rules_file_test.c',
  'source_test.c',
)
