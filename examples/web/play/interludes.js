// The library plays on by itself until someone has a choice. These are the moments that it passes
// and the screen stops at: before an attack that a person must make, and at the end of his turn.

import { CHANCE, SPECTATOR } from '../wargame/index.js';
import { facesOf, isHeading } from './chronicle.js';
import { Draft, revealsAny } from './draft.js';

/** @import { GameEvent, Player, ReadonlyState, Side, State, View, Viewer } from '../wargame/index.js' */

/**
 * @typedef {object} Moment
 * @property {State} state At a step, however few its answers, or before a roll or a draw.
 * @property {GameEvent[]} events What has happened since the moment before.
 * @property {boolean} isUndoable Whether only one player has acted so far, and learnt nothing.
 */

/**
 * @typedef {object} Interlude
 * @property {State} state
 * @property {Side} side Whose attack or turn it is.
 * @property {number} eventCount How many events had been seen by then.
 * @property {boolean} isUndoable
 * @property {Partial<View>} [ending] At the end of a turn: what to show in place of the next one.
 * @property {boolean} [asksMore] Whether that turn has a question to come, about its draw.
 */

/**
 * @typedef {object} Audience
 * @property {Viewer} viewer
 * @property {number} eventCount How many events he has seen so far.
 * @property {Side[]} attackers Those who are shown the odds of an attack that they must make.
 * @property {boolean} isForewarned Whether the odds of the next roll have been shown already.
 * @property {Side} [mover] The person whose turn it is.
 */

/** @type {(events: GameEvent[]) => boolean} */
const rollsAny = (events) => events.some((event) => facesOf(event).length > 0);

/** @param {GameEvent[]} events */
function beforeHeading(events) {
  const at = events.findIndex(isHeading);
  return at < 0 ? events : events.slice(0, at);
}

/**
 * Before the first turn, as the armies are set up, it is the turn of whoever is asked.
 * @type {(state: ReadonlyState) => Player}
 */
export function whoseTurn(state) {
  if (state.isOver) return state.player;
  const { turn, active } = state.viewWithoutMap(SPECTATOR);
  return turn === 0 ? state.player : active;
}

/**
 * Takes a step's only answer, or the game's own roll, on a copy.
 * @type {(before: ReadonlyState, viewer: Viewer) => { state: State, events: GameEvent[] }}
 */
function playOn(before, viewer) {
  const state = before.clone();
  if (state.player !== CHANCE)
    return { state, events: state.applyAndListen(state.legal()[0], viewer) };
  // Only a roll moves the generator on, and only an outcome that is applied can be listened to.
  const heard = before.clone();
  const events = heard.applyAndListen(state.roll(), viewer);
  heard.free();
  return { state, events };
}

/**
 * Every moment that an action leads through, on copies that roll as the game will.
 * @type {(start: ReadonlyState, action: number, viewer: Viewer) => Moment[]}
 */
function momentsAfter(start, action, viewer) {
  const goal = start.clone();
  goal.apply(action);
  const { hash } = goal;
  goal.free();

  /** @type {Moment[]} */
  const moments = [];
  let isUndoable = true;
  let state = start.clone();
  state.setMode({ ...start.mode, askForced: true, explicitChance: true });
  let events = state.applyAndListen(action, viewer);
  for (;;) {
    isUndoable &&= !revealsAny(events);
    moments.push({ state, events, isUndoable });
    if (state.isOver || state.hash === hash) return moments;
    isUndoable &&= state.player === start.player;
    ({ state, events } = playOn(state, viewer));
  }
}

/** @type {(state: ReadonlyState, mover: Side) => boolean} */
function isLastQuestion(state, mover) {
  return state.legal().every((action) => {
    const after = state.clone();
    after.setMode({});
    after.apply(action);
    const isPassed = whoseTurn(after) !== mover;
    after.free();
    return isPassed;
  });
}

/**
 * Where a turn ends among some moments, or -1. The cards that close it are drawn after that, even
 * if the player must then say which to keep.
 * @type {(moments: Moment[], mover: Side) => number}
 */
function endOfTurn(moments, mover) {
  /** @type {(at: number) => boolean} */
  const followsDraw = (at) =>
    at > 0 &&
    moments[at - 1].state.player === CHANCE &&
    moments[at - 1].state.attackStage === 'outside' &&
    !rollsAny(beforeHeading(moments[at].events));
  const last = moments.length - 1;
  const { state: reached } = moments[last];
  let end = moments.findIndex(({ state }) => whoseTurn(state) !== mover);
  if (end < 0 && followsDraw(last) && reached.player === mover && isLastQuestion(reached, mover))
    end = last;
  while (followsDraw(end)) end--;
  return end;
}

/** @type {(before: ReadonlyState, side: Side) => Partial<View>} */
function endingAfter(before, side) {
  const { turn, phase, info } = before.viewWithoutMap(side);
  return { turn, phase, info, active: side, player: side, legal: [], ending: 'playing' };
}

/**
 * The interludes that an action would pass, in order.
 * @type {(start: ReadonlyState, action: number, audience: Audience) => Interlude[]}
 */
export function interludesAfter(start, action, audience) {
  const { viewer, attackers, mover } = audience;
  let { eventCount, isForewarned } = audience;
  const moments = momentsAfter(start, action, viewer);
  const end = mover === undefined ? -1 : endOfTurn(moments, mover);

  /** @type {Interlude[]} */
  const interludes = [];
  for (const [at, moment] of moments.entries()) {
    const { state, events } = moment;
    const isUndoable = moment.isUndoable && start.player === mover;
    // Once the game is decided for good, there is no turn to hand over.
    if (mover !== undefined && at === end && (isUndoable || !moments.at(-1)?.state.isOver)) {
      interludes.push({
        state: state.clone(),
        side: mover,
        eventCount: eventCount + beforeHeading(events).length,
        isUndoable,
        ending: endingAfter(moments[at - 1]?.state ?? start, mover),
        asksMore: moments.every((each) => whoseTurn(each.state) === mover),
      });
    }
    eventCount += events.length;
    isForewarned &&= !rollsAny(events);
    const side = attackers.find((each) => each === state.player);
    const isPassed = at < moments.length - 1 && state.attackStage === 'outside';
    if (isForewarned || side === undefined || !isPassed) continue;
    isForewarned = Draft.from(state).leadsToRoll(state.actionText(state.legal()[0]));
    if (isForewarned) interludes.push({ state: state.clone(), side, eventCount, isUndoable });
  }
  for (const { state } of moments) state.free();
  return interludes;
}
