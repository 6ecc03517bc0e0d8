// Numbers that are counted up and down, in place of a button for each.

import { counterIcon } from '../art/counters.js';
import { button, html } from './dom.js';

/** @import { View } from '../wargame/index.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Split } from '../play/split.js' */
/** @import { Take } from './choices.js' */

/**
 * @typedef {object} Count
 * @property {string} id
 * @property {string} name
 * @property {number} value
 * @property {number} least
 * @property {number} most
 */

/** @type {(count: Count, set: (value: number) => unknown) => HTMLElement} */
function stepper({ id, name, value, least, most }, set) {
  /** Setting it draws it afresh, and the keyboard must find it again. @type {(part: string, to: number) => Promise<void>} */
  const change = async (part, to) => {
    field.value = `${value}`;
    await set(Math.max(least, Math.min(Math.round(to) || 0, most)));
    document.getElementById(`${id}-${part}`)?.focus({ preventScroll: true });
  };
  /** @type {(part: string, sign: string, by: number) => HTMLElement} */
  const nudge = (part, sign, by) =>
    button(sign, () => change(part, value + by), {
      id: `${id}-${part}`,
      'aria-label': `${name}: one ${part}`,
      'aria-disabled': (value + by < least || value + by > most) && 'true',
      'data-repeats': true,
    });
  const field = html('input', {
    id: `${id}-number`,
    type: 'number',
    min: least,
    max: most,
    value,
    'aria-label': name,
    onfocus: () => field.select(),
    onchange: () => change('number', field.valueAsNumber),
    // Digits typed here are no shortcuts for cards.
    onkeydown: (event) => event.stopPropagation(),
  });
  return html('span', { class: 'stepper' }, nudge('fewer', '−', -1), field, nudge('more', '+', 1));
}

/**
 * A row for each group of like units.
 * @type {(split: Split, view: View, take: Take) => HTMLElement}
 */
export function drawSplit(split, view, take) {
  const rows = split.groups.map(({ label, piece, most }, at) => {
    const value = split.counts[at];
    return html(
      'li',
      {},
      counterIcon(view, { ...piece, strength: most, marks: [] }),
      html('span', { class: 'name' }, label, html('small', {}, `${most} here`)),
      stepper({ id: `group-${at}`, name: label, value, least: 0, most }, (count) => {
        const offer = split.with(at, count);
        return offer && take(offer);
      }),
    );
  });
  return html('ul', { class: 'split' }, ...rows);
}

/**
 * One stepper for a run of numbers, beside the button of the number that it shows.
 * @type {(run: Offer[], draw: (offer: Offer) => HTMLElement) => HTMLElement}
 */
export function drawRun(run, draw) {
  const least = Number(run[0].number);
  const most = least + run.length - 1;
  const row = html('div', { class: 'run' });
  const show = (/** @type {number} */ value) =>
    row.replaceChildren(
      stepper({ id: 'run', name: 'Number', value, least, most }, show),
      draw(run[value - least]),
    );
  show(least > 0 ? most : least);
  return row;
}
