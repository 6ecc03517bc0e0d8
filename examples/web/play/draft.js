// An order that is being put together, on a copy of the game in which every secret is redrawn.
// The page looks ahead on such copies only, so nothing that it shows can betray a secret.

import { CHANCE } from '../wargame/index.js';
import { facesOf } from './chronicle.js';

/** @import { GameEvent, GameRecord, ReadonlyState, Side, State, View } from '../wargame/index.js' */

export const DONE = 'done';

export class Draft {
  /** @type {View | undefined} */
  #view;

  /**
   * @param {State} state
   * @param {Side} player
   * @param {string[]} texts The answers so far.
   * @param {GameEvent[]} events What the last of them made happen.
   */
  constructor(state, player, texts = [], events = []) {
    this.state = state;
    this.player = player;
    this.texts = texts;
    this.events = events;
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

  /** The only answer to the pending step, if it is the player's and has just one. */
  get forced() {
    const legal = this.state.player === this.player ? this.state.legal() : [];
    return legal.length === 1 ? this.state.actionText(legal[0]) : undefined;
  }

  /** The draft with one more answer. It throws if the rules forbid that. @param {string} text */
  after(text) {
    const state = this.state.clone();
    const events = state.applyAndListen(text, this.player);
    return new Draft(state, this.player, [...this.texts, text], events);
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
    let ahead = this.after(text);
    // The tail of one attack is no commitment to the next.
    if (this.state.attackStage === 'attack' && ahead.state.attackStage === 'outside') return false;
    while (ahead.forced && ahead.state.attackStage !== 'secret-pick')
      ahead = ahead.after(ahead.forced);
    const { attackStage, player } = ahead.state;
    return attackStage === 'secret-pick' || (attackStage === 'attack' && player === CHANCE);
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
