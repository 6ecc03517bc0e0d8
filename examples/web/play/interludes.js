// The library makes an attack by itself when a player has no other choice. These are the moments
// before such attacks, so that the screen can stop there and show him the odds.

import { facesOf } from './chronicle.js';
import { Draft } from './draft.js';

/** @import { GameRecord, Side, State, Viewer } from '../wargame/index.js' */

/**
 * @typedef {object} Interlude
 * @property {State} state As it stood, with one answer open.
 * @property {number} eventCount How many events had been seen by then.
 */

/**
 * Applies an action to a record, and returns the interludes that it passed.
 * @param {GameRecord} record
 * @param {number} action
 * @param {{ people: Side[], viewer: Viewer, isForewarned: boolean }} audience `isForewarned` is
 *   whether the odds of the next roll have been shown already.
 */
export function applyWithInterludes(record, action, { people, viewer, isForewarned }) {
  const stepwise = record.state.clone();
  stepwise.setMode({ ...record.state.mode, askForced: true });
  let eventCount = record.eventCount(viewer);
  record.apply(action);

  /** @type {Interlude[]} */
  const interludes = [];
  for (;;) {
    const events = stepwise.applyAndListen(action, viewer);
    eventCount += events.length;
    isForewarned &&= events.every((event) => facesOf(event).length === 0);
    if (stepwise.isOver || stepwise.hash === record.state.hash) break;
    [action] = stepwise.legal();
    const isPersons = people.some((side) => side === stepwise.player);
    if (isForewarned || !isPersons || stepwise.attackStage !== 'outside') continue;
    isForewarned = Draft.from(stepwise).leadsToRoll(stepwise.actionText(action));
    if (isForewarned) interludes.push({ state: stepwise.clone(), eventCount });
  }
  stepwise.free();
  return interludes;
}
