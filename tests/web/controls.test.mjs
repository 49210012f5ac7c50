// The page as its readers use it: by touch, keys and mouse.
import assert from 'node:assert/strict';
import test from 'node:test';
import { exportPlayer, lessons, mapFile, open, PHONE, PROJECTOR } from './browser.mjs';

const POND = '3 3\nD.*\n...\n.S.\n';
const QUIZ = `; Pond
; ko: 연못
; ask: @1 outcome
; ask: @2 runner
; @1 The first ring.
; ko: @1 첫 번째 고리.
${POND}`;

const quiz = exportPlayer(mapFile(QUIZ), mapFile(`; Second\n${POND}`));
const course = exportPlayer('--lessons', '--show=minutes,queues,code');
const pond = exportPlayer(mapFile(POND));
const button = (action) => `[data-action=${action}]:visible`;
const cell = (index) => `[data-cell="${index}"]`;

async function assertShows(page, selector, text) {
  assert.equal(await page.innerText(selector), text);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Drags a finger across an element, between two fractions of its width. */
async function drag(page, selector, from, to) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000 - 2;
  // Slowly, since the browser takes a tap after a flick as a wish to stop it.
  const touch = (type, ...parts) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      timestamp: (timestamp += 0.3),
      touchPoints: parts.map((part) => ({ x: x + part * width, y: y + height / 2 })),
    });

  await touch('touchStart', from);
  for (const share of [0.25, 0.5, 0.75, 1]) await touch('touchMove', from + (to - from) * share);
  await touch('touchEnd');
}

test('a lesson can be worked through by touch alone', async (t) => {
  const page = await open(t, quiz, PHONE);

  await page.tap('#lessons a >> text=Pond');
  await page.tap(button('forward'));
  await page.tap(button('guessNone'));
  await assertShows(page, '#caption', 'The first ring.');
  await drag(page, '.board', 0.8, 0.2);
  await page.tap(cell(3));
  await page.tap(cell(5));
  await page.tap('#answer');
  assert.match(await page.innerText('#advice'), /^1 right, 0 missed, 1 wrong/);
  assert.equal(await page.getAttribute(cell(3), 'data-role'), 'right');
  assert.equal(await page.getAttribute(cell(5), 'data-role'), 'wrong');
  assert.match(await page.innerText('#reason'), /\(1, 2\)/);
  await page.tap('#answer');
  await assertShows(page, '#counter', 'Minute 2');
  await drag(page, '.board', 0.2, 0.8);
  await assertShows(page, '#counter', 'Minute 1');
  await drag(page, '#scrubber', 0.17, 1);
  await assertShows(page, '#counter', 'Minute 3');
  await assertShows(page, '#verdict', 'You said KAKTUS.');
  await page.tap(button('nextLesson'));
  await assertShows(page, '#title', 'Second');
});

test('questions can be answered by the keyboard alone', async (t) => {
  const page = await open(t, quiz);

  await press(page, 'Enter', 'PageDown', '3', 'Enter', 'PageDown');
  await press(page, 'ArrowDown', 'ArrowDown', 'Enter');
  await assertShows(page, '#place', '(1, 0) is marked');
  await press(page, 'PageDown');
  await assertShows(page, '#advice', 'All right!');
  await press(page, 'PageDown', 'PageDown');
  await assertShows(page, '#verdict', 'You guessed right!');
});

test('play stops at the outcome, which the timeline does not give away', async (t) => {
  const page = await open(t, pond);

  assert.equal(await page.getAttribute('#scrubber', 'max'), '6');
  await press(page, '+', '+', 'Space');
  await page.waitForSelector('body:not(.plays) #counter >> text=Minute 3');
  assert.equal(await page.getAttribute('#scrubber', 'max'), '3');
});

test('a change of step size keeps the place, and so does the address', async (t) => {
  const page = await open(t, pond);

  await page.click(button('forward'));
  await page.click('#step-sizes >> text=Operation');
  await assertShows(page, '#counter', 'Minute 1');
  await page.click(button('forward'));
  const sentence = await page.innerText('#sentences');
  // Minute 1 is two pops, each with four neighbours.
  await page.waitForURL(`${pond}#1/operation/11`);
  await page.reload();
  await assertShows(page, '#counter', 'Minute 2');
  await assertShows(page, '#sentences', sentence);
});

test('a long run goes on by levels, and says so', async (t) => {
  // A cell of the corridor is a pop and four tries, so 2,000 operations are 400 minutes.
  const corridor = exportPlayer(mapFile(`1 410\nS${'.'.repeat(408)}D\n`));
  const page = await open(t, `${corridor}#1/operation/1999`);

  await assertShows(page, '#remark', '');
  await press(page, 'PageDown', 'PageDown', 'PageDown');
  await assertShows(page, '#counter', 'Minute 402');
  assert.match(await page.innerText('#remark'), /a step is a whole level/);
  await press(page, 'End');
  await assertShows(page, '#counter', 'Minute 409');
});

