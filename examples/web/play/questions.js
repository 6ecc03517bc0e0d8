// How to word each game's queries, and which of its verbs have shortcuts. The library gives every
// answer. A game that is not listed is played from its legal actions and the library's odds alone.

/** @import { Piece, View } from '../wargame/index.js' */

/**
 * @typedef {object} Questions
 * @property {(piece: Piece, from: string) => string} [reach] Where a piece could go.
 * @property {(piece: Piece, from: string, to: string) => string} [strike] Its attack on a cell.
 * @property {(answer: Record<string, any>) => string} [force] That answer, in a few letters.
 * @property {string} [ordering] The verb that gives a piece an order, before any piece moves.
 * @property {string} [aiming] The verb that picks an attacker, whose target is asked for next.
 * @property {string} [stacking] The verb that picks one piece of a stack to move.
 * @property {string[]} [naming] The verbs whose numbers name things, and count nothing.
 * @property {boolean} [deploys] Whether it answers the question "deployment".
 */

/** @type {(view: View, mark: string) => Piece[]} */
export const marked = (view, mark) => view.pieces.filter((piece) => piece.marks.includes(mark));

/** @type {Record<string, Questions>} */
const QUESTIONS = {
  'battle-cry': {
    reach: ({ arm }, from) => (arm === 'general' ? `reach general ${from}` : `reach ${from}`),
    strike: (_, from, to) => `attack ${from} ${to}`,
    force: ({ dice }) => (dice === 1 ? '1 die' : `${dice} dice`),
    ordering: 'order',
    aiming: 'battle',
  },
  travelbattle: {
    reach: (_, from) => `reach ${from}`,
    strike: (_, from, to) => `shot ${from} ${to}`,
    force: ({ 'hits-on': [least] }) => (least ? `${least}+ to hit` : 'cannot hit'),
    aiming: 'fire',
    stacking: 'move',
    naming: ['edge', 'brigade', 'deploy', 'join'],
    deploys: true,
  },
  1815: {
    reach: ({ name }) => `reach ${name}`,
    strike: ({ name }, _, to) => `attack ${to} with ${name}`,
    force: ({ odds }) => odds,
    stacking: 'move',
  },
  1776: { naming: ['which', 'zone', 'select', 'to'] },
};

/** @type {(game: string) => Questions} */
export const questionsOf = (game) => QUESTIONS[game] ?? {};
