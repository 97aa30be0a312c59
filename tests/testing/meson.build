# The programs under test are started thousands of times, so they go without sanitizers.
subjects = []
foreach name : ['brothers', 'walker']
  subjects += executable(
    name,
    'programs' / name + '.c',
    c_args: '-fno-sanitize=all',
    link_args: '-fno-sanitize=all',
  )
endforeach
subject_args = ['-DSUBJECTS="@0@"'.format(meson.current_build_dir())]
subject_options = test_options + {'depends': programs + subjects}

test(
  'testing',
  executable(
    'testing-tests',
    'generate_test.c',
    'grade_test.c',
    'judge_test.c',
    'process_test.c',
    'shrink_test.c',
    'time_out_test.c',
    'verdict.c',
    c_args: subject_args,
    link_args: '-Wl,--wrap=process_run',
    dependencies: support_dep,
  ),
  kwargs: subject_options,
)

if has_gui
  test(
    'lab',
    executable('lab-tests', 'lab_test.c', c_args: subject_args, dependencies: harness_dep),
    kwargs: subject_options,
  )
endif
