# ./run builds these for libFuzzer. In any other build they replay their seeds as tests.
is_fuzzing = get_option('c_args').contains('-fsanitize=fuzzer-no-link')
harness = static_library(
  'fuzz',
  is_fuzzing ? ['fuzz.c'] : ['fuzz.c', 'replay.c'],
  dependencies: core_dep,
)

foreach name : ['contest', 'imports', 'recovery', 'rules', 'settings']
  target = executable(
    'fuzz-' + name,
    name + '.c',
    link_with: harness,
    link_args: is_fuzzing ? ['-fsanitize=fuzzer'] : [],
    dependencies: core_dep,
  )
  test('seeds-' + name, target, args: meson.current_source_dir() / 'seeds' / name, kwargs: test_options)
endforeach
