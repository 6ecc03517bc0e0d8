// What the library says that a piece could do from where it stands, whether or not it may now.

import { questionsOf } from './questions.js';
import { unlessRefused } from './session.js';

/** @import { Piece, ReadonlyState, View } from '../wargame/index.js' */

/**
 * @type {(state: ReadonlyState, view: View, question?: string) => Record<string, any> | undefined}
 */
const ask = (state, view, question) =>
  question ? unlessRefused(() => state.query(view.viewer, question)) : undefined;

/**
 * The labels of the cells that it could move to.
 * @type {(state: ReadonlyState, view: View, piece: Piece) => string[]}
 */
export function reachOf(state, view, piece) {
  if (piece.cell === null) return [];
  const question = questionsOf(view.game).reach?.(piece, view.cells[piece.cell].label);
  return ask(state, view, question)?.cells ?? [];
}

/**
 * How hard it could attack a cell, if it could.
 * @type {(state: ReadonlyState, view: View, piece: Piece, cell: number) => string | undefined}
 */
export function forceAgainst(state, view, piece, cell) {
  const { strike, force } = questionsOf(view.game);
  if (piece.cell === null) return undefined;
  const answer = ask(
    state,
    view,
    strike?.(piece, view.cells[piece.cell].label, view.cells[cell].label),
  );
  return answer && force?.(answer);
}

/**
 * The cells that it could attack, each with how hard.
 * @type {(state: ReadonlyState, view: View, piece: Piece) => Map<number, string>}
 */
export function threatsOf(state, view, piece) {
  const threats = new Map();
  const enemies = new Set(
    view.pieces.flatMap(({ side, cell }) => (side !== piece.side ? (cell ?? []) : [])),
  );
  for (const cell of enemies) {
    const force = forceAgainst(state, view, piece, cell);
    if (force) threats.set(cell, force);
  }
  return threats;
}
