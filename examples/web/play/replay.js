// Steps through a copy of a record, as one viewer saw it.

import { unlessRefused } from './session.js';

/** @import { GameRecord, Viewer } from '../wargame/index.js' */

export class Replay {
  /**
   * The cursors at which the viewer learned something. Stepping by actions would let him count the
   * other side's secret ones.
   * @type {number[]}
   */
  #stops = [];
  #step = 0;

  /**
   * @param {GameRecord} record
   * @param {Viewer} viewer
   */
  constructor(record, viewer) {
    this.record = record.clone();
    this.viewer = viewer;
    // A viewer's own file has no other moments, and each is slow to seek.
    if (record.state.knownTo === viewer)
      this.#stops = Array.from({ length: record.length + 1 }, (_, cursor) => cursor);
    let seen = -1;
    for (let cursor = this.#stops.length; cursor <= record.length; cursor++) {
      // A log that was edited, or written under older rules, may not replay all the way.
      unlessRefused(() => this.record.seek(cursor));
      const count = this.record.eventCount(viewer);
      if (this.record.cursor === cursor && count > seen) {
        this.#stops.push(cursor);
        seen = count;
      }
    }
    this.step = this.#stops.filter((cursor) => cursor <= record.cursor).length - 1;
  }

  get lastStep() {
    return this.#stops.length - 1;
  }

  get step() {
    return this.#step;
  }

  set step(step) {
    this.#step = Math.max(0, Math.min(step, this.lastStep));
    unlessRefused(() => this.record.seek(this.#stops[this.#step]));
  }
}
