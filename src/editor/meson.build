core_sources += files(
  'contents.c',
  'document.c',
  'document_disk.c',
  'document_rules.c',
  'editor.c',
  'history.c',
  'link.c',
  'paint.c',
  'piece.c',
  'recovery.c',
  'rules_store.c',
  'settings.c',
)
