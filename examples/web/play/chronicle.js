// The events that one viewer has seen, kept in step with a record.

import { REFEREE, SPECTATOR } from '../wargame/index.js';

/** @import { GameEvent, GameRecord, Viewer } from '../wargame/index.js' */

/** @type {Viewer[]} */
const VIEWERS = [0, 1, SPECTATOR, REFEREE];

/** @type {(event: GameEvent) => boolean} */
export const isHeading = ({ type }) => type === 'turn' || type === 'player-turn';

/** Its sentence, for beside a list of its modifiers. @type {(event: GameEvent) => string} */
export const bareText = (event) => event['bare-text'] ?? event.text;

/** The faces of the dice that an event rolled. @type {(event: GameEvent) => string[]} */
export const facesOf = ({ faces, roll }) =>
  String(faces ?? roll ?? '')
    .split(' ')
    .filter(Boolean);

export class Chronicle {
  /** @type {GameEvent[]} */
  events = [];

  /** @type {Viewer | undefined} */
  #viewer;

  /** How many events each viewer had seen at the last update. @type {number[]} */
  #counts = [];

  /**
   * Call this whenever the record's cursor has gone back, before anything else is applied.
   * @param {GameRecord} record
   * @param {Viewer} viewer
   * @param {number} most Later events are held back.
   * @returns {GameEvent[]} What has happened since the last update.
   */
  update(record, viewer, most = Infinity) {
    const seen = this.#counts[viewer] ?? Infinity;
    this.#counts = VIEWERS.map((each) => Math.min(record.eventCount(each), most));
    const kept = viewer === this.#viewer ? this.events.slice(0, this.#counts[viewer]) : [];
    this.events = [...kept, ...record.events(viewer, kept.length)].slice(0, most);
    this.#viewer = viewer;
    return this.events.slice(seen);
  }

  /** The events of the last turn in which anything went from one cell to another. */
  get lastManoeuvres() {
    const { events } = this;
    let start = events.length - 1;
    while (start >= 0 && (events[start].from === undefined || events[start].to === undefined))
      start--;
    while (start >= 0 && !isHeading(events[start])) start--;
    return events.slice(start + 1);
  }
}
