// How to word each game's queries. The library gives every answer. A game that is not listed is
// played from its legal actions and the library's odds alone.

/** @import { GameEvent, Piece, View } from '../wargame/index.js' */

/**
 * The type of the event that settles an attack, and its gist. `hasSequel` is whether anything comes
 * of it.
 * @typedef {{ type: string, words: (event: GameEvent, hasSequel: boolean) => string }} Verdict
 */

/**
 * @typedef {object} Questions
 * @property {(piece: Piece, from: string) => string} [reach] Where a piece could go.
 * @property {(piece: Piece, from: string, to: string) => string} [strike] Its attack on a cell.
 * @property {(answer: Record<string, any>) => string} [force] That answer, in a few letters.
 * @property {(view: View) => string | undefined} [assault] The attack that is being put together.
 * @property {Verdict} [verdict]
 * @property {(event: GameEvent) => string | undefined} [gist] An event, as a row of odds tells it.
 */

/** @type {(view: View, mark: string) => Piece[]} */
export const marked = (view, mark) => view.pieces.filter((piece) => piece.marks.includes(mark));

/** @param {View} view */
function declaredAttack(view) {
  const names = (/** @type {string} */ mark) => marked(view, mark).map((piece) => piece.name);
  /** @type {{ cells: number[], attackers: string[] } | undefined} */
  const attack = view.details.attacks.find((/** @type {{ attackers: string[] }} */ { attackers }) =>
    attackers.some((name) => names('attacking').includes(name)),
  );
  if (!attack) return undefined;
  const hexes = attack.cells.map((cell) => view.cells[cell].label);
  const chargers = attack.attackers.filter((name) => names('charging').includes(name));
  const charge = chargers.length > 0 ? ['charge', ...chargers] : [];
  return ['attack', ...hexes, 'with', ...attack.attackers, ...charge].join(' ');
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * The target is named once, above the rows, so hits and flags need only their number.
 * @param {GameEvent} event
 */
function hitsOrFlags({ type, kind, hits, left, flags }) {
  if (type === 'hit' && kind !== 'general') return `${counted(hits, 'hit')}, leaving ${left}.`;
  return type === 'flagged' ? `${counted(flags, 'flag')}.` : undefined;
}

/** @type {Record<string, Questions>} */
const QUESTIONS = {
  'battle-cry': {
    reach: ({ arm }, from) => (arm === 'general' ? `reach general ${from}` : `reach ${from}`),
    strike: (_, from, to) => `attack ${from} ${to}`,
    force: ({ dice }) => (dice === 1 ? '1 die' : `${dice} dice`),
    gist: hitsOrFlags,
  },
  travelbattle: {
    reach: (_, from) => `reach ${from}`,
    strike: (_, from, to) => `shot ${from} ${to}`,
    force: ({ 'hits-on': [least] }) => (least ? `${least}+ to hit` : 'cannot hit'),
    verdict: { type: 'outcome', words: ({ text }) => text.slice(text.indexOf(': ') + 2) },
  },
  1815: {
    reach: ({ name }) => `reach ${name}`,
    strike: ({ name }, _, to) => `attack ${to} with ${name}`,
    force: ({ odds }) => odds,
    assault: (view) =>
      ['assign', 'charge'].includes(view.step) ? declaredAttack(view) : undefined,
    verdict: {
      type: 'combat',
      words: ({ result, meaning }, hasSequel) =>
        hasSequel ? `${result}: ${meaning}.` : 'No effect.',
    },
  },
};

/** @type {(game: string) => Questions} */
export const questionsOf = (game) => QUESTIONS[game] ?? {};
