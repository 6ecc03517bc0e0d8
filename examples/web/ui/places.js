// Ties words to the map. Wherever the page's text has a cell's label or a place's name, pointing at
// it lights the cell, and a click or a tap brings it into sight.

import { byId, html } from './dom.js';
import { placeName } from './words.js';

/** @import { View } from '../wargame/index.js' */
/** @import { Board } from '../map/board.js' */

const WATCHED = [
  'prompt',
  'answers',
  'arrivals',
  'refusal',
  'chooser',
  'odds',
  'tray',
  'facts',
  'reserves',
  'log',
];

/** A finger cannot point at a button without pressing it, so these have their labels shown at once. */
const TAGGED = ':is(#prompt, #refusal, #answers, #chooser[open]) .place.label:not(details *)';

/** @type {(text: string) => string} */
const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** @type {(elements: Iterable<Element>) => number[]} */
const cellsIn = (elements) => [
  ...new Set([...elements].flatMap((each) => JSON.parse(each.getAttribute('data-cells') ?? '[]'))),
];

/** The cells that an element stands for: a button's are all that it names. @param {EventTarget | null} target */
function cellsMeant(target) {
  if (!(target instanceof Element) || target.closest('.rule')) return [];
  const named = target.closest('button')?.querySelectorAll('[data-cells]');
  const holder = target.closest('[data-cells]');
  return cellsIn(named ?? (holder ? [holder] : []));
}

/** Finds the places in a text. */
class Gazetteer {
  /** @type {Map<string, number[]>} */
  #cells = new Map();
  #labels;
  #pattern;

  /** @param {View} view */
  constructor({ cells }) {
    for (const { id, name } of cells.filter((cell) => cell.name)) {
      const key = placeName(name ?? '');
      this.#cells.set(key, [...(this.#cells.get(key) ?? []), id]);
    }
    const names = [...this.#cells.keys()].sort((a, b) => b.length - a.length).map(literally);
    const candidates = [...names, String.raw`[a-z]*\d+(?:,\d+)?`].join('|');
    this.#pattern = new RegExp(String.raw`(?<![\w/.,-])(${candidates})(?![\w/]|[.,]\d)`);
    this.#labels = new Map(cells.map(({ id, label }) => [label, [id]]));
  }

  /** Puts each place in a text node into an element of its own. @param {Text} node */
  mark(node) {
    const isInButton = Boolean(node.parentElement?.closest('button, summary'));
    const parts = node.data.split(this.#pattern).map((part, index) => {
      const cells = index % 2 === 1 && (this.#labels.get(part) ?? this.#cells.get(part));
      if (!cells) return part;
      const attributes = {
        class: this.#labels.has(part) ? 'place label' : 'place',
        'data-cells': JSON.stringify(cells),
        ...(!isInButton && { role: 'link', tabindex: 0 }),
      };
      return html('span', attributes, part);
    });
    if (parts.some((part) => typeof part !== 'string'))
      node.replaceWith(html('span', {}, ...parts));
  }

  /** @param {Node} root */
  markAll(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = root instanceof Text ? [root] : [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts)
      if (!text.parentElement?.closest('.place, svg, option')) this.mark(text);
  }
}

/** It lasts as long as the board. @type {(board: Board, view: View) => void} */
export function linkPlaces(board, view) {
  const gazetteer = new Gazetteer(view);
  const signal = board.lifetime;
  /** @type {EventTarget | null} */
  let pointedAt = null;
  /** @param {EventTarget | null} target */
  const light = (target) => board.light(cellsMeant((pointedAt = target)));

  const observer = new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      gazetteer.markAll(node);
    observer.takeRecords();
    board.tag(cellsIn(document.querySelectorAll(TAGGED)));
    if (pointedAt instanceof Node && !pointedAt.isConnected) light(null);
  });
  for (const id of WATCHED)
    observer.observe(byId(id), { childList: true, subtree: true, attributeFilter: ['open'] });
  signal.addEventListener('abort', () => observer.disconnect());

  /** @param {Event} event */
  const visit = ({ target }) => {
    const cells = target instanceof Element && !target.closest('button') ? cellsMeant(target) : [];
    if (cells.length === 0) return;
    light(target);
    board.reveal(cells);
    board.camera.isHeld = true;
  };
  for (const type of ['pointerover', 'focusin'])
    document.addEventListener(type, ({ target }) => light(target), { signal });
  document.addEventListener('click', visit, { signal });
  document.addEventListener('keydown', (event) => event.key === 'Enter' && visit(event), {
    signal,
  });
}
