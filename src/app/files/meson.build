gui_sources += files('files.c')
