gui_sources += files('errand.c', 'inquiry.c', 'panel.c', 'picture.c', 'why.c')
