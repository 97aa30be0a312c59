core_sources += files('contest_api.c', 'puzzle_list.c')
subdir('maze')
subdir('platform')
