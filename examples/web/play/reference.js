// A game's rules reference, cut into its sections and rules.

/**
 * A rule has an id. What comes before a section's first rule has none.
 * @typedef {{ id?: string, text: string, section: Section }} Entry
 */

/** @typedef {{ title: string, depth: number, entries: Entry[] }} Section */

export class Reference {
  /** The first is named for the whole reference. @type {Section[]} */
  sections;

  /** @param {string} markdown */
  constructor(markdown) {
    this.sections = markdown.split(/^(?=#+ )/m).map((part) => {
      const [, hashes, title, body] = /^(#+) (.*)\n?([^]*)/.exec(part) ?? [];
      /** @type {Section} */
      const section = { title, depth: hashes.length, entries: [] };
      for (const text of body.split(/^(?=- \*\*[A-Z]+-[A-Z]?\d+\*\* )/m)) {
        const [opening = '', id] = /^- \*\*([A-Z]+-[A-Z]?\d+)\*\* /.exec(text) ?? [];
        if (text.trim()) section.entries.push({ id, text: text.slice(opening.length), section });
      }
      return section;
    });
    this.entries = this.sections.flatMap(({ entries }) => entries);
    this.rules = this.entries.filter(({ id }) => id);
  }

  /** @param {string} id */
  rule(id) {
    return this.rules.find((rule) => rule.id === id);
  }

  /** The entries that have every word of a query, with rules first. @param {string} query */
  search(query) {
    const words = query.toLowerCase().split(/\s+/);
    const found = this.entries.filter(({ id = '', text, section }) => {
      const all = `${id} ${section.title} ${text}`.toLowerCase();
      return words.every((word) => all.includes(word));
    });
    const rank = (/** @type {Entry} */ { id }) => (id?.toLowerCase() === words[0] ? 0 : id ? 1 : 2);
    return found.sort((a, b) => rank(a) - rank(b));
  }
}
