core_sources += files(
  'explanation.c',
  'flood.c',
  'planner.c',
  'repair.c',
  'words.c',
  'search/log.c',
  'search/picture.c',
  'search/show.c',
  'search/words.c',
)
