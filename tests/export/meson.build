suite_sources = files('command_test.c', 'slide_test.c', 'svg_test.c', 'worksheet_test.c')
