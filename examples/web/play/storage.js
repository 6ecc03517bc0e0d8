// Keeps the game in the browser, so that a reload does not lose it.

import { Session } from './session.js';

/** @import { Library } from '../wargame/index.js' */

const GAME = 'libwargame.game';
const SLOWNESS = 'libwargame.slowness';

/**
 * Returns false if the browser keeps nothing, or has no room.
 * @type {(key: string, text: string) => boolean}
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(key: string) => string | null} */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The one kept game, which every tab of the page shares. */
export class Shelf {
  /** What was there when this tab last read or wrote it. */
  #known = read(GAME);

  get isEmpty() {
    return read(GAME) === null;
  }

  /** Whether another tab has kept a game since. */
  get isStale() {
    return !this.isEmpty && read(GAME) !== this.#known;
  }

  /** Lets the next game that is kept take the place of whatever is there. */
  claim() {
    this.#known = read(GAME);
  }

  /** @type {(session: Session) => 'kept' | 'stale' | 'full'} */
  keep(session) {
    if (this.isStale) return 'stale';
    const { seats, isPaused } = session;
    const text = JSON.stringify({ record: session.save(), seats, isPaused });
    if (!write(GAME, text)) return 'full';
    this.#known = text;
    return 'kept';
  }

  /**
   * It throws if what was kept cannot be read.
   * @param {Library} library
   */
  take(library) {
    if (this.#known === null) return undefined;
    const { record, seats, isPaused = false } = JSON.parse(this.#known);
    const session = new Session(library.loadRecord(record), seats);
    session.isPaused ||= isPaused;
    return session;
  }
}

/** @type {(slowness: number) => boolean} */
export const keepSlowness = (slowness) => write(SLOWNESS, `${slowness}`);

export const keptSlowness = () => Number(read(SLOWNESS) ?? 1);
