// Links to rules, and the dialog that shows one. A rule's text uses a little of Markdown.

import { button, byId, html, refill } from './dom.js';

/** @import { Library } from '../wargame/index.js' */
/** @import { Child } from './dom.js' */

/** Bold, code, a tag of provenance, or the id of a rule. */
const INLINE =
  /(\*\*.+?\*\*|`.+?`|\[(?:source|ref|recalled|ruling)[^\]]*\]|\b(?:BC|TB|W|AR)-[A-Z]?\d+\b)/;

/** @param {string} id */
export const ruleLink = (id) =>
  button(id, () => {}, { class: 'rule', 'data-rule': id, title: `Read rule ${id}` });

/** @type {(text: string) => Child[]} */
function inline(text) {
  return text.split(INLINE).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('**')) return html('strong', {}, part.slice(2, -2));
    if (part.startsWith('`')) return html('code', {}, part.slice(1, -1));
    return part.startsWith('[') ? html('span', { class: 'provenance' }, part) : ruleLink(part);
  });
}

/** @param {string} text */
function block(text) {
  const lines = text.split('\n').map((line) => line.trim());
  if (!text.startsWith('|'))
    return html('div', {}, ...lines.map((line) => html('p', {}, ...inline(line))));
  const rows = lines
    .filter((line) => !/^[|:\- ]+$/.test(line))
    .map((line, row) =>
      html(
        'tr',
        {},
        ...line
          .split('|')
          .slice(1, -1)
          .map((cell) => html(row ? 'td' : 'th', {}, ...inline(cell.trim()))),
      ),
    );
  return html('div', { class: 'table' }, html('table', {}, ...rows));
}

/** Makes every link to a rule open it. @param {Library} library */
export function openRulesOnClick(library) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('rule'));
  document.addEventListener('click', ({ target }) => {
    const id = target instanceof HTMLElement && target.dataset.rule;
    if (!id) return;
    const text = library.ruleText(id) ?? 'The library has no text for this rule.';
    refill(byId('rule-title'), `Rule ${id}`);
    refill(
      byId('rule-text'),
      ...text
        .trim()
        .split(/\n\s*\n/)
        .map((part) => block(part.trim())),
    );
    if (!dialog.open) dialog.showModal();
  });
}
