import_tests = files('command_test.c', 'picture_test.c', 'sketch_test.c', 'text_test.c', 'imported.c')
import_needs = [support_dep]
if has_gui
  import_tests += files('decode_test.c')
  import_needs += gui_dep
endif
test('import', executable('import-tests', import_tests, dependencies: import_needs), kwargs: test_options)
