gui_sources += files('files.c', 'new.c', 'open.c', 'paths.c', 'question.c', 'save.c', 'vigil.c')
