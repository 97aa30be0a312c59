core_sources += files('buffer.c', 'error.c', 'hash.c', 'rng.c', 'text.c')
