gui_sources += files(
  'encode.c',
  'gif.c',
  'pixels.c',
  'png.c',
  'render.c',
  'sprite_cache.c',
  'stroke.c',
  'terrain.c',
  'thumbnail.c',
)
