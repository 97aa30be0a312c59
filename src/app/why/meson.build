gui_sources += files('why.c')
