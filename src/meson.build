# A relative path lets the installed programs find each other under any prefix.
libexec_from_bin = ''
foreach part : get_option('bindir').split('/')
  libexec_from_bin += '../'
endforeach
configure_file(
  input: 'config.h.in',
  output: 'config.h',
  configuration: {
    'version': meson.project_version(),
    'has_gui': has_gui.to_int(),
    'libexec_from_bin': libexec_from_bin + get_option('libexecdir'),
  },
)

system = {'windows': 'windows', 'emscripten': 'web'}.get(host_machine.system(), 'posix')

subdir('base')
subdir('os')
subdir('core')
subdir('draw')
subdir('explain')
subdir('play')
subdir('generate')
subdir('puzzles')
subdir('judge')
subdir('editor')
subdir('export')
subdir('cli')

source_includes = include_directories('.', '../include')
core_needs = [
  dependency('libcjson'),
  dependency('libutf8proc', static: true), # one more shared library would slow every start
  dependency('iconv'),
  cc.find_library('m'),
]
core_needs += system == 'posix' ? [dependency('threads')] : []
core = static_library(
  'hedgehop',
  core_sources,
  c_args: strict_warnings,
  include_directories: source_includes,
  dependencies: core_needs,
)
core_dep = declare_dependency(
  link_with: core,
  include_directories: source_includes,
  dependencies: core_needs,
)
if system != 'web'
  hedgehop = executable(
    'hedgehop',
    'cli/main.c',
    program_resources,
    c_args: strict_warnings,
    dependencies: core_dep,
    install: true,
  )
endif

if not has_gui
  subdir_done()
endif

subdir('render')
subdir('app')

gui_needs = [
  core_dep,
  dependency('sdl2', include_type: 'system'),
  dependency('SDL2_image', include_type: 'system'),
  dependency('cgif'),
  subproject('sprig').get_variable('sprig_dep'),
  dependency('libpng', include_type: 'system'),
  dependency('libjpeg', include_type: 'system'),
  # Only some systems tell pkg-config of giflib.
  system == 'posix' ? cc.find_library('gif') : dependency('libgif'),
  dependency('libexif', include_type: 'system'),
]
gui = static_library('hedgehop-gui', gui_sources, c_args: strict_warnings, dependencies: gui_needs)
gui_dep = declare_dependency(link_with: gui, dependencies: gui_needs)
if system == 'web'
  subdir('os/web')
  subdir_done()
endif

hedgehop_gui = executable(
  'hedgehop-gui',
  'app/main.c',
  program_resources,
  win_subsystem: 'windows',
  c_args: strict_warnings,
  dependencies: gui_dep,
  install: true,
  install_dir: get_option('libexecdir'),
)
