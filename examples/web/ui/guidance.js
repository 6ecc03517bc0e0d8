// Chooses the signs for the map: what can be clicked, and what the piece in hand could do.

import { isLeader } from '../art/counters.js';
import { marked } from '../play/questions.js';
import { reachOf, threatsOf } from '../play/survey.js';

/** @import { GameEvent, View } from '../wargame/index.js' */
/** @import { Grid } from '../map/grid.js' */
/** @import { Sign } from '../map/signs.js' */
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
  for (const offer of decision?.onMap ?? []) {
    const cell = /** @type {number} */ (offer.cell);
    const label = offer.sign === 'attack' ? threats.get(cell) : undefined;
    signs.set(cell, { cell, kind: offer.sign, label, chosen: cell === decision?.armed?.cell });
  }
  return [...signs.values()];
}

/**
 * Attacks that are declared, as if they were events, so that they get their arrows.
 * @type {(view: View) => GameEvent[]}
 */
export function declaredShots({ details, pieces }) {
  /** @type {{ cells: number[], attackers: string[] }[]} */
  const attacks = details.attacks ?? [];
  return attacks.flatMap(({ cells, attackers }) =>
    pieces
      .filter(({ name = '' }) => attackers.includes(name))
      .flatMap(({ cell }) =>
        cells.map((to) => ({ type: 'attacked', rules: [], text: '', from: cell ?? to, to })),
      ),
  );
}
