embed = executable('embed', 'embed.c', c_args: strict_warnings, native: true)

list_sprites = 'cd "$MESON_SOURCE_ROOT/res" && ls sprites/*.svg ../src/puzzles/*/sprites/*.svg'
core_sources += custom_target(
  input: run_command('sh', '-c', list_sprites, check: true).stdout().split(),
  output: 'sprites.c',
  command: [embed, 'embedded_sprites', '@OUTPUT@', '@INPUT@'],
)

list_rules = 'cd "$MESON_SOURCE_ROOT/res" && ls ../src/puzzles/*/rules/*.json'
core_sources += custom_target(
  input: run_command('sh', '-c', list_rules, check: true).stdout().split(),
  output: 'bundled_rules.c',
  command: [embed, 'embedded_rules', '@OUTPUT@', '@INPUT@'],
)

list_scripts = 'cd "$MESON_SOURCE_ROOT/res" && ls ../src/puzzles/*/package/*.py'
core_sources += custom_target(
  input: run_command('sh', '-c', list_scripts, check: true).stdout().split(),
  output: 'scripts.c',
  command: [embed, 'embedded_scripts', '@OUTPUT@', '@INPUT@'],
)

compile_rules = executable(
  'compile-rules',
  '../src/puzzles/compile_rules.c',
  '../src/puzzles/maze/read_rules.c',
  '../src/puzzles/platform/read_rules.c',
  '../src/core/rules_json.c',
  '../src/base/buffer.c',
  '../src/base/error.c',
  '../src/base/text.c',
  c_args: strict_warnings + ['-D_GNU_SOURCE'],
  include_directories: include_directories('../src', '../include'),
  dependencies: [dependency('libcjson', native: true), dependency('libutf8proc', native: true)],
  native: true,
)
foreach kind : ['maze', 'platform']
  core_sources += custom_target(
    input: '../src/puzzles' / kind / 'rules' / kind + '.json',
    output: kind + '_contest.inc',
    command: compile_rules,
    feed: true,
    capture: true,
  )
endforeach

if has_gui
  fonts = get_option('fonts')
  if fonts.length() == 0
    font_folders = [
      '/usr/share/fonts/opentype/inter',
      '/usr/share/fonts/truetype/jetbrains-mono',
      '/usr/share/fonts/rsms-inter-fonts',
      '/usr/share/fonts/jetbrains-mono-fonts',
      '/usr/share/fonts/inter',
      '/usr/share/fonts/truetype/inter-vf',
      '/usr/share/fonts/truetype/inter',
      '/usr/share/fonts/TTF',
      '/usr/local/share/fonts',
    ]
    foreach face : ['Inter-Regular', 'Inter-Medium', 'Inter-SemiBold', 'JetBrainsMono-Regular']
      found = []
      # Inter 4 may come as one variable font, which has all three weights.
      foreach name : [face + '.otf', face + '.ttf', face.split('-')[0] + 'Variable.ttf']
        foreach folder : font_folders
          found += fs.is_file(folder / name) ? [folder / name] : []
        endforeach
      endforeach
      assert(found.length() > 0, 'Install the font ' + face + ', or name others with -Dfonts')
      fonts += found[0]
    endforeach
  endif
  assert(fonts.length() == 4, '-Dfonts takes four files: regular, medium, semibold, monospaced')

  gui_sources += custom_target(
    input: fonts,
    output: 'fonts.c',
    command: [embed, 'embedded_fonts', '@OUTPUT@', '@INPUT@'],
  )
endif

install_man('hedgehop.1')
if has_gui
  data = get_option('datadir')
  install_data('hedgehop.desktop', install_dir: data / 'applications')
  install_data('hedgehop.svg', install_dir: data / 'icons/hicolor/scalable/apps')
endif
