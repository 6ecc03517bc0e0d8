// Attacks that are aimed by a click on the target alone, and then rolled in turn.

import { Draft } from './draft.js';
import { withVerb } from './offers.js';

/** @import { ReadonlyState } from '../wargame/index.js' */
/** @import { Offer, Offers } from './offers.js' */
/** @import { Order } from './session.js' */

/** @type {(a: Offer, b: Offer) => boolean} */
export const haveOneAttacker = (a, b) => a.draft === b.draft;

/**
 * Every attack that a step's picks lead to. The library's best come first, and of equals, those of
 * a unit with little else to fire at.
 * @type {(offers: Offers, picks: Offer[]) => Offer[]}
 */
function attacksOf(offers, picks) {
  const rated = picks.flatMap(({ draft, text, cell, warning }) => {
    const picked = warning ? undefined : draft.extended(text);
    if (!picked) return [];
    const ratings = new Map(
      picked.state.rate().map(({ action, rating }) => [picked.state.actionText(action), rating]),
    );
    const attacks = withVerb(offers.answers(picked), 'target');
    return attacks.map((attack) => ({
      attack: { ...attack, from: cell },
      rating: ratings.get(attack.text) ?? 0,
      choices: attacks.length,
    }));
  });
  rated.sort((a, b) => b.rating - a.rating || a.choices - b.choices);
  return rated.map(({ attack }) => attack);
}

/**
 * One attack on each cell: by a unit that has yet to aim, or else by the one that aimed last.
 * @type {(offers: Offers, picks: Offer[], aimed: Offer[]) => Offer[]}
 */
export function aimsOf(offers, picks, aimed) {
  const attacks = attacksOf(offers, picks);
  const by = (/** @type {Offer} */ aim) => attacks.filter((attack) => haveOneAttacker(attack, aim));
  const free = attacks.filter((attack) => !aimed.some((aim) => haveOneAttacker(attack, aim)));
  const ranked = [...free, ...[...aimed].reverse(), ...[...aimed].reverse().flatMap(by)];
  return ranked.filter((attack) => attack === ranked.find(({ cell }) => cell === attack.cell));
}

/** What must still hold for an aim to mean what it did. @type {(draft: Draft, cell?: number) => string} */
function situation({ view }, cell) {
  const targets = view.pieces.filter((piece) => piece.cell === cell).map(({ id }) => id);
  return [view.turn, view.phase, ...targets].join();
}

/** Attacks that a person has confirmed, and that wait for the one before them to be over. */
export class Volley {
  /** @type {Offer[]} */
  attacks = [];

  /**
   * The first that can still be made. One whose target has gone is passed over, and leaves its unit
   * free to aim again.
   * @param {ReadonlyState} state
   */
  next(state) {
    if (this.attacks.length === 0 || state.player !== this.attacks[0].draft.player)
      return undefined;
    const now = Draft.from(state);
    const at = this.attacks.findIndex(({ draft, text, cell }) => {
      const picked = now.afterAll(draft.texts);
      return picked?.legal.includes(text) && situation(picked, cell) === situation(draft, cell);
    });
    this.attacks = at < 0 ? [] : this.attacks.slice(at);
    return this.attacks.at(0);
  }

  /** @type {(state: ReadonlyState) => Order | undefined} */
  take(state) {
    const attack = this.next(state);
    if (!attack) return undefined;
    this.attacks.shift();
    return { texts: [...attack.draft.texts, attack.text], isConfirmed: true };
  }
}
