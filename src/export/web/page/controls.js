// Keys, buttons, touches and the address, and the clock while it plays. This script starts the page.

const STEPS_A_SECOND = [1, 2, 4, 8, 15, 30, 60];
const FASTEST_ANIMATED = 4;
const LEAST_SWIPE = 40;

let player = new Player(0);
let gear = 1;
let clock = 0;
let addressTimer = 0;
let isScrubbing = false;

/** @param {boolean} [animates] */
function render(animates = false) {
  const sizes = Object.keys(player.lesson.tracks);
  const isFast = clock !== 0 && STEPS_A_SECOND[gear] > FASTEST_ANIMATED;

  document.body.classList.toggle('plays', clock !== 0);
  document.body.classList.toggle('hurries', isFast || isScrubbing);
  showWords();
  showButtons(player);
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
  const sizes = Object.keys(player.lesson.tracks);

  player.setStepSize(sizes[(sizes.indexOf(player.stepSize) + 1) % sizes.length]);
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
  if (!player.lesson.walk || !player.hasOutcome) return;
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

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', ' ': 'Space' };

/** @param {KeyboardEvent} event */
function nameOfKey({ key, code, shiftKey }) {
  // With a Korean layout on, a letter is known only by where it is.
  const letter = /^[a-z]$/i.test(key) || !/^Key.$/.test(code) ? key : code[3];

  if (/^[a-z]$/i.test(letter)) return shiftKey ? letter.toUpperCase() : letter.toLowerCase();
  return KEY_NAMES[key] ?? key;
}

/**
 * While cells are asked for, the arrows move a cursor and Enter marks.
 * @param {string} key
 * @returns {(() => unknown) | undefined}
 */
function questionKey(key) {
  const { attempt } = player;
  const { columns } = player.lesson.panes[0];
  const offset = { '←': -1, '→': 1, '↑': -columns, '↓': columns }[key];
  const count = player.panes[0].board.cells.length;

  if (!attempt?.question.cells) return undefined;
  if (offset && !attempt.isRevealed)
    return () => (attempt.cursor = attempt.cursor < 0 ? 0 : (attempt.cursor + offset + count) % count);
  if (key !== 'Enter') return undefined;
  return attempt.isRevealed || attempt.cursor < 0 ? forward : () => attempt.choose(attempt.cursor);
}

/** @param {KeyboardEvent} event */
function handleKey(event) {
  const key = nameOfKey(event);
  const target = /** @type {HTMLElement} */ (event.target);
  const isTyping = target.id === 'guess' && !key.startsWith('Page');
  const pressesButton = target.matches('button') && (key === 'Space' || key === 'Enter');

  if (event.ctrlKey || event.altKey || event.metaKey || isTyping || pressesButton || find('dialog[open]')) return;
  const run = questionKey(key) ?? Object.values(actions).find(({ keys }) => keys?.split(' ').includes(key))?.run;
  if (!run) return;
  event.preventDefault();
  act(run);
}

/** @param {MouseEvent} event */
function handleClick(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const element = /** @type {HTMLElement | null} */ (target.closest('[data-action], [data-cell], [data-lesson]'));
  const { action, cell, lesson } = element?.dataset ?? {};

  // A button that kept the focus after a click would take Space from play.
  if (event.detail > 0) target.closest('button')?.blur();
  if (action) act(actions[action].run);
  if (cell) act(() => player.attempt?.choose(Number(cell)));
  if (!lesson || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  findDialog('#menu').close();
  act(() => openLesson(Number(lesson)));
}

function listenForSwipes() {
  let start = 0;

  find('#panes').onpointerdown = (event) => (start = event.isPrimary ? event.clientX : NaN);
  find('#panes').onpointerup = ({ pointerType, clientX }) => {
    if (pointerType !== 'mouse' && Math.abs(clientX - start) >= LEAST_SWIPE)
      act(actions[clientX < start ? 'forward' : 'back'].run);
  };
}

function listenForScrubbing() {
  const scrubber = findInput('#scrubber');
  const stop = () => isScrubbing && act(() => (isScrubbing = false));

  scrubber.onpointerdown = () => (isScrubbing = true);
  scrubber.oninput = () => act(pausing(() => player.go(scrubber.valueAsNumber)));
  addEventListener('pointerup', stop);
  addEventListener('pointercancel', stop);
}

/** An address such as #3/operation/12 names a lesson, a step size and a step. */
function writeAddress() {
  const step = player.isWalking ? lastStep(player.lesson.tracks[player.stepSize]) : player.step;

  if (!findDialog('#menu').open) history.replaceState(null, '', `#${player.index + 1}/${player.stepSize}/${step}`);
}

function readAddress() {
  const [, lesson = '1', stepSize = '', step = '0'] = /^#(\d+)(?:\/(\w+)\/(\d+))?$/.exec(location.hash) ?? [];

  findDialog('#menu').close();
  openLesson(course.lessons[Number(lesson) - 1] ? Number(lesson) - 1 : 0);
  if (Object.keys(player.lesson.tracks).includes(stepSize)) player.setStepSize(stepSize);
  player.go(Number(step));
  if (!location.hash && course.lessons.length > 1) showMenu();
  render();
}

course.theme ??= matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
definePaints();
listenForSwipes();
listenForScrubbing();
find('#question').onsubmit = (event) => {
  event.preventDefault();
  act(forward);
};
addEventListener('keydown', handleKey);
addEventListener('click', handleClick);
addEventListener('resize', () => render());
addEventListener('hashchange', readAddress);
readAddress();
