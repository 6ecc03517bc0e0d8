import { WG_ALTERNATE, WG_REFEREE, wg_batch_arrays, wg_batch_settings } from './abi.js';
import * as check from './checks.js';
import { Handle, Pointer, pointerOf } from './handle.js';
import { hostInterrupt } from './interrupt.js';
import { Observer } from './observer.js';
import { Scratch } from './runtime.js';
import { ReadonlyState } from './state.js';
import { placeStrategy, strategyCallbacks } from './strategy.js';

/** @import { Mode, Seed } from './checks.js' */
/** @import { Interrupt } from './interrupt.js' */
/** @import { Side, Viewer } from './json.js' */
/** @import { Rules } from './rules.js' */
/** @import { Callbacks, Runtime } from './runtime.js' */
/** @import { Strategy } from './strategy.js' */

/**
 * @typedef {object} BatchOptions
 * @property {'bytes' | 'floats' | 'none'} [observations] The default is bytes.
 * @property {Rules[]} [otherRules] More rules of the game. With these first, there are n, and the
 *   state at index i plays number i % n.
 * @property {Observer} [observer] Writes the observations, and must fit all the rules. If it is
 *   oriented, every action, mask and rating is in the numbering of the player to act.
 * @property {Mode} [mode] Of every state. Chance cannot be explicit.
 * @property {string} [bot] As for `rules.newBot`. It does not play, but labels each position.
 * @property {Strategy} [strategy] That bot's.
 */

/**
 * What a batch writes, and how wide its rows are.
 * @typedef {object} Shape
 * @property {number} count
 * @property {number} valueBytes Of each value of an observation.
 * @property {number} size Of an observation, or 0 for none.
 * @property {number} actionCount
 * @property {boolean} hasLabels
 */

/**
 * What a batch of N states shows. The arrays are the caller's to keep.
 * @typedef {object} BatchArrays
 * @property {Uint8Array | Float32Array} observations N * observationSize, of the player to act.
 * @property {Uint8Array} masks N * actionCount, which is the greatest among the rules.
 * @property {Int32Array} players N: who is to act.
 * @property {Float32Array} rewards N * 2: each player's result, if the game has just ended.
 * @property {Uint8Array} ended N: 1 if it has just been won or drawn.
 * @property {Uint8Array} truncated N: 1 if it has just been cut short by the turn cap.
 * @property {Map<number, [Uint8Array, Uint8Array]>} lastObservations Both players', as bytes, by
 *   the index of each of those games.
 * @property {Int32Array} rulesIndices N: which of the batch's rules each state plays.
 * @property {Int32Array} scores N * 2: each player's score.
 * @property {Int32Array} lastScores The same, but the final ones where a game has just ended.
 * @property {Int32Array} botActions N: what the batch's bot would play. Empty if it has none.
 * @property {Int32Array} botRatings N * actionCount: its ratings, and -(2 ** 31) for illegal
 *   actions. Empty if it has none.
 */

const VALUE_BYTES = { bytes: 1, floats: 4, none: 0 };

/** Many states that are stepped in one call. A game that ends is replaced at once. */
export class Batch extends Handle {
  #self;
  #runtime;
  #c;
  #count;
  #shape;
  #labeller;
  #lasting;

  /** @type {Room | undefined} For halves, whose steps outlast a call. */
  #room;

  /** @type {Callbacks} */
  #callbacks;

  /**
   * @param {Pointer} pointer
   * @param {Shape} shape
   * @param {Scratch} lasting Memory that is freed with the batch.
   * @param {Strategy} [labeller]
   */
  constructor(pointer, shape, lasting, labeller) {
    super(pointer);
    this.#self = pointer;
    this.#runtime = pointer.runtime;
    this.#c = pointer.runtime.c;
    this.#count = shape.count;
    this.#shape = shape;
    this.#lasting = lasting;
    this.#labeller = labeller;
    this.#callbacks = strategyCallbacks(this.#runtime, [undefined, labeller]);
  }

  get count() {
    return this.#count;
  }

