# Each list is in the order in which the picker shows it. The first map opens with no arguments.
maps = files(
  'beaver-valley.txt',
  'hedgehog-1.txt',
  'hedgehog-2.txt',
  'hedgehog-3.txt',
  'hedgehog-4.txt',
  'photo-finish.txt',
  'mirror-image.txt',
  'two-doors.txt',
  'hot-on-the-heels.txt',
  'on-the-doorstep.txt',
  'wrong-turn.txt',
  'fire-drill.txt',
  'open-room.txt',
  'river-bend.txt',
  'night-office.txt',
  'theatre.txt',
  'hedge-maze.txt',
  'snail-shell.txt',
  'castle.txt',
  'old-town.txt',
  'high-tide.txt',
)
lessons = files(
  'lessons/01-rings.txt',
  'lessons/02-queue.txt',
  'lessons/03-levels.txt',
  'lessons/04-sources.txt',
  'lessons/05-who-moves-first.txt',
  'lessons/06-den.txt',
  'lessons/07-edge.txt',
  'lessons/08-no-fire.txt',
  'lessons/09-two-passes.txt',
  'lessons/10-one-queue.txt',
  'lessons/11-depth-first.txt',
  'lessons/12-one-character.txt',
  'lessons/13-mark-on-push.txt',
)

install_data(maps, install_dir: get_option('datadir') / 'floodstep/maps')
install_data(lessons, install_dir: get_option('datadir') / 'floodstep/maps/lessons')
