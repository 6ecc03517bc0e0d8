import { WG_WIN_VALUE, wg_strategy } from './abi.js';
import * as check from './checks.js';
import { Pointer } from './handle.js';
import { Rng } from './rng.js';
import { ReadonlyState, State, actionNumber } from './state.js';

/** @import { Side } from './json.js' */
/** @import { Callbacks, Runtime, Scratch } from './runtime.js' */
/** @import { Action } from './state.js' */

/**
 * A caller's policy or evaluator. It is lent resampled states, which last until it returns. What it
 * throws is thrown again by the call that asked it.
 * @typedef {object} Strategy
 * @property {(state: State, rng: Rng) => Action} [choose] For the bot "custom". It may change the
 *   state, which is a copy, but must then answer with a number.
 * @property {(state: ReadonlyState, player: Side) => number} [evaluate] For the bot "mcts": an
 *   integer from -WIN_VALUE to WIN_VALUE, in place of `state.evaluate`.
 */

/**
 * Writes a wg_strategy, or gives NULL for none.
 * @param {Runtime} runtime
 * @param {Scratch} scratch
 * @param {Strategy | undefined} strategy
 * @param {number} [index] Its place in the list given to `strategyCallbacks`.
 */
export function placeStrategy(runtime, scratch, strategy, index = 0) {
  if (strategy === undefined) return 0;
  const methods = [strategy?.choose, strategy?.evaluate].filter((method) => method !== undefined);
  if (methods.length === 0 || methods.some((method) => typeof method !== 'function')) {
    throw new TypeError('a strategy must be an object with a method choose or evaluate');
  }
  return scratch.struct(wg_strategy, {
    user: index,
    choose: strategy.choose ? runtime.c.choose_address() : 0,
    evaluate: strategy.evaluate ? runtime.c.evaluate_address() : 0,
  });
}

/**
 * @param {Runtime} runtime
 * @param {(Strategy | undefined)[]} strategies
 * @returns {Callbacks}
 */
export function strategyCallbacks(runtime, strategies) {
  /**
   * @template T
   * @param {(loan: Pointer) => T} use What it borrows from `loan` is taken back afterwards.
   */
  function lending(use) {
    const loan = new Pointer(runtime, -1, {});
    try {
      return use(loan);
    } finally {
      loan.free();
    }
  }

  return {
    choose: (index, stateAddress, rngAddress, out) =>
      lending((loan) => {
        const state = new State(loan.lend(stateAddress));
        const action = strategies[index]?.choose?.(state, new Rng(loan.lend(rngAddress)));
        runtime.setInt(out, actionNumber(state, /** @type {Action} */ (action)));
      }),
    evaluate: (index, stateAddress, player, out) =>
      lending((loan) => {
        const state = new ReadonlyState(loan.lend(stateAddress));
        const value = strategies[index]?.evaluate?.(state, /** @type {Side} */ (player));
        runtime.setInt(out, check.integer(value, 'the value', -WG_WIN_VALUE, WG_WIN_VALUE));
      }),
  };
}
