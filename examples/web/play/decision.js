// A person's pending decision, from the first click to the order that is given.

import { haveOneAttacker } from './aims.js';
import { DONE, Draft } from './draft.js';
import { wholeStack } from './marches.js';
import { verbOf, withVerb } from './offers.js';
import { marked, questionsOf } from './questions.js';
import { OrdersGiven, takingBack, unpicks } from './second-thoughts.js';
import { shortcutsAt } from './shortcuts.js';
import { Split } from './split.js';

/** @import { GameRecord, ReadonlyState } from '../wargame/index.js' */
/** @import { Offer, Offers } from './offers.js' */
/** @import { Plan } from './plans.js' */
/** @import { Shortcuts } from './shortcuts.js' */

/**
 * What has been put together after a click. Back returns to the one before.
 * @typedef {object} Step
 * @property {Draft} draft
 * @property {Offer[]} [aimed] The attacks that wait to be confirmed, if that click changed them.
 * @property {Offer[]} [stack] The picks of the pieces that are to move together.
 * @property {boolean} [isPiecemeal] Whether a brigade is to be placed a piece at a time.
 * @property {boolean} [isSplit] Whether steppers made the draft.
 * @property {Offer} [via]
 */

const DROPPING = 'The order that you have begun will be dropped.';

/** @type {(offer: Offer, index: number, all: Offer[]) => boolean} */
const isFirstOfItsText = (offer, index, all) =>
  all.findIndex(({ text }) => text === offer.text) === index;

/** The draft once its piece has stopped or its attack is closed. @type {(draft: Draft) => Draft | undefined} */
function closed(draft) {
  const done = draft.view.legal.find(({ text }) => text === DONE);
  if (done?.ends !== 'move' || done.warning) return undefined;
  const next = draft.after(DONE);
  if (next.state.player !== draft.player || next.view.phase !== draft.view.phase) return undefined;
  return next.forced === DONE ? closed(next) : next;
}

export class Decision {
  #real;
  #offers;
  #give;
  #empty;
  #questions;

  /** @type {Step[]} */
  #steps = [];

  /** The legal answers to the draft's step. @type {Offer[]} */
  answers = [];

  /** @type {Shortcuts} */
  shortcuts = {};

  /** The answers and shortcuts that have a place on the map. @type {Offer[]} */
  onMap = [];

  /** The force that is being picked. @type {Split | undefined} */
  split;

  /** The attacks that wait to be confirmed, in the order in which they were aimed. @type {Offer[]} */
  aimed = [];

  /** Taking this rolls them, and nothing else does. It is never on the map. @type {Offer | undefined} */
  armed;

  /**
   * @param {ReadonlyState} state
   * @param {Offers} offers
   * @param {(plan: Plan) => void} give Carries out the order.
   * @param {GameRecord} [record] That of the state, if it is at the record's cursor.
   */
  constructor(state, offers, give, record) {
    this.#real = state;
    this.#offers = offers;
    this.#give = give;
    this.#empty = Draft.from(state);
    this.#questions = questionsOf(this.#empty.view.game);
    const { ordering } = this.#questions;
    this.orders = record && ordering ? new OrdersGiven(record, ordering, offers) : undefined;
    this.#goTo([{ draft: this.#empty }]);
  }

