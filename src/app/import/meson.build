gui_sources += files('import.c')
