import { wg_error } from './abi.js';
import { makeBatch } from './batch.js';
import { makeBot } from './bot.js';
import * as check from './checks.js';
import { Handle, Pointer, pointerOf } from './handle.js';
import { playMatch, summarizeMatch } from './match.js';
import { ACTION_KINDS, PARTS } from './names.js';
import { makeObserver, readPlane } from './observer.js';
import { makeRecord } from './record.js';
import { makeSearch } from './search.js';
import { playSoak } from './soak.js';
import { makeState } from './state.js';
import { playStudy, summarizeStudy } from './study.js';
import { playTournament, summarizeTournament } from './tournament.js';

/** @import { BatchOptions } from './batch.js' */
/** @import { Mode, Seed } from './checks.js' */
/** @import { Balance, BalancePlan, GameMap, RulesDescription } from './json.js' */
/** @import { Match, MatchGame } from './match.js' */
/** @import { ObserverOptions } from './observer.js' */
/** @import { Maker, Runtime } from './runtime.js' */
/** @import { SearchOptions } from './search.js' */
/** @import { Soak } from './soak.js' */
/** @import { Strategy } from './strategy.js' */
/** @import { Study } from './study.js' */
/** @import { Tournament } from './tournament.js' */

/**
 * One named part of an observation: layers * rows * columns values, in that order.
 * @typedef {object} Plane
 * @property {string} name
 * @property {number} offset
 * @property {number} layers
 * @property {number} rows
 * @property {number} columns
 * @property {number} max Of its bytes. Its floats are its bytes divided by this.
 */

/**
 * A line of a scenario that is valid, but is unlikely to do what its author meant.
 * @typedef {object} ScenarioWarning
 * @property {string} message It says what to write instead.
 * @property {number} line From 1.
 * @property {number} column From 1, in characters.
 */

/** A game, a scenario and a set of variants. What is made from rules keeps them alive. */
export class Rules extends Handle {
  #self;
  #runtime;
  #c;

  /** @param {Pointer} pointer */
  constructor(pointer) {
    super(pointer);
    this.#self = pointer;
    this.#runtime = pointer.runtime;
    this.#c = pointer.runtime.c;
  }

  /** The canonical spec. */
  get spec() {
    return this.#runtime.string(this.#c.wg_rules_spec(this.#self.address));
  }

  /**
   * Builds these rules again, with some options in place of their own.
   * @param {string} options Such as "facing=off+turn-cap=9".
   * @returns {Rules}
   */
  amended(options) {
    return makeRules(this.#runtime, (out, err, scratch) =>
      this.#c.wg_rules_amend(this.#self.address, scratch.string(options, 'the options'), out, err),
    );
  }

