core_sources += files(
  'array.c',
  'buffer.c',
  'clock.c',
  'error.c',
  'file.c',
  'folder.c',
  'program.c',
  'resource.c',
  'rng.c',
  'task.c',
  'text.c',
)
