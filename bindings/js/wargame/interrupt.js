import { WargameError } from './error.js';

/** @import { Callbacks, Runtime } from './runtime.js' */

/**
 * Stops a long call. It is asked at the call's start, and then often enough to be heard within
 * 100 ms. If it returns true, the call throws a WargameError whose status is "stopped". What it
 * throws is thrown again by the call.
 * @typedef {() => boolean | void} Interrupt
 */

/**
 * The wg_interrupt for C, and the callback that serves it.
 * @param {Runtime} runtime
 * @param {Interrupt | null | undefined} interrupt
 * @returns {[address: number, callbacks: Callbacks]}
 */
export function hostInterrupt(runtime, interrupt) {
  if (interrupt === undefined || interrupt === null) return [0, {}];
  if (typeof interrupt !== 'function') throw new TypeError('an interrupt must be a function');
  const ask = () => {
    if (interrupt()) throw new WargameError('stopped', 'the call was stopped');
  };
  return [runtime.c.interrupt_address(), { interrupt: ask }];
}
