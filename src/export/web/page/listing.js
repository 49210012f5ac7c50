// A pane's code, which follows the line that is running.

class ListingView {
  /** @param {number[][]} listings one for each language of code */
  constructor(listings) {
    this.listings = listings;
    this.language = -1;
    this.name = make('h3', '');
    this.lines = make('div', 'lines');
    this.lines.tabIndex = 0;
    this.variables = make('p', 'variables');
    this.element = make('div', 'listing', this.name, this.lines, this.variables);
    new ResizeObserver(() => this.follow()).observe(this.lines);
  }

  /**
   * @param {number} language
   * @param {number} line
   * @param {string} variables
   */
  show(language, line, variables) {
    if (language !== this.language) this.lines.replaceChildren(...this.listings[language].map(makeLine));
    this.language = language;
    this.variables.replaceChildren(...variables.split(/ {2,}/).map((variable) => make('span', '', variable)));
    this.lines.querySelector('.current')?.classList.remove('current');
    this.lines.children[line]?.classList.add('current');
    this.follow();
  }

  /** Scrolls the listing alone: scrollIntoView would take a phone's page away from the map. */
  follow() {
    const line = this.lines.querySelector('.current') ?? this.lines.querySelector('.faulty');

    if (!(line instanceof HTMLElement)) return;
    const top = line.offsetTop - this.lines.scrollTop;
    if (top < line.offsetHeight || top + 2 * line.offsetHeight > this.lines.clientHeight)
      this.lines.scrollTop = line.offsetTop - (this.lines.clientHeight - line.offsetHeight) / 2;
  }
}

/** @param {number} line */
function makeLine(line) {
  const { spans, isFaulty } = course.lines[line];
  const element = make('code', isFaulty ? 'faulty' : '', ...spans.map(([syntax, text]) => make('span', syntax, text)));

  setVariables(element, { indent: element.textContent?.search(/\S|$/) ?? 0 });
  return element;
}
