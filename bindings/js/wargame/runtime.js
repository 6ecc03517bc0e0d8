// One instance of the WebAssembly module: its memory, and calls into it and back out.

import { WG_ERROR_STOPPED, WG_OK, wg_error } from './abi.js';
import { isOfType } from './checks.js';
import { WargameError } from './error.js';

/** @import { Functions } from './abi.js' */
/** @import { Pointer } from './handle.js' */

/**
 * A call that returns a status, and gives a number or an address through `out`.
 * @typedef {(out: number, err: number, scratch: Scratch) => number} Maker
 */

/** @typedef {'listener' | 'choose' | 'evaluate' | 'progress' | 'interrupt' | 'cited'} CallbackName */

/** @typedef {{[name in CallbackName]?: (...args: number[]) => void}} Callbacks */

/**
 * @typedef {Functions & Record<`${CallbackName}_address`, () => number> & {
 *   memory: WebAssembly.Memory,
 *   malloc: (bytes: number) => number,
 *   free: (address: number) => void,
 *   _initialize: () => void,
 * }} Exports
 */

// Most texts fit, and so are worked out once. Bytes that are not written cost nothing.
const TEXT_CAPACITY = 1 << 20;
const WASI_NOT_SUPPORTED = 52;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Runtime {
  /** The C functions. */
  c = /** @type {Exports} */ ({});

  #view = new DataView(new ArrayBuffer(0));

  /** @type {{callbacks: Callbacks, thrown: unknown[]}[]} The innermost call is last. */
  #calls = [];

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    const runtime = new Runtime();
    const instance = await WebAssembly.instantiate(module, runtime.#imports());
    runtime.c = /** @type {Exports} */ (instance.exports);
    runtime.c._initialize();
    return runtime;
  }

  #imports() {
    /** @type {(name: CallbackName) => (...args: number[]) => number} */
    const relay =
      (name) =>
      (...args) =>
        this.#callBack(name, args);
    return {
      host: {
        listener: relay('listener'),
        choose: relay('choose'),
        evaluate: relay('evaluate'),
        progress: relay('progress'),
        interrupt: relay('interrupt'),
        cited: relay('cited'),
      },
      wasi_snapshot_preview1: {
        /** @type {(clock: number, precision: bigint, out: number) => number} */
        clock_time_get: (clock, precision, out) => {
          this.memory.setBigUint64(out, BigInt(Math.round(performance.now() * 1e6)), true);
          return 0;
        },
        // snprintf links these in, and never calls them.
        fd_close: () => WASI_NOT_SUPPORTED,
        fd_seek: () => WASI_NOT_SUPPORTED,
        fd_write: () => WASI_NOT_SUPPORTED,
      },
    };
  }

  /**
   * An exception must not unwind through C, which would lose its stack and its memory.
   * @param {CallbackName} name
   * @param {number[]} args
   */
  #callBack(name, args) {
    const { callbacks, thrown } = this.#calls[this.#calls.length - 1];
    try {
      if (thrown.length === 0) callbacks[name]?.(...args);
    } catch (error) {
      thrown.push(error);
    }
    return thrown.length === 0 ? WG_OK : WG_ERROR_STOPPED;
  }

  /**
   * Makes a call that may call back, and then throws anything that a callback threw.
   * @param {Callbacks} callbacks
   * @param {Pointer[]} inUse What the callbacks must not change or free.
   * @param {(err: number, scratch: Scratch) => number} call
   */
  checkWith(callbacks, inUse, call) {
    /** @type {unknown[]} */
    const thrown = [];
    this.#calls.push({ callbacks, thrown });
    inUse.forEach((pointer) => pointer.pin(+1));
    try {
      this.check(call);
    } catch (error) {
      thrown.push(error);
    } finally {
      inUse.forEach((pointer) => pointer.pin(-1));
      this.#calls.pop();
    }
    if (thrown.length > 0) throw thrown[0];
  }

  /** Ask again after any call or allocation: memory that grows empties every view of it. */
  get memory() {
    if (this.#view.buffer !== this.c.memory.buffer) {
      this.#view = new DataView(this.c.memory.buffer);
    }
    return this.#view;
  }

  /** @param {number} address */
  int(address) {
    return this.memory.getInt32(address, true);
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  setInt(address, value) {
    this.memory.setInt32(address, value, true);
  }

  /**
   * @param {number} address
   * @param {number} count
   */
  ints(address, count) {
    return Array.from({ length: count }, (_, index) => this.int(address + 4 * index));
  }

  /**
   * A copy, which the caller may keep.
   * @param {number} address
   * @param {number} length
   */
  copy(address, length) {
    return this.c.memory.buffer.slice(address, address + length);
  }

  /**
   * @param {number} address
   * @param {number} [length] Without it, the text ends at a NUL.
   */
  string(address, length) {
    const bytes = new Uint8Array(this.c.memory.buffer, address);
    return decoder.decode(bytes.subarray(0, length ?? bytes.indexOf(0)));
  }

  /** @param {number} bytes */
  allocate(bytes) {
    const address = bytes < 2 ** 31 ? this.c.malloc(Math.max(bytes, 1)) : 0;
    if (address === 0) throw outOfMemory();
    return address;
  }

  /**
   * Runs a function with memory that is freed when it ends.
   * @template T
   * @param {(scratch: Scratch) => T} use
   */
  withScratch(use) {
    const scratch = new Scratch(this);
    try {
      return use(scratch);
    } finally {
      scratch.free();
    }
  }

  /** @param {number} err The address of a wg_error. */
  error(err) {
    const status = this.string(this.c.wg_status_name(this.int(err + wg_error.status)));
    return new WargameError(status, this.string(err + wg_error.message), {
      rule: this.string(err + wg_error.rule) || undefined,
      line: this.int(err + wg_error.line) || undefined,
      column: this.int(err + wg_error.column) || undefined,
    });
  }

  /**
   * Makes a call that returns a status.
   * @param {(err: number, scratch: Scratch) => number} call
   */
  check(call) {
    this.withScratch((scratch) => {
      const err = scratch.bytes(wg_error.sizeof);
      if (call(err, scratch) !== WG_OK) throw this.error(err);
    });
  }

  /** @param {Maker} call */
  output(call) {
    return this.withScratch((scratch) => {
      const [out, err] = [scratch.bytes(4), scratch.bytes(wg_error.sizeof)];
      if (call(out, err, scratch) !== WG_OK) throw this.error(err);
      return this.int(out);
    });
  }

  /**
   * Makes a call that works like snprintf. The text is empty if it failed without saying why.
   * @param {(buf: number, capacity: number, err: number, scratch: Scratch) => number} call
   */
  text(call) {
    return this.withScratch((scratch) => {
      const err = scratch.struct(wg_error, {});
      for (let capacity = TEXT_CAPACITY; ;) {
        const buf = scratch.bytes(capacity);
        const length = call(buf, capacity, err, scratch);
        if (this.int(err + wg_error.status) !== WG_OK) throw this.error(err);
        if (length < capacity) return this.string(buf, length);
        capacity = length + 1;
      }
    });
  }

  /**
   * As `text`, for a call whose arguments are known to be good and whose text is never empty.
   * @param {Parameters<Runtime['text']>[0]} call
   */
  fullText(call) {
    const text = this.text(call);
    if (text === '') throw outOfMemory();
    return text;
  }

  /** @param {Parameters<Runtime['text']>[0]} call */
  json(call) {
    return JSON.parse(this.fullText(call));
  }
}

