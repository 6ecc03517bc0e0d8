import * as abi from './abi.js';
import * as check from './checks.js';
import { Handle, Pointer, pointerOf } from './handle.js';
import { Observer } from './observer.js';
import { Scratch } from './runtime.js';
import { ReadonlyState } from './state.js';

/** @import { Seed } from './checks.js' */
/** @import { Rules } from './rules.js' */
/** @import { Runtime } from './runtime.js' */

/**
 * docs/search.md in libwargame explains these. But for the scale, 0 stands for the default.
 * @typedef {object} SearchOptions
 * @property {number} [roots] The most states that are searched at once. The default is 1.
 * @property {number} [simulations] For each of them. The default is 32.
 * @property {'gumbel' | 'puct'} [method] The default is gumbel.
 * @property {Observer} [observer] In place of `state.observe`.
 * @property {Rules[]} [otherRules] Of the same game. A row for actions is as wide as the widest's.
 * @property {number} [considered]
 * @property {number} [gumbelScale] The default is 1, for self-play. 0 gives the best play.
 * @property {number} [valueScale]
 * @property {number} [leastSpread]
 * @property {number} [exploration]
 * @property {number} [dirichletShare]
 * @property {number} [dirichletAlpha]
 */

/**
 * A leaf for each of N states. The arrays are the caller's to keep.
 * @typedef {object} Leaves
 * @property {Uint8Array} observations N, each of the player to act at the leaf.
 * @property {Uint8Array} masks N rows for actions.
 * @property {Int32Array} players N: who is to act at the leaf.
 * @property {Uint8Array} waiting N: 1 if the row holds a leaf. The others are ignored.
 */

/**
 * For the player to act at each leaf.
 * @typedef {object} Evaluations
 * @property {ArrayLike<number>} logits As many as the masks have entries.
 * @property {ArrayLike<number>} values N, from -1 to 1.
 */

/** @typedef {(leaves: Leaves) => Evaluations | Promise<Evaluations>} Evaluator */

/**
 * Values are for each state's mover, and illegal actions have 0.
 * @typedef {object} SearchResults
 * @property {Int32Array} actions N: what to play.
 * @property {Float32Array} policy N rows for actions: the target for the network's policy.
 * @property {Float32Array} values N: the mean of `actionValues` under that policy.
 * @property {Int32Array} visits N rows for actions.
 * @property {Float32Array} actionValues N rows for actions: a guess where there was no visit.
 */

const METHODS = { gumbel: abi.WG_SEARCH_GUMBEL, puct: abi.WG_SEARCH_PUCT };
const OTHER_OPTIONS = /** @type {const} */ ([
  'roots',
  'simulations',
  'method',
  'observer',
  'otherRules',
  'considered',
]);
const WEIGHTS = /** @type {const} */ ([
  ['gumbelScale', 'gumbel_scale'],
  ['valueScale', 'value_scale'],
  ['leastSpread', 'least_spread'],
  ['exploration', 'exploration'],
  ['dirichletShare', 'dirichlet_share'],
  ['dirichletAlpha', 'dirichlet_alpha'],
]);

/** Tree search that a network guides, on many states at once. It reads no secret. */
export class Search extends Handle {
  #self;
  #runtime;
  #c;
  #size;
  #width;
  #isRunning = false;

  /**
   * @param {Pointer} pointer
   * @param {number} size Of an observation.
   * @param {number} width Of a row for actions.
   */
  constructor(pointer, size, width) {
    super(pointer);
    this.#self = pointer;
    this.#runtime = pointer.runtime;
    this.#c = pointer.runtime.c;
    this.#size = size;
    this.#width = width;
  }

