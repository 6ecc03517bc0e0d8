import {
  WG_ASK_FORCED,
  WG_CHANCE,
  WG_EXPLICIT_CHANCE,
  WG_GAME_OVER,
  WG_OK,
  WG_WHOLE_MOVES,
  wg_odds_settings,
} from './abi.js';
import * as check from './checks.js';
import { placeDrawing } from './drawing.js';
import { Handle, Pointer, pointerOf } from './handle.js';
import { hostInterrupt } from './interrupt.js';
import { runMarch } from './march.js';
import { ATTACK_STAGES, ENDINGS } from './names.js';
import { makeRecord } from './record.js';
import { ownRules } from './rules.js';

/** @import { Mode, Seed } from './checks.js' */
/** @import { Drawing } from './drawing.js' */
/** @import { GameEvent, Odds, Player, Side, View, Viewer } from './json.js' */
/** @import { Interrupt } from './interrupt.js' */
/** @import { OddsSummary, ViewWithoutMap } from './json.js' */
/** @import { March } from './march.js' */
/** @import { Maker, Runtime } from './runtime.js' */

/** @typedef {number | string} Action Its number, or its text, such as "retreat 11,3". */

/**
 * @param {ReadonlyState} state
 * @param {Action} action
 */
export function actionNumber(state, action) {
  return typeof action === 'string'
    ? state.parseAction(action)
    : check.integer(action, 'the action');
}

/** A position to look at. That of a record or a batch changes with it, and is freed with it. */
export class ReadonlyState extends Handle {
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

  /** A new reference to the state's rules, which may outlive it. */
  get rules() {
    const rules = this.#c.wg_state_rules(this.#self.address);
    return ownRules(this.#runtime, this.#c.wg_rules_hold(rules));
  }

  /** Who is to act. One player often acts many times in a row. */
  get player() {
    return /** @type {Player} */ (this.#c.wg_state_player(this.#self.address));
  }

  get isOver() {
    return this.player === WG_GAME_OVER;
  }

  get ending() {
    return ENDINGS[this.#c.wg_state_ending(this.#self.address)];
  }

  /** @returns {Required<Mode>} */
  get mode() {
    const flags = this.#c.wg_state_mode(this.#self.address);
    return {
      explicitChance: (flags & WG_EXPLICIT_CHANCE) !== 0,
      askForced: (flags & WG_ASK_FORCED) !== 0,
      wholeMoves: (flags & WG_WHOLE_MOVES) !== 0,
    };
  }

  /** Of the position with its secrets, but not the generator. It is the same on every platform. */
  get hash() {
    return BigInt.asUintN(64, this.#c.wg_state_hash(this.#self.address));
  }

  /** How far the game has gone, in stages after which positions can be fairly compared. */
  get clock() {
    return this.#c.wg_state_clock(this.#self.address);
  }

  /** How the pending step belongs to an attack. */
  get attackStage() {
    return ATTACK_STAGES[this.#c.wg_state_attack_stage(this.#self.address)];
  }

  /**
   * 1 for a win, -1 for a loss, and otherwise 0.
   * @param {Side} player
   */
  result(player) {
    return this.#c.wg_state_result(this.#self.address, check.player(player));
  }

  /** @param {Side} player */
  score(player) {
    return this.#c.wg_state_score(this.#self.address, check.player(player));
  }

  /**
   * What the pending step asks.
   * @param {Viewer} viewer
   */
  prompt(viewer) {
    return this.#runtime.string(this.#c.wg_state_prompt(this.#self.address, check.viewer(viewer)));
  }

  /** How many action numbers the pending step has. */
  get #width() {
    const rules = this.#c.wg_state_rules(this.#self.address);
    return this.player === WG_CHANCE
      ? this.#c.wg_rules_outcome_count(rules)
      : this.#c.wg_rules_action_count(rules);
  }

  /** The legal actions in ascending order, or at a chance step the possible outcomes. */
  legal() {
    const width = this.#width;
    return this.#runtime.withScratch((scratch) => {
      const out = scratch.bytes(4 * width);
      return this.#runtime.ints(out, this.#c.wg_state_legal(this.#self.address, out, width));
    });
  }

  /** 1 for each number that `legal` lists, and 0 for the others. */
  mask() {
    const width = this.#width;
    return this.#runtime.withScratch((scratch) => {
      const out = scratch.bytes(width);
      this.#c.wg_state_mask(this.#self.address, out, width);
      return new Uint8Array(this.#runtime.copy(out, width));
    });
  }

  /** The outcomes of a chance step. The chance of one is its weight over the sum of all. */
  outcomes() {
    const [runtime, width] = [this.#runtime, this.#width];
    return runtime.withScratch((scratch) => {
      const [outcomes, weights] = [scratch.bytes(4 * width), scratch.bytes(8 * width)];
      const count = this.#c.wg_state_outcomes(this.#self.address, outcomes, weights, width);
      return runtime.ints(outcomes, count).map((outcome, index) => ({
        outcome,
        weight: runtime.memory.getBigUint64(weights + 8 * index, true),
      }));
    });
  }

  /** @param {number} action */
  actionText(action) {
    check.integer(action, 'the action');
    const text = this.#runtime.text((buf, capacity) =>
      this.#c.wg_state_action_text(this.#self.address, action, buf, capacity),
    );
    if (text === '') throw new RangeError(`action ${action} stands for nothing at this step`);
    return text;
  }

  /**
   * The action need not be legal: applying it then says which rule forbids it.
   * @param {string} text
   */
  parseAction(text) {
    const state = this.#self.address;
    return this.#runtime.output((out, err, scratch) =>
      this.#c.wg_state_parse_action(state, scratch.string(text, 'the action'), out, err),
    );
  }

