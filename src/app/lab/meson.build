gui_sources += files(
  'generate_dialog.c',
  'lab.c',
  'order.c',
  'test_dialog.c',
  'test_job.c',
  'verdict.c',
  'verdict_panel.c',
)
