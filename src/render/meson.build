gui_sources += files(
  'miniature.c',
  'mosaic.c',
  'pixels.c',
  'render.c',
  'stamp.c',
  'stroke.c',
  'terrain.c',
)
