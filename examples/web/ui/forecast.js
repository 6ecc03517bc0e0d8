// The odds of an attack, before it is made.

import { drawDie } from '../art/dice.js';
import { bareText, chanceOf, signed } from '../play/odds.js';
import { lastWord } from '../play/offers.js';
import { html, refill } from './dom.js';
import { modifierList } from './log.js';
import { ruleLink } from './rulebook.js';
import { capitalised, spaced } from './words.js';

/** @import { Forecast, Row, Table } from '../play/odds.js' */
/** @import { Assault } from '../play/survey.js' */

/** @param {Row} row */
function resultRow(row) {
  const percent = 100 * chanceOf(row);
  const fraction = `${row.numerator}/${row.denominator}`;
  const bar = html('span', { class: 'bar' });
  bar.style.width = `${percent}%`;
  return html(
    'li',
    { 'data-fraction': fraction },
    html('b', {}, percent < 0.05 ? '<0.1%' : `${percent.toFixed(1)}%`),
    html('span', {}, row.isExample && html('i', {}, 'As when: '), capitalised(row.text)),
    html('small', { title: fraction }, fraction),
    bar,
  );
}

/** @param {Table} table */
const tableParts = ({ events, modifiers, rules, rows, isUnamended }) => [
  html('p', {}, events.slice(-2).map(bareText).join(' ')),
  modifierList(modifiers),
  isUnamended && html('p', { class: 'caution' }, 'If no one rolls again:'),
  html('ol', { class: 'results' }, ...rows.map(resultRow)),
  rules.length > 0 &&
    html('p', { class: 'caution' }, 'The roll:', ...rules.flatMap((id) => [' ', ruleLink(id)])),
];

/**
 * A grid of the two sides' secret picks. Each square has the sum of its modifiers, and opens its
 * table.
 * @type {(tables: Table[], open: (table: Table) => void) => HTMLElement}
 */
function picksGrid(tables, open) {
  const picks = (/** @type {number} */ side) => [
    ...new Set(tables.map(({ given }) => given[side] ?? '')),
  ];
  const name = (/** @type {string} */ pick) => capitalised(spaced(lastWord(pick)));
  /** @type {(first: string, second: string) => HTMLElement} */
  const square = (first, second) => {
    const table = tables.find(({ given }) => given[0] === first && (given[1] ?? '') === second);
    if (!table) return html('td');
    const total = table.modifiers.reduce((sum, { value }) => sum + value, 0);
    const title = `${name(first)} against ${name(second)}`;
    const input = html('input', {
      type: 'radio',
      name: 'picks',
      checked: table === tables[0],
      'aria-label': title,
      onchange: () => open(table),
    });
    return html(
      'td',
      {},
      html('label', { title }, input, table.rows.length > 1 ? signed(total) : '–'),
    );
  };
  return html(
    'table',
    { class: 'picks' },
    html(
      'caption',
      {},
      'Both sides pick in secret: the attacker’s card is down, and the defender’s across. Choose a square for its odds.',
    ),
    html(
      'tr',
      {},
      html('td'),
      ...picks(1).map((pick, i) => html('th', { title: name(pick) }, `${i + 1}`)),
    ),
    ...picks(0).map((first, i) =>
      html(
        'tr',
        {},
        html('th', {}, `${i + 1} ${name(first)}`),
        ...picks(1).map((second) => square(first, second)),
      ),
    ),
  );
}

/** @param {Forecast} forecast */
export function drawForecast({ tables, isGuess }) {
  const shown = html('div', {}, ...tableParts(tables[0]));
  return html(
    'div',
    { class: 'forecast' },
    isGuess &&
      html(
        'p',
        { class: 'caution' },
        'The enemy here is hidden, so these odds rest on a guess at its strength.',
      ),
    tables.length > 1 && picksGrid(tables, (table) => refill(shown, ...tableParts(table))),
    shown,
  );
}

/** @param {Assault} assault */
export const drawAssault = ({ attack, defence, odds, modifiers = [], results }) =>
  html(
    'div',
    { class: 'forecast' },
    html(
      'p',
      {},
      `${attack} against ${defence}, at ${odds}. Each roll has 1 chance in ${results.length}. `,
      ruleLink('W-44'),
    ),
    modifierList(modifiers),
    html(
      'ol',
      { class: 'rolls' },
      ...results.map((result, roll) =>
        html('li', {}, drawDie(`${roll + 1}`), html('b', {}, result)),
      ),
    ),
  );
