// Boils the odds of an attack down to rows that a player can read. The fractions stay exact.

import { facesOf } from './chronicle.js';
import { revealsAny } from './draft.js';
import { questionsOf } from './questions.js';
import { tally } from './tally.js';

/** @import { GameEvent, Modifier, OddsResult, State } from '../wargame/index.js' */
/** @import { Questions } from './questions.js' */

/**
 * @typedef {object} Row
 * @property {bigint} numerator
 * @property {bigint} denominator
 * @property {string} text
 * @property {boolean} isExample The text tells one of several ways in which it comes about.
 */

/**
 * @typedef {object} Table
 * @property {string[]} given The secret picks that lead to it.
 * @property {GameEvent[]} events What happens before the roll.
 * @property {Modifier[]} modifiers
 * @property {string[]} rules Those of the roll.
 * @property {Row[]} rows
 * @property {boolean} [isUnamended] The rows suppose that no one takes an offer to roll again.
 */

/** @typedef {{ tables: Table[], isGuess: boolean }} Forecast */

/** Once one of these is heard, the attack is over. */
const AFTERMATH = ['turn', 'player-turn', 'discarded', 'drew'];

/**
 * An event's sentence, without the list of modifiers that is shown beside it.
 * @param {GameEvent} event
 */
export function bareText({ text, modifiers = [] }) {
  const list = modifiers.map(({ value, text }) => `${signed(value)} ${text}`).join(', ');
  return text.replace(` (${list})`, '');
}

/** @type {(value: number) => string} */
export const signed = (value) => (value < 0 ? `${value}` : `+${value}`);

/** Tells a run of like events once, with their number. @param {GameEvent[]} events */
export function withRepeatsCounted(events) {
  const alike = (/** @type {number} */ a, /** @type {number} */ b) =>
    events[a]?.text === events[b]?.text && !events[a].faces;
  return events.flatMap((event, first) => {
    if (alike(first, first - 1)) return [];
    let times = 1;
    while (alike(first, first + times)) times++;
    return times > 1 ? { ...event, text: `${event.text} (×${times})` } : event;
  });
}

/** @type {(events: GameEvent[], gist: Questions['gist']) => string} */
function sentences(events, gist) {
  const end = events.findIndex((event) => AFTERMATH.includes(event.type));
  return withRepeatsCounted(end < 0 ? events : events.slice(0, end))
    .map((event) => gist?.(event) ?? bareText(event))
    .join(' ');
}

/** @type {(a: bigint, b: bigint) => bigint} */
const commonFactor = (a, b) => (b === 0n ? a : commonFactor(b, a % b));

/** @type {(row: Row, other?: Pick<Row, 'numerator' | 'denominator'>) => Row} */
function sum(row, other = { numerator: 0n, denominator: 1n }) {
  const numerator = row.numerator * other.denominator + other.numerator * row.denominator;
  const denominator = row.denominator * other.denominator;
  const factor = commonFactor(numerator, denominator);
  return { ...row, numerator: numerator / factor, denominator: denominator / factor };
}

/** @type {(row: Row) => number} */
export const chanceOf = ({ numerator, denominator }) =>
  Number((numerator * 10n ** 9n) / denominator) / 1e9;

/** @type {(event: GameEvent) => boolean} */
const isIdleRoll = (event) => facesOf(event).length > 0 && (event.result ?? 'none') === 'none';

/** @type {(result: OddsResult, gist: Questions['gist']) => Row} */
function rowOf({ numerator, denominator, events, example }, gist) {
  const certain = sentences(
    events.filter((event) => !event.faces),
    gist,
  );
  const isBlank =
    !certain && example.every((event) => isIdleRoll(event) || AFTERMATH.includes(event.type));
  const text = certain || (isBlank ? 'No effect.' : sentences(example, gist));
  return {
    numerator: BigInt(numerator),
    denominator: BigInt(denominator),
    text,
    isExample: !certain && !isBlank,
  };
}

/**
 * Adds up the rows that read alike, and puts the likeliest first.
 * @type {(table: Table) => Table}
 */
function merged(table) {
  /** @type {Map<string, Row>} */
  const rows = new Map();
  for (const row of table.rows) rows.set(row.text, sum(row, rows.get(row.text)));
  return { ...table, rows: [...rows.values()].sort((a, b) => chanceOf(b) - chanceOf(a)) };
}

/** @type {(state: State, attack: string) => Forecast} */
export function forecastOf(state, attack) {
  const { verdict, gist } = questionsOf(state.rules.describe().game);
  const tallied = verdict && tally(state, attack, verdict);
  const tables = tallied
    ? [tallied]
    : state.odds(attack).tables.map(({ results, ...rest }) => ({
        ...rest,
        rules: results[0]?.example[0]?.rules ?? [],
        rows: results.map((result) => rowOf(result, gist)),
      }));
  return { tables: tables.map(merged), isGuess: tables.some((table) => revealsAny(table.events)) };
}
