support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'disk.c',
    'grids.c',
    'shell.c',
    include_directories: '..',
    dependencies: [core_dep, criterion],
  ),
  include_directories: '..',
  dependencies: [core_dep, criterion],
)
