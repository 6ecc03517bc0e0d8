// A game at one screen: its record, who plays each side, and whose secrets may be shown.

import { CHANCE, REFEREE, SPECTATOR, WargameError } from '../wargame/index.js';
import { applyWithInterludes } from './interludes.js';

/** @import { GameRecord, Side, Viewer } from '../wargame/index.js' */
/** @import { Interlude } from './interludes.js' */

/** For each side, PERSON or the spec of a bot. @typedef {[string, string]} Seats */

/**
 * @typedef {object} Order
 * @property {string[]} texts Every answer, those to forced steps included.
 * @property {string} [goal] The hex to march to after them.
 * @property {boolean} isConfirmed Whether the person has seen its odds.
 */

export const PERSON = 'person';

/**
 * What a call returns, or undefined if the library refuses it.
 * @template T
 * @param {() => T} call
 */
export function unlessRefused(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof WargameError) return undefined;
    throw error;
  }
}

export class Session {
  /** Of two people, the one who has said that the screen is his. @type {Side | undefined} */
  #holder;

  /**
   * Where the cursor stood before each order. One order may be several actions.
   * @type {number[]}
   */
  #orders = [];

  /** Those that the record has passed and the screen has not. @type {Interlude[]} */
  #interludes = [];

  /** Whose view is shown when no one playing has anything to hide. @type {Viewer} */
  onlooker = SPECTATOR;

  /**
   * @param {GameRecord} record
   * @param {Seats} seats
   */
  constructor(record, seats) {
    this.record = record;
    this.state = record.state;
    this.rules = this.state.rules;
    this.description = this.rules.describe();
    this.seats = seats;
    this.people = /** @type {Side[]} */ ([0, 1]).filter((side) => seats[side] === PERSON);
    /** Whether it is from one viewer's own file, so that all else is a guess. */
    this.isGuess = this.state.knownTo !== REFEREE;
    if (this.isGuess) this.onlooker = this.state.knownTo;
    else if (this.people.length < 2) this.onlooker = this.people[0] ?? REFEREE;
    this.hasSecrets = this.description.secrets;
  }

  /** @returns {Interlude | undefined} */
  get interlude() {
    return this.#interludes[0];
  }

  /** Whether anyone's view may be shown. */
  get isOpen() {
    return this.people.length === 0 || this.state.isOver;
  }

  /** @returns {Viewer} */
  get viewer() {
    const { player } = this.state;
    if (this.interlude) return /** @type {Side} */ (this.interlude.state.player);
    if (this.isOpen) return this.onlooker;
    if (this.people.length === 1) return this.people[0];
    if (player !== 0 && player !== 1) return SPECTATOR;
    return !this.hasSecrets || player === this.#holder ? player : SPECTATOR;
  }

  /** @returns {'nothing' | 'machine' | 'hand-over' | 'person'} */
  get waitsFor() {
    const { player, isOver, mode } = this.state;
    if (this.interlude) return 'person';
    if (isOver) return 'nothing';
    if (!this.people.some((side) => side === player)) return 'machine';
    // A game may ask a question with one answer, to keep a person opposite from learning anything.
    if (this.people.length === 1 && !mode.askForced && this.state.legal().length === 1)
      return 'machine';
    return this.viewer === player ? 'person' : 'hand-over';
  }

  handOver() {
    this.#holder = /** @type {Side} */ (this.state.player);
  }

  /**
   * @param {number} action
   * @param {boolean} isForewarned Whether a person has seen the odds of the roll that comes next.
   */
  apply(action, isForewarned = false) {
    const { record, viewer } = this;
    // An interlude shows a player's own view, with no hand-over before it.
    const people = this.people.length === 2 && this.hasSecrets ? [] : this.people;
    if (people.length === 0) record.apply(action);
    else this.#interludes = applyWithInterludes(record, action, { people, viewer, isForewarned });
  }

  /** Carries out a person's order, as far as it goes. @param {Order} order */
  order({ texts, goal, isConfirmed }) {
    if (this.#interludes.shift()) return;
    const { player } = this.state;
    const stepwise = this.state.clone();
    stepwise.setMode({ askForced: true, explicitChance: true });
    this.#orders.push(this.record.cursor);
    for (const text of texts) {
      const action = unlessRefused(() => stepwise.parseAction(text));
      if (stepwise.player !== player || action === undefined || !stepwise.legal().includes(action))
        break;
      // The record takes forced steps by itself, and is then already past this one.
      if (stepwise.hash === this.state.hash) this.apply(action, isConfirmed);
      stepwise.apply(action);
    }
    stepwise.free();
    if (goal && this.state.player === player) this.#march(goal);
    if (this.state.player !== player && this.state.player !== CHANCE) this.#holder = undefined;
  }

  /**
   * The march is made on a copy first, so that its steps can have their interludes.
   * @param {string} goal
   */
  #march(goal) {
    const ahead = this.state.clone();
    for (const action of unlessRefused(() => ahead.march(goal))?.actions ?? []) this.apply(action);
    ahead.free();
  }

  get canUndo() {
    return this.waitsFor === 'person' && !this.interlude && this.record.canUndo;
  }

  /** Takes back the last order, or as much of it as the library allows. */
  undo() {
    const start = this.#orders.at(-1) ?? this.record.cursor;
    do this.record.undo();
    while (this.record.canUndo && (this.record.cursor > start || this.waitsFor !== 'person'));
    this.#orders.pop();
  }

  /** Goes back to an earlier point, for play to go on from there. @param {number} cursor */
  rewind(cursor) {
    this.record.seek(cursor);
    this.#orders = [];
    this.#interludes = [];
    this.#holder = undefined;
  }

  /** The person who would lose by resigning now, if any. */
  get resigner() {
    if (this.state.isOver || this.interlude) return undefined;
    return this.people.find((side) => side === this.viewer);
  }
}
