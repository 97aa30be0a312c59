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

core_folders = [
  'base',
  'os',
  'core',
  'draw',
  'explain',
  'play',
  'generate',
  'puzzles',
  'judge',
  'editor',
  'export',
  'cli',
]
# Of the folders in os/, only the one for the system that we are building for.
system = {'windows': 'windows', 'emscripten': 'web'}.get(host_machine.system(), 'posix')
foreach source : run_command(list_sources, core_folders, check: true).stdout().split()
  parts = source.split('/')
  if parts[0] != 'os' or parts.length() == 2 or parts[1] == system
    core_sources += files(source)
  endif
endforeach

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

gui_sources += files(run_command(list_sources, 'render', 'app', check: true).stdout().split())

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
