programs = has_gui ? [hedgehop, hedgehop_gui] : [hedgehop]

test_env = environment({
  'HEDGEHOP': hedgehop.full_path(),
  'HEDGEHOP_SOURCE': meson.project_source_root(),
  # Without these Criterion lets leaks and undefined behaviour pass.
  'ASAN_OPTIONS': 'abort_on_error=1:allocator_may_return_null=1',
  'TSAN_OPTIONS': 'halt_on_error=1:allocator_may_return_null=1:suppressions=@0@'.format(
    meson.current_source_dir() / 'support/runner/races.txt',
  ),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
# For test(NAME, PROGRAM, kwargs: test_options).
test_options = {'env': test_env, 'depends': programs, 'timeout': 1800}

# Tests find their helpers as support/NAME.h. A program links only those that it uses.
test_needs = [has_gui ? gui_dep : core_dep, criterion, cc.find_library('gif', required: has_gui)]
subdir('support')
support_dep = declare_dependency(
  link_with: static_library('support', support_sources, dependencies: test_needs),
  include_directories: '.',
  dependencies: test_needs,
)

# The programs that the judge tests are started thousands of times, so they go without sanitizers.
subjects = []
foreach name : ['brothers', 'walker', 'bent_brothers', 'bent_walker']
  subjects += executable(
    name,
    'judge/programs' / name + '.c',
    c_args: '-fno-sanitize=all',
    link_args: '-fno-sanitize=all',
  )
endforeach
subject_folder = '-DSUBJECTS="@0@"'.format(meson.current_build_dir())

# support/faults.c stands between the library and these calls, so that tests can make them fail.
faulty_calls = ['malloc', 'calloc', 'realloc', 'write', 'fsync', 'rename']
# Each folder is one program, with the calls that it wraps.
suites = {
  'base': [],
  'os': [],
  'core': [],
  'draw': faulty_calls,
  'explain': [],
  'play': [],
  'generate': [],
  'puzzles': [],
  'judge': ['process_run'],
  'editor': faulty_calls,
  'cli': ['malloc', 'calloc', 'realloc'],
}
if has_gui
  suites += {'export': [], 'render': faulty_calls, 'app': faulty_calls}
endif

runner = get_option('b_sanitize') == 'thread' ? files('support/runner/main.c') : []

foreach folder, calls : suites
  subdir(folder)
  link_args = []
  foreach call : calls
    link_args += '-Wl,--wrap=' + call
  endforeach
  suite = executable(
    folder + '-tests',
    suite_sources,
    runner,
    c_args: subject_folder,
    link_args: link_args,
    # Criterion's macros take far longer to optimise than to run.
    override_options: ['optimization=0'],
    dependencies: support_dep,
  )
  test(folder, suite, kwargs: test_options + {'depends': programs + subjects})
endforeach

# A program of its own, because it links another list of puzzles.
if has_gui
  rook_sources = files('puzzles/rook/rook.c', 'puzzles/rook/rook_test.c')
  rook = executable('rook-tests', rook_sources, runner, dependencies: support_dep)
  test('rook', rook, kwargs: test_options)
endif

subdir('fuzz')
subdir('speed')
