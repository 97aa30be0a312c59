project(
  'sprig',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=2'],
)

sdl = dependency('sdl2', include_type: 'system')
needs = [
  sdl,
  dependency('SDL2_ttf', version: '>= 2.0.18', include_type: 'system'),
  dependency('fontconfig', include_type: 'system'),
  meson.get_compiler('c').find_library('m'),
]
includes = include_directories('include')
warnings = ['-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla']
warnings += get_option('strict') ? ['-Werror'] : []

sprig = static_library(
  'sprig',
  'src/blend.c',
  'src/button.c',
  'src/choice.c',
  'src/context.c',
  'src/dialog.c',
  'src/draw.c',
  'src/editing.c',
  'src/fallback.c',
  'src/field.c',
  'src/focus.c',
  'src/font.c',
  'src/glyphs.c',
  'src/icon.c',
  'src/input.c',
  'src/layout.c',
  'src/menu.c',
  'src/paint.c',
  'src/scroll.c',
  'src/slider.c',
  'src/text.c',
  'src/tip.c',
  'src/utf8.c',
  'src/widget.c',
  c_args: warnings,
  include_directories: includes,
  dependencies: needs,
)
sprig_dep = declare_dependency(link_with: sprig, include_directories: includes, dependencies: needs)

criterion = dependency('criterion', required: get_option('tests'))
if criterion.found()
  subdir('tests')
endif
