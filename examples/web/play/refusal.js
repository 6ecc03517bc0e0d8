// Finds out from the library why a click on a cell means nothing.

import { WargameError } from '../wargame/index.js';
import { DONE } from './draft.js';
import { verbOf } from './offers.js';
import { withoutPicks } from './second-thoughts.js';

/** @import { Decision } from './decision.js' */
/** @import { Draft } from './draft.js' */
/** @import { Offer } from './offers.js' */
/** @typedef {{ message: string, rule?: string }} Refusal */

/** @type {(attempt: () => unknown) => Refusal | undefined} */
function refusalOf(attempt) {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (!(error instanceof WargameError)) throw error;
    return error.status === 'illegal' ? error : undefined;
  }
}

/**
 * Tries an offer's verb on another cell. A march comes first, since it is no answer to someone who
 * can march that a far cell is not adjacent.
 * @type {(offer: Offer, place: string, names: string[]) => Refusal | undefined}
 */
function retry(offer, place, names) {
  const { draft, sign } = offer;
  const attempts = (sign === 'pick' ? [...names, place] : [place]).map(
    (subject) => () => draft.after(`${verbOf(offer)} ${subject}`),
  );
  const march = () => draft.state.clone().march(place);
  return [...(sign === 'go' ? [march] : []), ...attempts].map(refusalOf).find(Boolean);
}

/**
 * Tries the action that stands for a cell, whatever its verb would be.
 * @type {(draft: Draft, cell: number) => Refusal | undefined}
 */
function refusalOfCell({ state }, cell) {
  const { rules } = state;
  for (let action = 0; action < rules.actionCount; action++) {
    const { kind, value } = rules.decode(action);
    if (kind === 'cell' && value === cell) return refusalOf(() => state.clone().apply(action));
  }
  return undefined;
}

/**
 * Tries the cell with each verb that the step takes, beginning with the one that was likely meant.
 * @type {(decision: Decision, cell: number) => Refusal}
 */
export function whyNot({ draft, onMap }, cell) {
  // A piece that cannot be taken out is one that the order cannot be closed without.
  const [needed] = withoutPicks(draft, cell);
  const duty = needed && refusalOf(() => needed.without.after(DONE));
  if (duty) return duty;

  const { cells, pieces, prompt } = draft.view;
  const here = pieces.filter((piece) => piece.cell === cell);
  const names = here.flatMap(({ name, side }) => (side === draft.player && name) || []);
  const meant = here.length === 0 ? 'go' : here[0].side === draft.player ? 'pick' : 'attack';
  const offers = [...onMap.filter(({ sign }) => sign === meant), ...onMap];
  const verbs = offers.map(verbOf);
  for (const offer of offers.filter((_, at) => verbs.indexOf(verbs[at]) === at)) {
    const refusal = retry(offer, cells[cell].label, names);
    if (refusal) return refusal;
  }
  return refusalOfCell(draft, cell) ?? { message: `nothing can be done there now. ${prompt}` };
}
