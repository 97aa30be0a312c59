test(
  'cli',
  executable('cli-tests', 'library_test.c', 'usage_test.c', dependencies: support_dep),
  kwargs: test_options,
)
