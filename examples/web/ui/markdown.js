// Draws the little of Markdown that the rules reference uses.

import { html } from './dom.js';

/** @import { Child } from './dom.js' */
/** @typedef {(id: string) => Child} Linker Draws what looks like the id of a rule. */

/** Bold, italic, code, a link or a picture, a tag of provenance, or the id of a rule. */
const INLINE =
  /(\*\*.+?\*\*|\*\w[^*]*\*|`.+?`|!?\[[^\]]*\]\([^)\s]*\)|\[(?:source|ref|recalled|ruling)[^\]]*\]|\b[A-Z]+-[A-Z]?\d+\b)/;

/** @type {(text: string, link: Linker) => Child[]} */
export function inline(text, link) {
  return text.split(INLINE).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('**')) return html('strong', {}, ...inline(part.slice(2, -2), link));
    if (part.startsWith('*')) return html('em', {}, part.slice(1, -1));
    if (part.startsWith('`')) return html('code', {}, part.slice(1, -1));
    // What a link or a picture points to is not part of the page.
    if (part.startsWith('!')) return undefined;
    if (part.endsWith(')')) return part.slice(1, part.indexOf(']'));
    return part.startsWith('[') ? html('span', { class: 'provenance' }, part) : link(part);
  });
}

/** @type {(lines: string[], link: Linker) => HTMLElement} */
function table(lines, link) {
  const rows = lines
    .filter((line) => !/^[|:\- ]+$/.test(line))
    .map((line, row) => {
      const cells = line.split(/(?<!\\)\|/).slice(1, -1);
      return html(
        'tr',
        {},
        ...cells.map((cell) => html(row ? 'td' : 'th', {}, ...inline(cell.trim(), link))),
      );
    });
  return html('div', { class: 'table' }, html('table', {}, ...rows));
}

/** @type {(line: string, link: Linker) => HTMLElement} */
const paragraph = (line, link) =>
  html(
    'p',
    { class: /^(-|\d+\.) /.test(line) && 'item' },
    ...inline(line.replace(/^- /, '• '), link),
  );

/** Each line is a paragraph, an item of a list or a row of a table. @type {(text: string, link: Linker) => Child[]} */
export const drawMarkdown = (text, link) =>
  text.split(/\n\s*\n/).flatMap((block) => {
    const lines = block
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    return lines[0]?.startsWith('|')
      ? table(lines, link)
      : lines.map((line) => paragraph(line, link));
  });
