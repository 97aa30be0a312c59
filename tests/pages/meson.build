pages_tests = files('examples_test.c', 'help_test.c', 'picker_test.c', 'welcome_test.c')
test(
  'pages',
  executable('pages-tests', pages_tests, dependencies: harness_dep),
  kwargs: test_options,
)
