// The exact chance of each verdict of an attack, by following every fall of the dice. The library's
// own odds part results by the position that they lead to, which is too fine where that holds each
// unit's die, and says too little where the loser has still to choose his losses.

import { CHANCE } from '../wargame/index.js';
import { DONE } from './draft.js';

/** @import { GameEvent, Side, State } from '../wargame/index.js' */
/** @import { Row, Table } from './odds.js' */
/** @import { Verdict } from './questions.js' */

/** Enough for six dice. */
const MOST_WAYS = 50_000;

/**
 * Applies an action, and plays on to the next roll or real choice. Any offer to change the dice
 * before the verdict is declined.
 * @param {State} state
 * @param {number | string} action
 * @param {Side} viewer
 * @param {Verdict} verdict
 */
function playOn(state, action, viewer, verdict) {
  const isRoll = state.player === CHANCE;
  const events = state.applyAndListen(action, viewer);
  let declined = false;
  while (state.player >= 0 && !(isRoll && state.attackStage === 'outside')) {
    const answers = state.legal().map((each) => state.actionText(each));
    const isChoice = answers.length > 1;
    const isOpen =
      state.attackStage === 'attack' && !events.some(({ type }) => type === verdict.type);
    if (isChoice && !(isOpen && answers.includes(DONE))) break;
    declined ||= isChoice;
    events.push(...state.applyAndListen(isChoice ? DONE : answers[0], viewer));
  }
  return { events, declined };
}

/**
 * A row for every way that the dice can fall, or nothing if the attack ends without such a verdict.
 * @type {(start: State, attack: string, verdict: Verdict) => Table | undefined}
 */
export function tally(start, attack, verdict) {
  const viewer = /** @type {Side} */ (start.player);
  const opened = start.clone();
  /** @type {Table} */
  const table = {
    given: [],
    events: playOn(opened, attack, viewer, verdict).events,
    modifiers: [],
    rules: [],
    rows: [],
  };

  /**
   * @type {(state: State, chance: Pick<Row, 'numerator' | 'denominator'>, ways: number) => boolean}
   */
  function follow(state, chance, ways) {
    if (state.player !== CHANCE || state.attackStage === 'outside') return false;
    const outcomes = state.outcomes();
    if (ways * outcomes.length > MOST_WAYS)
      throw new RangeError('there are too many dice to follow');
    const denominator = chance.denominator * outcomes.reduce((sum, { weight }) => sum + weight, 0n);
    return outcomes.every(({ outcome, weight }) => {
      const next = state.clone();
      const branch = { numerator: chance.numerator * weight, denominator };
      const { events, declined } = playOn(next, outcome, viewer, verdict);
      const at = events.findIndex(({ type }) => type === verdict.type);
      table.isUnamended ||= declined;
      if (at >= 0) {
        const hasSequel =
          next.attackStage !== 'outside' || events.slice(at + 1).some((event) => 'piece' in event);
        table.modifiers = events[at].modifiers ?? [];
        table.rules = events[at].rules;
        table.rows.push({
          ...branch,
          text: verdict.words(events[at], hasSequel),
          isExample: false,
        });
      }
      const isFollowed = at >= 0 || follow(next, branch, ways * outcomes.length);
      next.free();
      return isFollowed;
    });
  }
  return follow(opened, { numerator: 1n, denominator: 1n }, 1) ? table : undefined;
}
