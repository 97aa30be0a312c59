core_sources += files('file_address.c', 'folder.c', 'job.c', 'path.c', 'process.c')

if system == 'windows'
  core_sources += files(
    'windows/clock.c',
    'windows/command.c',
    'windows/entry.c',
    'windows/file.c',
    'windows/folder.c',
    'windows/path.c',
    'windows/process.c',
    'windows/program.c',
    'windows/temp_workdir.c',
    'windows/thread.c',
    'windows/win32.c',
  )
elif system == 'web'
  core_sources += files(
    'web/clock.c',
    'web/file.c',
    'web/folder.c',
    'web/page.c',
    'web/path.c',
    'web/process.c',
    'web/program.c',
    'web/temp_workdir.c',
    'web/thread.c',
  )
else
  core_sources += files(
    'posix/child_reaper.c',
    'posix/clock.c',
    'posix/file.c',
    'posix/file_write.c',
    'posix/folder.c',
    'posix/path.c',
    'posix/process.c',
    'posix/program.c',
    'posix/temp_workdir.c',
    'posix/thread.c',
    'posix/x11.c',
  )
endif