function outOfMemory() {
  return new WargameError('memory', 'out of memory');
}

/** The arguments of one call, in the module's memory. */
export class Scratch {
  #runtime;

  /** @type {number[]} */
  #blocks = [];

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /** @param {number} count */
  bytes(count) {
    const address = this.#runtime.allocate(count);
    this.#blocks.push(address);
    return address;
  }

  /** @param {number[]} pointers They are written as an array. */
  addresses(pointers) {
    const address = this.bytes(4 * pointers.length);
    pointers.forEach((pointer, index) => this.#runtime.setInt(address + 4 * index, pointer));
    return address;
  }

  /** @param {Uint8Array} bytes They are followed by a NUL. */
  #place(bytes) {
    const address = this.bytes(bytes.length + 1);
    const copy = new Uint8Array(this.#runtime.c.memory.buffer, address, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return address;
  }

  /**
   * @param {unknown} value
   * @param {string} name
   */
  string(value, name) {
    if (typeof value !== 'string') {
      throw new TypeError(`${name} must be a string, not ${typeof value}`);
    }
    if (value.includes('\0')) throw new RangeError(`${name} must not hold a NUL`);
    return this.#place(encoder.encode(value));
  }

  /**
   * @param {unknown} value The text of a file, or its bytes.
   * @returns {[address: number, length: number]}
   */
  file(value) {
    const bytes = /** @type {Uint8Array} */ (
      typeof value === 'string' ? encoder.encode(value) : value
    );
    if (!isOfType(bytes, 'Uint8Array')) {
      throw new TypeError('the text must be a string or a Uint8Array');
    }
    return [this.#place(bytes), bytes.length];
  }

  /**
   * A struct whose other members are zero, but for its `size` if it has one.
   * @template {{sizeof: number, size?: number}} Layout
   * @param {Layout} layout
   * @param {{[name in keyof Layout]?: number | number[] | bigint}} members
   */
  struct(layout, members) {
    const address = this.bytes(layout.sizeof);
    const { memory } = this.#runtime;
    new Uint8Array(memory.buffer, address, layout.sizeof).fill(0);
    if (layout.size !== undefined) memory.setUint32(address + layout.size, layout.sizeof, true);
    for (const [name, value] of Object.entries(members)) {
      const at = address + /** @type {Record<string, number>} */ (layout)[name];
      if (typeof value === 'bigint') memory.setBigUint64(at, value, true);
      else [value].flat().forEach((word, index) => memory.setInt32(at + 4 * index, word, true));
    }
    return address;
  }

  free() {
    for (const address of this.#blocks) this.#runtime.c.free(address);
  }
}
