// Brings the page into line with a player.

/** @param {Player} player */
function mount({ panes }) {
  document.body.classList.toggle('compares', panes.length > 1);
  find('#panes').replaceChildren(...panes.map((pane) => pane.element));
  find('#sentences').replaceChildren(...panes.map((pane) => pane.sentence));
  find('#listings').replaceChildren(...panes.map((pane) => pane.listing.element));
  find('main').scrollTo(0, 0);
}

/** @param {string} action */
function buttonFor(action) {
  return find(`[data-action=${action}]`);
}

/** In that language itself, for those who cannot read this one. */
function otherLanguageName() {
  const code = course.languages[(course.language + 1) % course.languages.length];

  return new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
}

function showWords() {
  document.documentElement.lang = course.languages[course.language];
  document.documentElement.className = course.theme ?? '';
  for (const element of findAll('[data-word]')) setText(element, word(element.dataset.word ?? ''));
  for (const element of findAll('[data-action=language]')) setText(element, otherLanguageName());
  for (const element of findAll('[data-label]')) {
    element.title = word(element.dataset.label ?? '');
    element.setAttribute('aria-label', element.title);
  }
}

/**
 * @param {Player} player
 * @param {boolean} animates
 */
function showStep(player, animates) {
  const { attempt, lesson, shown, guess } = player;
  const track = attempt?.question.track ?? player.track;
  const step = attempt ? Number(attempt.isRevealed) : player.step;
  const isOpening = step === 0 && !attempt && !player.isWalking;

  document.title = say(lesson.title);
  document.body.classList.toggle('asks', !!attempt);
  setText(find('#title'), document.title);
  setText(find('#subtitle'), say(lesson.subtitle));
  setText(find('#counter'), say(track.counter[step]));
  setText(find('#caption'), say(track.caption[step]) || (isOpening ? say(lesson.description) : ''));
  setText(find('#verdict'), guess && player.hasOutcome && !player.isWalking ? verdictOn(guess) : '');
  setText(find('#remark'), step >= (track.lastFine ?? Infinity) ? word('coarse') : '');
  find('#code').hidden = !shown.code;
  find('#question').hidden = !attempt;
  attempt?.show();
  showLegend(find('#legend'), track.panes.map((pane) => pane.legend[step]), shown);
  player.panes.forEach((pane, i) => {
    const tiles = tilesAt(track.panes[i], step);
    attempt?.mark(tiles);
    pane.show(track.panes[i], step, tiles, player, animates);
    pane.board.tag('cursor', attempt && attempt.cursor >= 0 ? [[attempt.cursor, '']] : []);
  });
  const running = shown.code && !attempt ? findAll('.lines .current') : [];
  find('#running').replaceChildren(...running.map((line) => line.cloneNode(true)));
}

/**
 * @param {Player} player
 * @param {boolean} keepsScale as the timeline must while it is dragged
 */
function showTimeline(player, keepsScale) {
  const scrubber = findInput('#scrubber');
  const counter = player.track.counter;

  if (!keepsScale) {
    scrubber.max = String(player.span);
    setText(find('#timeline-end'), player.knowsEnd ? say(counter[lastStep(player.track)]) : '?');
  }
  scrubber.value = String(player.step);
  scrubber.setAttribute('aria-valuetext', say(counter[player.step]));
  setVariables(scrubber, { done: player.step / Math.max(Number(scrubber.max), 1) });
}

/** @param {Player} player */
function showButtons({ lesson, index, shown, hasOutcome, isWalking }) {
  for (const [action, isOn] of Object.entries({ ...shown, walk: isWalking }))
    buttonFor(action).setAttribute('aria-pressed', String(isOn));
  buttonFor('menu').hidden = course.lessons.length === 1;
  buttonFor('difference').hidden = !lesson.difference;
  buttonFor('walk').hidden = !lesson.walk || !hasOutcome;
  buttonFor('nextLesson').hidden = !hasOutcome || index === course.lessons.length - 1;
}
