# Benchmarks: they print figures, and fail only on a wrong answer. See docs/performance.md.
speed_tools = [
  executable('empty', 'tools/empty.c'),
  executable('peak-memory', 'tools/peak_memory.c'),
  executable('plain-solver', 'tools/plain_solver.c', dependencies: core_dep),
]
speed_sources = files('command_bench.c', 'infer_bench.c', 'mark_bench.c', 'measure.c', 'rules_bench.c', 'task_bench.c', 'workloads.c')
speed_suites = ['solve', 'startup', 'growth', 'judging', 'inferring', 'marking', 'explaining', 'inventing']

if has_gui
  sdl = dependency('sdl2', include_type: 'system')
  speed_tools += [
    executable('bare-window', 'tools/bare_window.c', dependencies: sdl),
    shared_module(
      'frame-tap',
      'tools/frame_tap.c',
      name_prefix: '',
      dependencies: [sdl.partial_dependency(compile_args: true, includes: true), cc.find_library('dl', required: false)],
    ),
  ]
  speed_sources += files('frames_bench.c', 'window_bench.c')
  speed_suites += ['exporting', 'frames', 'window']
endif

benchmarks = executable(
  'benchmarks',
  speed_sources,
  c_args: [subject_folder, '-DSPEED_TOOLS="@0@"'.format(meson.current_build_dir())],
  dependencies: support_dep,
)
foreach suite : speed_suites
  benchmark(
    suite,
    benchmarks,
    args: ['--jobs=1', '--filter=' + suite + '/*'],
    env: test_env,
    depends: programs + subjects + speed_tools,
    timeout: 900,
  )
endforeach
