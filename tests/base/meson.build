suite_sources = files('base_test.c')
