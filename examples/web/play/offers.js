// The legal actions as things to click, each with its place on the map if it has one.

import { marked } from './questions.js';

/** @import { ActionKind, LegalAction, ReadonlyState, Rules } from '../wargame/index.js' */
/** @import { Grid } from '../map/grid.js' */
/** @import { Step } from './decision.js' */
/** @import { Plan } from './plans.js' */
/** @import { Draft } from './draft.js' */

/**
 * A legal action, or a shortcut that stands for several.
 * @typedef {object} Offer
 * @property {Draft} draft The draft that it goes on from.
 * @property {string} text
 * @property {string} label
 * @property {ActionKind} kind
 * @property {'go' | 'attack' | 'pick'} sign
 * @property {string} [hint]
 * @property {string} [warning]
 * @property {LegalAction['ends']} [ends]
 * @property {number} [number] What a number stands for.
 * @property {number} [cell]
 * @property {number} [from] The cell of the piece that would go or fire.
 * @property {number[]} [route] For a march: every cell that it enters.
 * @property {boolean} [isPartial] Whether some of a stack would be left behind.
 * @property {() => number[]} [footprint] Every cell that it would fill.
 * @property {Step} [step] Where it leads, if it only changes what is drafted.
 * @property {(real: ReadonlyState) => Plan} [plan] The order, if that is more than its text.
 */

/** These verbs only choose the sign that is drawn. */
const GOING = ['to', 'place', 'face', 'wheel'];
const ATTACKING = ['target', 'attack', 'and', 'shoot', 'fight', 'resolve'];

/** @type {(action: { text: string }) => string} */
export const verbOf = ({ text }) => text.split(' ')[0];

/** @type {(text: string) => string} */
export const lastWord = (text) => text.slice(text.lastIndexOf(' ') + 1);

/** @type {(offers: Offer[], verb: string | undefined) => Offer[]} */
export const withVerb = (offers, verb) => offers.filter((offer) => verbOf(offer) === verb);

export class Offers {
  /**
   * @param {Rules} rules
   * @param {Grid} grid
   */
  constructor(rules, grid) {
    this.rules = rules;
    this.grid = grid;
  }

  /** One offer for each legal action. @type {(draft: Draft) => Offer[]} */
  answers(draft) {
    const pivot = this.#pivotOf(draft);
    return draft.view.legal.map((action) => {
      const { text, label, hint, warning, ends } = action;
      const { kind, value } = /** @type {{ kind: ActionKind, value: number }} */ (
        this.rules.decode(action.action)
      );
      const cell = kind === 'choice' ? undefined : (action.cell ?? this.#cellFaced(pivot, action));
      const verb = verbOf(action);
      const isGoing = GOING.includes(verb) || (verb === 'retreat' && kind === 'cell');
      return {
        draft,
        text,
        label,
        hint,
        warning,
        ends,
        kind,
        number: kind === 'number' ? value : undefined,
        cell,
        sign: isGoing ? 'go' : ATTACKING.includes(verb) ? 'attack' : 'pick',
      };
    });
  }

  /**
   * The cell of the piece that a step's directions are for: the selected one, or else the one that
   * they change.
   * @param {Draft} draft
   */
  #pivotOf(draft) {
    const { legal, pieces } = draft.view;
    const [selected] = marked(draft.view, 'selected');
    if (selected) return selected.cell;
    const fields = new Map(pieces.map((piece) => [piece.id, JSON.stringify(piece.fields)]));
    for (const { text } of legal.filter(({ text }) => this.grid.way(lastWord(text)))) {
      const turned = draft
        .after(text)
        .view.pieces.find((piece) => JSON.stringify(piece.fields) !== fields.get(piece.id));
      if (turned) return turned.cell;
    }
    return null;
  }

  /**
   * A direction stands for the cell on that side of the pivot.
   * @type {(pivot: number | null, action: LegalAction) => number | undefined}
   */
  #cellFaced(pivot, { text }) {
    const way = this.grid.way(lastWord(text));
    return way && pivot !== null ? this.grid.neighbour(pivot, way) : undefined;
  }
}
