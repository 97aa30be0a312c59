# index.tsv gives the gallery its order and its words.
examples = files(
  'avenue.txt',
  'bottomless.txt',
  'bridge.txt',
  'contest-sample.txt',
  'dead-ends.txt',
  'false-doors.txt',
  'first-steps.txt',
  'first-walk.txt',
  'glimpse.txt',
  'hanging-ladders.txt',
  'island.txt',
  'leap-of-faith.txt',
  'letting-go.txt',
  'long-way.txt',
  'low-ceiling.txt',
  'many-gates.txt',
  'staircase.txt',
  'stepping-stones.txt',
  'two-gates.txt',
  'wide-gaps.txt',
)
install_data(
  examples,
  'index.tsv',
  '.hedgehop-examples',
  install_dir: get_option('datadir') / 'hedgehop/levels',
)

gui_sources += custom_target(
  input: [examples, 'index.tsv'],
  output: 'examples.c',
  command: [embed, 'embedded_examples', '@OUTPUT@', '@INPUT@'],
)