  /**
   * The indices of each half, for `startHalf`. They suit `slice` and `subarray`.
   * @returns {[first: number, end: number][]}
   */
  get halves() {
    const middle = Math.floor(this.#count / 2);
    return [
      [0, middle],
      [middle, this.#count],
    ];
  }

  /** @param {number} index */
  #index(index) {
    return check.integer(index, 'the index', 0, this.#count - 1);
  }

  /**
   * One of the states. It changes with the batch while the index plays its rules; clone it to keep it.
   * @param {number} index
   */
  state(index) {
    return new ReadonlyState(this.#self.lend(this.#idleState(index)));
  }

  /** @param {number} index */
  #idleState(index) {
    const address = this.#c.wg_batch_state(this.#self.address, this.#index(index));
    if (address === 0)
      throw new TypeError(`state ${index} is being stepped; finish its half first`);
    return address;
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
   * Abandons one game, and starts the next, or a copy of `start`, whose rules that index plays from
   * then on.
   * @param {number} index
   * @param {ReadonlyState} [start]
   * @param {{seed?: Seed, resampleFor?: Viewer}} [options] A seed gives each index dice of its own.
   *   It also redraws all that is hidden from `resampleFor`.
   */
  restart(index, start, options = {}) {
    const { seed, resampleFor } = check.options(options, ['seed', 'resampleFor']);
    if (resampleFor !== undefined && (start === undefined || seed === undefined)) {
      throw new TypeError('resampleFor needs a seed, and a state to start from');
    }
    const viewer = resampleFor === undefined ? WG_REFEREE : check.viewer(resampleFor);
    const batch = this.#self.writable;
    const starts = start === undefined ? [] : [pointerOf(start, ReadonlyState, this.#runtime)];
    const args = /** @type {const} */ ([batch, this.#index(index), starts[0]?.address ?? 0]);
    this.#runtime.checkWith(this.#callbacks, [this.#self, ...starts], (err) =>
      seed === undefined
        ? this.#c.wg_batch_restart(...args, err)
        : this.#c.wg_batch_restart_with_seed(...args, viewer, check.seed(seed), err),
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
    const strategies = [strategy, this.#labeller];
    const callbacks = { ...this.#callbacks, ...strategyCallbacks(this.#runtime, strategies) };
    this.#play((batch, err, scratch) => {
      const name = bot === null ? 0 : scratch.string(bot, 'the bot');
      const ways = placeStrategy(this.#runtime, scratch, strategy);
      return this.#c.wg_batch_set_opponent(batch, name, ways, side, err);
    }, callbacks);
    this.#callbacks = callbacks;
  }

  /**
   * Gives each call that changes or labels the batch a way to be stopped, or with null takes it away.
   * @param {Interrupt | null} interrupt
   */
  setInterrupt(interrupt) {
    const [address, callbacks] = hostInterrupt(this.#runtime, interrupt);
    this.#c.wg_batch_set_interrupt(this.#self.writable, address, 0);
    this.#callbacks = { ...this.#callbacks, ...callbacks };
  }

  /** The arrays, without a step. Rewards and end flags are 0. */
  observe() {
    // C would leave out the rows of a half that is being stepped.
    [0, this.#count - 1].forEach((index) => this.#idleState(index));
    return this.#fill((batch, room, err) => this.#c.wg_batch_observe(batch, room.arrays, err));
  }

  /**
   * Applies one action to each state. If any is refused, none is applied.
   * @param {ArrayLike<number>} actions
   */
  step(actions) {
    const numbers = checkActions(actions, this.#count, 'the batch');
    return this.#fill((batch, room, err) => {
      room.setActions(0, numbers);
      return this.#c.wg_batch_step(batch, room.actions, room.arrays, err);
    });
  }

  /**
   * Starts to step one half. There are no threads here, so `finishHalf` does the work. Until then,
   * calls on the whole batch and `state` for that half are refused.
   * @param {0 | 1} half
   * @param {ArrayLike<number>} actions One for each of its states.
   */
  startHalf(half, actions) {
    const [first, end] = this.#rowsOf(half);
    const numbers = checkActions(actions, end - first, `half ${half}`);
    this.#play((batch, err) => {
      const room = (this.#room ??= new Room(this.#runtime, this.#lasting, this.#shape));
      if (this.#c.wg_batch_state(batch, first) !== 0) room.setActions(first, numbers);
      return this.#c.wg_batch_start_half(batch, half, room.actions, room.arrays, err);
    });
  }

  /**
   * Finishes a half's step, and gives arrays of its rows only. Halves are finished in the order
   * that they were started. If any action is refused, none of that half's is applied.
   * @param {0 | 1} half
   */
  finishHalf(half) {
    const [first, end] = this.#rowsOf(half);
    this.#play((batch, err) => this.#c.wg_batch_finish_half(batch, half, err));
    return /** @type {Room} */ (this.#room).read(first, end);
  }

  /** @param {number} half */
  #rowsOf(half) {
    return this.halves[check.integer(half, 'the half', 0, 1)];
  }

  /** @param {(batch: number, room: Room, err: number) => number} call */
  #fill(call) {
    return this.#runtime.withScratch((scratch) => {
      const room = new Room(this.#runtime, scratch, this.#shape);
      this.#play((batch, err) => call(batch, room, err));
      return room.read(0, this.#count);
    });
  }
}

/**
 * @param {ArrayLike<number>} actions
 * @param {number} count
 * @param {string} whose
 */
function checkActions(actions, count, whose) {
  if (actions?.length !== count) {
    throw new RangeError(`${whose} needs ${count} actions, not ${actions?.length}`);
  }
  return Array.from({ length: count }, (_, at) => check.integer(actions[at], `action ${at}`));
}

/** A batch's actions and arrays, in the module's memory. */
class Room {
  #runtime;
  #shape;
  #widths;
  #addresses;

  /**
   * @param {Runtime} runtime
   * @param {Scratch} scratch
   * @param {Shape} shape
   */
  constructor(runtime, scratch, shape) {
    const { count, valueBytes, size, actionCount, hasLabels } = shape;
    this.#runtime = runtime;
    this.#shape = shape;
    this.#widths = {
      observations: valueBytes === 1 ? size : 0,
      float_observations: valueBytes === 4 ? 4 * size : 0,
      masks: actionCount,
      players: 4,
      rewards: 4 * 2,
      ended: 1,
      truncated: 1,
      last_observations: 2 * size,
      rules_indices: 4,
      scores: 4 * 2,
      last_scores: 4 * 2,
      bot_actions: hasLabels ? 4 : 0,
      bot_ratings: hasLabels ? 4 * actionCount : 0,
    };
    this.#addresses = Object.fromEntries(
      Object.entries(this.#widths).map(([name, each]) => [
        name,
        each && scratch.bytes(count * each),
      ]),
    );
    this.arrays = scratch.struct(wg_batch_arrays, this.#addresses);
    this.actions = scratch.bytes(4 * count);
  }

  /**
   * @param {number} first
   * @param {number[]} actions
   */
  setActions(first, actions) {
    actions.forEach((action, at) => this.#runtime.setInt(this.actions + 4 * (first + at), action));
  }

  /**
   * Copies some rows.
   * @param {number} first
   * @param {number} end
   * @returns {BatchArrays}
   */
  read(first, end) {
    const [runtime, addresses, widths] = [this.#runtime, this.#addresses, this.#widths];
    const { valueBytes, size } = this.#shape;
    /** @param {keyof typeof widths} name */
    const copy = (name) =>
      runtime.copy(addresses[name] + first * widths[name], (end - first) * widths[name]);
    /** @param {number} row */
    const last = (row) =>
      new Uint8Array(runtime.copy(addresses.last_observations + (2 * first + row) * size, size));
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
      rulesIndices: new Int32Array(copy('rules_indices')),
      scores: new Int32Array(copy('scores')),
      lastScores: new Int32Array(copy('last_scores')),
      botActions: new Int32Array(copy('bot_actions')),
      botRatings: new Int32Array(copy('bot_ratings')),
    };
  }
}

/**
 * It is made apart from the batch, which the collector could not take if this referred to it.
 * @param {Runtime} runtime
 * @param {Scratch} lasting
 */
const releaser = (runtime, lasting) => (/** @type {number} */ address) => {
  runtime.c.wg_batch_free(address);
  lasting.free();
};

/**
 * @param {Pointer[]} rules All of them.
 * @param {number} count
 * @param {Seed} seed
 * @param {BatchOptions} options
 */
export function makeBatch(rules, count, seed, options) {
  const { runtime } = rules[0];
  const { c } = runtime;
  const {
    observations = 'bytes',
    observer,
    mode = {},
    bot,
    strategy,
  } = check.options(options, ['observations', 'otherRules', 'observer', 'mode', 'bot', 'strategy']);
  const valueBytes = check.oneOf(observations, 'observations', VALUE_BYTES);
  const address = runtime.output((out, err, scratch) => {
    const list = scratch.bytes(4 * rules.length);
    rules.forEach((each, index) => runtime.setInt(list + 4 * index, each.address));
    const settings = scratch.struct(wg_batch_settings, {
      count: check.integer(count, 'the count'),
      threads: 1,
      mode: check.mode(mode),
      rules_count: rules.length,
      seed: check.seed(seed),
      rules: list,
      observer: observer === undefined ? 0 : pointerOf(observer, Observer, runtime).address,
      bot: bot === undefined ? 0 : scratch.string(bot, 'the bot'),
      strategy: placeStrategy(runtime, scratch, strategy, 1),
    });
    return c.wg_batch_new_with(settings, out, err);
  });
  const size = observer?.size ?? c.wg_rules_observation_size(rules[0].address);
  const shape = {
    count,
    valueBytes,
    size: valueBytes === 0 ? 0 : size,
    actionCount: Math.max(...rules.map((each) => c.wg_rules_action_count(each.address))),
    hasLabels: bot !== undefined,
  };
  const lasting = new Scratch(runtime);
  const pointer = new Pointer(runtime, address, { release: releaser(runtime, lasting) });
  return new Batch(pointer, shape, lasting, strategy);
}
