gui_sources += files('export.c')
