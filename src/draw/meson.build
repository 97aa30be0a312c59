core_sources += files(
  'camera.c',
  'color.c',
  'draw.c',
  'lessons.c',
  'look.c',
  'route.c',
  'run_index.c',
  'scene.c',
  'sprite.c',
  'timeline.c',
)
