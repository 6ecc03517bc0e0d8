// Finds out from the library why a click on a cell means nothing.

import { WargameError } from '../wargame/index.js';
import { verbOf } from './offers.js';

/** @import { Decision } from './decision.js' */
/** @typedef {{ message: string, rule?: string }} Refusal */

/**
 * Tries the cell, and each piece in it, with the verbs that the step takes.
 * @type {(decision: Decision, cell: number) => Refusal}
 */
export function whyNot({ draft, answers, onMap }, cell) {
  const { cells, pieces, prompt } = draft.view;
  const { label } = cells[cell];
  const isMarching = onMap.some((offer) => offer.route);
  const placed = [...answers.filter((offer) => offer.cell !== undefined), ...onMap];
  const attempts = new Map(placed.map((offer) => [verbOf(offer), offer.draft]));
  const names = pieces.flatMap((piece) => (piece.cell === cell && piece.name) || []);
  for (const [verb, from] of attempts) {
    for (const subject of [...names, label]) {
      try {
        from.after(`${verb} ${subject}`);
      } catch (error) {
        if (!(error instanceof WargameError)) throw error;
        // To say that a far cell is not adjacent would be no answer to someone who can march.
        const missesPoint = isMarching && /adjacent|next to/.test(error.message);
        if (error.status === 'illegal' && !missesPoint) return error;
      }
    }
  }
  if (onMap.some((offer) => offer.sign === 'go'))
    return { message: `${label} cannot be reached in this move` };
  return { message: `${label} is no answer to this step. ${prompt}` };
}
