test(
  'pages',
  executable('pages-tests', 'picker_test.c', dependencies: harness_dep),
  kwargs: test_options,
)
