gui_sources += files(
  'browser.c',
  'diorama.c',
  'examples.c',
  'gallery.c',
  'help.c',
  'keys.c',
  'lessons.c',
  'pages.c',
  'picker.c',
  'picker_view.c',
)
