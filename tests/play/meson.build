suite_sources = files('session_test.c')
