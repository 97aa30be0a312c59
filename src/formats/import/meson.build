core_sources += files(
  'blocks.c',
  'doors.c',
  'import.c',
  'lattice.c',
  'lines.c',
  'margin.c',
  'moving_ai.c',
  'page.c',
  'picture.c',
  'picture_header.c',
  'sketch.c',
)
