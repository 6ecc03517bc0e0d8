// A person's pending decision, from the first click to the order that is given.

import { DONE, Draft } from './draft.js';
import { lastWord, verbOf } from './offers.js';

import { unlessRefused } from './session.js';

/** @import { ReadonlyState } from '../wargame/index.js' */
/** @import { Offer, Offers } from './offers.js' */
/** @import { Order } from './session.js' */

export class Decision {
  #offers;
  #give;
  #empty;

  /**
   * Each step of the draft, with the offer that led to it.
   * @type {{ draft: Draft, via?: Offer }[]}
   */
  #steps = [];

  /** The legal answers to the draft's step. @type {Offer[]} */
  answers = [];

  /** Those that have a place on the map, with the shortcuts. @type {Offer[]} */
  onMap = [];

  /** An attack whose odds are shown, and that waits to be confirmed. @type {Offer | undefined} */
  armed;

  /**
   * @param {ReadonlyState} state
   * @param {Offers} offers
   * @param {(order: Order) => void} give Carries out the order.
   */
  constructor(state, offers, give) {
    this.#offers = offers;
    this.#give = give;
    this.#empty = Draft.from(state);
    this.#goTo([{ draft: this.#empty }]);
  }

  get draft() {
    return this.#steps[this.#steps.length - 1].draft;
  }

  /** The cells that can be clicked, in order. */
  get cells() {
    return [...new Set(this.onMap.flatMap(({ cell }) => cell ?? []))].sort((a, b) => a - b);
  }

  get canGoBack() {
    return this.armed !== undefined || this.#steps.length > 1;
  }

  back() {
    if (this.armed) this.armed = undefined;
    else if (this.canGoBack) this.#goTo(this.#steps.slice(0, -1));
  }

  /** @param {{ draft: Draft, via?: Offer }[]} steps */
  #goTo(steps) {
    this.#steps = steps;
    this.armed = undefined;
    this.answers = this.#offers.answers(this.draft);
    const placed = [...this.#offers.shortcuts(this.draft, this.answers), ...this.answers];
    this.onMap = placed.filter(({ cell }) => cell !== undefined);
  }

  /** What else the piece that was just picked could do, such as form Square in place of moving. */
  get alternatives() {
    const { via } = this.#steps[1] ?? {};
    if (this.#steps.length !== 2 || via?.cell === undefined) return [];
    return this.#offers
      .answers(via.draft)
      .filter((offer) => offer.cell === via.cell && verbOf(offer) !== verbOf(via));
  }

  /**
   * The picks that a player may turn to, by dropping the draft or by halting a piece that has
   * moved.
   */
  #otherPicks() {
    const halted = unlessRefused(() => this.#empty.after(DONE));
    const isSamePhase = halted?.events.length === 0 && halted.view.phase === this.#empty.view.phase;
    const drafts = [
      ...(this.#steps.length > 1 ? [this.#empty] : []),
      ...(halted && isSamePhase ? [halted] : []),
    ];
    const picked = this.#steps[1]?.via;
    return drafts
      .flatMap((draft) => this.#offers.answers(draft))
      .filter((offer) => offer.sign !== 'go' && offer.text !== picked?.text);
  }

  /** What a click on a cell may mean. @param {number} cell */
  meanings(cell) {
    const here = this.onMap.filter((offer) => offer.cell === cell);
    // A cheapest path comes before a single step to the same cell.
    const direct = here.filter((offer) => offer === here.find(({ text }) => text === offer.text));
    const others = this.#otherPicks().filter(
      (offer) => offer.cell === cell && !direct.some(({ text }) => text === offer.text),
    );
    const all = [...direct, ...others];
    // Taking up a piece settles nothing, so it need not be weighed against its alternatives.
    const [first] = all;
    const isLeading = (/** @type {Offer} */ offer) =>
      offer === first || (offer.draft === first.draft && verbOf(offer) !== verbOf(first));
    return first?.sign === 'pick' && all.every(isLeading) && first.draft.extended(first.text)
      ? [first]
      : all;
  }

  /**
   * Whether an offer commits the player to an attack, whose odds he should see first.
   * @param {Offer} offer
   */
  isAttack({ draft, text, route }) {
    return !route && !draft.extended(text) && draft.leadsToRoll(text);
  }

  /** Goes through steps that have one answer, as far as the odds of the attack that they make. */
  armForced() {
    while (!this.armed && this.answers.length === 1) {
      const [offer] = this.answers;
      const extended = offer.draft.extended(offer.text);
      if (extended) this.#goTo([{ draft: extended }]);
      else this.armed = offer;
    }
  }

  /** Adds an offer to the draft, shows its odds, or gives the order. @param {Offer} offer */
  take(offer) {
    const { draft, text, route } = offer;
    const extended = route ? undefined : draft.extended(text);
    if (extended) {
      const kept = this.#steps.findIndex((step) => step.draft === draft);
      this.#goTo([...this.#steps.slice(0, Math.max(kept, 0) + 1), { draft: extended, via: offer }]);
    } else if (this.armed?.text !== text && this.isAttack(offer)) {
      this.armed = offer;
    } else if (route) {
      this.#give({ texts: draft.texts, goal: lastWord(text), isConfirmed: false });
    } else {
      this.#give({ texts: [...draft.texts, text], isConfirmed: this.armed?.text === text });
    }
  }
}
