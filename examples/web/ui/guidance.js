// Chooses the signs for the map: what can be clicked, and what the piece in hand could do.

import { isLeader } from '../art/counters.js';
import { marked } from '../play/questions.js';
import { forceAgainst, reachOf, threatsOf } from '../play/survey.js';

/** @import { GameEvent } from '../wargame/index.js' */
/** @import { Grid } from '../map/grid.js' */
/** @import { Sign } from '../map/signs.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Scene } from './screen.js' */

/** @type {(scene: Scene, grid: Grid) => Sign[]} */
export function signsFor({ state, view, decision, studied }, grid) {
  const selected = marked(view, 'selected');
  const inHand =
    selected.length > 0 ? selected : view.pieces.filter(({ cell }) => cell === studied);
  // One piece's odds would mislead, beside those of an attack by several.
  const isJoint = marked(view, 'attacking').length > 0;
  const piece = isJoint ? undefined : (inHand.find((each) => !isLeader(each)) ?? inHand[0]);

  /** Later signs take the place of earlier ones. @type {Map<number, Sign>} */
  const signs = new Map();
  if (piece && selected.length === 0) {
    for (const cell of reachOf(state, view, piece).flatMap(
      (label) => grid.byLabel.get(label) ?? [],
    )) {
      signs.set(cell, { cell, kind: 'reach' });
    }
  }
  const threats = piece && !isLeader(piece) ? threatsOf(state, view, piece) : new Map();
  for (const [cell, label] of threats) signs.set(cell, { cell, kind: 'threat', label });
  if (!decision) return [...signs.values()];

  const { onMap, aimed, shortcuts } = decision;
  /** @type {(offer: Offer) => string | undefined} */
  const forceOf = ({ from, cell }) => {
    const attacker = view.pieces.find((each) => each.cell === from && !isLeader(each));
    return attacker ? forceAgainst(state, view, attacker, Number(cell)) : threats.get(cell);
  };
  const chosen = [...aimed.flatMap(({ from, cell }) => [from, cell]), shortcuts.inHand?.cell];
  for (const offer of onMap) {
    const { sign: kind, isPartial } = offer;
    const cell = /** @type {number} */ (offer.cell);
    const aim = aimed.findLast((each) => each.cell === cell);
    const label = kind === 'attack' ? forceOf(aim ?? offer) : undefined;
    signs.set(cell, { cell, kind, label, isPartial, chosen: chosen.includes(cell) });
  }
  return [...signs.values()];
}

/** The arrow for an offer that the cursor is on. @type {(offer?: Offer) => number[]} */
export function wayOf(offer) {
  const from = offer?.from === undefined ? [] : [offer.from];
  return offer?.cell === undefined ? [] : [...from, ...(offer.route ?? [offer.cell])];
}

/**
 * Attacks that are aimed or declared, as if they were events, so that they get their arrows.
 * @type {(scene: Scene) => GameEvent[]}
 */
export function declaredShots({ view: { details, pieces }, decision }) {
  /** @type {{ cells: number[], attackers: string[] }[]} */
  const attacks = details.attacks ?? [];
  const declared = attacks.flatMap(({ cells, attackers }) =>
    pieces
      .filter(({ name = '' }) => attackers.includes(name))
      .flatMap(({ cell: from }) => cells.map((cell) => ({ from, cell }))),
  );
  return [...declared, ...(decision?.aimed ?? [])].flatMap(({ from, cell: to }) =>
    typeof from === 'number' ? [{ type: 'attacked', rules: [], text: '', from, to }] : [],
  );
}
