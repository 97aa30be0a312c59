gui_sources += files('bar.c', 'commands.c', 'panel.c', 'picture.c', 'play.c', 'steering.c', 'travel.c')
