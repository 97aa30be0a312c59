project(
  'hedgehop',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')
has_gui = get_option('gui')
add_project_arguments('-D_GNU_SOURCE', language: 'c')
# SDL.h would bring in every x86 intrinsic, which takes longer to parse than most of our files.
add_global_arguments('-DSDL_DISABLE_IMMINTRIN_H', language: 'c')

# For the source; tests get by on warning_level alone.
strict_warnings = [
  '-Wconversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wvla',
]
# In C a named constant is a plain int, which Clang warns of all the same.
strict_warnings += cc.get_supported_arguments('-Wno-enum-float-conversion')
strict_warnings += get_option('strict') ? ['-Werror'] : []

# Each folder adds its files to one of these. Only the second is compiled with SDL in sight.
core_sources = []
gui_sources = []

# The icon, version and manifest of a Windows program.
program_resources = []
if host_machine.system() == 'windows'
  # Start at wmain(), which gets the arguments in Unicode, with a stack as large as Linux gives.
  add_project_link_arguments('-municode', '-Wl,--stack,8388608', language: 'c')
  subdir('res/windows')
  meson.override_dependency('iconv', dependency('win-iconv'))
endif

subdir('res')
subdir('levels')
subdir('src')

install_data('LICENSE', 'FONT-NOTICES', install_dir: get_option('datadir') / 'doc/hedgehop')

criterion = dependency('criterion', required: get_option('tests'))
if criterion.found()
  subdir('tests')
endif
