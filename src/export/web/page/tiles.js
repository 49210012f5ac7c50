// How a tile looks, in a grid, a queue or a legend. A paint is a CSS class: p0, p1 and so on.

/** @param {Sprite} sprite */
function spriteImage({ colours, rows }) {
  const paths = Object.entries(colours).map(([letter, colour]) => {
    const pixels = rows.flatMap((row, y) =>
      [...row].map((own, x) => (own === letter ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return `<path fill="${colour}" d="${pixels.join('')}"/>`;
  });
  const image = `<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges"
    viewBox="0 0 ${rows[0].length} ${rows.length}">${paths.join('')}</svg>`;

  return `url("data:image/svg+xml,${encodeURIComponent(image)}")`;
}

function definePaints() {
  const sprites = course.sprites.map((sprite, index) => `.s${index}{--sprite:${spriteImage(sprite)}}`);
  const paints = course.paints.map(
    ({ dark, light }, index) =>
      `.p${index}{--ink:${dark[0]};--ground:${dark[1]}}` +
      `.light .p${index}{--ink:${light[0]};--ground:${light[1]}}`,
  );

  document.head.append(make('style', '', ...sprites, ...paints));
}

/**
 * @param {HTMLElement} element
 * @param {Tile} tile
 * @param {Shown} shown
 */
function showTile(element, [paint, marks], shown) {
  const { role, sprite, isPointed } = course.paints[paint];
  const [minute, otherMinute, , letter] = course.marks[marks][Number(shown.minutes)];
  const [, , arrow] = course.marks[marks][Number(shown.arrows)];

  element.className = `tile p${paint}${sprite === null ? '' : ` sprite s${sprite}`}`;
  element.dataset.role = role;
  element.classList.toggle('pointed', isPointed);
  element.replaceChildren();
  if (arrow) element.append(make('i', `arrow ${arrow}`));
  if (minute) element.append(make('b', `minute digits-${minute.length}`, minute));
  else if (letter) element.append(make('b', '', letter));
  if (otherMinute) element.append(make('small', '', otherMinute));
}

/**
 * @param {HTMLElement} list
 * @param {number[]} legends one for each pane
 * @param {Shown} shown
 */
function showLegend(list, legends, shown) {
  const entries = legends.flatMap((legend) => course.legends[legend]);
  const byName = new Map(entries.map(([name, tile]) => [say(name), tile]));

  list.replaceChildren();
  for (const [name, tile] of byName) {
    const swatch = make('span', '');
    showTile(swatch, tile, shown);
    list.append(make('li', '', swatch, name));
  }
}
