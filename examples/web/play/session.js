// A game at one screen: its record, who plays each side, and whose secrets may be shown.

import { REFEREE, SPECTATOR, WargameError } from '../wargame/index.js';
import { Volley } from './aims.js';
import { DONE } from './draft.js';
import { interludesAfter, whoseTurn } from './interludes.js';

/** @import { GameRecord, ReadonlyState, Side, Viewer } from '../wargame/index.js' */
/** @import { Interlude } from './interludes.js' */

/** For each side, PERSON or the spec of a bot. @typedef {[string, string]} Seats */

/**
 * @typedef {object} Order
 * @property {string[]} texts Every answer, those to forced steps included.
 * @property {string} [goal] The hex to march to after them.
 * @property {boolean} isConfirmed Whether the person has seen its odds.
 */

export const PERSON = 'person';

/** The record's tags: who plays each side, and how far the screen has come in a person's turn. */
const SEATS = 'page-seats';
const PROGRESS = 'page-turn';

/** Who played each side of a saved game, if it says. @param {GameRecord} record */
export function seatsOf(record) {
  const seats = record.tags().get(SEATS)?.split(' ');
  return seats?.length === 2 ? seats : undefined;
}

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

/**
 * Whether the button for being done says that it ends the turn.
 * @type {(state: ReadonlyState, player: Side) => boolean}
 */
