project(
  'sprig',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'warning_level=2'],
)

sdl = dependency('sdl2', include_type: 'system')
needs = [
  sdl,
  dependency('SDL2_ttf', version: '>= 2.0.18', include_type: 'system'),
  dependency('libutf8proc', include_type: 'system'),
  meson.get_compiler('c').find_library('m'),
]
includes = include_directories('include')
warnings = ['-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla']
# In C a named constant is a plain int, which Clang warns of all the same.
warnings += meson.get_compiler('c').get_supported_arguments('-Wno-enum-float-conversion')
warnings += get_option('strict') ? ['-Werror'] : []

sources = files(
  'src/context.c',
  'src/controls.c',
  'src/draw.c',
  'src/field.c',
  'src/font.c',
  'src/input.c',
  'src/layout.c',
  'src/paint.c',
  'src/popups.c',
  'src/scroll.c',
  'src/text.c',
  'src/utf8.c',
  'src/widget.c',
)
defines = []
if get_option('system_fonts')
  needs += dependency('fontconfig', include_type: 'system')
  sources += files('src/fallback.c')
else
  defines += '-DSPRIG_NO_SYSTEM_FONTS'
endif

sprig = static_library(
  'sprig',
  sources,
  c_args: warnings + defines,
  include_directories: includes,
  dependencies: needs,
)
sprig_dep = declare_dependency(link_with: sprig, include_directories: includes, dependencies: needs)

criterion = dependency('criterion', required: get_option('tests'))
if criterion.found()
  subdir('tests')
endif
