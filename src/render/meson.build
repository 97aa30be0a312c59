gui_sources += files('export_command.c')
