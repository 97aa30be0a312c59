test(
  'engine',
  executable(
    'engine-tests',
    'base_test.c',
    'fast_test.c',
    'maze_test.c',
    'mistakes_test.c',
    'moves_test.c',
    'reference_test.c',
    'routes_test.c',
    'problems_test.c',
    dependencies: support_dep,
  ),
  kwargs: test_options,
)
