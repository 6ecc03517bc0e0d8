import * as abi from './abi.js';
import * as check from './checks.js';
import { WargameError } from './error.js';
import { Handle, Pointer, pointerOf } from './handle.js';
import { ReadonlyState } from './state.js';

/** @import { Side } from './json.js' */
/** @import { Plane } from './rules.js' */
/** @import { Runtime } from './runtime.js' */

/**
 * @typedef {object} ObserverOptions
 * @property {'planes' | 'tokens'} [form] An image and flat parts, by default, or a table.
 * @property {boolean} [oriented] Each player sees the board, and numbers actions, from his edge.
 * @property {boolean} [full] The other player's secrets too: for a critic, never for a player.
 * @property {Observer} [like] In place of the others: take the options and layout of this one.
 */

/**
 * Permutations: value n in the mirrored game is value `observation[n]` in this one, and so on.
 * @typedef {Record<'observation' | 'static' | 'actions', Int32Array>} Symmetry
 */

const FORMS = { planes: 0, tokens: abi.WG_OBSERVE_TOKENS };
const ARRAYS = {
  observation: abi.WG_ARRAY_DYNAMIC,
  static: abi.WG_ARRAY_STATIC,
  'token-columns': abi.WG_TOKEN_COLUMNS,
  'cell-columns': abi.WG_CELL_COLUMNS,
};
const TABLES = {
  'cell-places': abi.WG_TABLE_CELL_PLACES,
  'cell-points': abi.WG_TABLE_CELL_POINTS,
  neighbours: abi.WG_TABLE_NEIGHBOURS,
  'action-cells': abi.WG_TABLE_ACTION_CELLS,
  'action-places': abi.WG_TABLE_ACTION_PLACES,
};

/** Writes what a player may know, for a network. It never changes. */
export class Observer extends Handle {
  #self;
  #runtime;
  #c;
  #actionCount;

  /**
   * @param {Pointer} pointer
   * @param {number} actionCount Of its rules.
   */
  constructor(pointer, actionCount) {
    super(pointer);
    this.#self = pointer;
    this.#runtime = pointer.runtime;
    this.#c = pointer.runtime.c;
    this.#actionCount = actionCount;
  }

  /** The bytes in an observation. */
  get size() {
    return this.#c.wg_observer_size(this.#self.address);
  }

  /**
   * @param {ReadonlyState} state A state of the Rules that made the observer.
   * @param {Side} player
   */
  observe(state, player) {
    const args = /** @type {const} */ ([this.#address(state), check.player(player)]);
    return this.#bytes(this.size, (self, out, size) =>
      this.#c.wg_observer_observe(self, ...args, out, size),
    );
  }

  /**
   * What never changes under these rules, above all the map, as a player sees it.
   * @param {Side} player
   */
  static(player) {
    const length = this.#c.wg_observer_static(this.#self.address, check.player(player), 0, 0);
    return this.#bytes(length, (self, out, size) =>
      this.#c.wg_observer_static(self, player, out, size),
    );
  }

  /**
   * The named parts of an array, with pictures of the board first.
   * @param {keyof typeof ARRAYS} [array]
   */
  planes(array = 'observation') {
    const which = check.oneOf(array, 'the array', ARRAYS);
    const length = this.#c.wg_observer_plane_count(this.#self.address, which);
    return Array.from({ length }, (_, index) => this.#plane(which, index));
  }

  /**
   * All the pictures of an array, as one plane.
   * @param {'observation' | 'static'} [array]
   */
  image(array = 'observation') {
    return this.#plane(check.oneOf(array, 'the array', ARRAYS), abi.WG_IMAGE);
  }

  /**
   * 1 for each legal action, by the numbers that the player to act sees.
   * @param {ReadonlyState} state
   */
  mask(state) {
    const position = this.#address(state);
    if (state.player === abi.WG_CHANCE) return state.mask();
    return this.#bytes(this.#actionCount, (self, out, size) =>
      this.#c.wg_observer_mask(self, position, out, size),
    );
  }

  /**
   * Translates between the rules' number for an action and a player's, in either way.
   * @param {Side} player
   * @param {number} action
   */
  action(player, action) {
    check.integer(action, 'the action', 0, this.#actionCount - 1);
    return this.#c.wg_observer_action(this.#self.address, check.player(player), action);
  }

  /**
   * A table that ties cells and actions to an observation, with -1 for none. Given a state, each
   * legal action has the cell that it touches there.
   * @param {keyof typeof TABLES} table
   * @param {ReadonlyState} [state]
   */
  table(table, state) {
    const which = check.oneOf(table, 'the table', TABLES);
    const position = state === undefined ? 0 : this.#address(state);
    return this.#numbers((self, out, length) =>
      this.#c.wg_observer_table(self, which, position, out, length),
    );
  }

