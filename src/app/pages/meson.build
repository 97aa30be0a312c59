gui_sources += files('browser.c', 'pages.c', 'picker.c', 'picker_view.c')
