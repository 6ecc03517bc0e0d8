// The score, the state of play, and what is in a cell.

import { BLANKS, coatOf, counterIcon } from '../art/counters.js';
import { PERSON } from '../play/session.js';
import { html, picture, shape } from './dom.js';
import { capitalised, spaced } from './words.js';

/** @import { Piece, View } from '../wargame/index.js' */
/** @import { Seats } from '../play/session.js' */
/** @import { Child } from './dom.js' */

/** The values of a piece that are told, with their names. */
const VALUES = Object.entries({
  attack: 'attack',
  defence: 'defence',
  morale: 'morale',
  shock: 'shock',
  radius: 'command radius',
  rating: 'rating',
  mp: 'MP left',
  home: 'home:',
  'sea-zone': 'in sea zone',
  fewest: 'SP at least',
  most: 'SP at most',
  due: 'due on turn',
  gate: 'at',
});

/** @type {(view: Pick<View, 'sides'>, side: number) => SVGSVGElement} */
export const sideBadge = (view, side) =>
  picture(`side-badge ${coatOf(view, side)}`, 26, shape('', BLANKS[side]));

/** @type {(view: View, seats: Seats) => Child[]} */
export const drawScores = (view, seats) =>
  view.sides.map((name, side) => {
    const hand = view.hands.find((each) => each.side === side);
    const notes = [seats[side] === PERSON ? 'person' : 'bot', hand && `${hand.count} cards`];
    return html(
      'div',
      { class: 'score', 'aria-current': view.player === side && 'true' },
      sideBadge(view, side),
      html('span', {}, name, html('small', {}, notes.filter(Boolean).join(' · '))),
      html('b', {}, `${view.score[side]}`),
    );
  });

/** @type {(view: View) => Child[]} */
export function drawFacts({ info, hands, sides, viewer }) {
  const known = hands
    .filter((hand) => hand.side !== viewer && hand.known?.length)
    .map((hand) => ({
      name: `${sides[hand.side]} holds`,
      value: spaced(hand.known?.join(', ') ?? ''),
    }));
  return [...info, ...known].flatMap(({ name, value }) => [
    html('dt', {}, name),
    html('dd', {}, value),
  ]);
}

/** A piece's kind, spelt out if it is an abbreviation. @param {Piece} piece */
export const kindOf = ({ kind, arm }) =>
  arm && kind.length <= 3 ? `${arm} (${kind.toUpperCase()})` : spaced(kind);

/** @type {(view: View, piece: Piece) => HTMLElement} */
function pieceLine(view, piece) {
  const { name, title, strength, full, marks, fields = {} } = piece;
  const what = piece.hidden ? 'hidden stack' : kindOf(piece);
  const facts = [
    name !== title && name,
    strength !== undefined && `strength ${strength}${full ? ` of ${full}` : ''}`,
    ...VALUES.map(([key, label]) => key in piece && `${label} ${piece[key]}`),
    ...Object.entries(fields).map(([field, value]) => (value === 1 ? field : `${field} ${value}`)),
    ...marks.map(spaced),
  ];
  return html(
    'li',
    {},
    counterIcon(view, piece),
    html(
      'span',
      {},
      html('b', {}, title ?? `${view.sides[piece.side]} ${what}`),
      html('small', {}, facts.filter(Boolean).join(' · ')),
    ),
  );
}

/** @type {(view: View, cell: number) => Child[]} */
export function describeCell(view, id) {
  const { label, name, terrain, features = [], owner, objective, points } = view.cells[id];
  const sides = view.edges.filter((edge) => edge.cell === id).map((edge) => edge.kind);
  const ground = [...new Set([terrain, ...features, ...sides])].map(spaced);
  if (objective?.length)
    ground.push(
      points
        ? `${points} points`
        : `objective of ${objective.map((side) => view.sides[side]).join(' and ')}`,
    );
  if (owner !== undefined) ground.push(`held by ${view.sides[owner]}`);
  return [
    html(
      'p',
      {},
      html('b', {}, name ? `${name}, ${label}` : label),
      ` ${capitalised(ground.join(', '))}`,
    ),
    html(
      'ul',
      { class: 'pieces' },
      ...view.pieces.filter(({ cell }) => cell === id).map((piece) => pieceLine(view, piece)),
    ),
  ];
}

/** The pieces that have yet to come on, folded away. @type {(view: View) => Child} */
export function drawReserves(view) {
  const waiting = view.pieces.filter(
    ({ cell, status }) => cell === null && !['eliminated', 'exited'].includes(status),
  );
  if (waiting.length === 0) return undefined;
  const list = html('ul', { class: 'pieces' });
  const fill = () => list.replaceChildren(...waiting.map((piece) => pieceLine(view, piece)));
  return html(
    'details',
    { ontoggle: fill },
    html('summary', {}, `Off the map: ${waiting.length}`),
    list,
  );
}

/** @type {(view: View) => string} */
export const toAct = ({ player, sides }) =>
  player === 0 || player === 1 ? `the ${sides[player]} side` : 'chance';

/** How the game ended. @param {View} view */
export function verdict({ ending, winner, sides }) {
  if (winner === null) return ending === 'drawn' ? 'The game is drawn.' : 'The game is cut short.';
  const how =
    { resigned: ' by resignation', 'timed-out': ' on time' }[/** @type {string} */ (ending)] ?? '';
  return `The ${sides[winner]} side wins${how}.`;
}
