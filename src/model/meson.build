core_sources += files('grid.c', 'problem.c', 'puzzle.c', 'run.c')
