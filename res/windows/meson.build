icon_pictures = []
foreach side : ['16', '24', '32', '48', '64', '128']
  icon_pictures += custom_target(
    input: '../hedgehop.svg',
    output: 'icon-' + side + '.png',
    command: ['rsvg-convert', '-w', side, '-h', side, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: icon_pictures,
  output: 'hedgehop.ico',
  command: ['icotool', '--create', '-o', '@OUTPUT@', '@INPUT@'],
)

version = meson.project_version()
program_resources += import('windows').compile_resources(
  configure_file(
    input: 'hedgehop.rc.in',
    output: 'hedgehop.rc',
    configuration: {'version': version, 'numbers': ','.join(version.split('.'))},
  ),
  depends: icon,
  depend_files: 'hedgehop.manifest',
  include_directories: include_directories('.'),
)
