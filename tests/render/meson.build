suite_sources = files('gif_test.c', 'pixels_test.c', 'png_test.c')
