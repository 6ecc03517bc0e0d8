/**
 * The library's names for its statuses. A later release may add more.
 * @typedef {'argument' | 'memory' | 'spec' | 'text' | 'version' | 'limit' | 'illegal' | 'variant'
 *   | 'stale' | (string & {})} Status
 */

/** A refusal by the library. The call that threw it changed nothing. */
export class WargameError extends Error {
  /**
   * @param {Status} status
   * @param {string} message
   * @param {{rule?: string, line?: number, column?: number}} [place]
   */
  constructor(status, message, { rule, line, column } = {}) {
    super(message);
    this.name = 'WargameError';
    this.status = status;
    /** The id of the rule that forbids it, for `Library.ruleText`. */
    this.rule = rule;
    /** From 1, if text was being read. */
    this.line = line;
    /** From 1, in characters, if text or a spec was being read. */
    this.column = column;
  }
}