test('a comparison goes to the first operation that a mistake changes', async (t) => {
  // The water and the hedgehog both reach (0, 1) in minute 1, by the hedgehog's last try.
  const page = await open(t, exportPlayer('--mistake=tie-allowed', mapFile('2 3\nS.*\nXDX\n')));

  await page.click(button('difference'));
  const [right, wrong] = await page.locator('#sentences p').allTextContents();
  assert.match(right, /^\(0, 1\) refused/);
  assert.match(wrong, /^\(0, 1\) pushed/);
});

test('the binary search shows the race at one wait after another', async (t) => {
  // The fire comes to the start in minute 2, so the longest wait is 1. The search is over 0 to 9.
  const page = await open(t, exportPlayer('--format=lc2258', mapFile('[[0,0,0],[0,2,0],[1,2,0]]')), PHONE);
  const waits = page.locator('#trials button:visible');

  assert.deepEqual(await waits.allTextContents(), ['0 to 9: try 4']);
  for (const wait of [4, 1, 2]) {
    await waits.last().tap();
    await assertShows(page, '.status', `wait ${wait}`);
    await page.tap(button('last'));
  }
  assert.deepEqual(await waits.allTextContents(), ['Back to the lesson', '4 fails', '1 works', '2 fails']);
  assert.match(await page.innerText('#sentences'), /The longest wait that works is 1/);
});

test('touching a cell asks why', async (t) => {
  const page = await open(t, pond, PHONE);

  await page.tap(cell(5));
  assert.match(await page.innerText('#why'), /^\(1, 2\): Water arrives at minute 1/);
  await press(page, 'ArrowUp');
  assert.match(await page.innerText('#why'), /^\(0, 2\)/);
  await page.tap(button('forward'));
  await assertShows(page, '#why', '');
});

test('the language and the theme follow the reader', async (t) => {
  const page = await open(t, `${quiz}#1/minute/1`, { ...PROJECTOR, colorScheme: 'light' });
  const ground = () => page.locator(cell(3)).evaluate((floor) => getComputedStyle(floor).backgroundColor);
  const light = await ground();

  assert.equal(await page.getAttribute('html', 'class'), 'light');
  await page.click(button('language'));
  await page.click(button('theme'));
  await assertShows(page, '#title', '연못');
  await assertShows(page, '#caption', '첫 번째 고리.');
  assert.equal(await page.getAttribute('html', 'lang'), 'ko');
  assert.notEqual(await ground(), light);
});

test('titles and captions stay text', async (t) => {
  const markup = '</title></script><img src=x onerror=alert(007)><!-- &amp; %s $& 12345678901234567890';
  const file = mapFile(`; ${markup}\n; @0 ${markup}\n${POND}`);
  const page = await open(t, exportPlayer(file, file));

  assert.equal(await page.title(), markup);
  assert.equal(await page.textContent('#caption'), markup);
  assert.ok((await page.textContent('#lessons a')).includes(markup));
  assert.equal(await page.locator('img').count(), 0);
});

test('a cell is named on one line', async (t) => {
  const caption = 'So (1, 2), '.repeat(12).trim();
  const page = await open(t, exportPlayer(mapFile(`; @0 ${caption}\n${POND}`)), PHONE);
  const lines = await page.locator('#caption span').evaluateAll((names) => names.map((name) => name.getClientRects().length));

  assert.equal(await page.textContent('#caption'), caption);
  assert.deepEqual(lines, Array(12).fill(1));
});

test('a phone on its side still has room for the map', async (t) => {
  const address = exportPlayer('--show=queues,code', mapFile(POND));
  const page = await open(t, address, { ...PHONE, viewport: { width: 640, height: 360 } });

  assert.ok((await page.locator(cell(0)).boundingBox()).width >= 44);
});

test('the menu groups the course by class', async (t) => {
  const page = await open(t, course);

  assert.equal(await page.locator('#lessons h3').count(), 3);
  assert.equal(await page.locator('#lessons a').count(), lessons.length);
});

test('every lesson fits the width of a phone, and every button has a name', async (t) => {
  const page = await open(t, course, PHONE);
  const isOutside = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return left < 0 || right > 360;
  };

  for (let lesson = 1; lesson <= lessons.length; lesson++) {
    await page.goto(`${course}#${lesson}/operation/25`);
    const outside = await page.evaluate(
      `[...document.querySelectorAll('.grid, .box, button, #counter')].filter(${isOutside}).length`,
    );
    assert.equal(outside, 0, page.url());
    assert.equal(await page.getByRole('button', { name: /^$/ }).count(), 0, page.url());
  }
});
