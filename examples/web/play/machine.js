// Plays every step that is no person's, at a pace that a person can follow.

import { facesOf } from './chronicle.js';
import { PERSON } from './session.js';

/** @import { GameEvent, ReadonlyState } from '../wargame/index.js' */
/** @import { Staff } from './staff.js' */
/** @import { Session } from './session.js' */

/** Milliseconds for a person to take in an event. @param {GameEvent} event */
function timeToSee(event) {
  if (facesOf(event).length > 0) return 1500;
  if (event.type === 'played') return 1000;
  return 'cost' in event ? 140 : 380;
}

/** Rolls for a game that was begun with real dice. @param {ReadonlyState} state */
function randomOutcome(state) {
  const outcomes = state.outcomes();
  let ticket = Math.random() * outcomes.reduce((sum, { weight }) => sum + Number(weight), 0);
  return (outcomes.find(({ weight }) => (ticket -= Number(weight)) < 0) ?? outcomes[0]).outcome;
}

export class Machine {
  #session;
  #staff;

  /** Counts the runs, so that one that has been stopped can tell. */
  #run = 0;
  #isHurried = false;

  /**
   * @param {Session} session
   * @param {Staff} staff
   * @param {number} slowness Multiplies the pauses.
   */
  constructor(session, staff, slowness) {
    this.#staff = staff;
    this.#session = session;
    this.slowness = slowness;
  }

  /**
   * Plays until a person is to act, the game ends, or `stop` is called.
   * @param {GameEvent[]} news What has just happened, and needs time to be seen.
   * @param {(isLast: boolean) => void} onAction Called when there is something new to show.
   */
  async play(news, onAction) {
    const run = ++this.#run;
    this.#isHurried = false;
    const session = this.#session;
    const { record } = session;
    while (session.waitsFor === 'machine') {
      const pause = this.isPausing ? this.slowness * Math.max(0, ...news.map(timeToSee)) : 0;
      const [action] = await Promise.all([
        this.#choose(),
        pause > 0 && new Promise((resume) => setTimeout(resume, pause)),
      ]);
      if (run !== this.#run) return;
      const { viewer } = session;
      const seen = record.eventCount(viewer);
      const attack = session.volley.take(session.state);
      if (attack) session.order(attack);
      else session.apply(action);
      news = record.events(viewer, seen);
      const isLast = session.waitsFor !== 'machine';
      if (isLast || news.length > 0) onAction(isLast);
    }
  }

  get isPausing() {
    return this.slowness > 0 && !this.#isHurried;
  }

  /** Leaves out the pauses for the rest of this run. */
  hurry() {
    this.#isHurried = true;
  }

  stop() {
    this.#run++;
  }

  /** @returns {Promise<number> | number} */
  #choose() {
    const { state, seats } = this.#session;
    const { player } = state;
    if (player !== 0 && player !== 1) return randomOutcome(state);
    const spec = seats[player];
    return spec === PERSON ? state.legal()[0] : this.#staff.choose(state, spec);
  }
}
