gui_sources += files('files.c', 'new.c', 'open.c', 'paths.c', 'question.c', 'restore.c', 'save.c', 'vigil.c')
