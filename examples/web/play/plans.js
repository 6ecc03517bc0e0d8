// Orders that do more than give the next few answers.

/** @import { Offer } from './offers.js' */
/** @import { Session } from './session.js' */

/**
 * @typedef {object} Plan
 * @property {string[]} texts
 * @property {string} [goal] The hex to march to after them.
 * @property {number} [replaces] An earlier cursor, to undo to. Each text is then an order by itself.
 * @property {Offer[]} [attacks] Those that the person has confirmed, if any. The texts make the first.
 */

/** @type {(session: Session, plan: Plan) => void} */
export function carryOut(session, { texts, goal, replaces, attacks = [] }) {
  if (replaces === undefined) {
    session.order({ texts, goal, isConfirmed: attacks.length > 0 });
    session.volley.attacks = attacks.slice(1);
    return;
  }
  while (session.record.cursor > replaces) session.undo();
  for (const text of texts) session.order({ texts: [text], isConfirmed: false });
}
