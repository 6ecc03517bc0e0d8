// The legal actions as things to click, each with its place on the map if it has one.

import { marked } from './questions.js';
import { unlessRefused } from './session.js';

/** @import { ActionKind, LegalAction, Rules } from '../wargame/index.js' */
/** @import { Grid } from '../map/grid.js' */
/** @import { Draft } from './draft.js' */

/**
 * @typedef {object} Offer
 * @property {Draft} draft The draft that it goes on from.
 * @property {string} text
 * @property {ActionKind} kind
 * @property {'go' | 'attack' | 'pick'} sign
 * @property {string} label
 * @property {string} [hint]
 * @property {string} [warning]
 * @property {LegalAction['ends']} [ends]
 * @property {number} [cell]
 * @property {number[]} [route] For a march: every cell that it enters.
 */

/** These verbs only choose the sign that is drawn. */
const GOING = ['to', 'place', 'face', 'wheel'];
const ATTACKING = ['target', 'attack', 'and', 'shoot', 'fight', 'resolve'];

/** @type {(action: { text: string }) => string} */
export const verbOf = ({ text }) => text.split(' ')[0];

/** @type {(text: string) => string} */
export const lastWord = (text) => text.slice(text.lastIndexOf(' ') + 1);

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
      const kind = /** @type {ActionKind} */ (this.rules.decode(action.action).kind);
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

  /**
   * The places that one click can reach by several answers: far cells by a cheapest path, and,
   * until some of a stack are picked, wherever all of it could go.
   * @type {(draft: Draft, answers: Offer[]) => Offer[]}
   */
  shortcuts(draft, answers) {
    if (answers.some((offer) => offer.sign === 'go')) return this.#marches(draft);
    if (!answers.some(({ text }) => text === 'all')) return [];
    const whole = draft.after('all');
    const moves =
      whole.events.length > 0 ? [] : this.answers(whole).filter((offer) => offer.sign === 'go');
    return moves.length > 0 ? [...moves, ...this.#marches(whole)] : [];
  }

  /**
   * Where pieces move a hex at a time, a bare `reach` asks about the one that is moving.
   * @type {(draft: Draft) => Offer[]}
   */
  #marches(draft) {
    /** @type {{ hex: string, cost: number, path: string[] }[]} */
    const paths = unlessRefused(() => draft.state.query(draft.player, 'reach'))?.paths ?? [];
    return paths
      .filter(({ path }) => path.length > 1)
      .map(({ hex, cost, path }) => {
        const route = path.flatMap((label) => this.grid.byLabel.get(label) ?? []);
        const hint = `${path.length} hexes, ${cost} MP`;
        return {
          draft,
          text: `to ${hex}`,
          label: `March to ${hex}`,
          hint,
          kind: 'cell',
          sign: 'go',
          cell: route.at(-1),
          route,
        };
      });
  }
}
