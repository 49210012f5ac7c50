// Keys, clicks, touches and the address. This script starts the page.

const LEAST_SWIPE = 40;

let isScrubbing = false;

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', ' ': 'Space' };

/** @param {KeyboardEvent} event */
function nameOfKey({ key, code, shiftKey }) {
  // With a Korean layout on, a letter is known only by where it is.
  if (/^Key.$/.test(code) && !/^[ -~]$/.test(key)) return shiftKey ? code[3] : code[3].toLowerCase();
  return KEY_NAMES[key] ?? key;
}

/**
 * While cells are asked for or explained, the arrows move a cursor and Enter marks.
 * @param {string} key
 * @returns {(() => unknown) | undefined}
 */
function cursorKey(key) {
  const { attempt, cursor } = player;
  const { columns } = player.lesson.panes[0];
  const offset = { '←': -1, '→': 1, '↑': -columns, '↓': columns }[key];
  const count = player.panes[0].board.cells.length;
  const moved = cursor < 0 ? 0 : (cursor + (offset ?? 0) + count) % count;

  if (!attempt && cursor >= 0 && (offset || key === 'Escape')) return () => player.choose(moved);
  if (!attempt?.question.cells) return undefined;
  if (offset && !attempt.isRevealed) return () => (attempt.cursor = moved);
  if (key !== 'Enter') return undefined;
  return attempt.isRevealed || cursor < 0 ? forward : () => attempt.choose(cursor);
}

/** @param {string} key */
function actionOn(key) {
  return Object.values(actions).find(({ keys }) => keys?.split(' ').includes(key))?.run;
}

/** @param {KeyboardEvent} event */
function handleKey(event) {
  const key = nameOfKey(event);
  const target = /** @type {HTMLElement} */ (event.target);
  const isTyping = target.id === 'guess' && !key.startsWith('Page');
  const pressesButton = target.matches('button') && (key === 'Space' || key === 'Enter');

  if (event.ctrlKey || event.altKey || event.metaKey || isTyping || pressesButton || find('dialog[open]')) return;
  const run = cursorKey(key) ?? actionOn(key) ?? actionOn(key.toLowerCase());
  if (!run) return;
  event.preventDefault();
  act(run);
}

/** @param {MouseEvent} event */
function handleClick(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const element = /** @type {HTMLElement | null} */ (target.closest('[data-action], [data-cell], [data-run], [data-lesson]'));
  const { action, cell, run, lesson } = element?.dataset ?? {};

  // A button that kept the focus after a click would take Space from play.
  if (event.detail > 0) target.closest('button')?.blur();
  if (action) act(actions[action].run);
  if (cell) act(() => player.choose(Number(cell)));
  if (run) act(() => chooseRun(Number(run)));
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
  const step = player.isWalking ? lastStep(player.run.tracks[player.stepSize]) : player.step;

  if (findDialog('#menu').open || player.run.trial) return;
  history.replaceState(null, '', `#${player.index + 1}/${player.stepSize}/${step}`);
}

function readAddress() {
  const [, lesson = '1', stepSize = '', step = '0'] = /^#(\d+)(?:\/(\w+)\/(\d+))?$/.exec(location.hash) ?? [];

  findDialog('#menu').close();
  openLesson(course.lessons[Number(lesson) - 1] ? Number(lesson) - 1 : 0);
  if (Object.keys(player.run.tracks).includes(stepSize)) player.setStepSize(stepSize);
  player.go(Number(step));
  if (!location.hash && course.lessons.length > 1) showMenu();
  render();
}

course.theme ??= matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
defineTiles();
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
