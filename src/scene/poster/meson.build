core_sources += files(
  'caption.c',
  'film.c',
  'legend.c',
  'page.c',
  'poster.c',
  'shots.c',
  'still.c',
  'svg.c',
)
