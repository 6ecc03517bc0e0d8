// Where the counters in one cell lie: stacked, or spread out to be looked at.

import { isLeader } from '../art/counters.js';
import { plus } from './grid.js';

/** @import { Piece } from '../wargame/index.js' */
/** @import { Point } from './grid.js' */

/**
 * The top counter of a stack has its `total`.
 * @typedef {{ piece: Piece, at: Point, scale: number, total?: string }} Placing
 */

const FULL_SIZE = 1.12;
const SHARED_SIZE = 0.8;
const MOST_DRAWN = 4;
const SPREAD_PITCH = 57;

/** What a piece adds to the strength of its stack. @param {Piece} piece */
const weightOf = ({ sp, strength }) => sp ?? strength ?? 0;

/** The piece that matters most goes on top. @param {Piece} piece */
const prominence = (piece) =>
  1000 * Number(piece.marks.includes('selected')) +
  250 * Number(piece.kind !== 'artillery' && weightOf(piece) > 0) +
  weightOf(piece);

/** @type {(pieces: Piece[]) => Piece[]} */
const bottomUp = (pieces) => [...pieces].sort((a, b) => prominence(a) - prominence(b));

/** Their strength, or how many they are if they have none. @param {Piece[]} pieces */
function totalOf(pieces) {
  const strength = pieces.reduce((sum, piece) => sum + weightOf(piece), 0);
  return strength > 0 ? `Σ${strength}` : `×${pieces.length}`;
}

/** @type {(pieces: Piece[], at: Point, scale: number) => Placing[]} */
function pile(pieces, at, scale) {
  const drawn = bottomUp(pieces).slice(-MOST_DRAWN);
  const step = (drawn.length === 2 ? 9 : 15 / (drawn.length - 1 || 1)) * scale;
  return drawn.map((piece, i) => ({
    piece,
    scale,
    at: plus(at, { x: -1, y: -0.8 }, (i - (drawn.length - 1) / 2) * step),
    total: i === drawn.length - 1 && i > 0 && !isLeader(piece) ? totalOf(pieces) : undefined,
  }));
}

/** One side's pieces. Leaders stand at the shoulder of any units. @type {typeof pile} */
function force(pieces, at, scale) {
  const units = pieces.filter((piece) => !isLeader(piece));
  const leaders = pieces.filter(isLeader);
  if (units.length === 0) return pile(leaders, at, scale * 0.9);
  return [
    ...pile(units, at, scale),
    ...pile(leaders, plus(at, { x: 25, y: -22 }, scale), scale * 0.52),
  ];
}

/**
 * The sides stand apart, and so do pieces that have yet to enter.
 * @type {(pieces: Piece[], centre: Point) => Placing[]}
 */
export function stacked(pieces, centre) {
  const forces = [0, 1]
    .flatMap((side) => [
      pieces.filter((piece) => piece.side === side && piece.cell !== null),
      pieces.filter((piece) => piece.side === side && piece.cell === null),
    ])
    .filter((each) => each.length > 0);
  if (forces.length === 1) return force(forces[0], centre, FULL_SIZE);
  return forces.flatMap((each, i) =>
    force(each, plus(centre, { x: 40, y: 16 }, i - (forces.length - 1) / 2), SHARED_SIZE),
  );
}

/** Side by side, in rows. @type {(pieces: Piece[], centre: Point) => Placing[]} */
export function spread(pieces, centre) {
  const columns = Math.ceil(Math.sqrt(pieces.length));
  const rows = Math.ceil(pieces.length / columns);
  const inOrder = bottomUp(pieces)
    .reverse()
    .sort((a, b) => a.side - b.side);
  return inOrder.map((piece, i) => {
    const slot = {
      x: (i % columns) - (columns - 1) / 2,
      y: Math.floor(i / columns) - (rows - 1) / 2,
    };
    return { piece, scale: FULL_SIZE, at: plus(centre, slot, SPREAD_PITCH) };
  });
}