  get #step() {
    return this.#steps[this.#steps.length - 1];
  }

  get draft() {
    return this.#step.draft;
  }

  /** The cells that can be clicked, in order. */
  get cells() {
    return [...new Set(this.onMap.flatMap(({ cell }) => cell ?? []))].sort((a, b) => a - b);
  }

  get canGoBack() {
    return this.#steps.length > 1;
  }

  back() {
    if (this.canGoBack) this.#goTo(this.#steps.slice(0, -1));
  }

  /** @param {Step[]} steps */
  #goTo(steps) {
    this.#steps = steps;
    const step = this.#step;
    const { draft, stack } = step;
    this.aimed = steps.findLast(({ aimed }) => aimed)?.aimed ?? [];
    const last = step.aimed?.at(-1) ?? (draft === this.#empty ? this.aimed.at(-1) : undefined);
    this.armed = last && { ...last };
    this.answers = stack ?? this.#offers.answers(draft);
    this.split = Split.of(draft);
    this.shortcuts = shortcutsAt(this.#offers, step, this);
    const all = [...(this.shortcuts.onMap ?? []), ...this.answers];
    this.onMap = all.filter(({ cell }) => cell !== undefined);
  }

  /** What else the piece that was just picked could do, such as form Square in place of moving. */
  get alternatives() {
    const { via, stack } = this.#step;
    const pick = stack?.[0] ?? via;
    if (pick?.sign !== 'pick' || pick.cell === undefined || pick.step) return [];
    if (pick.draft.view.step === this.draft.view.step && !stack) return [];
    return this.#offers
      .answers(pick.draft)
      .filter((offer) => offer.cell === pick.cell && verbOf(offer) !== verbOf(pick));
  }

  /** Whether there is more to the draft than taking up a piece. */
  get #isHalfMade() {
    const clicks = this.#steps.slice(1).filter(({ stack }) => !stack);
    const since = clicks.slice(clicks.findLastIndex(({ aimed }) => aimed) + 1);
    return since.length > 1 || since.some(({ isSplit }) => isSplit);
  }

  /**
   * The picks that a player may turn to: by closing the attack that he has drafted, by halting a
   * piece that has moved, or by dropping the draft.
   */
  #otherPicks() {
    const { draft } = this;
    const empty = this.#empty;
    const picksOf = (/** @type {Draft | false | undefined} */ from) =>
      from ? this.#offers.answers(from).filter(({ sign }) => sign !== 'go') : [];
    const isAttack = draft.view.step !== 'declare' && marked(draft.view, 'attacking').length > 0;
    const isElsewhere = draft.view.step !== empty.view.step || this.#step.stack !== undefined;
    const halted = !isAttack && closed(empty);
    // If the same question comes again, it is about the next piece, and this one would be skipped.
    const isNew = halted && halted.view.step !== empty.view.step;
    const dropping = [...picksOf(isElsewhere && empty), ...picksOf(isNew && halted)];
    return [
      ...picksOf(isAttack && closed(draft)),
      ...dropping
        .filter(({ text }) => !draft.texts.includes(text))
        .map((offer) =>
          this.#isHalfMade ? { ...offer, warning: offer.warning ?? DROPPING } : offer,
        ),
    ];
  }

  /**
   * What a second click on a piece takes back: its aim, its order, or its part in the draft.
   * @param {number} cell
   * @returns {Offer[]}
   */
  #secondThoughts(cell) {
    const { draft, aimed, orders } = this;
    const aims = aimed.filter(({ from }) => from === cell);
    if (aims.length > 0) {
      return aims.map((aim) => ({
        ...takingBack({ ...aim, cell }),
        step: { draft: this.#empty, aimed: aimed.filter((other) => other !== aim) },
      }));
    }
    const isOrdering = withVerb(this.answers, this.#questions.ordering).length > 0;
    const isJustOrdered = orders?.since.length === 0 && orders.all.at(-1)?.cell === cell;
    const isPicked = this.#step.via?.cell === cell;
    const recalls = isOrdering || isJustOrdered || isPicked ? orders?.recalls(draft, cell) : [];
    if (recalls?.length) return recalls;
    const canStay = this.onMap.some((offer) => offer.cell === cell && offer.sign === 'go');
    // A force's counts are taken back with its steppers.
    return canStay || this.split ? [] : unpicks(draft, cell);
  }

  /**
   * The offer to describe while the cursor is on a cell.
   * @param {number} cell
   * @returns {Offer | undefined}
   */
  offerAt(cell) {
    const likely = [...this.#secondThoughts(cell), ...this.aimed, ...this.onMap];
    return likely.find((offer) => offer.cell === cell);
  }

  /** What a click on a cell may mean. @param {number} cell */
  meanings(cell) {
    const isHere = (/** @type {Offer} */ offer) => offer.cell === cell;
    const here = this.onMap.filter(isHere);
    if (this.#step.stack?.some(isHere)) return [...here, ...this.alternatives];
    const undoing = this.#secondThoughts(cell);
    if (undoing.length > 0) {
      const isOther = (/** @type {Offer} */ { sign, text }) =>
        sign !== 'go' &&
        text !== this.shortcuts.inHand?.text &&
        verbOf({ text }) !== this.#questions.aiming;
      return [...undoing, ...[...here, ...this.alternatives.filter(isHere)].filter(isOther)];
    }

    const all = [...here, ...this.#otherPicks().filter(isHere)].filter(isFirstOfItsText);
    const [goes, picks] = [
      all.filter(({ sign }) => sign === 'go'),
      all.filter(({ sign }) => sign !== 'go'),
    ];
    const stack = picks.length > 0 && wholeStack(picks, this.#questions.stacking);
    if (stack) return [...goes, stack];
    // Taking up a piece settles nothing, so it need not be weighed against its alternatives.
    const [first] = all;
    const isLeading = (/** @type {Offer} */ offer) =>
      offer === first || (offer.draft === first.draft && verbOf(offer) !== verbOf(first));
    const isPick = first?.sign === 'pick' && !this.split && all.every(isLeading);
    return isPick && first.draft.extended(first.text) ? [first] : all;
  }

  /**
   * Whether an offer commits the player to an attack, whose odds he should see first.
   * @param {Offer} offer
   */
  isAttack({ draft, text, step, plan }) {
    return !step && !plan && !draft.extended(text) && draft.leadsToRoll(text);
  }

  /** Goes through steps that have one answer, as far as the odds of the attack that they make. */
  armForced() {
    while (!this.armed && this.answers.length === 1) {
      const [offer] = this.answers;
      const extended = offer.draft.extended(offer.text);
      this.#goTo([extended ? { draft: extended } : { draft: offer.draft, aimed: [offer] }]);
    }
  }

  /** Adds an offer to the draft, shows its odds, or gives the order. @param {Offer} offer */
  take(offer) {
    const { draft, text, step, plan } = offer;
    if (offer === this.armed) {
      const [first] = this.aimed;
      this.#give({ texts: [...first.draft.texts, first.text], attacks: this.aimed });
    } else if (plan) {
      this.#give(plan(this.#real));
    } else if (step) {
      const kept = step.isSplit && this.#step.isSplit ? this.#steps.slice(0, -1) : this.#steps;
      this.#goTo([...(step.stack ? this.#stepsTo(draft) : kept), { ...step, via: offer }]);
    } else if (this.isAttack(offer)) {
      this.#aim(offer);
    } else {
      const extended = draft.extended(text);
      if (extended) this.#goTo([...this.#stepsTo(draft), { draft: extended, via: offer }]);
      else this.#give({ texts: [...draft.texts, text] });
    }
  }

  /**
   * The steps to keep when an offer goes on from a draft. Attacks that can be rolled in turn stay aimed.
   * @param {Draft} draft
   */
  #stepsTo(draft) {
    const leadsThere = (/** @type {Step} */ step) =>
      step.aimed
        ? step.aimed.every((aim) => this.#isOfVolley(aim))
        : (step.draft === draft || draft.history.some((earlier) => earlier.draft === step.draft)) &&
          (!step.stack || step === this.#step);
    return this.#steps.slice(0, Math.max(this.#steps.findLastIndex(leadsThere), 0) + 1);
  }

  /** @param {Offer} attack */
  #isOfVolley({ draft: { texts }, text }) {
    return (
      texts.length === 1 &&
      verbOf({ text: texts[0] }) === this.#questions.aiming &&
      verbOf({ text }) === 'target'
    );
  }

  /** A unit that aims again gives up its last aim. @param {Offer} offer */
  #aim(offer) {
    const isSame = (/** @type {Offer} */ aim) =>
      haveOneAttacker(aim, offer) && aim.text === offer.text;
    if (this.armed && this.aimed.some(isSame)) return;
    const isOfVolley = this.#isOfVolley(offer);
    const others = this.aimed.filter(
      (aim) => isOfVolley && this.#isOfVolley(aim) && !haveOneAttacker(aim, offer),
    );
    const from = offer.from ?? marked(offer.draft.view, 'selected')[0]?.cell ?? undefined;
    const isChanged = this.#step.aimed && others.length < this.aimed.length;
    const kept = isChanged ? this.#steps.slice(0, -1) : this.#steps;
    this.#goTo([...kept, { draft: this.draft, aimed: [...others, { ...offer, from }] }]);
  }
}
