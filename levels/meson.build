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
# These are to be worked out, so their cards show no route.
challenges = files(
  'challenges/down-to-go-up.txt',
  'challenges/freefall.txt',
  'challenges/grand-tour.txt',
  'challenges/headroom.txt',
  'challenges/keyhole.txt',
  'challenges/last-things-first.txt',
  'challenges/near-and-far.txt',
  'challenges/rope-walk.txt',
  'challenges/six-suspects.txt',
  'challenges/three-rooms.txt',
)
# These need other rules than the contests'.
variant_examples = files(
  'variants/blind-alley.txt',
  'variants/changing-places.txt',
  'variants/crossroads.txt',
  'variants/gorge.txt',
  'variants/near-miss.txt',
  'variants/one-each.txt',
  'variants/other-hand.txt',
  'variants/overhang.txt',
  'variants/playground.txt',
  'variants/roundabout.txt',
)
install_data(
  challenges,
  '.hedgehop-examples',
  install_dir: get_option('datadir') / 'hedgehop/levels/challenges',
)
install_data(
  variant_examples,
  '.hedgehop-examples',
  install_dir: get_option('datadir') / 'hedgehop/levels/variants',
)
install_data(
  examples,
  'index.tsv',
  '.hedgehop-examples',
  install_dir: get_option('datadir') / 'hedgehop/levels',
)

gui_sources += custom_target(
  input: [examples, challenges, variant_examples, 'index.tsv'],
  output: 'examples.c',
  command: [embed, 'embedded_examples', '@OUTPUT@', '@INPUT@'],
)
