import * as check from './checks.js';
import { placeDrawing } from './drawing.js';
import { PARTS, TEXT_KINDS } from './names.js';
import { makeRecord } from './record.js';
import { makeRng } from './rng.js';
import { makeRules } from './rules.js';
import { Runtime } from './runtime.js';
import { compile } from './source.js';
import { makeState } from './state.js';

/** @import { Seed } from './checks.js' */
/** @import { Drawing } from './drawing.js' */
/** @import { Catalog, View } from './json.js' */
/** @import { Source } from './source.js' */

/**
 * Starts an instance of the library, with memory of its own.
 * @param {Source} [source] Where wargame.wasm is, if not beside this file.
 */
export async function load(source = new URL('./wargame.wasm', import.meta.url)) {
  return new Library(await Runtime.start(await compile(source)));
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

  /** Vue does not wrap an object that names its type in a proxy, which would break it. */
  get [Symbol.toStringTag]() {
    return 'Library';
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
   * The text of a rule in Markdown, or undefined if there is no such rule. A game's name gives its
   * whole reference.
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
