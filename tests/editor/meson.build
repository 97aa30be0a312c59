# faults.c stands between the library and these calls, so that tests can make them fail.
faulty_calls = []
foreach call : ['malloc', 'calloc', 'realloc', 'write', 'fsync', 'rename']
  faulty_calls += '-Wl,--wrap=' + call
endforeach

test(
  'editor',
  executable(
    'editor-tests',
    'bench.c',
    'document_test.c',
    'faults.c',
    'layout_test.c',
    'random_test.c',
    'recovery_test.c',
    'saving_test.c',
    'selection_test.c',
    'settings_test.c',
    'tools_test.c',
    dependencies: support_dep,
    link_args: faulty_calls,
  ),
  kwargs: test_options,
)
