gui_sources += files('lab.c')
