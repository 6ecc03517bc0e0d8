// Lifetimes. An address reaches C only through a Pointer, which knows whether it is still good.

/// <reference lib="esnext.disposable" preserve="true" />

/** @import { Runtime } from './runtime.js' */

/** @type {FinalizationRegistry<() => void>} */
const collector = new FinalizationRegistry((release) => release());

export class Pointer {
  #address;
  #release;
  #owner;
  #pins = 0;

  /**
   * @param {Runtime} runtime
   * @param {number} address
   * @param {{release?: (address: number) => void, owner?: Pointer}} life What frees it, or else
   *   what it is part of. With neither, it is lent until `free` is called.
   */
  constructor(runtime, address, { release, owner }) {
    this.runtime = runtime;
    this.#address = address;
    this.#release = release;
    this.#owner = owner;
    if (release) collector.register(this, release.bind(null, address), this);
  }

  /** The address, for a call that only reads. */
  get address() {
    if (!this.#isLive) throw new TypeError('this object has been freed, or its loan has ended');
    return this.#address;
  }

  /** @returns {boolean} */
  get #isLive() {
    return this.#address !== 0 && (!this.#owner || this.#owner.#isLive);
  }

  /** The address, for a call that writes. */
  get writable() {
    if (this.#pins > 0) throw new TypeError('this object is in use by the call that called back');
    return this.address;
  }

  /** @param {number} address Of something that lasts as long as this does. */
  lend(address) {
    return new Pointer(this.runtime, address, { owner: this });
  }

  /**
   * Keeps the object and any owner from change, or lets them go.
   * @param {1 | -1} change
   */
  pin(change) {
    this.#pins += change;
    this.#owner?.pin(change);
  }

  free() {
    if (this.#address === 0 || this.#owner) return;
    const address = this.writable;
    this.#address = 0;
    collector.unregister(this);
    this.#release?.(address);
  }
}

/** @type {WeakMap<Handle, Pointer>} */
const pointers = new WeakMap();

/** Something in the module's memory. */
export class Handle {
  /** @param {Pointer} pointer */
  constructor(pointer) {
    if (!(pointer instanceof Pointer)) {
      throw new TypeError(`a ${new.target.name} is made by the library; start with load()`);
    }
    pointers.set(this, pointer);
  }

  /**
   * Gives the memory back at once. The garbage collector does so too, but cannot see how much is
   * waiting. A second call does nothing, and any other use throws.
   */
  free() {
    const pointer = pointers.get(this);
    if (!pointer) throw new TypeError('this is a proxy or a copy of a handle, not the handle');
    pointer.free();
  }

  /** Vue does not wrap an object that names its type in a proxy, which would break it. */
  get [Symbol.toStringTag]() {
    return this.constructor.name;
  }

  /** For `using`, where the engine has it. */
  [Symbol.dispose]() {
    this.free();
  }
}

/**
 * The pointer of an argument, which must be of the right class and from the same module.
 * @param {unknown} handle
 * @param {new (...args: never[]) => Handle} type
 * @param {Runtime} runtime
 */
export function pointerOf(handle, type, runtime) {
  const pointer = handle instanceof type ? pointers.get(handle) : undefined;
  if (!pointer) throw new TypeError(`expected a ${type.name}`);
  if (pointer.runtime !== runtime) {
    throw new TypeError(`this ${type.name} belongs to another load() of the library`);
  }
  return pointer;
}