  /**
   * For each action, the row of the token that it names in an observation, or -1.
   * @param {Uint8Array} observation
   */
  actionTokens(observation) {
    return this.#runtime.withScratch((scratch) => {
      const [self, count] = [this.#self.address, this.#actionCount];
      const [bytes, out] = [scratch.file(observation), scratch.bytes(4 * count)];
      if (this.#c.wg_observer_action_tokens(self, ...bytes, out, count) < 0) {
        throw new WargameError('argument', "expected this observer's observation, as tokens");
      }
      return new Int32Array(this.#runtime.copy(out, 4 * count));
    });
  }

  /** @returns {Symmetry[]} The identity, and then the mirror if the rules play the same in one. */
  symmetries() {
    const length = this.#c.wg_observer_symmetry_count(this.#self.address);
    return Array.from({ length }, (_, index) => {
      /** @param {number} array */
      const of = (array) =>
        this.#numbers((self, out, room) =>
          this.#c.wg_observer_symmetry(self, index, array, out, room),
        );
      return {
        observation: of(abi.WG_ARRAY_DYNAMIC),
        static: of(abi.WG_ARRAY_STATIC),
        actions: of(abi.WG_ARRAY_ACTIONS),
      };
    });
  }

  /** @param {ReadonlyState} state */
  #address(state) {
    return pointerOf(state, ReadonlyState, this.#runtime).address;
  }

  /**
   * @param {number} array
   * @param {number} index
   */
  #plane(array, index) {
    const self = this.#self.address;
    return readPlane(this.#runtime, (plane, err) =>
      this.#c.wg_observer_plane(self, array, index, plane, err),
    );
  }

  /**
   * @param {number} size
   * @param {(self: number, out: number, size: number) => number} write
   */
  #bytes(size, write) {
    return this.#runtime.withScratch((scratch) => {
      const out = scratch.bytes(size);
      ofOwnRules(write(this.#self.address, out, size));
      return new Uint8Array(this.#runtime.copy(out, size));
    });
  }

  /** @param {(self: number, out: number, length: number) => number} write */
  #numbers(write) {
    const length = ofOwnRules(write(this.#self.address, 0, 0));
    return this.#runtime.withScratch((scratch) => {
      const out = scratch.bytes(4 * length);
      write(this.#self.address, out, length);
      return new Int32Array(this.#runtime.copy(out, 4 * length));
    });
  }
}

/** @param {number} result Of a call whose other arguments are known to be good. */
function ofOwnRules(result) {
  if (result < 0) throw new WargameError('argument', "the state is not of the observer's rules");
  return result;
}

/**
 * @param {Runtime} runtime
 * @param {(plane: number, err: number) => number} describe
 * @returns {Plane}
 */
export function readPlane(runtime, describe) {
  return runtime.withScratch((scratch) => {
    const plane = scratch.struct(abi.wg_plane, {});
    runtime.check((err) => describe(plane, err));
    return {
      name: runtime.string(runtime.int(plane + abi.wg_plane.name)),
      offset: runtime.int(plane + abi.wg_plane.offset),
      layers: runtime.int(plane + abi.wg_plane.layers),
      rows: runtime.int(plane + abi.wg_plane.rows),
      columns: runtime.int(plane + abi.wg_plane.columns),
      max: runtime.int(plane + abi.wg_plane.max),
    };
  });
}

/**
 * @param {Pointer} rules
 * @param {ObserverOptions} options
 */
export function makeObserver(rules, options) {
  const { runtime } = rules;
  const { c } = runtime;
  const { like, ...own } = check.options(options, ['form', 'oriented', 'full', 'like']);
  if (like !== undefined && Object.keys(own).length > 0) {
    throw new TypeError('an observer that is like another takes no other option');
  }
  const flags =
    check.oneOf(own.form ?? 'planes', 'the form', FORMS) |
    (check.flag(own.oriented, 'oriented') ? abi.WG_OBSERVE_ORIENTED : 0) |
    (check.flag(own.full, 'full') ? abi.WG_OBSERVE_FULL : 0);
  const address = runtime.output((out, err) =>
    like === undefined
      ? c.wg_observer_new(rules.address, flags, out, err)
      : c.wg_observer_for(pointerOf(like, Observer, runtime).address, rules.address, out, err),
  );
  const pointer = new Pointer(runtime, address, { release: c.wg_observer_free });
  return new Observer(pointer, c.wg_rules_action_count(rules.address));
}
