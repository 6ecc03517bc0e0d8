// The answers to a decision, as buttons.

import { counterIcon } from '../art/counters.js';
import { DONE } from '../play/draft.js';
import { lastWord } from '../play/offers.js';
import { button, html } from './dom.js';
import { kindOf } from './status.js';
import { capitalised } from './words.js';

/** @import { Decision } from '../play/decision.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Child } from './dom.js' */
/** @typedef {(offer: Offer) => void} Take */

/** A longer list than this is no help, and its answers are left to the map. */
const MOST_LISTED = 80;

/** @type {(offer: Offer, take: Take) => HTMLButtonElement} */
export function choiceButton(offer, take) {
  const { text, hint, cell, draft } = offer;
  const word = lastWord(text);
  const named = draft.view.pieces.find(({ name }) => name === word);
  const ofKind = draft.view.pieces.find((piece) => piece.kind === word && piece.cell === cell);
  const words = ofKind ? text.slice(0, -word.length) + kindOf(ofKind) : text;
  const className = text === DONE ? 'choice done' : hint ? 'choice wide' : 'choice';
  const label = html(
    'span',
    {},
    html('b', {}, capitalised(words)),
    hint && ' ',
    hint && html('small', {}, hint),
  );
  const content = named
    ? html('span', { class: 'named' }, counterIcon(draft.view, named), label)
    : label;
  return button(content, () => take(offer), { class: className, 'data-answer': text });
}

/**
 * Every answer but the cards. Those that are spread over the map are folded away.
 * @type {(decision: Decision, take: Take) => Child[]}
 */
export function drawChoices({ answers, alternatives }, take) {
  const picks = answers.filter(({ cell, sign }) => cell !== undefined && sign !== 'go');
  const areInOneCell = picks.every(({ cell }) => cell === picks[0].cell);
  const isShown = (/** @type {Offer} */ offer) =>
    offer.cell === undefined || (areInOneCell && picks.includes(offer));
  const buttons = (/** @type {Offer[]} */ offers) =>
    html('div', { class: 'choices' }, ...offers.map((offer) => choiceButton(offer, take)));
  const rest = answers.filter(({ kind, text }) => kind !== 'card' && text !== DONE);
  const folded = rest.filter((offer) => !isShown(offer));
  return [
    buttons([...rest.filter(isShown), ...alternatives]),
    folded.length > 0 &&
      folded.length <= MOST_LISTED &&
      html(
        'details',
        {},
        html(
          'summary',
          {},
          `List the ${folded.length === 1 ? 'choice' : `${folded.length} choices`} on the map`,
        ),
        buttons(folded),
      ),
  ];
}
