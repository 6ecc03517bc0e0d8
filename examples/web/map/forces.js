// Lays the counters on the map, in stacks.

import { drawCounter, isLeader } from '../art/counters.js';
import { disc } from '../art/scenery.js';
import { lettering, shape, svg } from '../ui/dom.js';
import { bearing, plus } from './grid.js';

/** @import { Piece, View } from '../wargame/index.js' */
/** @import { Grid, Point } from './grid.js' */
/** @typedef {{ piece: Piece, at: Point, scale: number, count?: number }} Placing */

const MOST_DRAWN = 4;
const BAGGAGE = ['supply', 'magazine', 'decoy'];

/** The piece that matters most goes on top. @param {Piece} piece */
const prominence = ({ marks, arm = '', strength = 0 }) =>
  1000 * Number(marks.includes('selected')) +
  500 * Number(!BAGGAGE.includes(arm)) +
  250 * Number(arm !== 'artillery') +
  strength;

/** @type {(pieces: Piece[], at: Point, scale: number) => Placing[]} */
function pile(pieces, at, scale) {
  const drawn = [...pieces].sort((a, b) => prominence(a) - prominence(b)).slice(-MOST_DRAWN);
  const spread = drawn.length === 2 ? 7 : 4;
  return drawn.map((piece, i) => ({
    piece,
    scale,
    at: plus(at, { x: -1, y: -1 }, (i - (drawn.length - 1) / 2) * spread * scale),
    count: i === drawn.length - 1 && i > 0 ? pieces.length : undefined,
  }));
}

/** One side's pieces in a cell. Leaders stand at the shoulder of any units. @type {typeof pile} */
function force(pieces, at, scale) {
  const units = pieces.filter((piece) => !isLeader(piece));
  const leaders = pieces.filter(isLeader);
  if (units.length === 0) return pile(leaders, at, scale * 0.9);
  return [
    ...pile(units, at, scale),
    ...pile(leaders, plus(at, { x: 21, y: -19 }, scale), scale * 0.56),
  ];
}

/** @type {(grid: Grid, view: View) => Placing[]} */
function placings(grid, view) {
  const cells = [...new Set(view.pieces.flatMap((piece) => piece.cell ?? []))];
  return cells.flatMap((cell) => {
    const sides = [0, 1].map((side) =>
      view.pieces.filter((piece) => piece.cell === cell && piece.side === side),
    );
    const isContested = sides.every((pieces) => pieces.length > 0);
    return sides.flatMap((pieces, side) =>
      isContested
        ? force(pieces, plus(grid.centres[cell], { x: 18, y: 7 }, side ? 1 : -1), 0.74)
        : force(pieces, grid.centres[cell], 1),
    );
  });
}

/** @type {(grid: Grid, view: View, placing: Placing) => SVGGElement} */
function draw(grid, view, { piece, count }) {
  const facing = grid.way(String(piece.fields?.facing));
  return svg(
    'g',
    { class: 'piece', 'data-cell': piece.cell ?? '', 'data-side': piece.side },
    drawCounter(view, piece),
    facing &&
      svg('path', {
        class: 'facing',
        d: 'M-9-27l9-11 9 11z',
        transform: `rotate(${bearing(facing.middle)})`,
      }),
    count !== undefined &&
      svg(
        'g',
        { class: 'badge height' },
        shape('', disc(26, 23, 7)),
        lettering('', 26, 26.6, count),
      ),
  );
}

export class Forces {
  element = svg('g');

  /**
   * Each piece as it was last drawn.
   * @type {Map<number, { look: string, at: Point, node: SVGGElement }>}
   */
  #drawn = new Map();

  /**
   * @param {Grid} grid
   * @param {View} view
   * @param {Set<number>} movers The pieces that slide to their places, by id.
   */
  show(grid, view, movers) {
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const placing of placings(grid, view)) {
      const { piece, at, scale } = placing;
      const look = JSON.stringify(placing);
      const old = before.get(piece.id);
      const node = old?.look === look ? old.node : draw(grid, view, placing);
      const standing = (/** @type {Point} */ { x, y }) =>
        `translate(${x}px, ${y}px) scale(${scale})`;
      node.style.transform = standing(at);
      if (old && old.node !== node && movers.has(piece.id)) {
        node.animate(
          { transform: [standing(old.at), standing(at)] },
          { duration: 200, easing: 'ease-out' },
        );
      }
      this.#drawn.set(piece.id, { look, at, node });
    }
    this.element.replaceChildren(...[...this.#drawn.values()].map(({ node }) => node));
  }
}
