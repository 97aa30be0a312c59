suite_sources = files(
  'command_test.c',
  'explanation_test.c',
  'other_rules_test.c',
  'repair_test.c',
  'variants_test.c',
  'search/log_test.c',
)
