core_sources += files('brother.c', 'guide.c', 'remark.c', 'session.c', 'walker.c')
