// One lesson on show, and a place in it. Moving is only ever a change of that place.

class Player {
  /** @param {number} index of the lesson */
  constructor(index) {
    this.index = index;
    this.lesson = course.lessons[index];
    this.run = this.lesson.runs[0];
    /** How many of the runs after the first have been seen to their end. */
    this.trialsDone = 0;
    this.shown = { ...this.lesson.shown };
    this.stepSize = this.lesson.stepSize in this.run.tracks ? this.lesson.stepSize : 'minute';
    this.step = 0;
    this.isWalking = false;
    this.knowsEnd = false;
    /** The cell that the reader has asked about, or -1. */
    this.explained = -1;
    this.unasked = new Set(this.lesson.questions);
    /** @type {Attempt | null} */
    this.attempt = null;
    /** @type {{question: Question, answer: number} | null} */
    this.guess = null;
    this.panes = this.lesson.panes.map((pane) => new PaneView(pane));
  }

  get track() {
    return (this.isWalking && this.run.walk) || this.run.tracks[this.stepSize];
  }

  get codeLanguage() {
    return course.codeLanguage ?? this.lesson.codeLanguage;
  }

  get hasOutcome() {
    return this.isWalking || this.step === lastStep(this.track);
  }

  /** @param {number} step */
  go(step) {
    this.attempt = null;
    this.explained = -1;
    this.step = Math.max(0, Math.min(step, lastStep(this.track)));
    this.knowsEnd ||= this.hasOutcome;
    if (this.hasOutcome) this.trialsDone = Math.max(this.trialsDone, this.lesson.runs.indexOf(this.run));
  }

  /** @param {number} index of one of the lesson's runs */
  chooseRun(index) {
    this.run = this.lesson.runs[index];
    this.isWalking = this.knowsEnd = false;
    this.go(0);
  }

  /**
   * A cell is marked if a question is open, and otherwise explained.
   * @param {number} cell
   */
  choose(cell) {
    if (this.attempt) this.attempt.choose(cell);
    else if (this.canExplain) this.explained = cell === this.explained ? -1 : cell;
  }

  get canExplain() {
    return this.lesson.reasons.length > 0 && !this.run.trial;
  }

  get cursor() {
    return this.attempt ? this.attempt.cursor : this.explained;
  }

  /** @param {string} stepSize */
  setStepSize(stepSize) {
    if (this.isWalking) this.toggleWalk();
    const { phase, operations } = this.track;
    const hadOutcome = this.hasOutcome;

    this.stepSize = stepSize;
    const step = stepAt(this.track, phase[this.step], operations[this.step]);
    this.go(hadOutcome ? Infinity : step);
  }

  toggleWalk() {
    this.isWalking = !this.isWalking;
    this.go(this.isWalking ? 0 : Infinity);
  }

  goToDifference() {
    if (!this.lesson.difference) return;
    this.setStepSize(Object.keys(this.run.tracks).at(-1) ?? this.stepSize);
    this.go(stepAt(this.track, ...this.lesson.difference));
  }

  /** Poses any question that comes before the next step. Returns whether there was one. */
  ask() {
    const [now, next] = this.track.tick.slice(this.step);
    const question = [...this.unasked].find(({ tick }) => now < tick && tick === next);

    if (!question || this.hasOutcome || this.run.trial) return false;
    this.unasked.delete(question);
    this.attempt = new Attempt(question);
    return true;
  }

  /** @param {number | null} answer to the question that is open, about the outcome */
  guessOutcome(answer) {
    if (this.attempt && answer !== null) this.guess = { question: this.attempt.question, answer };
  }

  forward() {
    if (this.attempt?.question.cells && !this.attempt.isRevealed) this.attempt.reveal();
    else if (!this.ask()) this.go(this.step + 1);
  }

  back() {
    // A question that is backed out of is asked again.
    if (this.attempt) this.unasked.add(this.attempt.question);
    this.go(this.attempt ? this.step : this.step - 1);
  }

  /** How many steps the timeline spans. Its true length would give the answer away. */
  get span() {
    const { rows, columns } = this.lesson.panes[0];
    let span = this.stepSize === 'operation' ? 4 * rows * columns : rows + columns;

    if (this.knowsEnd) return lastStep(this.track);
    while (span <= this.step) span *= 2;
    return span;
  }
}
