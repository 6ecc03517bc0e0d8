// The answers to a decision, as buttons and steppers.

import { counterIcon } from '../art/counters.js';
import { DONE } from '../play/draft.js';
import { lastWord, verbOf } from '../play/offers.js';
import { marked, questionsOf } from '../play/questions.js';
import { button, html } from './dom.js';
import { drawRun, drawSplit } from './steppers.js';

/** @import { Decision } from '../play/decision.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Child } from './dom.js' */
/** @typedef {(offer: Offer) => void} Take */

/** A longer list than this is no help, and its answers are left to the map. */
const MOST_LISTED = 80;

/** @type {(offer: Offer, take: Take) => HTMLButtonElement} */
export function choiceButton(offer, take) {
  const { text, label, hint, warning, draft } = offer;
  const named = draft.view.pieces.find(({ name }) => name === lastWord(text));
  const words = html(
    'span',
    {},
    html('b', {}, label),
    hint && ' ',
    hint && html('small', {}, hint),
    warning && html('small', { class: 'warning' }, warning),
  );
  const content = named
    ? html('span', { class: 'named' }, counterIcon(draft.view, named), words)
    : words;
  const className = hint || warning ? 'choice wide' : 'choice';
  return button(content, () => take(offer), { class: className, 'data-answer': text });
}

/** The answers that count something, if there are several and none is missing between them. @param {Decision} decision */
function runOfNumbers({ answers, draft }) {
  const { naming = [] } = questionsOf(draft.view.game);
  const run = answers.filter((offer) => offer.kind === 'number' && !naming.includes(verbOf(offer)));
  const isRun = run.every(({ number }, at) => number === Number(run[0].number) + at);
  return isRun && run.length > 1 ? run : [];
}

/** @param {Decision} decision */
const drawAdvice = ({ shortcuts: { advice } }) => advice && html('p', { class: 'aside' }, advice);

/** The words of the button that commits to the attacks that are aimed. @param {Decision} decision */
export function confirmation({ aimed }) {
  const [{ label, sign, draft, text }] = aimed;
  if (aimed.length > 1) return `Roll these ${aimed.length} attacks`;
  if (sign === 'attack') return label;
  if (draft.sequel(text).attackStage === 'attack')
    return /roll/i.test(label) ? label : `${label}, and roll`;
  return draft.state.attackStage === 'attack' ? label : `${label}, and attack`;
}

/** The attacks that one press will roll, if there are several. @type {(decision: Decision) => Child[]} */
export function drawAims(decision) {
  const aims = decision.aimed.map(({ label, hint }) =>
    html('li', {}, html('b', {}, label), ' ', hint && html('small', {}, hint)),
  );
  return [aims.length > 1 && html('ol', { class: 'aims' }, ...aims), drawAdvice(decision)];
}

/**
 * Every answer but the cards and `done`. Those that are spread over the map are folded away.
 * @type {(decision: Decision, take: Take) => Child[]}
 */
export function drawChoices(decision, take) {
  const { answers, alternatives, shortcuts, split, draft } = decision;
  const run = runOfNumbers(decision);
  const isCounted = (/** @type {Offer} */ offer) =>
    run.includes(offer) || split?.groups.some(({ pick }) => pick === offer.text);
  const rest = answers.filter(
    (offer) => offer.kind !== 'card' && offer.text !== DONE && !isCounted(offer),
  );
  const picks = rest.filter(({ cell, sign }) => cell !== undefined && sign !== 'go');
  const areInOneCell = picks.every(({ cell }) => cell === picks[0].cell);
  const [inHand] = marked(draft.view, 'selected');
  const isShown = (/** @type {Offer} */ offer) =>
    offer.cell === undefined ||
    offer.cell === inHand?.cell ||
    (areInOneCell && picks.includes(offer));
  const draw = (/** @type {Offer} */ offer) => choiceButton(offer, take);
  const buttons = (/** @type {Offer[]} */ offers) =>
    html('div', { class: 'choices' }, ...offers.map(draw));
  const folded = rest.filter((offer) => !isShown(offer));
  return [
    drawAdvice(decision),
    split && drawSplit(split, draft.view, take),
    run.length > 0 && drawRun(run, draw),
    buttons([...rest.filter(isShown), ...alternatives, ...(shortcuts.buttons ?? [])]),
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
