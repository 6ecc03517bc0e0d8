import { WG_ALTERNATE, wg_batch_arrays } from './abi.js';
import * as check from './checks.js';
import { Handle, Pointer, pointerOf } from './handle.js';
import { hostInterrupt } from './interrupt.js';
import { ReadonlyState } from './state.js';
import { placeStrategy, strategyCallbacks } from './strategy.js';

/** @import { Seed } from './checks.js' */
/** @import { Interrupt } from './interrupt.js' */
/** @import { Side } from './json.js' */
/** @import { Callbacks, Scratch } from './runtime.js' */
/** @import { Strategy } from './strategy.js' */

/**
 * @typedef {object} BatchOptions
 * @property {'bytes' | 'floats' | 'none'} [observations] The default is bytes.
 */

/**
 * What a batch of N states shows. The arrays are the caller's to keep.
 * @typedef {object} BatchArrays
 * @property {Uint8Array | Float32Array} observations N * observationSize, of the player to act.
 * @property {Uint8Array} masks N * actionCount.
 * @property {Int32Array} players N: who is to act.
 * @property {Float32Array} rewards N * 2: each player's result, if the game has just ended.
 * @property {Uint8Array} ended N: 1 if it has just been won or drawn.
 * @property {Uint8Array} truncated N: 1 if it has just been cut short by the turn cap.
 * @property {Map<number, [Uint8Array, Uint8Array]>} lastObservations Both players', as bytes, by
 *   the index of each of those games.
 */

const VALUE_BYTES = { bytes: 1, floats: 4, none: 0 };

/** Many states that are stepped in one call. A game that ends is replaced at once. */
export class Batch extends Handle {
  #self;
  #runtime;
  #c;
  #count;
  #valueBytes;

  /** @type {Callbacks} */
  #callbacks = {};

  /**
   * @param {Pointer} pointer
   * @param {number} count
   * @param {number} valueBytes
   */
  constructor(pointer, count, valueBytes) {
    super(pointer);
    this.#self = pointer;
    this.#runtime = pointer.runtime;
    this.#c = pointer.runtime.c;
    this.#count = count;
    this.#valueBytes = valueBytes;
  }

  get count() {
    return this.#count;
  }

  /** @param {number} index */
  #index(index) {
    return check.integer(index, 'the index', 0, this.#count - 1);
  }

  /**
   * One of the states. It changes with the batch; clone it to keep it.
   * @param {number} index
   */
  state(index) {
    const address = this.#c.wg_batch_state(this.#self.address, this.#index(index));
    return new ReadonlyState(this.#self.lend(address));
  }

  /**
   * Makes a call in which the opponent may play.
   * @param {(batch: number, err: number, scratch: Scratch) => number} call
   */
  #play(call, callbacks = this.#callbacks) {
    const batch = this.#self.writable;
    this.#runtime.checkWith(callbacks, [this.#self], (err, scratch) => call(batch, err, scratch));
  }

  /**
   * Restarts every state.
   * @param {Seed} seed
   */
  reset(seed) {
    this.#play((batch, err) => this.#c.wg_batch_reset(batch, check.seed(seed), err));
  }

