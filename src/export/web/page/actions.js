// What a key or a button can do, and the clock while it plays.

const STEPS_A_SECOND = [1, 2, 4, 8, 15, 30, 60];
const FASTEST_ANIMATED = 4;

let player = new Player(0);
let gear = 1;
let clock = 0;
let addressTimer = 0;

/** @param {boolean} [animates] */
function render(animates = false) {
  const sizes = Object.keys(player.run.tracks);
  const isFast = clock !== 0 && STEPS_A_SECOND[gear] > FASTEST_ANIMATED;

  document.body.classList.toggle('plays', clock !== 0);
  document.body.classList.toggle('hurries', isFast || isScrubbing);
  showWords();
  showButtons(player);
  showTrials(player);
  showStep(player, animates && !isFast && wantsMotion());
  showTimeline(player, isScrubbing);
  setText(buttonFor('speed'), word('perSecond', STEPS_A_SECOND[gear]));
  showTabs(
    find('#step-sizes'),
    sizes.map((size) => word(size)),
    sizes.indexOf(player.stepSize),
    (index) => act(() => player.setStepSize(sizes[index])),
  );
  showTabs(find('#code-languages'), course.codeLanguages.map(say), player.codeLanguage, (index) =>
    act(() => (course.codeLanguage = index)),
  );
  // Safari allows only a few changes of address a second.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, 400);
}

/** @param {() => unknown} change */
function act(change) {
  const before = player.step;
  const attempt = player.attempt;

  change();
  render(player.step === before + 1);
  if (player.attempt && player.attempt !== attempt) presentQuestion();
}

function presentQuestion() {
  findInput('#guess').value = '';
  find('main').scrollTo(0, 0);
  // On a phone, the keyboard would cover the map that the question is about.
  if (matchMedia('(hover: hover)').matches) find('#guess').focus();
}

function pause() {
  clearInterval(clock);
  clock = 0;
}

/** Play stops for a question, and at the outcome. */
function playOn() {
  player.forward();
  if (player.attempt || player.step === lastStep(player.track)) pause();
}

function play() {
  pause();
  player.go(player.step < lastStep(player.track) ? player.step : 0);
  clock = setInterval(() => act(playOn), 1000 / STEPS_A_SECOND[gear]);
}

/** @param {number} wanted */
function setGear(wanted) {
  gear = Math.max(0, Math.min(wanted, STEPS_A_SECOND.length - 1));
  if (clock) play();
}

/** @param {number} index */
function openLesson(index) {
  if (!course.lessons[index]) return;
  pause();
  player = new Player(index);
  mount(player);
}

/** @param {() => void} move */
function pausing(move) {
  return () => {
    pause();
    move();
  };
}

function forward() {
  const typed = findInput('#guess').valueAsNumber;

  player.guessOutcome(player.attempt?.question.cells || Number.isNaN(typed) ? null : typed);
  player.forward();
}

function nextStepSize() {
  const sizes = Object.keys(player.run.tracks);

  player.setStepSize(sizes[(sizes.indexOf(player.stepSize) + 1) % sizes.length]);
}

/** @param {number} index */
function chooseRun(index) {
  pause();
  player.chooseRun(index);
  if (player.run.trial) play();
}

function nextTrial() {
  const { lesson, run, hasOutcome } = player;

  if (lesson.runs.length === 1) return;
  if (run.trial && !hasOutcome) pausing(() => player.go(Infinity))();
  else chooseRun((lesson.runs.indexOf(run) + 1) % lesson.runs.length);
}

function nextLanguage() {
  course.language = (course.language + 1) % course.languages.length;
  if (findDialog('#menu').open) fillMenu(player.index);
}

function nextCodeLanguage() {
  course.codeLanguage = (player.codeLanguage + 1) % course.codeLanguages.length;
  player.shown.code = true;
}

function toggleWalk() {
  if (!player.run.walk || !player.hasOutcome) return;
  player.toggleWalk();
  if (player.isWalking) play();
}

/** @param {keyof Shown} name */
function toggle(name) {
  return () => (player.shown[name] = !player.shown[name]);
}

/**
 * A button names its action. The keys are the stepper's, and have a line in the help.
 * @type {Record<string, {keys?: string, run: () => unknown}>}
 */
const actions = {
  forward: { keys: '→ PageDown .', run: pausing(forward) },
  back: { keys: '← PageUp ,', run: pausing(() => player.back()) },
  play: { keys: 'Space', run: () => (clock ? pause() : play()) },
  faster: { keys: '+ =', run: () => setGear(gear + 1) },
  slower: { keys: '-', run: () => setGear(gear - 1) },
  speed: { run: () => setGear((gear + 1) % STEPS_A_SECOND.length) },
  first: { keys: 'Home', run: pausing(() => player.go(0)) },
  last: { keys: 'End', run: pausing(() => player.go(Infinity)) },
  stepSize: { keys: 's', run: nextStepSize },
  walk: { keys: 'w', run: pausing(toggleWalk) },
  difference: { keys: 'd', run: pausing(() => player.goToDifference()) },
  nextTrial: { keys: 'B', run: nextTrial },
  why: { keys: 'i', run: pausing(() => player.choose(Math.max(player.cursor, 0))) },
  minutes: { keys: 'n', run: toggle('minutes') },
  arrows: { keys: 'a', run: toggle('arrows') },
  queues: { keys: 'u', run: toggle('queues') },
  code: { keys: 'c', run: toggle('code') },
  codeLanguage: { keys: 'C', run: nextCodeLanguage },
  theme: { keys: 't', run: () => (course.theme = course.theme === 'light' ? 'dark' : 'light') },
  language: { keys: 'L', run: nextLanguage },
  menu: { keys: 'o', run: pausing(showMenu) },
  previousLesson: { keys: '[', run: () => openLesson(player.index - 1) },
  nextLesson: { keys: ']', run: () => openLesson(player.index + 1) },
  help: { keys: '?', run: showHelp },
  guessNone: {
    run() {
      player.guessOutcome(player.attempt?.question.none?.answer ?? null);
      player.forward();
    },
  },
};

function showMenu() {
  fillMenu(player.index);
  findDialog('#menu').showModal();
}

function showHelp() {
  const lines = Object.entries(actions).flatMap(([name, { keys }]) =>
    keys ? [make('dt', '', ...keys.split(' ').map((key) => make('kbd', '', key))), make('dd', '', word(name))] : [],
  );

  find('#keys').replaceChildren(...lines);
  findDialog('#help').showModal();
}
