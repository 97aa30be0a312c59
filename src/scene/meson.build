core_sources += files('camera.c', 'color.c', 'draw.c', 'sprite.c')
