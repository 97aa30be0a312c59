core_sources += files('json.c', 'reader.c', 'source.c', 'trace.c', 'writer.c')