  /**
   * The text of a rule that these rules cite, in Markdown, or undefined if there is none.
   * @param {string} id Such as "BC-54".
   */
  ruleText(id) {
    const text = this.#runtime.text((buf, capacity, _, scratch) =>
      this.#c.wg_rules_rule_text(this.#self.address, scratch.string(id, 'the id'), buf, capacity),
    );
    return text || undefined;
  }

  /** It rises when a correction changes how the game plays. */
  get revision() {
    return this.#c.wg_rules_revision(this.#self.address);
  }

  /**
   * The version to store beside anything that depends on one part, such as a trained policy.
   * @param {keyof typeof PARTS} part
   */
  partVersion(part) {
    return this.#c.wg_rules_part_version(this.#self.address, check.oneOf(part, 'the part', PARTS));
  }

  /** @returns {[string, string]} */
  get sides() {
    /** @param {number} side */
    const name = (side) =>
      this.#runtime.string(this.#c.wg_rules_side_name(this.#self.address, side));
    return [name(0), name(1)];
  }

  /** Every action of a player is below this. */
  get actionCount() {
    return this.#c.wg_rules_action_count(this.#self.address);
  }

  /** Every outcome of chance is below this. */
  get outcomeCount() {
    return this.#c.wg_rules_outcome_count(this.#self.address);
  }

  get cellCount() {
    return this.#c.wg_rules_cell_count(this.#self.address);
  }

  get observationSize() {
    return this.#c.wg_rules_observation_size(this.#self.address);
  }

  /** The iterations that the bot "mcts" spends by default. */
  get searchBudget() {
    return this.#c.wg_rules_search_budget(this.#self.address);
  }

  /** @returns {RulesDescription} */
  describe() {
    return this.#runtime.json((buf, capacity) =>
      this.#c.wg_rules_describe(this.#self.address, buf, capacity),
    );
  }

  /**
   * What `viewWithoutMap` leaves out.
   * @returns {GameMap}
   */
  map() {
    return this.#runtime.json((buf, capacity) =>
      this.#c.wg_rules_map(this.#self.address, buf, capacity),
    );
  }

  /** The scenario as self-contained text, for a user to edit. */
  scenarioText() {
    return this.#runtime.fullText((buf, capacity) =>
      this.#c.wg_rules_scenario_text(this.#self.address, buf, capacity),
    );
  }

  /** @returns {ScenarioWarning[]} About the text that the rules were built from, in order. */
  warnings() {
    const runtime = this.#runtime;
    const found = [];
    for (let at; (at = this.#c.wg_rules_warning(this.#self.address, found.length));) {
      found.push({
        message: runtime.string(at + wg_error.message),
        line: runtime.int(at + wg_error.line),
        column: runtime.int(at + wg_error.column),
      });
    }
    return found;
  }

  /** @param {number} cell */
  #cell(cell) {
    return check.integer(cell, 'the cell', 0, this.cellCount - 1);
  }

  /** @param {number} cell */
  cellLabel(cell) {
    return this.#runtime.string(this.#c.wg_rules_cell_label(this.#self.address, this.#cell(cell)));
  }

  /**
   * The cell for a label, or for another name that the game takes, such as "r4h7".
   * @param {string} name
   * @returns {number | undefined}
   */
  cellNamed(name) {
    const cell = this.#runtime.withScratch((scratch) =>
      this.#c.wg_rules_cell_named(this.#self.address, scratch.string(name, 'the name')),
    );
    return cell >= 0 ? cell : undefined;
  }

  /**
   * Where a cell lies in each layer of a board plane.
   * @param {number} cell
   */
  cellPlace(cell) {
    return this.#c.wg_rules_cell_place(this.#self.address, this.#cell(cell));
  }

  /**
   * What an action's number stands for.
   * @param {number} action
   */
  decode(action) {
    check.integer(action, 'the action', 0, this.actionCount - 1);
    return this.#runtime.withScratch((scratch) => {
      const value = scratch.bytes(4);
      const kind = this.#c.wg_rules_decode(this.#self.address, action, value);
      return { kind: ACTION_KINDS[kind], value: this.#runtime.int(value) };
    });
  }

  /** @returns {Plane[]} The parts of an observation. */
  planes() {
    const [runtime, rules] = [this.#runtime, this.#self.address];
    return Array.from({ length: this.#c.wg_rules_plane_count(rules) }, (_, index) =>
      readPlane(runtime, (plane, err) => this.#c.wg_rules_plane(rules, index, plane, err)),
    );
  }

  /** @param {ObserverOptions} [options] */
  newObserver(options = {}) {
    return makeObserver(this.#self, options);
  }

  /**
   * Starts a game that keeps no history.
   * @param {Seed} seed
   * @param {Mode} [mode]
   */
  newState(seed, mode = {}) {
    const [bits, flags] = [check.seed(seed), check.mode(mode)];
    return makeState(this.#runtime, (out, err) =>
      this.#c.wg_state_new_in_mode(this.#self.address, bits, flags, out, err),
    );
  }

  /**
   * Starts a game that keeps its history.
   * @param {Seed} seed
   * @param {Mode} [mode]
   */
  newRecord(seed, mode = {}) {
    const [bits, flags] = [check.seed(seed), check.mode(mode)];
    return makeRecord(this.#runtime, (out, err) =>
      this.#c.wg_record_new(this.#self.address, bits, flags, out, err),
    );
  }

  /**
   * Loads a position that was saved under these rules.
   * @param {string | Uint8Array} text
   */
  loadState(text) {
    return makeState(this.#runtime, (out, err, scratch) =>
      this.#c.wg_state_load(this.#self.address, ...scratch.file(text), out, err),
    );
  }

  /**
   * Loads a record that was saved under these rules.
   * @param {string | Uint8Array} text
   */
  loadRecord(text) {
    return makeRecord(this.#runtime, (out, err, scratch) =>
      this.#c.wg_record_load(this.#self.address, ...scratch.file(text), out, err),
    );
  }

  /**
   * @param {string} spec "random", "greedy", "expert", "custom", or "mcts" or "master" with any
   *   settings, such as "mcts:iterations=200" or "master:ms=500".
   * @param {Seed} seed
   * @param {Strategy} [strategy]
   */
  newBot(spec, seed, strategy) {
    return makeBot(this.#self, spec, seed, strategy);
  }

  /**
   * @param {number} count
   * @param {Seed} seed
   * @param {BatchOptions} [options]
   */
  newBatch(count, seed, options = {}) {
    const others = Array.from(options?.otherRules ?? [], (each) =>
      pointerOf(each, Rules, this.#self.runtime),
    );
    return makeBatch([this.#self, ...others], count, seed, options);
  }

  /** @param {SearchOptions} [options] */
  newSearch(options = {}) {
    return makeSearch(this.#self, (other) => pointerOf(other, Rules, this.#runtime), options);
  }

  /**
   * Plays games between two bots.
   * @param {Match} match
   */
  playMatch(match) {
    return playMatch(this.#self, match);
  }

  /**
   * Sums up the games of a match, with 95% intervals.
   * @param {Match} match
   * @param {MatchGame[]} games From `playMatch`, whole or in parts that have been joined in order.
   * @param {MatchGame[]} [base] The same match under other rules, to measure the change from.
   */
  summarizeMatch(match, games, base) {
    return summarizeMatch(this.#self, match, games, base);
  }

  /**
   * Plays a match between every two bots: 0 against 1, 2 and so on, then 1 against 2, and so on.
   * @param {Tournament} tournament
   */
  playTournament(tournament) {
    return playTournament(this.#self, tournament);
  }

  /**
   * Rates bots by Elo, with 95% intervals, as `wargame tournament` does.
   * @param {Tournament} tournament
   * @param {MatchGame[][]} matches As from `playTournament`. Each may stop short, or be empty.
   */
  summarizeTournament(tournament, matches) {
    return summarizeTournament(this.#self, tournament, matches);
  }

  /**
   * Measures what variants do to each side's chances, as `wargame balance` does.
   * @param {Study} [study]
   * @returns {Balance}
   */
  balance(study = {}) {
    return playStudy(this.#self, study);
  }

  /**
   * The rows that `balance` would play, for workers to play apart.
   * @param {string[]} [variants]
   * @returns {BalancePlan}
   */
  planBalance(variants) {
    return summarizeStudy(this.#self, variants);
  }

  /**
   * Tests these rules by playing games, as `wargame soak` does. A fault throws, with its seed and step.
   * @param {Soak} soak
   */
  soak(soak) {
    return playSoak(this.#self, soak);
  }
}

/**
 * @param {Runtime} runtime
 * @param {number} address Of rules to which the caller holds a reference.
 */
export function ownRules(runtime, address) {
  return new Rules(new Pointer(runtime, address, { release: runtime.c.wg_rules_free }));
}

/**
 * @param {Runtime} runtime
 * @param {Maker} make
 */
export function makeRules(runtime, make) {
  return ownRules(runtime, runtime.output(make));
}
