suite_sources = files(
  'file_address_test.c',
  'file_test.c',
  'file_write_test.c',
  'job_test.c',
  'layers_test.c',
  'path_test.c',
  'process_test.c',
)
