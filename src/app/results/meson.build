gui_sources += files('entrances.c', 'matrix.c', 'output.c', 'problems.c', 'results.c', 'steps.c')
