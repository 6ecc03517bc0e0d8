// Says what the game is waiting for, with the buttons that answer.

import { DONE } from '../play/draft.js';
import { choiceButton, drawChoices } from './choices.js';
import { button, html } from './dom.js';
import { sideBadge, toAct, verdict } from './status.js';
import { capitalised, spaced } from './words.js';

/** @import { View } from '../wargame/index.js' */
/** @import { Decision } from '../play/decision.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Session } from '../play/session.js' */
/** @import { Take } from './choices.js' */
/** @import { Child } from './dom.js' */
/** @import { Scene } from './screen.js' */
/** @import { Table } from './table.js' */

/** @type {(scene: Scene, session: Session) => string} */
function headline({ view, decision, replay, isPaused }, session) {
  if (replay) return `Replay: step ${replay.step} of ${replay.lastStep}.`;
  if (view.ending !== 'playing') return verdict(view);
  if (decision?.armed)
    return session.interlude ? 'This attack must be made.' : 'Attack at these odds?';
  if (decision) return view.prompt;
  if (session.waitsFor === 'hand-over') return `Waiting for ${toAct(view)}.`;
  return isPaused ? 'Paused.' : `${capitalised(toAct(view))} is playing…`;
}

/** @type {(scene: Scene, session: Session) => Child[]} */
export function drawPrompt(scene, session) {
  const { view, decision } = scene;
  const { player, sides, turn, phase } = view;
  const who = player === 0 || player === 1 ? [sideBadge(view, player), `${sides[player]} · `] : [];
  const canMarch = !decision?.armed && decision?.onMap.some((offer) => offer.route);
  return [
    html('p', { class: 'kicker' }, ...who, `Turn ${turn} · ${spaced(phase)}`),
    html('h2', {}, headline(scene, session)),
    canMarch &&
      html('p', { class: 'aside' }, 'Or click any lit hex, to march there by the cheapest way.'),
  ];
}

/** The words of the button that commits to an attack. @param {Offer} offer */
function confirmation({ text, sign }) {
  if (text === DONE) return 'Go on to the attack';
  return sign === 'attack' ? capitalised(text) : `Attack: ${text}`;
}

/** @type {(decision: Decision, table: Table) => Child[]} */
export function drawAnswers(decision, table) {
  const { armed, answers, canGoBack } = decision;
  const { session } = table;
  /** @type {Take} */
  const take = (offer) => table.take(offer);
  const back = canGoBack
    ? button('Back', () => table.back(), { id: 'back' })
    : button('Undo', () => table.act(() => session.undo()), {
        id: 'undo',
        disabled: !session.canUndo,
      });
  if (armed) {
    return [
      html(
        'div',
        { class: 'commands' },
        !session.interlude && back,
        button(confirmation(armed), () => take(armed), { id: 'confirm', class: 'primary' }),
      ),
    ];
  }
  const done = answers.find(({ text }) => text === DONE);
  return [
    html('div', { class: 'commands' }, back, done && choiceButton(done, take)),
    ...drawChoices(decision, take),
  ];
}

/** @type {(view: View, table: Table) => HTMLElement} */
export function drawHandOver(view, table) {
  const side = /** @type {0 | 1} */ (view.player);
  /** The second half of a double click was meant for the map. @param {Event} event */
  const onclick = (event) => {
    if (/** @type {MouseEvent} */ (event).detail < 2) table.act(() => table.session.handOver());
  };
  return html(
    'div',
    {},
    sideBadge(view, side),
    html('h2', {}, `Pass the screen to the ${view.sides[side]} player`),
    html('p', {}, 'Until then, it shows only what both sides know.'),
    html(
      'button',
      { type: 'button', id: 'hand-over', class: 'primary', onclick },
      `I am the ${view.sides[side]} player`,
    ),
  );
}
