import { WG_OK, wg_error } from './abi.js';

/** @import { WargameError } from './error.js' */
/** @import { Runtime } from './runtime.js' */

/**
 * @typedef {object} March
 * @property {number} steps How many were taken.
 * @property {WargameError} [stop] Why it stopped short, if it did.
 */

/**
 * Throws if no step was taken.
 * @param {Runtime} runtime
 * @param {string} place
 * @param {(place: number, why: number) => number} call
 * @returns {March}
 */
export function runMarch(runtime, place, call) {
  return runtime.withScratch((scratch) => {
    const why = scratch.bytes(wg_error.sizeof);
    const steps = call(scratch.string(place, 'the place'), why);
    if (steps === 0) throw runtime.error(why);
    const hasArrived = runtime.int(why + wg_error.status) === WG_OK;
    return hasArrived ? { steps } : { steps, stop: runtime.error(why) };
  });
}
