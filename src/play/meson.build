core_sources += files('guide.c', 'session.c')
