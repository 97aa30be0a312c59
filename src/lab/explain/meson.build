core_sources += files('../../cli/choice.c', 'leads.c', 'traps.c')
