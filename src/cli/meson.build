core_sources += files(
  'check.c',
  'cli.c',
  'explain.c',
  'export.c',
  'generate.c',
  'grade.c',
  'import.c',
  'input.c',
  'judge.c',
  'solve.c',
)
