// The keyboard, during a game. Most keys press a button that is on the screen.

import { byId } from './dom.js';

/** @import { Table } from './table.js' */

/** @type {Record<string, string>} */
const BUTTONS = {
  d: '#answers .ending',
  s: '#answers .stopping',
  u: '#undo',
  r: '#replay',
  ',': '#replay-back',
  '.': '#replay-next',
  '?': '#more',
};

/** Keys that keep their usual meaning unless the map has the focus. */
const OF_CONTROLS = /^(Arrow.*|Enter| )$/;

/** Keys that go on acting while they are held. They only look around. */
const REPEATING = /^(Arrow.*|[-+=,.np])$/;

/** @type {(table: Table, event: KeyboardEvent) => boolean} */
function obey(table, event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.repeat && !REPEATING.test(key)) return false;
  if (key === 'Escape') {
    table.back();
    return true;
  }
  const card =
    /^[1-9]$/.test(key) && document.querySelectorAll('#hand button.card')[Number(key) - 1];
  const pressed = card || (BUTTONS[key] && document.querySelector(BUTTONS[key]));
  if (pressed instanceof HTMLElement) {
    pressed.click();
    return true;
  }
  const map = byId('map');
  if (OF_CONTROLS.test(key) && event.target !== map) return false;
  const isKnown = table.pointer.press({ key, shiftKey: event.shiftKey });
  if (isKnown && !OF_CONTROLS.test(key)) map.focus();
  return isKnown;
}

/** @type {(current: () => Table | undefined) => void} */
export function listenForKeys(current) {
  document.addEventListener('keydown', (event) => {
    const table = current();
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (table && !isModified && !document.querySelector('dialog[open]') && obey(table, event))
      event.preventDefault();
  });
}
