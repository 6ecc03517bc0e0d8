// What one click can do at a step, beyond giving one of its answers.

import { aimsOf } from './aims.js';
import { deployments } from './deployment.js';
import { destinations, marches, stackMoves } from './marches.js';
import { withVerb } from './offers.js';
import { questionsOf } from './questions.js';

/** @import { Step } from './decision.js' */
/** @import { Offer, Offers } from './offers.js' */
/** @import { OrdersGiven } from './second-thoughts.js' */

/**
 * @typedef {object} Shortcuts
 * @property {Offer[]} [onMap]
 * @property {Offer[]} [buttons]
 * @property {Offer} [inHand] The pick that the shortcuts make for the player.
 * @property {string} [advice] How to use them.
 */

/** Until some of a force are picked, a click moves all of it. @type {(offers: Offers, step: Step) => Shortcuts} */
function wholeForce(offers, { draft }) {
  const whole = draft.after('all');
  const onMap = whole.events.length > 0 ? [] : destinations(offers, whole);
  const advice = 'Click a lit hex to take the whole stack there, or first count out a part of it.';
  return onMap.length > 0 ? { onMap, advice } : {};
}

/**
 * Ordered pieces are taken in hand one after another: the one just ordered, and then the others as
 * they were ordered.
 * @type {(offers: Offers, picks: Offer[], orders: OrdersGiven) => Shortcuts}
 */
function nextMove(offers, picks, orders) {
  const cells = orders.all.map(({ cell }) => cell);
  const latest = orders.since.length === 0 ? cells.at(-1) : undefined;
  cells.unshift(latest);
  const inHand = cells.flatMap((cell) => picks.filter((pick) => pick.cell === cell))[0] ?? picks[0];
  const picked = inHand.warning ? undefined : inHand.draft.extended(inHand.text);
  if (!picked) return {};
  const again = inHand.cell === latest ? ' A second click on it takes back its order.' : '';
  const moves = destinations(offers, picked).map((move) => ({ ...move, from: inHand.cell }));
  return {
    onMap: moves.filter(({ cell }) => cell !== inHand.cell),
    buttons: moves.filter(({ cell }) => cell === inHand.cell),
    inHand,
    advice: `Or click a lit hex, to move the piece in bold corners there.${again}`,
  };
}

/**
 * @param {Offers} offers
 * @param {Step} step
 * @param {{ answers: Offer[], aimed: Offer[], orders?: OrdersGiven }} decision
 * @returns {Shortcuts}
 */
export function shortcutsAt(offers, step, { answers, aimed, orders }) {
  const { draft, stack } = step;
  const { aiming, deploys } = questionsOf(draft.view.game);
  if (stack) {
    const advice = 'Click a lit hex to move all that can go there, or pick one piece.';
    return { onMap: stackMoves(offers, stack), inHand: stack[0], advice };
  }
  const deployment = deploys && deployments(offers, step, answers);
  if (deployment) return deployment;
  if (answers.some(({ sign }) => sign === 'go')) {
    const onMap = marches(offers, draft);
    return onMap.length > 0
      ? { onMap, advice: 'Click any lit hex, to march there by the cheapest way.' }
      : {};
  }
  if (answers.some(({ text }) => text === 'all')) return wholeForce(offers, step);

  const [attackers, movers] = [withVerb(answers, aiming), withVerb(answers, 'move')];
  if (attackers.length > 0) {
    const advice =
      aimed.length === 0
        ? 'Or click a target, to aim the unit that is best placed. Nothing is rolled until you say so.'
        : attackers.length > aimed.length
          ? 'Or first click a target for another unit, and have the attacks rolled in turn.'
          : undefined;
    return { onMap: aimsOf(offers, attackers, aimed), advice };
  }
  if (orders && movers.length > 0) return nextMove(offers, movers, orders);
  return orders?.areOpen ? { advice: 'Click an ordered piece again to take back its order.' } : {};
}
