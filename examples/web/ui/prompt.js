// Says what the game is waiting for, with the buttons that answer.

import { DONE } from '../play/draft.js';
import { confirmation, drawAims, drawChoices } from './choices.js';
import { button, html } from './dom.js';
import { sideBadge, toAct, verdict } from './status.js';
import { capitalised, sentence, spaced } from './words.js';

/** @import { LegalAction, View } from '../wargame/index.js' */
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
  if (session.waitsFor === 'end-turn') return 'Nothing is left to do in this turn.';
  if (session.waitsFor === 'hand-over') return `Waiting for ${toAct(view)}.`;
  return isPaused ? 'Paused.' : `${capitalised(toAct(view))} is playing…`;
}

/** @type {(scene: Scene, session: Session) => Child[]} */
export function drawPrompt(scene, session) {
  const { view } = scene;
  const { player, sides, turn, phase } = view;
  const who = player === 0 || player === 1 ? [sideBadge(view, player), `${sides[player]} · `] : [];
  return [
    html('p', { class: 'kicker' }, ...who, turn > 0 && `Turn ${turn} · `, spaced(phase)),
    html('h2', {}, headline(scene, session)),
  ];
}

/** @param {Table} table */
const undoButton = (table) =>
  button('Undo', () => table.act(() => table.session.undo()), {
    id: 'undo',
    disabled: !table.session.canUndo,
  });

/**
 * The button for being done, and what pressing it would give up. One that only stops a piece has a
 * place and a look of its own, so that no one ends a phase by reaching for it.
 * @type {(done: Pick<LegalAction, 'label' | 'ends' | 'warning' | 'hint'>, press: () => void) => Child[]}
 */
function drawDone({ label, ends, warning, hint }, press) {
  const note = warning ?? hint;
  return [
    button(label, press, {
      id: ends === 'turn' ? 'end-turn' : undefined,
      class: ends === 'turn' || ends === 'phase' ? 'ending' : 'stopping',
      'data-answer': DONE,
      'aria-describedby': note && 'done-note',
    }),
    note && html('p', { id: 'done-note', class: warning && 'warning' }, sentence(note)),
  ];
}

/** @type {(scene: Scene, table: Table) => Child[]} */
export function drawAnswers({ decision, replay, view }, table) {
  const { session } = table;
  const bar = (/** @type {Child[]} */ ...buttons) => html('div', { class: 'turn-bar' }, ...buttons);
  if (!replay && session.waitsFor === 'end-turn') {
    const label =
      view.viewer === view.active ? 'End turn' : `End the ${view.sides[view.active]} turn`;
    const end = () => table.act(() => session.goOn());
    return [bar(undoButton(table), ...drawDone({ label, ends: 'turn' }, end))];
  }
  if (!decision) return [];

  const { armed, answers, canGoBack } = decision;
  /** @type {Take} */
  const take = (offer) => void table.take(offer);
  const back =
    canGoBack && !session.interlude
      ? button('Back', () => table.back(), { id: 'back' })
      : undoButton(table);
  if (armed) {
    const confirm = button(confirmation(decision), () => take(armed), {
      id: 'confirm',
      class: 'primary',
    });
    return [html('div', { class: 'commands' }, back, confirm), ...drawAims(decision)];
  }
  const done = answers.find(({ text }) => text === DONE);
  return [
    bar(back, ...(done ? drawDone(done, () => take(done)) : [])),
    ...drawChoices(decision, take),
  ];
}

/** @type {(view: View, table: Table) => HTMLElement} */
export function drawHandOver(view, table) {
  const side = /** @type {0 | 1} */ (view.player);
  return html(
    'div',
    {},
    sideBadge(view, side),
    html('h2', {}, `Pass the screen to the ${view.sides[side]} player`),
    html('p', {}, 'Until then, it shows only what both sides know.'),
    button(`I am the ${view.sides[side]} player`, () => table.act(() => table.session.handOver()), {
      id: 'hand-over',
      class: 'primary',
    }),
  );
}
