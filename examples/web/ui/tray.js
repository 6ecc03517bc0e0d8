// Shows the dice over the map as they are rolled, with what came of them.

import { drawDie } from '../art/dice.js';
import { bareText, facesOf, isHeading } from '../play/chronicle.js';
import { html, refill } from './dom.js';

/** @import { GameEvent } from '../wargame/index.js' */

const MOST_LINES = 6;

/** @type {(tray: HTMLElement, news: GameEvent[]) => void} */
export function showRolls(tray, news) {
  const first = news.findIndex((event) => facesOf(event).length > 0);
  if (first < 0) return;
  const told = news.slice(first, first + MOST_LINES);
  const end = told.findIndex((event) => isHeading(event) || 'card' in event);
  // Dice with emblems speak for themselves.
  const lines = (end < 0 ? told : told.slice(0, end)).map((event) =>
    html(
      'p',
      {},
      html('span', { class: 'dice' }, ...facesOf(event).map(drawDie)),
      !/[a-z]/.test(event.faces ?? '') && html('span', {}, bareText(event)),
    ),
  );
  refill(tray, html('div', {}, ...lines));
}