  /**
   * @param {Viewer} viewer
   * @returns {View}
   */
  view(viewer) {
    return this.#runtime.json((buf, capacity) =>
      this.#c.wg_state_view(this.#self.address, check.viewer(viewer), buf, capacity),
    );
  }

  /**
   * Draws what a viewer sees, as SVG or in characters.
   * @param {Viewer} viewer
   * @param {Drawing} [how]
   */
  draw(viewer, how = {}) {
    check.viewer(viewer);
    return this.#runtime.text((buf, capacity, err, scratch) => {
      const drawing = placeDrawing(scratch, how);
      return this.#c.wg_state_draw(this.#self.address, viewer, drawing, buf, capacity, err);
    });
  }

  /**
   * Tells what a viewer sees in words, for a language model. For the player to act it ends with
   * his choices, as `apply` takes them.
   * @param {Viewer} viewer
   */
  text(viewer) {
    return this.#runtime.text((buf, capacity, err) =>
      this.#c.wg_state_text(this.#self.address, check.viewer(viewer), buf, capacity, err),
    );
  }

  /**
   * A view that has only the cells and edges that differ from `rules.map()`.
   * @param {Viewer} viewer
   * @returns {ViewWithoutMap}
   */
  viewWithoutMap(viewer) {
    return this.#runtime.json((buf, capacity) =>
      this.#c.wg_state_view_without_map(this.#self.address, check.viewer(viewer), buf, capacity),
    );
  }

  /** The viewer whose own file it is from, so that all else is a guess; or REFEREE. */
  get knownTo() {
    return /** @type {Viewer} */ (this.#c.wg_state_known_to(this.#self.address));
  }

  /**
   * Asks one of the questions that `rules.describe()` lists. The game's page gives the answers.
   * @param {Viewer} viewer
   * @param {string} question
   * @returns {Record<string, any>}
   */
  query(viewer, question) {
    check.viewer(viewer);
    return this.#runtime.json((buf, capacity, err, scratch) => {
      const text = scratch.string(question, 'the question');
      return this.#c.wg_state_query(this.#self.address, viewer, text, buf, capacity, err);
    });
  }

  /**
   * Who wins an attack, and what each side loses. It is exact where that is in reach and `trials`
   * is 0, and otherwise estimated from `seed`. It reads hidden information, as `odds` does.
   * @param {Action} action
   * @param {{trials?: number, seed?: Seed, interrupt?: Interrupt}} [settings]
   * @returns {OddsSummary}
   */
  oddsSummary(action, settings = {}) {
    check.options(settings, ['trials', 'seed', 'interrupt']);
    const number = actionNumber(this, action);
    const [interrupt, callbacks] = hostInterrupt(this.#runtime, settings.interrupt);
    const members = {
      trials: check.integer(settings.trials ?? 0, 'trials', 0),
      seed: check.seed(settings.seed ?? 0),
      interrupt,
    };
    let text = '';
    this.#runtime.checkWith(callbacks, [this.#self], (_, scratch) => {
      const terms = scratch.struct(wg_odds_settings, members);
      text = this.#runtime.fullText((buf, capacity, err) =>
        this.#c.wg_state_odds_summary(this.#self.address, number, terms, buf, capacity, err),
      );
      return WG_OK;
    });
    return JSON.parse(text);
  }

  /**
   * The exact chance of each result of an action. It reads hidden information, so call it on a
   * resampled clone before showing a player.
   * @param {Action} action
   * @returns {Odds}
   */
  odds(action) {
    const number = actionNumber(this, action);
    return this.#runtime.json((buf, capacity, err) =>
      this.#c.wg_state_odds(this.#self.address, number, buf, capacity, err),
    );
  }

  /**
   * @param {Side} player
   * @param {number} bytesEach
   * @param {(state: number, player: number, out: number, capacity: number) => number} write
   */
  #observe(player, bytesEach, write) {
    const size = this.#c.wg_rules_observation_size(this.#c.wg_state_rules(this.#self.address));
    return this.#runtime.withScratch((scratch) => {
      const out = scratch.bytes(size * bytesEach);
      write(this.#self.address, check.player(player), out, size);
      return this.#runtime.copy(out, size * bytesEach);
    });
  }

  /**
   * What a player may know, laid out as `rules.planes()` says.
   * @param {Side} player
   */
  observe(player) {
    return new Uint8Array(this.#observe(player, 1, this.#c.wg_state_observe));
  }

  /**
   * The same, from 0 to 1.
   * @param {Side} player
   */
  observeFloats(player) {
    return new Float32Array(this.#observe(player, 4, this.#c.wg_state_observe_floats));
  }

  /** Each legal action, rated by the game's heuristic. Higher is better. Secrets are read. */
  rate() {
    return this.#rate(this.#c.wg_state_rate);
  }

  /**
   * Each legal action, rated by the policy of the bot "expert". The best is rated 0, and each 256
   * less halves an action's chance. Secrets are read.
   */
  expertRate() {
    return this.#rate(this.#c.wg_state_expert_rate);
  }

  /** @param {(state: number, actions: number, ratings: number, room: number) => number} rate */
  #rate(rate) {
    const [runtime, width] = [this.#runtime, this.#width];
    return runtime.withScratch((scratch) => {
      const [actions, ratings] = [scratch.bytes(4 * width), scratch.bytes(4 * width)];
      const count = rate(this.#self.address, actions, ratings, width);
      return runtime
        .ints(actions, count)
        .map((action, index) => ({ action, rating: runtime.int(ratings + 4 * index) }));
    });
  }

  /**
   * A player's estimated value, from -WIN_VALUE to WIN_VALUE. Secrets are read.
   * @param {Side} player
   */
  evaluate(player) {
    return this.#c.wg_state_evaluate(this.#self.address, check.player(player));
  }

  /**
   * As `evaluate`, with the learned value of the bot "master".
   * @param {Side} player
   */
  expertEvaluate(player) {
    return this.#c.wg_state_expert_evaluate(this.#self.address, check.player(player));
  }

  /** The position as text, with every secret and the generator. */
  save() {
    return this.#runtime.fullText((buf, capacity) =>
      this.#c.wg_state_save(this.#self.address, buf, capacity),
    );
  }

  /** @returns {State} A copy that goes on exactly as this one would. */
  clone() {
    return makeState(this.#runtime, (out, err) =>
      this.#c.wg_state_clone(this.#self.address, out, err),
    );
  }

  /** Starts a record from a copy of this position. */
  newRecord() {
    return makeRecord(this.#runtime, (out, err) =>
      this.#c.wg_record_from_state(this.#self.address, out, err),
    );
  }
}

/** One position with its random number generator, and no history. */
export class State extends ReadonlyState {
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

  /**
   * Applies an action, and plays on to the next decision.
   * @param {Action} action
   */
  apply(action) {
    const number = actionNumber(this, action);
    this.#runtime.check((err) => this.#c.wg_state_apply(this.#self.writable, number, err));
  }

  /**
   * Applies an action, and gives the events that a viewer sees follow from it.
   * @param {Action} action
   * @param {Viewer} viewer
   */
  applyAndListen(action, viewer) {
    const [c, number, who] = [this.#c, actionNumber(this, action), check.viewer(viewer)];
    /** @type {GameEvent[]} */
    const events = [];
    this.#runtime.checkWith(
      {
        listener: (_, json, length) => events.push(JSON.parse(this.#runtime.string(json, length))),
      },
      [],
      (err) =>
        c.wg_state_apply_and_listen(this.#self.writable, number, who, c.listener_address(), 0, err),
    );
    return events;
  }

  /**
   * Takes the piece that is moving to a far hex, by a cheapest path, until the rules interrupt.
   * @param {string} place One of those that the query "reach" lists.
   * @returns {March & {actions: number[]}}
   */
  march(place) {
    const runtime = this.#runtime;
    const most = this.#c.wg_rules_cell_count(this.#c.wg_state_rules(this.#self.address));
    return runtime.withScratch((scratch) => {
      const out = scratch.bytes(4 * most);
      const march = runMarch(runtime, place, (goal, why) =>
        this.#c.wg_state_march(this.#self.writable, goal, out, most, why),
      );
      return { ...march, actions: runtime.ints(out, march.steps) };
    });
  }

  /** Lets the state's own generator resolve a chance step, and gives the outcome. */
  roll() {
    return this.#runtime.output((out, err) => this.#c.wg_state_roll(this.#self.writable, out, err));
  }

  /** @param {Mode} mode If it does not stop for the pending step, the game plays on at once. */
  setMode(mode) {
    const flags = check.mode(mode);
    this.#runtime.check((err) => this.#c.wg_state_set_mode(this.#self.writable, flags, err));
  }

  /**
   * Redraws what is hidden from a viewer, the generator included. For REFEREE, only that.
   * @param {Viewer} viewer
   * @param {Seed} seed
   */
  resample(viewer, seed) {
    this.#runtime.check((err) =>
      this.#c.wg_state_resample(this.#self.writable, check.viewer(viewer), check.seed(seed), err),
    );
  }

  /**
   * Starts a new game, in the same mode.
   * @param {Seed} seed
   */
  reset(seed) {
    const bits = check.seed(seed);
    this.#runtime.check((err) => this.#c.wg_state_reset(this.#self.writable, bits, err));
  }

  /** @param {ReadonlyState} other A state of the same Rules. */
  copyFrom(other) {
    const { address } = pointerOf(other, ReadonlyState, this.#runtime);
    this.#runtime.check((err) => this.#c.wg_state_copy(this.#self.writable, address, err));
  }
}

/**
 * @param {Runtime} runtime
 * @param {Maker} make
 */
export function makeState(runtime, make) {
  const release = runtime.c.wg_state_free;
  return new State(new Pointer(runtime, runtime.output(make), { release }));
}
