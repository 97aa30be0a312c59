support_sources = files(
  'cases.c',
  'cousins.c',
  'disk.c',
  'faults.c',
  'grids.c',
  'imported.c',
  'shell.c',
  'show.c',
  'verdict.c',
)
if has_gui
  support_sources += files('decode.c', 'desktop.c', 'harness.c', 'samples.c')
endif
