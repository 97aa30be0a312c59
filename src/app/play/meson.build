gui_sources += files('play.c')
