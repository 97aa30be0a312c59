suite_sources = files(
  'habits_test.c',
  'handout_test.c',
  'infer_habits_test.c',
  'infer_test.c',
  'judge_test.c',
  'mark_test.c',
  'package_test.c',
  'source_test.c',
  'time_out_test.c',
  'trace_test.c',
  'written_test.c',
)
