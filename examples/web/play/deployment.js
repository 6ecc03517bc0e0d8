// Sets up a whole brigade at once, in the cells that the library suggests.

import { withVerb } from './offers.js';
import { unlessRefused } from './session.js';

/** @import { Draft } from './draft.js' */
/** @import { Offer, Offers } from './offers.js' */

/** @type {(draft: Draft, first?: string) => { placed: number, cells: string[] } | undefined} */
const ask = ({ state, player }, first = '') =>
  /** @type {any} */ (unlessRefused(() => state.query(player, `deployment ${first}`)));

/** @type {(draft: Draft, cells?: string[]) => { texts: string[] }} */
const planFor = (draft, cells = []) => ({
  texts: [...draft.texts, ...cells.map((cell) => `place ${cell}`)],
});

/**
 * Each cell where the next piece can be placed, with the rest of its brigade round it.
 * @type {(offers: Offers, draft: Draft, hint?: string) => Offer[]}
 */
function setUps(offers, draft, hint) {
  return withVerb(offers.answers(draft), 'place').map((offer) => {
    const cells = () => ask(draft, draft.view.cells[Number(offer.cell)].label)?.cells ?? [];
    return {
      ...offer,
      label: hint ?? 'Set up the brigade',
      hint: 'all of it, round this cell',
      footprint: () => cells().flatMap((label) => offers.grid.byLabel.get(label) ?? []),
      plan: () => planFor(draft, cells()),
    };
  });
}

/**
 * The shortcuts of a step that chooses a brigade or places its pieces.
 * @type {(offers: Offers, step: import('./decision.js').Step, answers: Offer[]) => import('./shortcuts.js').Shortcuts | undefined}
 */
export function deployments(offers, { draft, isPiecemeal }, answers) {
  const [next] = withVerb(answers, 'deploy');
  if (next) {
    const onMap = setUps(offers, draft.after(next.text), next.label);
    return { onMap, advice: 'Or click a lit cell, to set up all of the first brigade round it.' };
  }
  const usual = ask(draft);
  if (!usual || usual.cells.length < 2) return undefined;
  const button = /** @type {const} */ ({ draft, kind: 'choice', sign: 'pick' });
  const rest = {
    ...button,
    text: 'set up',
    label: usual.placed > 0 ? 'Set up the rest for me' : 'Set it up for me',
    plan: () => planFor(draft, usual.cells),
  };
  if (usual.placed > 0 || isPiecemeal) return { buttons: [rest] };
  const step = { draft, isPiecemeal: true };
  return {
    onMap: setUps(offers, draft),
    buttons: [rest, { ...button, text: 'one by one', label: 'Place its pieces one by one', step }],
    advice: 'One click sets up the whole brigade, round that cell.',
  };
}
