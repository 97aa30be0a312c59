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
  meson.get_compiler('c').find_library('m'),
]
includes = include_directories('include')

sprig = static_library(
  'sprig',
  'src/blend.c',
  'src/font.c',
  'src/glyphs.c',
  'src/layout.c',
  'src/paint.c',
  'src/utf8.c',
  c_args: ['-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'],
  include_directories: includes,
  dependencies: needs,
)
sprig_dep = declare_dependency(link_with: sprig, include_directories: includes, dependencies: needs)
