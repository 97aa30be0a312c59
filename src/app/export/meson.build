gui_sources += files('export.c', 'form.c', 'order.c', 'preview.c', 'proof.c')
