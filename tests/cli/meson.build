test(
  'cli',
  executable(
    'cli-tests',
    'library_test.c',
    'memory_test.c',
    'usage_test.c',
    link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc',
    dependencies: support_dep,
  ),
  kwargs: test_options,
)
