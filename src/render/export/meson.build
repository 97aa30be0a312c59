gui_sources += files(
  '../export_command.c',
  'encoders.c',
  'gif.c',
  'inks.c',
  'png.c',
  'press.c',
)
