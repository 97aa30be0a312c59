gui_sources += files('edit.c', 'ghost.c', 'mode.c', 'palette.c', 'size.c')
