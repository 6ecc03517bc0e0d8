import { wg_rng } from './abi.js';
import * as check from './checks.js';
import { Handle, Pointer } from './handle.js';

/** @import { Runtime } from './runtime.js' */

/** A generator that gives the same numbers in every language. It is not cryptographic. */
export class Rng extends Handle {
  #self;

  /** @param {Pointer} pointer */
  constructor(pointer) {
    super(pointer);
    this.#self = pointer;
  }

  /** Draws 64 bits. */
  next() {
    return BigInt.asUintN(64, this.#self.runtime.c.wg_rng_next(this.#self.writable));
  }

  /** @param {number} bound The number drawn is from 0 to one less. */
  below(bound) {
    const { c } = this.#self.runtime;
    return c.wg_rng_below(this.#self.writable, check.integer(bound, 'the bound', 1));
  }
}

/**
 * @param {Runtime} runtime
 * @param {check.Seed} seed
 */
export function makeRng(runtime, seed) {
  const bits = check.seed(seed);
  const address = runtime.allocate(wg_rng.sizeof);
  runtime.c.wg_rng_seed(address, bits);
  return new Rng(new Pointer(runtime, address, { release: runtime.c.free }));
}
