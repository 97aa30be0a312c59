gui_sources += files('edit.c')
