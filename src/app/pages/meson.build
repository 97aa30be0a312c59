gui_sources += files('pages.c')
