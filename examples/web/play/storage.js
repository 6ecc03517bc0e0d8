// Keeps the game in the browser, so that a reload does not lose it.

import { Session } from './session.js';

/** @import { Library } from '../wargame/index.js' */

const GAME = 'libwargame.game';
const SLOWNESS = 'libwargame.slowness';

/**
 * Returns false if the browser keeps nothing, or has no room.
 * @type {(key: string, value: unknown) => boolean}
 */
function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {(key: string) => any} */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** @type {(session: Session) => boolean} */
export const keepGame = ({ record, seats }) => write(GAME, { record: record.save(), seats });

/**
 * It throws if the library cannot read what was kept.
 * @type {(library: Library) => Session | undefined}
 */
export function keptGame(library) {
  const kept = read(GAME);
  return kept ? new Session(library.loadRecord(kept.record), kept.seats) : undefined;
}

/** @type {(slowness: number) => boolean} */
export const keepSlowness = (slowness) => write(SLOWNESS, slowness);

/** @type {() => number} */
export const keptSlowness = () => read(SLOWNESS) ?? 1;
