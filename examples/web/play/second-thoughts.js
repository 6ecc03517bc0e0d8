// Takes one piece out of an order that has several, and leaves the others in it.

import { DONE } from './draft.js';
import { lastWord, verbOf } from './offers.js';

/** @import { GameRecord, LegalAction, Side } from '../wargame/index.js' */
/** @import { Draft } from './draft.js' */
/** @import { Offer, Offers } from './offers.js' */

/** @type {(offer: Pick<Offer, 'draft' | 'text' | 'label' | 'cell'>) => Offer} */
export const takingBack = ({ draft, text, label, cell }) => ({
  draft,
  text: `take back ${text}`,
  label: 'Take back',
  hint: label,
  kind: 'choice',
  sign: 'pick',
  cell,
});

/**
 * Each pick in a cell that the rest of a draft can do without, and the draft without it.
 * @type {(draft: Draft, cell: number) => { pick: LegalAction, without: Draft }[]}
 */
export function withoutPicks(draft, cell) {
  return draft.history.flatMap(({ draft: before, text }, at) => {
    const pick = before.view.legal.find((action) => action.text === text && action.cell === cell);
    const without = pick && before.afterAll(draft.texts.slice(at + 1));
    return pick && without ? [{ pick, without }] : [];
  });
}

/**
 * Offers to take each piece in a cell out of a draft, unless it would have to be put straight back.
 * @type {(draft: Draft, cell: number) => Offer[]}
 */
export const unpicks = (draft, cell) =>
  withoutPicks(draft, cell)
    .filter(({ pick, without }) => without.forced !== pick.text)
    .map(({ pick, without }) => ({ ...takingBack({ ...pick, draft }), step: { draft: without } }));

/** The orders that a record has for this turn, where all are given before any piece moves. */
export class OrdersGiven {
  #record;

  /** In the order given. @type {{ cursor: number, text: string, cell?: number }[]} */
  all = [];

  /** What the player has done since the last of them. @type {string[]} */
  since = [];

  /**
   * @param {GameRecord} record
   * @param {string} verb
   * @param {Offers} offers
   */
  constructor(record, verb, { grid }) {
    this.#record = record;
    for (let cursor = record.cursor - 1; cursor >= 0; cursor--) {
      const { text, player } = record.action(cursor);
      if (player !== record.state.player) break;
      if (verbOf({ text }) === verb)
        this.all.unshift({ cursor, text, cell: grid.byLabel.get(lastWord(text)) });
      else if (this.all.length === 0) this.since.unshift(text);
      else break;
    }
  }

  /** Whether nothing has been done with them yet. */
  get areOpen() {
    return this.all.length > 0 && this.since.every((text) => text === DONE);
  }

  /**
   * Offers to take back each order in a cell, where the record can be undone that far.
   * @type {(draft: Draft, cell: number) => Offer[]}
   */
  recalls(draft, cell) {
    const here = this.areOpen ? this.all.filter((order) => order.cell === cell) : [];
    return here.flatMap(({ cursor, text }) => {
      const label = this.#labelAt(cursor, text);
      const texts = this.all.filter((order) => order.cursor > cursor).map((order) => order.text);
      const plan = () => ({ texts, replaces: cursor });
      return label ? [{ ...takingBack({ draft, text, label, cell }), plan }] : [];
    });
  }

  /** @type {(cursor: number, text: string) => string | undefined} */
  #labelAt(cursor, text) {
    const earlier = this.#record.clone();
    while (earlier.cursor > cursor && earlier.canUndo) earlier.undo();
    const { legal } = earlier.state.viewWithoutMap(/** @type {Side} */ (earlier.state.player));
    const label = earlier.cursor === cursor && legal.find((each) => each.text === text)?.label;
    earlier.free();
    return label || undefined;
  }
}
