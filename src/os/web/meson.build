# The program of the web page, which tools/dist/make-page puts into page.html.
imports = meson.current_source_dir() / 'imports.js'
executable(
  'hedgehop-page',
  '../../app/page/main.c',
  c_args: strict_warnings,
  dependencies: gui_dep,
  link_depends: imports,
  link_args: [
    '-O2',
    '--js-library=' + imports,
    '-sENVIRONMENT=web',
    '-sMODULARIZE',
    '-sEXPORT_NAME=createProgram',
    '-sDYNAMIC_EXECUTION=0',
    '-sINITIAL_MEMORY=64MB',
    '-sALLOW_MEMORY_GROWTH',
    '-sASYNCIFY',
    '-sASYNCIFY_STACK_SIZE=65536',
    '-sASYNCIFY_IMPORTS=js_sleep,js_paste,js_take_lock',
  ],
)