  /**
   * Searches some states, in each of which a player is to act. They are not changed.
   * @param {ReadonlyState[]} states
   * @param {Seed} seed Give each run a new one.
   * @param {Evaluator} evaluate
   * @returns {Promise<SearchResults>}
   */
  async run(states, seed, evaluate) {
    if (this.#isRunning) throw new TypeError('this search is already running');
    this.#isRunning = true;
    const scratch = new Scratch(this.#runtime);
    try {
      const count = states.length;
      await this.#simulate(scratch, states, seed, evaluate);
      return this.#finish(scratch, count);
    } finally {
      scratch.free();
      this.#isRunning = false;
    }
  }

  /**
   * During an evaluation, a copy of the state in a row that is waiting.
   * @param {number} index
   */
  leaf(index) {
    const address = this.#c.wg_search_leaf(this.#self.address, check.integer(index, 'the index'));
    if (address === 0) throw new RangeError(`no leaf waits in row ${index}`);
    return new ReadonlyState(this.#self.lend(address)).clone();
  }

  /**
   * @param {Scratch} scratch
   * @param {ReadonlyState[]} states
   * @param {Seed} seed
   * @param {Evaluator} evaluate
   */
  async #simulate(scratch, states, seed, evaluate) {
    const [runtime, count] = [this.#runtime, states.length];
    const roots = states.map((state) => pointerOf(state, ReadonlyState, runtime).address);
    const lengths = {
      observations: count * this.#size,
      masks: count * this.#width,
      players: 4 * count,
      waiting: count,
    };
    const [leaves, copy] = placeArrays(runtime, scratch, abi.wg_search_leaves, lengths);
    const [logits, values] = [scratch.bytes(4 * lengths.masks), scratch.bytes(4 * count)];
    const list = placeList(runtime, scratch, roots);
    runtime.check((err) =>
      this.#c.wg_search_start(this.#self.writable, list, count, check.seed(seed), leaves, err),
    );
    while (!runtime.int(leaves + abi.wg_search_leaves.is_finished)) {
      if (runtime.int(leaves + abi.wg_search_leaves.count) > 0) {
        const answer = await evaluate({
          observations: new Uint8Array(copy('observations')),
          masks: new Uint8Array(copy('masks')),
          players: new Int32Array(copy('players')),
          waiting: new Uint8Array(copy('waiting')),
        });
        this.#setFloats(logits, answer?.logits, lengths.masks, 'logits');
        this.#setFloats(values, answer?.values, count, 'values');
      }
      runtime.check((err) =>
        this.#c.wg_search_advance(this.#self.writable, logits, values, leaves, err),
      );
    }
  }

  /**
   * @param {number} address
   * @param {ArrayLike<number>} floats
   * @param {number} length
   * @param {string} name
   */
  #setFloats(address, floats, length, name) {
    if (floats?.length !== length) {
      throw new RangeError(`the search needs ${length} ${name}, not ${floats?.length}`);
    }
    new Float32Array(this.#c.memory.buffer, address, length).set(floats);
  }

  /**
   * @param {Scratch} scratch
   * @param {number} count
   */
  #finish(scratch, count) {
    const [column, rows] = [4 * count, 4 * count * this.#width];
    const lengths = {
      actions: column,
      policy: rows,
      values: column,
      visits: rows,
      action_values: rows,
    };
    const [results, copy] = placeArrays(this.#runtime, scratch, abi.wg_search_results, lengths);
    this.#runtime.check((err) => this.#c.wg_search_finish(this.#self.address, results, err));
    return {
      actions: new Int32Array(copy('actions')),
      policy: new Float32Array(copy('policy')),
      values: new Float32Array(copy('values')),
      visits: new Int32Array(copy('visits')),
      actionValues: new Float32Array(copy('action_values')),
    };
  }
}

/**
 * Gives a struct that points at new arrays of so many bytes, and a way to copy each out.
 * @template {string} Name
 * @param {Runtime} runtime
 * @param {Scratch} scratch
 * @param {{sizeof: number}} layout
 * @param {Record<Name, number>} lengths
 * @returns {[number, (name: Name) => ArrayBuffer]}
 */
function placeArrays(runtime, scratch, layout, lengths) {
  const addresses = Object.fromEntries(
    Object.entries(lengths).map(([name, length]) => [name, scratch.bytes(length)]),
  );
  const struct = scratch.struct(layout, addresses);
  return [struct, (name) => runtime.copy(addresses[name], lengths[name])];
}

/**
 * @param {Runtime} runtime
 * @param {Scratch} scratch
 * @param {number[]} addresses
 */
function placeList(runtime, scratch, addresses) {
  const list = scratch.bytes(4 * addresses.length);
  addresses.forEach((address, index) => runtime.setInt(list + 4 * index, address));
  return list;
}

/**
 * @param {Pointer} rules
 * @param {(other: unknown) => Pointer} pointerOfRules
 * @param {SearchOptions} options
 */
export function makeSearch(rules, pointerOfRules, options) {
  const { runtime } = rules;
  const { c } = runtime;
  const given = check.options(options, [...OTHER_OPTIONS, ...WEIGHTS.map(([name]) => name)]);
  const { roots = 1, simulations = 32, method = 'gumbel', otherRules = [], considered = 0 } = given;
  const all = [rules, ...otherRules.map(pointerOfRules)].map((each) => each.address);
  const observer =
    given.observer === undefined ? 0 : pointerOf(given.observer, Observer, runtime).address;

  const address = runtime.output((out, err, scratch) => {
    const settings = scratch.struct(abi.wg_search_settings, {
      rules_count: all.length,
      rules: placeList(runtime, scratch, all),
      roots: check.integer(roots, 'roots'),
      simulations: check.integer(simulations, 'simulations'),
      observer,
      method: check.oneOf(method, 'the method', METHODS),
      considered: check.integer(considered, 'considered'),
    });
    for (const [name, member] of WEIGHTS) {
      const weight = given[name] ?? (name === 'gumbelScale' ? 1 : 0);
      if (typeof weight !== 'number') {
        throw new TypeError(`${name} must be a number, not ${typeof weight}`);
      }
      runtime.memory.setFloat32(settings + abi.wg_search_settings[member], weight, true);
    }
    return c.wg_search_new(settings, out, err);
  });
  const size = observer ? c.wg_observer_size(observer) : c.wg_rules_observation_size(all[0]);
  const width = Math.max(...all.map((each) => c.wg_rules_action_count(each)));
  return new Search(new Pointer(runtime, address, { release: c.wg_search_free }), size, width);
}
