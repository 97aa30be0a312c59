programs = has_gui ? [hedgehop, hedgehop_gui] : [hedgehop]

test_env = environment({
  'HEDGEHOP': hedgehop.full_path(),
  'HEDGEHOP_SOURCE': meson.project_source_root(),
  # Without these Criterion lets leaks and undefined behaviour pass.
  'ASAN_OPTIONS': 'abort_on_error=1:allocator_may_return_null=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
# For test(NAME, PROGRAM, kwargs: test_options).
test_options = {'env': test_env, 'depends': programs, 'timeout': 300}

subdir('support')
if has_gui
  subdir('app')
endif

subdir('engine')
subdir('formats')
subdir('cli')
subdir('import')
subdir('explain')
subdir('testing')
subdir('editor')
subdir('scene')

if has_gui
  subdir('render')
  subdir('pages')
  subdir('edit')
endif

subdir('fuzz')
subdir('speed')
