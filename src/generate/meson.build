core_sources += files(
  'cases.c',
  'changes.c',
  'differences.c',
  'generate.c',
  'grade.c',
  'oddity.c',
  'setter.c',
  'shrink.c',
  'stages.c',
  'suite.c',
)
