// Links to rules, and the dialog in which a game's rules reference is browsed.

import { Reference } from '../play/reference.js';
import { button, byId, html, refill } from './dom.js';
import { drawMarkdown, inline } from './markdown.js';

/** @import { Library } from '../wargame/index.js' */
/** @import { Entry, Section } from '../play/reference.js' */
/** @import { Child } from './dom.js' */
/** @typedef {{ book: Reference, title: string, body: Child[], query?: string, scroll?: number }} Leaf */

/** @param {string} id */
export const ruleLink = (id) =>
  button(id, () => {}, { class: 'rule', 'data-rule': id, title: `Read rule ${id}` });

/** @type {(section: Section) => string} */
const titleOf = ({ title }) => title.replaceAll('`', '');

class Rulebook {
  #dialog = /** @type {HTMLDialogElement} */ (byId('rule'));
  #search = /** @type {HTMLInputElement} */ (byId('rule-search'));
  #back = /** @type {HTMLButtonElement} */ (byId('rule-back'));
  #books;

  /** What has been read since the dialog opened. The last is on show. @type {Leaf[]} */
  #trail = [];

  /** @param {Library} library */
  constructor(library) {
    const { games } = library.catalog();
    this.#books = new Map(
      games.map(({ name }) => [name, new Reference(library.ruleText(name) ?? '')]),
    );
    this.#back.onclick = () => this.#show(this.#trail.slice(0, -1));
    byId('rule-contents').onclick = () => this.#turnTo(this.#contents(this.#leaf.book));
    this.#search.oninput = () => {
      const { book, query } = this.#leaf;
      const kept = query === undefined ? this.#trail : this.#trail.slice(0, -1);
      const wanted = this.#search.value;
      this.#show(wanted.trim() ? [...kept, this.#results(book, wanted)] : kept);
    };
  }

  get #leaf() {
    return this.#trail[this.#trail.length - 1];
  }

  /** @param {string} id Of a rule, or the name of a game for its contents. */
  open(id) {
    if (!this.#dialog.open) this.#trail = [];
    for (const [game, book] of this.#books) {
      const rule = book.rule(id);
      if (rule) this.#turnTo(this.#rule(book, rule));
      else if (game === id) this.#turnTo(this.#contents(book));
    }
  }

  /** @param {Leaf} leaf */
  #turnTo(leaf) {
    if (this.#leaf) this.#leaf.scroll = byId('rule-text').scrollTop;
    this.#show([...this.#trail, leaf]);
    byId('rule-text').focus();
  }

  /** @param {Leaf[]} trail */
  #show(trail) {
    this.#trail = trail;
    const { title, body, query = '', scroll = 0 } = this.#leaf;
    refill(byId('rule-title'), title);
    refill(byId('rule-text'), ...body);
    if (query.trim() !== this.#search.value.trim()) this.#search.value = query;
    this.#back.disabled = trail.length < 2;
    if (!this.#dialog.open) this.#dialog.showModal();
    byId('rule-text').scrollTop = scroll;
  }

  /** @type {(book: Reference, section: Section, label?: string) => HTMLElement} */
  #sectionLink(book, section, label = titleOf(section)) {
    return button(label, () => this.#turnTo(this.#section(book, section)), { class: 'link' });
  }

  /** @type {(book: Reference, entry: Entry) => Child[]} */
  #text(book, { text }) {
    return drawMarkdown(text, (id) => (book.rule(id) ? ruleLink(id) : id));
  }

  /** @type {(book: Reference, entry: Entry) => HTMLElement} */
  #entry(book, entry) {
    return html(
      'div',
      { class: 'entry' },
      entry.id && ruleLink(entry.id),
      ...this.#text(book, entry),
    );
  }

  /** @type {(book: Reference) => Leaf} */
  #contents(book) {
    const [whole, ...sections] = book.sections;
    const items = sections.map((section) =>
      html('li', { class: section.depth > 2 && 'minor' }, this.#sectionLink(book, section)),
    );
    const body = [
      html('ol', { class: 'contents' }, ...items),
      ...whole.entries.map((entry) => this.#entry(book, entry)),
    ];
    return { book, title: whole.title, body };
  }

  /** A section, with the lesser ones in it. @type {(book: Reference, section: Section) => Leaf} */
  #section(book, section) {
    const first = book.sections.indexOf(section);
    const next = book.sections.findIndex(({ depth }, at) => at > first && depth <= section.depth);
    const parts = book.sections.slice(first, next < 0 ? undefined : next);
    const body = parts.flatMap((part) => [
      part !== section && html('h3', {}, ...inline(part.title, (id) => id)),
      ...part.entries.map((entry) => this.#entry(book, entry)),
    ]);
    const after = book.sections[next];
    const onward = after && html('nav', {}, this.#sectionLink(book, after, `${titleOf(after)} ›`));
    return { book, title: titleOf(section), body: [...body, onward] };
  }

  /** @type {(book: Reference, rule: Entry) => Leaf} */
  #rule(book, rule) {
    const at = book.rules.indexOf(rule);
    const [before, after] = [at - 1, at + 1].map((index) => book.rules[index]?.id);
    const around = html(
      'nav',
      {},
      html('span', {}, before && '‹ ', before && ruleLink(before)),
      this.#sectionLink(book, rule.section),
      html('span', {}, after && ruleLink(after), after && ' ›'),
    );
    return { book, title: `Rule ${rule.id}`, body: [...this.#text(book, rule), around] };
  }

  /** @type {(book: Reference, query: string) => Leaf} */
  #results(book, query) {
    const found = book.search(query.trim());
    const body = found.flatMap((entry, at) => [
      entry.section !== found[at - 1]?.section &&
        html('h3', {}, this.#sectionLink(book, entry.section)),
      this.#entry(book, entry),
    ]);
    return { book, query, title: `${found.length || 'Nothing'} found for “${query.trim()}”`, body };
  }
}

/** Makes every link to a rule open it. @param {Library} library */
export function openRulesOnClick(library) {
  /** @type {Rulebook | undefined} */
  let rulebook;
  document.addEventListener('click', ({ target }) => {
    const id = target instanceof HTMLElement && target.dataset.rule;
    if (id) (rulebook ??= new Rulebook(library)).open(id);
  });
}