  /**
   * Abandons one game, and starts the next, or a copy of `start`.
   * @param {number} index
   * @param {ReadonlyState} [start]
   */
  restart(index, start) {
    const batch = this.#self.writable;
    const starts = start === undefined ? [] : [pointerOf(start, ReadonlyState, this.#runtime)];
    this.#runtime.checkWith(this.#callbacks, [this.#self, ...starts], (err) =>
      this.#c.wg_batch_restart(batch, this.#index(index), starts[0]?.address ?? 0, err),
    );
  }

  /**
   * Lets a bot play one side of every game, and restarts every state.
   * @param {string | null} bot As for `rules.newBot`. With null the caller plays both sides again.
   * @param {Side | 'alternate'} [player] The caller's side.
   * @param {Strategy} [strategy]
   */
  setOpponent(bot, player = 'alternate', strategy) {
    const side = player === 'alternate' ? WG_ALTERNATE : check.player(player);
    const callbacks = { ...this.#callbacks, ...strategyCallbacks(this.#runtime, [strategy]) };
    this.#play((batch, err, scratch) => {
      const name = bot === null ? 0 : scratch.string(bot, 'the bot');
      const ways = placeStrategy(this.#runtime, scratch, strategy);
      return this.#c.wg_batch_set_opponent(batch, name, ways, side, err);
    }, callbacks);
    this.#callbacks = callbacks;
  }

  /**
   * Gives each call that changes the batch a way to be stopped, or with null takes it away.
   * @param {Interrupt | null} interrupt
   */
  setInterrupt(interrupt) {
    const [address, callbacks] = hostInterrupt(this.#runtime, interrupt);
    this.#c.wg_batch_set_interrupt(this.#self.writable, address, 0);
    this.#callbacks = { ...this.#callbacks, ...callbacks };
  }

  /** The arrays, without a step. Rewards and end flags are 0. */
  observe() {
    return this.#fill((batch, arrays, err) => this.#c.wg_batch_observe(batch, arrays, err));
  }

  /**
   * Applies one action to each state. If any is refused, none is applied.
   * @param {ArrayLike<number>} actions
   */
  step(actions) {
    if (actions?.length !== this.#count) {
      throw new RangeError(`the batch needs ${this.#count} actions, not ${actions?.length}`);
    }
    return this.#fill((batch, arrays, err, scratch) => {
      const list = scratch.bytes(4 * this.#count);
      for (let index = 0; index < this.#count; index++) {
        this.#runtime.setInt(list + 4 * index, check.integer(actions[index], `action ${index}`));
      }
      return this.#c.wg_batch_step(batch, list, arrays, err);
    });
  }

  /**
   * @param {(batch: number, arrays: number, err: number, scratch: Scratch) => number} call
   * @returns {BatchArrays}
   */
  #fill(call) {
    const [runtime, count, valueBytes] = [this.#runtime, this.#count, this.#valueBytes];
    const rules = this.#c.wg_state_rules(this.#c.wg_batch_state(this.#self.address, 0));
    const size = valueBytes === 0 ? 0 : this.#c.wg_rules_observation_size(rules);
    const lengths = {
      observations: valueBytes === 1 ? count * size : 0,
      float_observations: valueBytes === 4 ? 4 * count * size : 0,
      masks: count * this.#c.wg_rules_action_count(rules),
      players: 4 * count,
      rewards: 4 * 2 * count,
      ended: count,
      truncated: count,
      last_observations: 2 * count * size,
    };
    return runtime.withScratch((scratch) => {
      const addresses = Object.fromEntries(
        Object.entries(lengths).map(([name, length]) => [name, length && scratch.bytes(length)]),
      );
      const arrays = scratch.struct(wg_batch_arrays, addresses);
      this.#play((batch, err) => call(batch, arrays, err, scratch));

      /** @param {keyof typeof lengths} name */
      const copy = (name) => runtime.copy(addresses[name], lengths[name]);
      /** @param {number} row */
      const last = (row) =>
        new Uint8Array(runtime.copy(addresses.last_observations + row * size, size));
      const [ended, truncated] = [new Uint8Array(copy('ended')), new Uint8Array(copy('truncated'))];
      const finished = [...ended.keys()].filter((index) => ended[index] || truncated[index]);
      return {
        observations:
          valueBytes === 4
            ? new Float32Array(copy('float_observations'))
            : new Uint8Array(copy('observations')),
        masks: new Uint8Array(copy('masks')),
        players: new Int32Array(copy('players')),
        rewards: new Float32Array(copy('rewards')),
        ended,
        truncated,
        lastObservations: new Map(finished.map((at) => [at, [last(2 * at), last(2 * at + 1)]])),
      };
    });
  }
}

/**
 * @param {Pointer} rules
 * @param {number} count
 * @param {Seed} seed
 * @param {BatchOptions} options
 */
export function makeBatch(rules, count, seed, options) {
  const { runtime } = rules;
  const { observations = 'bytes' } = check.options(options, ['observations']);
  const valueBytes = check.oneOf(observations, 'observations', VALUE_BYTES);
  check.integer(count, 'the count');
  const address = runtime.output((out, err) =>
    runtime.c.wg_batch_new(rules.address, count, 1, check.seed(seed), out, err),
  );
  const release = runtime.c.wg_batch_free;
  return new Batch(new Pointer(runtime, address, { release }), count, valueBytes);
}
