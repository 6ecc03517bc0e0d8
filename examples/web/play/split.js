// A force that is picked from a stack by kind, group and number, as one count for each group.

import { verbOf } from './offers.js';

/** @import { Piece } from '../wargame/index.js' */
/** @import { Draft } from './draft.js' */
/** @import { Offer } from './offers.js' */

/**
 * Units that are alike in every way.
 * @typedef {object} Group
 * @property {string} pick The answer that names its kind.
 * @property {number} [which] The action that tells it from others of that kind.
 * @property {string} label
 * @property {Piece} piece
 * @property {number} most
 */

const PICKING = ['all', 'pick', 'which', 'count'];

/** @type {(draft: Draft, verb: string) => string[]} */
const legalWith = (draft, verb) => draft.legal.filter((text) => verbOf({ text }) === verb);

/** @param {Piece} piece */
const likeness = (piece) =>
  JSON.stringify([piece.kind, piece.name, piece.home, piece.mp, piece.marks]);

/** @param {Draft} draft */
const picked = ({ state, player }) =>
  state.viewWithoutMap(player).pieces.filter(({ marks }) => marks.includes('selected'));

/** @type {(pieces: Piece[], like: Piece) => number} */
const countOf = (pieces, like) =>
  pieces.reduce(
    (sum, piece) => sum + (likeness(piece) === likeness(like) ? (piece.strength ?? 1) : 0),
    0,
  );

/** @type {(base: Draft, before: Piece[]) => Group[]} */
function groupsOf(base, before) {
  return legalWith(base, 'pick').flatMap((pick) => {
    const kind = base.after(pick);
    const choices = legalWith(kind, 'which');
    return (choices.length > 0 ? choices : [undefined]).flatMap((text) => {
      const group = text ? kind.after(text) : kind;
      const counts = legalWith(group, 'count');
      const after = counts.length > 0 ? picked(group.after(counts[0])) : [];
      const piece = after.find((each) => countOf(after, each) > countOf(before, each));
      if (!piece) return [];
      const which = kind.view.legal.find((action) => action.text === text);
      const label = which?.label ?? String(piece.title);
      return [{ pick, which: which?.action, label, piece, most: counts.length }];
    });
  });
}

export class Split {
  #base;

  /**
   * @param {Draft} base The draft before any of these picks.
   * @param {Draft} draft
   */
  constructor(base, draft) {
    const [before, now] = [picked(base), picked(draft)];
    this.#base = base;
    this.groups = groupsOf(base, before);
    this.counts = this.groups.map(({ piece }) => countOf(now, piece) - countOf(before, piece));
  }

  /** The force that a draft is picking, if it has a choice of units. @param {Draft} draft */
  static of(draft) {
    const since = draft.texts.findLastIndex((text) => !PICKING.includes(verbOf({ text }))) + 1;
    const base = draft.history[since]?.draft ?? draft;
    const isBetweenPicks = base.view.step === draft.view.step;
    return isBetweenPicks && base.legal.includes('all') ? new Split(base, draft) : undefined;
  }

  /**
   * The offer that sets one group's count, or gets as near as the rules allow.
   * @type {(index: number, count: number) => Offer | undefined}
   */
  with(index, count) {
    const now = this.counts[index];
    const wanted = Math.max(0, Math.min(count, this.groups[index].most));
    for (let tried = wanted; tried !== now; tried += Math.sign(now - wanted)) {
      const draft = this.#picking(this.counts.with(index, tried));
      if (!draft) continue;
      const { label } = this.groups[index];
      const step = { draft, isSplit: true };
      return { draft: this.#base, text: 'split', label, kind: 'number', sign: 'pick', step };
    }
    return undefined;
  }

  /**
   * Kinds are picked in the library's order, and a kind's groups from the last, since `which` counts
   * only those that are left.
   * @param {number[]} counts
   */
  #picking(counts) {
    /** @type {Draft | undefined} */
    let draft = this.#base;
    const rows = this.groups.map((group, at) => ({ ...group, count: counts[at] }));
    for (const kind of new Set(rows.map(({ pick }) => pick))) {
      for (const { which, count } of rows
        .filter((row) => row.pick === kind && row.count > 0)
        .reverse()) {
        draft = draft?.afterAll([kind]);
        if (draft && which !== undefined && legalWith(draft, 'which').length > 0)
          draft = draft.afterAll([draft.state.actionText(which)]);
        draft = draft?.afterAll([`count ${count}`]);
      }
    }
    return draft;
  }
}
