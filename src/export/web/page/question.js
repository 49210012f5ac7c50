// A lesson's question, while it is open. The right cells and the reasons are all recorded.

class Attempt {
  /** @param {Question} question */
  constructor(question) {
    this.question = question;
    /** @type {Set<number>} */
    this.marked = new Set();
    this.isRevealed = false;
    /** The cell that the keys are on, or whose reason is given; -1 for none. */
    this.cursor = -1;
  }

  /**
   * Marks or unmarks it; once the truth is out, only asks why.
   * @param {number} cell
   */
  choose(cell) {
    if (!this.question.cells) return;
    this.cursor = cell;
    if (!this.isRevealed && !this.marked.delete(cell)) this.marked.add(cell);
  }

  grade() {
    const truth = this.question.cells ?? [];

    return {
      right: truth.filter((cell) => this.marked.has(cell)),
      missed: truth.filter((cell) => !this.marked.has(cell)),
      wrong: [...this.marked].filter((cell) => !truth.includes(cell)),
    };
  }

  reveal() {
    const { missed, wrong } = this.grade();

    this.isRevealed = true;
    this.cursor = wrong[0] ?? missed[0] ?? -1;
  }

  /** @param {Tile[]} tiles on which the marks are laid */
  mark(tiles) {
    /** @type {Record<string, number[]>} */
    const groups = this.isRevealed ? this.grade() : { marked: [...this.marked] };

    for (const [name, tile] of Object.entries(this.question.tiles ?? {}))
      for (const cell of groups[name] ?? []) tiles[cell] = tile;
  }

  advice() {
    const { right, missed, wrong } = this.grade();

    if (!this.question.cells) return word('judgedLater');
    if (!this.isRevealed) return word('markCells');
    if (missed.length + wrong.length === 0) return word('allRight');
    return word('score', right.length, missed.length, wrong.length);
  }

  /**
   * Where the cursor is, for a screen reader.
   * @param {Pane} pane
   */
  place({ rows, columns, layers }) {
    const row = Math.floor(this.cursor / columns);

    if (this.cursor < 0 || this.isRevealed) return '';
    const name = `${say(layers[Math.floor(row / rows)])} (${row % rows}, ${this.cursor % columns})`;
    return word(this.marked.has(this.cursor) ? 'isMarked' : 'isUnmarked', name.trim());
  }

  /** @param {Pane} pane */
  show(pane) {
    const { prompt, cells, reasons, none } = this.question;
    const { missed, wrong } = this.grade();
    const reason = this.isRevealed ? reasons?.[this.cursor] : undefined;

    find('#question').className = !this.isRevealed ? '' : missed.length + wrong.length ? 'bad' : 'good';
    setText(find('#prompt'), say(prompt));
    setText(find('#advice'), this.advice());
    setText(find('#reason'), reason === undefined ? '' : say(reason));
    setText(find('#place'), this.place(pane));
    setText(find('#answer'), word(cells && !this.isRevealed ? 'check' : 'goOn'));
    setText(find('#guess-none'), none ? word('never', none.name) : '');
    find('#guess').hidden = !!cells;
    find('#guess-none').hidden = !none;
  }
}

/**
 * What is said of a guess at the outcome, once the lesson gets there.
 * @param {{question: Question, answer: number}} guess
 */
function verdictOn({ question, answer }) {
  if (answer === question.answer) return word('guessedRight');
  return word('guessed', answer === question.none?.answer ? question.none.name : answer);
}
