import * as check from './checks.js';
import { Handle, Pointer, pointerOf } from './handle.js';
import { hostInterrupt } from './interrupt.js';
import { ReadonlyState } from './state.js';
import { placeStrategy, strategyCallbacks } from './strategy.js';

/** @import { Seed } from './checks.js' */
/** @import { Interrupt } from './interrupt.js' */
/** @import { Strategy } from './strategy.js' */

/** A player, with its own generator and working memory. */
export class Bot extends Handle {
  #self;
  #callbacks;

  /**
   * @param {Pointer} pointer
   * @param {Strategy} [strategy]
   */
  constructor(pointer, strategy) {
    super(pointer);
    this.#self = pointer;
    this.#callbacks = strategyCallbacks(pointer.runtime, [strategy]);
  }

  /**
   * Picks an action for the player to act, without reading hidden information.
   * @param {ReadonlyState} state A state of the Rules that made the bot.
   */
  choose(state) {
    const { runtime, writable: bot } = this.#self;
    const position = pointerOf(state, ReadonlyState, runtime);
    return runtime.withScratch((scratch) => {
      const out = scratch.bytes(4);
      runtime.checkWith(this.#callbacks, [this.#self, position], (err) =>
        runtime.c.wg_bot_choose(bot, position.address, out, err),
      );
      return runtime.int(out);
    });
  }

  /**
   * Gives `choose` a way to be stopped, or with null takes it away.
   * @param {Interrupt | null} interrupt
   */
  setInterrupt(interrupt) {
    const { runtime, writable: bot } = this.#self;
    const [address, callbacks] = hostInterrupt(runtime, interrupt);
    runtime.c.wg_bot_set_interrupt(bot, address, 0);
    this.#callbacks = { ...this.#callbacks, ...callbacks };
  }

  /**
   * Makes the bot play as a new one with this seed would.
   * @param {Seed} seed
   */
  seed(seed) {
    this.#self.runtime.c.wg_bot_seed(this.#self.writable, check.seed(seed));
  }
}

/**
 * @param {Pointer} rules
 * @param {string} spec
 * @param {Seed} seed
 * @param {Strategy} [strategy]
 */
export function makeBot(rules, spec, seed, strategy) {
  const { runtime } = rules;
  const address = runtime.output((out, err, scratch) => {
    const name = scratch.string(spec, 'the bot');
    const ways = placeStrategy(runtime, scratch, strategy);
    return runtime.c.wg_bot_new(rules.address, name, ways, check.seed(seed), out, err);
  });
  return new Bot(new Pointer(runtime, address, { release: runtime.c.wg_bot_free }), strategy);
}
