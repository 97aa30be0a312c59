suite_sources = files('library_test.c', 'memory_test.c', 'usage_test.c')
