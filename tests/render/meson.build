test(
  'export',
  executable(
    'export-tests',
    'command_test.c',
    'decode.c',
    'dialog_test.c',
    'gif_test.c',
    'png_test.c',
    'svg_test.c',
    dependencies: [harness_dep, cc.find_library('gif')],
  ),
  kwargs: test_options,
)
