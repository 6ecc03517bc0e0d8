// The odds of an attack, before it is made.

import { bareText } from '../play/chronicle.js';
import { DONE, revealsAny } from '../play/draft.js';
import { lastWord } from '../play/offers.js';
import { marked } from '../play/questions.js';
import { html, refill } from './dom.js';
import { modifierList } from './log.js';
import { ruleLink } from './rulebook.js';

/** @import { Decision } from '../play/decision.js' */
/** @import { OddsSummary, OutcomeTable, RulesDescription } from '../wargame/index.js' */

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

/** The likeliest outcomes, with the rest folded away. @param {OutcomeTable} table */
function drawResults({ outcomes, exact }) {
  const rows = outcomes.map(({ chance: { value, numerator, denominator }, text }) =>
    resultRow(value, text, exact ? `${numerator}/${denominator}` : ''),
  );
  const rest = rows.length > MOST_ROWS + 2 ? rows.splice(MOST_ROWS) : [];
  const list = (/** @type {HTMLElement[]} */ items) => html('ol', { class: 'results' }, ...items);
  return [
    list(rows),
    rest.length > 0 &&
      html('details', {}, html('summary', {}, `${rest.length} less likely outcomes`), list(rest)),
  ];
}

/** @type {(table: OutcomeTable, measure: string, names: string[]) => HTMLElement} */
function sidesTable({ sides }, measure, names) {
  const columns = /** @type {const} */ ([
    ['wins', 'Fares better'],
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
 * A grid of the two sides' secret picks. Each square has the attacker's chance of a win, and opens
 * its table.
 * @type {(summary: OddsSummary, game: RulesDescription, open: (table: OutcomeTable) => void) => HTMLElement}
 */
function picksGrid({ picks: tables, player }, { legend }, open) {
  const picks = (/** @type {number} */ side) => [
    ...new Set(tables.map(({ given }) => given[side] ?? '')),
  ];
  const name = (/** @type {string} */ pick) => legend.cards?.[lastWord(pick)]?.title ?? pick;
  /** @type {(first: string, second: string) => HTMLElement} */
  const square = (first, second) => {
    const table = tables.find(({ given }) => given[0] === first && (given[1] ?? '') === second);
    if (!table) return html('td');
    const wins = Math.round(100 * table.sides[player ?? 0].wins.value);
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
      html('label', { title }, input, table.rules.length > 0 ? `${wins}` : '–'),
    );
  };
  return html(
    'table',
    { class: 'picks' },
    html(
      'caption',
      {},
      'Both sides pick in secret: the attacker’s card is down, and the defender’s across. A square has the attacker’s chance in 100 of suffering less in that round; choose it for the odds.',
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
 * @param {RulesDescription} game
 */
export function drawForecast(summary, game) {
  const shown = html('div');
  /** @param {OutcomeTable} table */
  const open = (table) =>
    refill(
      shown,
      html('p', {}, table.events.slice(-2).map(bareText).join(' ') || summary.hint),
      modifierList(table.modifiers),
      sidesTable(table, summary.measure, game.sides),
      table === summary && summary.note !== '' && html('p', { class: 'caution' }, summary.note),
      ...drawResults(table),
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
    summary.picks.length > 0 && picksGrid(summary, game, open),
    summary.picks.length > 0 && html('label', {}, html('input', whole), ' The whole battle'),
    shown,
  );
}

/** The answer that closes an attack which several pieces are joining. @param {Decision} [decision] */
export function openAttack(decision) {
  if (decision?.draft.state.attackStage !== 'outside') return undefined;
  const { view } = decision.draft;
  const closes = view.legal.some(({ text, ends }) => text === DONE && ends === 'move');
  return closes && marked(view, 'attacking').length > 0
    ? decision.answers.find(({ text }) => text === DONE)
    : undefined;
}
