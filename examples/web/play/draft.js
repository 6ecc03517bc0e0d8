// An order that is being put together, on a copy of the game in which every secret is redrawn.
// The page looks ahead on such copies only, so nothing that it shows can betray a secret.

import { CHANCE } from '../wargame/index.js';
import { facesOf } from './chronicle.js';

/** @import { GameEvent, GameRecord, ReadonlyState, Side, State, View } from '../wargame/index.js' */

export const DONE = 'done';

export class Draft {
  /** @type {View | undefined} */
  #view;

  /** The drafts that go on from this one, by their last answer. @type {Map<string, Draft>} */
  #next = new Map();

  /**
   * @param {State} state
   * @param {Side} player
   * @param {{ before: Draft, text: string, events: GameEvent[] }} [last] The answer that led here,
   *   and what it made happen.
   */
  constructor(state, player, last) {
    this.state = state;
    this.player = player;
    this.events = last?.events ?? [];
    /** Each answer so far, with the draft that it answered. @type {{ draft: Draft, text: string }[]} */
    this.history = last ? [...last.before.history, { draft: last.before, text: last.text }] : [];
    this.texts = this.history.map(({ text }) => text);
  }

  /** An empty draft, as a player knows the game. @param {ReadonlyState} real */
  static from(real, player = /** @type {Side} */ (real.player)) {
    const state = real.clone();
    state.setMode({ askForced: true, explicitChance: true });
    state.resample(player, 1);
    return new Draft(state, player);
  }

  get view() {
    return (this.#view ??= this.state.view(this.player));
  }

  /** The text of each legal answer, if the pending step is the player's. */
  get legal() {
    const { state, player } = this;
    return state.player === player ? state.legal().map((action) => state.actionText(action)) : [];
  }

  /** The only answer to the pending step, if it is the player's and has just one. */
  get forced() {
    const legal = this.state.player === this.player ? this.state.legal() : [];
    return legal.length === 1 ? this.state.actionText(legal[0]) : undefined;
  }

  /** The draft with one more answer. It throws if the rules forbid that. @param {string} text */
  after(text) {
    let next = this.#next.get(text);
    if (!next) {
      const state = this.state.clone();
      const events = state.applyAndListen(text, this.player);
      next = new Draft(state, this.player, { before: this, text, events });
      this.#next.set(text, next);
    }
    return next;
  }

  /**
   * The draft with these answers, unless one of them is not legal in its turn.
   * @type {(texts: string[]) => Draft | undefined}
   */
  afterAll([text, ...rest]) {
    if (text === undefined) return this;
    return this.legal.includes(text) ? this.after(text).afterAll(rest) : undefined;
  }

  /**
   * The draft with one more answer, if that settles nothing yet: it picks a piece, say, or opens an
   * attack whose terms the player has still to choose.
   * @param {string} text
   * @returns {Draft | undefined}
   */
  extended(text) {
    if (text === DONE) return undefined;
    const next = this.after(text);
    const opensAttack = this.state.attackStage === 'outside' && next.state.attackStage === 'attack';
    const isQuiet = next.events.length === 0 || (opensAttack && !revealsAny(next.events));
    if (next.state.player !== this.player || !isQuiet) return undefined;
    return (next.forced && next.extended(next.forced)) || next;
  }

  /**
   * Whether an answer commits the player to the dice or secret picks of an attack.
   * @param {string} text
   */
  leadsToRoll(text) {
    if (this.state.attackStage === 'secret-pick') return false;
    // The tail of one attack is no commitment to the next.
    if (this.state.attackStage === 'attack' && this.after(text).state.attackStage === 'outside')
      return false;
    const { attackStage, player } = this.sequel(text);
    return attackStage === 'secret-pick' || (attackStage === 'attack' && player === CHANCE);
  }

  /** The state at the first roll, secret pick or real choice after an answer. @param {string} text */
  sequel(text) {
    let ahead = this.after(text);
    while (ahead.forced && ahead.state.attackStage !== 'secret-pick')
      ahead = ahead.after(ahead.forced);
    return ahead.state;
  }
}

/**
 * The answer that led to the pending secret picks, as the player to act knows the game. Its odds
 * cover every pair of picks, whoever has picked already.
 * @param {GameRecord} record
 * @returns {{ draft: Draft, text: string } | undefined}
 */
export function openingOfPicks(record) {
  if (record.state.attackStage !== 'secret-pick') return undefined;
  const earlier = record.clone();
  const isPicking = () => earlier.state.attackStage === 'secret-pick';
  while (isPicking() && earlier.cursor > 0) earlier.seek(earlier.cursor - 1);
  const player = /** @type {Side} */ (record.state.player);
  const since = record.events(player, earlier.eventCount(player));
  const isStale = since.some((event) => facesOf(event).length > 0);
  const opening =
    isPicking() || isStale
      ? undefined
      : {
          draft: Draft.from(earlier.state, player),
          text: record.action(earlier.cursor).text,
        };
  earlier.free();
  return opening;
}

/** On a draft, what these events reveal is only a guess. @param {GameEvent[]} events */
export const revealsAny = (events) => events.some((event) => event.type === 'revealed');
