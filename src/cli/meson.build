core_sources += files(
  'check.c',
  'cli.c',
  'explain.c',
  'export.c',
  'export_case.c',
  'generate.c',
  'grade.c',
  'import.c',
  'input.c',
  'judge.c',
  'meter.c',
  'solve.c',
)
