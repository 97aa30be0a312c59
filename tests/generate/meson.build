suite_sources = files(
  'changes_test.c',
  'generate_test.c',
  'grade_test.c',
  'other_rules_test.c',
  'shrink_test.c',
  'varied_test.c',
)
