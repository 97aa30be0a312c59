scene_tests = [
  '../editor/faults.c',
  'camera_test.c',
  'draw_test.c',
  'motion_test.c',
  'scene_test.c',
  'show.c',
  'timeline_test.c',
]
scene_needs = [support_dep]
if has_gui
  scene_tests += ['pixels_test.c']
  scene_needs += [gui_dep]
endif

test(
  'scene',
  executable('scene-tests', scene_tests, dependencies: scene_needs, link_args: faulty_calls),
  kwargs: test_options,
)
