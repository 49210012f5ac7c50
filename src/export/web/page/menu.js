// The list of a course's lessons.

/**
 * The map as the lesson opens, which gives nothing away.
 * @param {Lesson} lesson
 */
function makeThumbnail({ panes: [pane], runs }) {
  const tiles = tilesAt(runs[0].tracks.minute.panes[0], 0).slice(0, pane.rows * pane.columns);
  const side = Math.ceil(200 / Math.max(pane.rows, pane.columns));
  const gap = Math.floor(side / 8);
  const canvas = make('canvas', '');
  const pen = canvas.getContext('2d');

  canvas.width = pane.columns * side - gap;
  canvas.height = pane.rows * side - gap;
  tiles.forEach((tile, cell) => {
    if (!pen) return;
    pen.fillStyle = course.paints[course.tiles[tile][0]][course.theme ?? 'dark'].ground;
    pen.fillRect((cell % pane.columns) * side, Math.floor(cell / pane.columns) * side, side - gap, side - gap);
  });
  return canvas;
}

/** @param {number} current the lesson on show */
function fillMenu(current) {
  const list = find('#lessons');

  list.replaceChildren();
  course.lessons.forEach((lesson, index) => {
    const title = make('strong', '', make('span', 'number', String(index + 1)), say(lesson.title));
    const about = make('span', '', say(lesson.description) || say(lesson.subtitle));
    const link = make('a', '', makeThumbnail(lesson), make('div', '', title, about));

    if (say(lesson.group) && lesson.group !== course.lessons[index - 1]?.group)
      list.append(make('h3', '', say(lesson.group)));
    link.href = `#${index + 1}`;
    link.dataset.lesson = String(index);
    link.autofocus = index === current;
    link.setAttribute('aria-current', String(index === current));
    list.append(link);
  });
}
