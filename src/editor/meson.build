core_sources += files(
  '../base/hash.c',
  '../base/xdg.c',
  'settings.c',
)
