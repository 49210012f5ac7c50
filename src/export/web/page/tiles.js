// How a tile looks, in a grid, a queue or a legend. A paint is a CSS class: p0, p1 and so on.

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS(find('#symbols').namespaceURI, tag);

  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {Sprite} sprite
 * @param {number} index
 */
function makeSymbol({ colours, rows }, index) {
  const paths = Object.entries(colours).map(([letter, colour]) => {
    const dots = rows.flatMap((row, y) => [...row].map((own, x) => (own === letter ? `M${x} ${y}h1v1h-1z` : '')));
    return makeSvg('path', { style: `fill:${colour}`, d: dots.join('') });
  });

  return makeSvg('symbol', { id: `sprite${index}`, viewBox: `0 0 ${rows.length} ${rows.length}` }, ...paths);
}

function defineTiles() {
  const declare = (/** @type {Colours} */ colours) =>
    Object.entries(colours).map(([name, colour]) => `--${name}:${colour}`).join(';');
  const rules = course.paints.map(({ dark, light }, i) => `.p${i}{${declare(dark)}}.light .p${i}{${declare(light)}}`);

  document.head.append(make('style', '', rules.join('')));
  find('#symbols').append(...course.sprites.map(makeSymbol));
}

/**
 * @param {HTMLElement} element
 * @param {Tile} tile
 * @param {{minutes: boolean, arrows: boolean}} shown
 */
function showTile(element, tile, shown) {
  const [paint, ...faces] = course.tiles[tile];
  const [shape, number, aside] = course.faces[faces[Number(shown.minutes) + 2 * Number(shown.arrows)]];
  const { role, border, isRound, sprite, turns, arrow } = course.shapes[shape];
  const isPattern = course.sprites[sprite].isPattern;

  element.className = `tile p${paint} ${border} ${isRound ? 'round' : ''}`;
  element.dataset.role = role;
  element.replaceChildren();
  if (sprite) {
    const use = makeSvg('use', { href: `#sprite${sprite}` });
    element.append(makeSvg('svg', { class: isPattern ? 'pattern' : '', style: `rotate:${90 * turns}deg` }, use));
  }
  if (arrow) element.append(make('i', `arrow ${arrow} ${number ? 'beside' : ''}`));
  if (number) element.append(make('b', `digits-${number.length}`, number));
  if (aside) element.append(make('small', '', aside));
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
