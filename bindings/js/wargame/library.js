import * as check from './checks.js';
import { placeDrawing } from './drawing.js';
import { PARTS, TEXT_KINDS } from './names.js';
import { makeRecord } from './record.js';
import { makeRng } from './rng.js';
import { makeRules } from './rules.js';
import { Runtime } from './runtime.js';
import { makeState } from './state.js';

/** @import { Seed } from './checks.js' */
/** @import { Drawing } from './drawing.js' */
/** @import { Catalog, View } from './json.js' */

/** @typedef {string | URL | Response | BufferSource | WebAssembly.Module} Source */

/**
 * Starts an instance of the library, with memory of its own.
 * @param {Source} [source] Where wargame.wasm is, if not beside this file.
 */
export async function load(source = new URL('./wargame.wasm', import.meta.url)) {
  return new Library(await Runtime.start(await compile(source)));
}

/**
 * @param {Source} source
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(source) {
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    return WebAssembly.compile(/** @type {BufferSource} */ (source));
  }
  if (typeof source === 'string' || source instanceof URL) {
    return compile(await (isFile(source) ? readFile(source) : fetch(source)));
  }
  if (source instanceof WebAssembly.Module) return source;

  const response = /** @type {Response} */ (source);
  if (typeof response?.arrayBuffer !== 'function') {
    throw new TypeError('load takes a path, a URL, a Response, bytes or a WebAssembly.Module');
  }
  if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
  return compile(await response.arrayBuffer());
}

/** @param {string | URL} place */
function isFile(place) {
  const inNode = Boolean(Reflect.get(globalThis, 'process')?.versions?.node);
  return inNode && !/^(https?|data|blob):/i.test(String(place));
}

/**
 * @param {string | URL} place
 * @returns {Promise<BufferSource>}
 */
async function readFile(place) {
  const name = 'node:fs/promises'; // in a variable, so that a bundler for browsers leaves it alone
  const files = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
  return files.readFile(String(place).startsWith('file:') ? new URL(place) : place);
}

/** The catalogue and the loaders. A `text` is a file's text, or its bytes. */
export class Library {
  #runtime;
  #c;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    this.#c = runtime.c;
  }

  get version() {
    return this.#runtime.string(this.#c.wg_version());
  }

  /** The size of the module's memory. It grows as needed, up to 2 GiB, and is used again. */
  get memoryBytes() {
    return this.#c.memory.buffer.byteLength;
  }

  /** @param {keyof typeof PARTS} part */
  partVersion(part) {
    return this.#c.wg_part_version(check.oneOf(part, 'the part', PARTS));
  }

  /** @returns {Catalog} Every game, scenario, variant, preset and parameter. */
  catalog() {
    return this.#runtime.json((buf, capacity) => this.#c.wg_catalog(buf, capacity));
  }

  /**
   * The text of a fair scenario, for `loadRules`. A seed gives the same text on every platform.
   * @param {string} game "battle-cry" or "travelbattle".
   * @param {Seed} seed
   */
  generate(game, seed) {
    const bits = check.seed(seed);
    return this.#runtime.text((buf, capacity, err, scratch) =>
      this.#c.wg_scenario_generate(scratch.string(game, 'the game'), bits, buf, capacity, err),
    );
  }

  /**
   * The text of a rule in Markdown, or undefined if there is no such rule.
   * @param {string} id Such as "BC-54".
   */
  ruleText(id) {
    const text = this.#runtime.text((buf, capacity, _, scratch) =>
      this.#c.wg_rule_text(scratch.string(id, 'the id'), buf, capacity),
    );
    return text || undefined;
  }

  /** @param {string | Uint8Array} text */
  textKind(text) {
    const kind = this.#runtime.output((out, err, scratch) =>
      this.#c.wg_text_kind(...scratch.file(text), out, err),
    );
    return TEXT_KINDS[kind];
  }

  /** @param {string} spec GAME[:SCENARIO][+VARIANT[=VALUE]]..., such as "battle-cry:antietam". */
  rules(spec) {
    return makeRules(this.#runtime, (out, err, scratch) =>
      this.#c.wg_rules_new(scratch.string(spec, 'the spec'), out, err),
    );
  }

  /**
   * The rules that a scenario, position or record was written for.
   * @param {string | Uint8Array} text
   * @param {string} [spec] For a scenario: its game with variants, such as "battle-cry+facing".
   */
  loadRules(text, spec) {
    const [runtime, c] = [this.#runtime, this.#c];
    if (spec === undefined) {
      return makeRules(runtime, (out, err, scratch) =>
        c.wg_builder_load(0, ...scratch.file(text), out, err),
      );
    }
    const builder = runtime.output((out, err) => c.wg_builder_new(0, out, err));
    try {
      runtime.check((err, scratch) =>
        c.wg_builder_set_scenario(builder, ...scratch.file(text), err),
      );
      return makeRules(runtime, (out, err, scratch) =>
        c.wg_builder_build(builder, scratch.string(spec, 'the spec'), out, err),
      );
    } finally {
      c.wg_builder_free(builder);
    }
  }

  /**
   * Loads a position, under rules built from its text.
   * @param {string | Uint8Array} text
   */
  loadState(text) {
    return makeState(this.#runtime, (out, err, scratch) =>
      this.#c.wg_state_load(0, ...scratch.file(text), out, err),
    );
  }

  /**
   * Loads a record, under rules built from its text. See its `divergence`.
   * @param {string | Uint8Array} text
   */
  loadRecord(text) {
    return makeRecord(this.#runtime, (out, err, scratch) =>
      this.#c.wg_record_load(0, ...scratch.file(text), out, err),
    );
  }

  /**
   * Draws a view, with no state.
   * @param {View} view
   * @param {Drawing} [how]
   */
  draw(view, how = {}) {
    const json = JSON.stringify(view);
    return this.#runtime.text((buf, capacity, err, scratch) =>
      this.#c.wg_view_draw(...scratch.file(json), placeDrawing(scratch, how), buf, capacity, err),
    );
  }

  /** @param {Seed} seed */
  newRng(seed) {
    return makeRng(this.#runtime, seed);
  }
}
