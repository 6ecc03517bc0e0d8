// The score, the state of play, and what is in a cell.

import { BLANKS, coatOf, counterIcon } from '../art/counters.js';
import { piecesAt } from '../map/forces.js';
import { PERSON } from '../play/session.js';
import { html, picture, shape } from './dom.js';
import { capitalised, placeName, spaced } from './words.js';

/** @import { Piece, RulesDescription, View } from '../wargame/index.js' */
/** @import { Seats } from '../play/session.js' */
/** @import { Child } from './dom.js' */

/** More arrivals than this are counted, and only their counters name them. */
const MOST_NAMED = 4;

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

/** @type {(view: View, game: RulesDescription) => Child[]} */
export function drawFacts({ info, hands, sides, viewer }, { legend }) {
  const known = hands
    .filter((hand) => hand.side !== viewer && hand.known?.length)
    .map((hand) => ({
      name: `${sides[hand.side]} holds`,
      value: hand.known?.map((id) => legend.cards?.[id].title).join(', '),
    }));
  return [...info, ...known].flatMap(({ name, value }) => [
    html('dt', {}, name),
    html('dd', {}, value),
  ]);
}

/** @type {(view: View, piece: Piece) => HTMLElement} */
function pieceLine(view, piece) {
  return html(
    'li',
    {},
    counterIcon(view, piece),
    html('span', {}, html('b', {}, piece.title), html('small', {}, piece.notes?.join(' · '))),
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
    html('ul', { class: 'pieces' }, ...piecesAt(view, id).map((piece) => pieceLine(view, piece))),
  ];
}

/** The pieces that may come on now, by where they enter. @type {(view: View) => Child[]} */
export function drawArrivals(view) {
  const arriving = view.pieces.filter(({ cell, entry }) => cell === null && entry !== undefined);
  return [...new Set(arriving.map(({ entry }) => entry))].map((entry) => {
    const pieces = arriving.filter((piece) => piece.entry === entry);
    const { name, label } = view.cells[entry];
    return html(
      'div',
      {},
      html(
        'p',
        {},
        html('b', {}, `Reinforcements at ${placeName(name ?? label)}: `),
        pieces.length > MOST_NAMED
          ? `${pieces.length} pieces`
          : pieces.map((piece) => piece['short-title'] ?? piece.title).join(', '),
      ),
      ...pieces.map((piece) => counterIcon(view, piece)),
    );
  });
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
