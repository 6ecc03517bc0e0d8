// Draws the counters on the map.

import { drawCounter, isLeader } from '../art/counters.js';
import { lettering, refill, svg } from '../ui/dom.js';
import { bearing, boxAround } from './grid.js';
import { spread, stacked } from './stacks.js';

/** @import { Piece, View } from '../wargame/index.js' */
/** @import { Grid, Point } from './grid.js' */
/** @import { Placing } from './stacks.js' */

/** Where a piece stands, or where it is about to enter. @type {(piece: Piece) => number | undefined} */
export const placeOf = ({ cell, entry }) => cell ?? entry;

/** @type {(view: View, cell: number | undefined) => Piece[]} */
export const piecesAt = (view, cell) =>
  cell === undefined ? [] : view.pieces.filter((piece) => placeOf(piece) === cell);

/** @type {(at: Point, scale: number) => string} */
const standing = ({ x, y }, scale) => `translate(${x}px, ${y}px) scale(${scale})`;

/** @param {Placing} placing */
function drawTotal({ piece, at, scale, total }) {
  if (!total) return undefined;
  const width = total.length * 7.5 + 4;
  // In a shared cell it goes under its own stack, clear of the one beside it.
  const [x, y] = scale < 1 ? [0, 27] : [42 - width / 2, 19];
  const node = svg(
    'g',
    { class: 'total', 'data-cell': placeOf(piece) },
    svg('rect', { x: x - width / 2, y, width, height: 14, rx: 4 }),
    lettering('', x, y + 11.2, total),
  );
  node.style.transform = standing(at, scale);
  return node;
}

/** @type {(grid: Grid, view: View, placing: Placing, className: string) => SVGGElement} */
function draw(grid, view, { piece, at, scale }, className) {
  const facing = grid.way(String(piece.fields?.facing));
  const node = svg(
    'g',
    { class: className, 'data-cell': placeOf(piece), 'data-side': piece.side },
    drawCounter(view, piece),
    facing &&
      svg('path', {
        class: 'facing',
        d: 'M-9-27l9-11 9 11z',
        transform: `rotate(${bearing(facing.middle)})`,
      }),
  );
  node.style.transform = standing(at, scale);
  return node;
}

export class Forces {
  element = svg('g');

  /** These go above the signs: the totals of stacks, and the stack that is spread out. */
  totals = svg('g');
  fan = svg('g', { class: 'fan' });

  /**
   * Each piece as it was last drawn.
   * @type {Map<number, { look: string, at: Point, node: SVGGElement }>}
   */
  #drawn = new Map();

  /** @type {{ grid: Grid, view: View } | undefined} */
  #shown;

  /**
   * @param {Grid} grid
   * @param {View} view
   * @param {Set<number>} movers The pieces that slide to their places, by id.
   */
  show(grid, view, movers) {
    const before = grid === this.#shown?.grid ? this.#drawn : new Map();
    this.#shown = { grid, view };
    this.#drawn = new Map();
    const cells = [...new Set(view.pieces.flatMap((piece) => placeOf(piece) ?? []))];
    const placings = cells.flatMap((cell) => stacked(piecesAt(view, cell), grid.centres[cell]));
    refill(this.totals, ...placings.map(drawTotal));
    for (const placing of placings) {
      const { piece, at, scale } = placing;
      const look = JSON.stringify(placing);
      const old = before.get(piece.id);
      const className = piece.cell === null ? 'arrival' : 'piece';
      const node = old?.look === look ? old.node : draw(grid, view, placing, className);
      if (old && old.node !== node && movers.has(piece.id)) {
        node.animate(
          { transform: [standing(old.at, scale), standing(at, scale)] },
          { duration: 200, easing: 'ease-out' },
        );
      }
      this.#drawn.set(piece.id, { look, at, node });
    }
    this.element.replaceChildren(...[...this.#drawn.values()].map(({ node }) => node));
  }

  /**
   * Spreads out the stack in a cell. One that is being moved stays shut, so that it does not hide
   * where it can go.
   * @param {number} [cell]
   */
  spread(cell) {
    refill(this.fan);
    if (!this.#shown || cell === undefined) return;
    const { grid, view } = this.#shown;
    const pieces = piecesAt(view, cell);
    const leaders = pieces.filter(isLeader).length;
    const hidesAny = leaders > 1 || pieces.length - leaders > 1;
    if (!hidesAny || pieces.some(({ marks }) => marks.includes('selected'))) return;
    const placings = spread(pieces, grid.centres[cell]);
    const { left, top, right, bottom } = boxAround(
      placings.map(({ at }) => at),
      33,
    );
    refill(
      this.fan,
      svg('rect', { x: left, y: top, width: right - left, height: bottom - top, rx: 9 }),
      ...placings.map((placing) => draw(grid, view, placing, 'spread')),
    );
  }
}
