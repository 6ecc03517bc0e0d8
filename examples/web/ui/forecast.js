// The odds of an attack, before it is made.

import { drawDie } from '../art/dice.js';
import { bareText } from '../play/chronicle.js';
import { revealsAny } from '../play/draft.js';
import { lastWord } from '../play/offers.js';
import { html, refill } from './dom.js';
import { modifierList } from './log.js';
import { ruleLink } from './rulebook.js';
import { capitalised, signed, spaced } from './words.js';

/** @import { Assault } from '../play/survey.js' */
/** @import { OddsSummary, OutcomeTable } from '../wargame/index.js' */

const MOST_ROWS = 7;
const WIDEST_FRACTION = 9;

/** @param {number} chance */
function percent(chance) {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  return chance > 0.999 && chance < 1 ? '>99.9%' : `${(100 * chance).toFixed(1)}%`;
}

/** @type {(chance: number, text: string, fraction?: string) => HTMLElement} */
function resultRow(chance, text, fraction = '') {
  const bar = html('span', { class: 'bar' });
  bar.style.width = `${100 * chance}%`;
  return html(
    'li',
    { 'data-fraction': fraction, title: fraction },
    html('b', {}, percent(chance)),
    html('span', {}, text),
    html('small', {}, fraction.length <= WIDEST_FRACTION && fraction),
    bar,
  );
}

/** The likeliest outcomes, and the rest as one. @param {OutcomeTable} table */
function resultRows({ outcomes, exact }) {
  const rest = outcomes.length > MOST_ROWS + 2 ? outcomes.slice(MOST_ROWS) : [];
  const others = rest.reduce((sum, { chance }) => sum + chance.value, 0);
  return [
    ...outcomes
      .slice(0, outcomes.length - rest.length)
      .map(({ chance: { value, numerator, denominator }, text }) =>
        resultRow(value, text, exact ? `${numerator}/${denominator}` : ''),
      ),
    rest.length > 0 && resultRow(others, `${rest.length} more outcomes.`),
  ];
}

/** @type {(table: OutcomeTable, measure: string, names: string[]) => HTMLElement} */
function sidesTable({ sides }, measure, names) {
  const columns = /** @type {const} */ ([
    ['wins', 'Wins'],
    ['retreated', 'Retreats'],
    ['captured', 'Captures'],
    ['expected-loss', `Avg. ${measure} lost`],
  ]).filter(([key]) => key === 'wins' || sides.some((side) => side[key].value > 0));
  return html(
    'table',
    { class: 'sides' },
    html('tr', {}, html('td'), ...columns.map(([, title]) => html('th', {}, title))),
    ...sides.map((side, index) =>
      html(
        'tr',
        {},
        html('th', {}, names[index]),
        ...columns.map(([key]) =>
          html(
            'td',
            {},
            key === 'expected-loss' ? side[key].value.toFixed(2) : percent(side[key].value),
          ),
        ),
      ),
    ),
  );
}

/**
 * A grid of the two sides' secret picks. Each square has the sum of its modifiers, and opens its
 * table.
 * @type {(tables: OddsSummary['picks'], open: (table: OutcomeTable) => void) => HTMLElement}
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
      'aria-label': title,
      onchange: () => open(table),
    });
    return html(
      'td',
      {},
      html('label', { title }, input, table.rules.length > 0 ? signed(total) : '–'),
    );
  };
  return html(
    'table',
    { class: 'picks' },
    html(
      'caption',
      {},
      'Both sides pick in secret: the attacker’s card is down, and the defender’s across. Choose a square for the odds of that round.',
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

/**
 * @param {OddsSummary} summary
 * @param {string[]} names Of the sides.
 */
export function drawForecast(summary, names) {
  const shown = html('div');
  /** @param {OutcomeTable} table */
  const open = (table) =>
    refill(
      shown,
      html('p', {}, table.events.slice(-2).map(bareText).join(' ') || summary.hint),
      modifierList(table.modifiers),
      sidesTable(table, summary.measure, names),
      table === summary && summary.note !== '' && html('p', { class: 'caution' }, summary.note),
      html('ol', { class: 'results' }, ...resultRows(table)),
      html('p', { class: 'caution' }, ...table.rules.flatMap((id) => [ruleLink(id), ' '])),
    );
  open(summary);
  const whole = { type: 'radio', name: 'picks', checked: true, onchange: () => open(summary) };
  return html(
    'div',
    { class: 'forecast' },
    revealsAny(summary.events) &&
      html(
        'p',
        { class: 'caution' },
        'The enemy here is hidden, so these odds rest on a guess at its strength.',
      ),
    summary.picks.length > 0 && picksGrid(summary.picks, open),
    summary.picks.length > 0 && html('label', {}, html('input', whole), ' The whole battle'),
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