const endsTurn = (state, player) =>
  state.viewWithoutMap(player).legal.some(({ text, ends }) => text === DONE && ends === 'turn');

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

  /**
   * A record cannot undo past a draw or a change of player. So while the screen stops short of
   * those, the last action is in this copy only.
   * @type {GameRecord | undefined}
   */
  #ahead;

  /** The person who has given an order in this turn, and must end it. @type {Side | undefined} */
  #mover;

  /** Whether he has pressed a button that ends it. */
  #hasEnded = false;

  volley = new Volley();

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
    /** Whether two people take turns at the screen, and must not see each other's view. */
    this.isGuarded = this.people.length === 2 && this.description.secrets;
    this.#findPlace();
    /** Whether the bots wait. They do at first if to play on would cut the record short. */
    this.isPaused = this.waitsFor === 'machine' && record.cursor < record.length;
  }

  /** The record as text, with all that is needed to go on from what the screen shows. */
  save() {
    const { shown } = this;
    const mover = this.#interludes.find(({ ending }) => ending)?.side ?? this.#mover;
    const progress = `${shown.cursor} ${mover} ${this.#interludes.length}`;
    shown.setTag(SEATS, this.seats.join(' '));
    shown.setTag(PROGRESS, mover === undefined ? undefined : progress);
    return shown.save();
  }

  /** Goes back to where the screen stood when the record was saved. */
  #findPlace() {
    const { record } = this;
    const [cursor, mover, waiting] = record.tags().get(PROGRESS)?.split(' ').map(Number) ?? [];
    if (cursor !== record.cursor || record.divergence) return;
    this.#mover = this.people.find((side) => side === mover);
    const action = waiting > 0 && cursor > 0 ? record.action(cursor - 1).action : undefined;
    if (this.#mover === undefined || action === undefined) return;
    record.seek(cursor - 1);
    this.apply(action);
    while (this.#interludes.length > waiting) this.goOn();
  }

  /** The record that the screen shows, or the start of. */
  get shown() {
    return this.#ahead ?? this.record;
  }

  /** @returns {Interlude | undefined} */
  get interlude() {
    return this.#interludes[0];
  }

  /** Whether anyone's view may be shown. */
  get isOpen() {
    return this.people.length === 0 || this.state.isOver;
  }

  /** Who is to act on the screen. */
  get #player() {
    return this.interlude?.side ?? this.state.player;
  }

  /** @returns {Viewer} */
  get viewer() {
    const player = this.#player;
    // The defender may have had the last word. The screen need not go back for one button.
    if (this.interlude) return this.isGuarded ? (this.#holder ?? SPECTATOR) : this.interlude.side;
    if (this.isOpen) return this.onlooker;
    if (this.people.length === 1) return this.people[0];
    if (player !== 0 && player !== 1) return SPECTATOR;
    return !this.isGuarded || player === this.#holder ? player : SPECTATOR;
  }

  /** @returns {'nothing' | 'machine' | 'hand-over' | 'person' | 'end-turn'} */
  get waitsFor() {
    const { player, isOver, mode } = this.state;
    if (this.interlude && this.viewer === SPECTATOR) return 'hand-over';
    if (this.interlude) return this.interlude.ending ? 'end-turn' : 'person';
    if (isOver) return 'nothing';
    if (this.volley.next(this.state)) return 'machine';
    if (!this.people.some((side) => side === player)) return 'machine';
    // A game may ask a question with one answer, to keep a person opposite from learning anything.
    if (this.people.length === 1 && !mode.askForced && this.state.legal().length === 1)
      return 'machine';
    return this.viewer === player ? 'person' : 'hand-over';
  }

  handOver() {
    this.#holder = /** @type {Side} */ (this.#player);
  }

  /**
   * @param {number} action
   * @param {boolean} isForewarned Whether a person has seen the odds of the roll that comes next.
   */
  apply(action, isForewarned = false) {
    this.#commit();
    const { record, people, isGuarded } = this;
    const mover = this.#mover;
    const viewer = (isGuarded ? (this.#holder ?? mover) : undefined) ?? this.viewer;
    // The odds of an attack show a player's own view, with no hand-over before them.
    const attackers = isGuarded ? [] : people;
    const eventCount = record.eventCount(viewer);
    const audience = { viewer, eventCount, attackers, isForewarned, mover };
    this.#interludes = people.length > 0 ? interludesAfter(this.state, action, audience) : [];
    if (this.interlude?.isUndoable) this.#ahead = record.clone();
    this.shown.apply(action);
    const isPassed = this.#interludes.some(({ ending, asksMore }) => ending && !asksMore);
    if (this.#hasEnded) this.#skipEnding();
    if (isPassed) this.#forgetTurn();
  }

  /** Passes the interlude that is shown. */
  goOn() {
    if (this.#interludes.shift()?.ending) this.#hasEnded = this.#mover !== undefined;
    this.#commit();
  }

  /** Gives the record the action that was held back, if any. */
  #commit() {
    if (!this.#ahead) return;
    this.record.apply(this.#ahead.action(this.record.cursor).text);
    this.#dropAhead();
    for (const interlude of this.#interludes) interlude.isUndoable = false;
  }

  #dropAhead() {
    this.#ahead?.free();
    this.#ahead = undefined;
  }

  /** A person who has pressed "End turn" is not asked to press it again. */
  #skipEnding() {
    if (this.interlude?.ending) this.goOn();
    this.#interludes = this.#interludes.filter(({ ending }) => !ending);
    this.#hasEnded = this.#mover !== undefined;
  }

  #forgetTurn() {
    this.#mover = undefined;
    this.#hasEnded = false;
  }

  /** Carries out a person's order, as far as it goes. @param {Order} order */
  order({ texts, goal, isConfirmed }) {
    if (this.interlude) return this.goOn();
    const player = /** @type {Side} */ (this.state.player);
    if (whoseTurn(this.state) === player) this.#mover = player;
    const stepwise = this.state.clone();
    stepwise.setMode({ askForced: true, explicitChance: true });
    this.#orders.push(this.record.cursor);
    for (const text of texts) {
      const action = unlessRefused(() => stepwise.parseAction(text));
      if (stepwise.player !== player || action === undefined || !stepwise.legal().includes(action))
        break;
      // The record takes forced steps by itself, and is then already past this one.
      if (stepwise.hash === this.state.hash) this.apply(action, isConfirmed);
      if (text === DONE && endsTurn(stepwise, player)) this.#skipEnding();
      stepwise.apply(action);
    }
    stepwise.free();
    if (goal && !this.interlude && this.state.player === player) this.#march(goal);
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
    return this.interlude
      ? this.#ahead !== undefined
      : this.waitsFor === 'person' && this.record.canUndo;
  }

  /** Takes back the last order, or as much of it as the library allows. */
  undo() {
    const start = this.#orders.pop() ?? this.record.cursor;
    if (this.#ahead) this.#dropAhead();
    else this.record.undo();
    this.#interludes = [];
    this.#hasEnded = false;
    while (this.record.canUndo && (this.record.cursor > start || this.waitsFor !== 'person'))
      this.record.undo();
  }

  /** Goes back to an earlier point, for play to go on from there. @param {number} cursor */
  rewind(cursor) {
    this.record.seek(cursor);
    this.volley = new Volley();
    this.#orders = [];
    this.#interludes = [];
    this.#holder = undefined;
    this.isPaused = false;
    this.#dropAhead();
    this.#forgetTurn();
  }

  /** The person who would lose by resigning now, if any. */
  get resigner() {
    if (this.state.isOver || this.interlude) return undefined;
    return this.people.find((side) => side === this.viewer);
  }
}
