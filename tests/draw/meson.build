suite_sources = files(
  'camera_test.c',
  'draw_test.c',
  'motion_test.c',
  'rules_test.c',
  'scene_test.c',
  'timeline_test.c',
)
