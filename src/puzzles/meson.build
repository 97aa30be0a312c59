core_sources += files(
  'maze/maze.c',
  'maze/mistakes.c',
  'maze/problems.c',
  'maze/rules.c',
  'maze/walk.c',
  'platform/mistakes.c',
  'platform/platform.c',
  'platform/reach.c',
  'platform/rules.c',
  'puzzles.c',
)
