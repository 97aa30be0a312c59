gui_sources += files(
  'generate_dialog.c',
  'lab.c',
  'recipe.c',
  'test_dialog.c',
  'test_job.c',
  'verdict.c',
  'verdict_panel.c',
)
