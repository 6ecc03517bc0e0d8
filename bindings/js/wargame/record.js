import { wg_error } from './abi.js';
import * as check from './checks.js';
import { Handle, Pointer } from './handle.js';
import { runMarch } from './march.js';
import { CONCESSIONS } from './names.js';
import { ReadonlyState, actionNumber } from './state.js';

/** @import { GameEvent, News, Player, Side, Viewer } from './json.js' */
/** @import { Maker, Runtime } from './runtime.js' */
/** @import { Action } from './state.js' */

/** A game being played: its start, actions, chance outcomes and events. */
export class GameRecord extends Handle {
  #self;
  #runtime;
  #c;
  #state;

  /** @param {Pointer} pointer */
  constructor(pointer) {
    super(pointer);
    this.#self = pointer;
    this.#runtime = pointer.runtime;
    this.#c = pointer.runtime.c;
    this.#state = new ReadonlyState(pointer.lend(this.#c.wg_record_state(pointer.address)));
  }

  /** The position at the cursor. It changes with the record; clone it to keep it. */
  get state() {
    return this.#state;
  }

  /** The number of actions, those past the cursor included. */
  get length() {
    return this.#c.wg_record_length(this.#self.address);
  }

  /** The number of actions that lead to the present state. */
  get cursor() {
    return this.#c.wg_record_cursor(this.#self.address);
  }

  /** Whether the player to act may undo the last action, which must have revealed nothing. */
  get canUndo() {
    return this.#c.wg_record_can_undo(this.#self.address) === 1;
  }

  /** If a loaded log does not lead to its stored position: how many actions replay, and why. */
  get divergence() {
    return this.#runtime.withScratch((scratch) => {
      const why = scratch.bytes(wg_error.sizeof);
      const replayed = this.#c.wg_record_divergence(this.#self.address, why);
      return replayed < 0 ? undefined : { replayed, error: this.#runtime.error(why) };
    });
  }

  /**
   * Applies an action at the cursor, and drops those past it.
   * @param {Action} action
   */
  apply(action) {
    const number = actionNumber(this.#state, action);
    this.#runtime.check((err) => this.#c.wg_record_apply(this.#self.writable, number, err));
  }

  /**
   * As a state's `march`, with each step an action of the record.
   * @param {string} place
   */
  march(place) {
    return runMarch(this.#runtime, place, (goal, why) =>
      this.#c.wg_record_march(this.#self.writable, goal, why),
    );
  }

  /**
   * @param {Side} player The loser, who need not be the one to act.
   * @param {keyof typeof CONCESSIONS} [ending]
   */
  concede(player, ending = 'resigned') {
    const [loser, how] = [check.player(player), check.oneOf(ending, 'the ending', CONCESSIONS)];
    this.#runtime.check((err) => this.#c.wg_record_concede(this.#self.writable, loser, how, err));
  }

  /** Takes back the last action, if `canUndo`. */
  undo() {
    this.#runtime.check((err) => this.#c.wg_record_undo(this.#self.writable, err));
  }

  /** Plays the action after the cursor again, with the same dice. */
  redo() {
    this.#runtime.check((err) => this.#c.wg_record_redo(this.#self.writable, err));
  }

  /**
   * Moves the cursor anywhere, as a referee or a replay may.
   * @param {number} cursor
   */
  seek(cursor) {
    check.integer(cursor, 'the cursor', 0, this.length);
    this.#runtime.check((err) => this.#c.wg_record_seek(this.#self.writable, cursor, err));
  }

  /**
   * One of the actions. It may be a secret of the player who took it; show the other only events.
   * @param {number} index
   */
  action(index) {
    const record = this.#self.address;
    check.integer(index, 'the index', 0, this.length - 1);
    const action = this.#c.wg_record_action(record, index);
    return {
      /** Its number, unless it was a concession or no longer replays. */
      action: action < 0 ? undefined : action,
      player: /** @type {Player} */ (this.#c.wg_record_player(record, index)),
      text: this.#runtime.fullText((buf, capacity) =>
        this.#c.wg_record_action_text(record, index, buf, capacity),
      ),
    };
  }

  /** @param {Viewer} viewer */
  eventCount(viewer) {
    return this.#c.wg_record_event_count(this.#self.address, check.viewer(viewer));
  }

  /**
   * The events that a viewer has seen up to the cursor.
   * @param {Viewer} viewer
   * @param {number} [from] How many to skip.
   * @returns {GameEvent[]}
   */
  events(viewer, from = 0) {
    const length = this.eventCount(viewer) - check.integer(from, 'from', 0);
    return Array.from({ length }, (_, index) =>
      this.#runtime.json((buf, capacity) =>
        this.#c.wg_record_event(this.#self.address, viewer, from + index, buf, capacity),
      ),
    );
  }

  /**
   * All that a player has seen and done, as a key with perfect recall.
   * @param {Side} player
   */
  information(player) {
    return this.#runtime.text((buf, capacity) =>
      this.#c.wg_record_information(this.#self.address, check.player(player), buf, capacity),
    );
  }

  /**
   * A number for the present moment as a viewer sees it. It never falls, nor tells a secret.
   * @param {Viewer} viewer
   */
  serial(viewer) {
    return this.#c.wg_record_serial(this.#self.address, check.viewer(viewer));
  }

  /**
   * Takes a move from a client, who may be shown any error.
   * @param {Side} player
   * @param {number} serial The status is "stale" unless it is that player's present one.
   * @param {string} move An action's text, "undo" or "resign".
   */
  submit(player, serial, move) {
    const [seat, moment] = [check.player(player), check.integer(serial, 'the serial', 0)];
    this.#runtime.check((err, scratch) =>
      this.#c.wg_record_submit(
        this.#self.writable,
        seat,
        moment,
        scratch.string(move, 'the move'),
        err,
      ),
    );
  }

  /**
   * @param {Viewer} viewer
   * @param {number} [serial] The last that the client saw.
   * @returns {News}
   */
  catchUp(viewer, serial = 0) {
    const [seat, since] = [check.viewer(viewer), check.integer(serial, 'the serial', 0)];
    return this.#runtime.json((buf, capacity) =>
      this.#c.wg_record_catch_up(this.#self.address, seat, since, buf, capacity),
    );
  }

  /**
   * The game as a player or SPECTATOR saw it, with no seed or secret. `loadRecord` opens it.
   * @param {Viewer} viewer
   */
  export(viewer) {
    return this.#runtime.fullText((buf, capacity, err) =>
      this.#c.wg_record_export(this.#self.address, check.viewer(viewer), buf, capacity, err),
    );
  }

  /** A copy of the caller's own notes, such as names and dates. They are saved, but not exported. */
  tags() {
    const record = this.#self.address;
    /** @type {Map<string, string>} */
    const tags = new Map();
    for (let name; (name = this.#c.wg_record_tag_name(record, tags.size)) !== 0;) {
      tags.set(
        this.#runtime.string(name),
        this.#runtime.string(this.#c.wg_record_tag(record, name)),
      );
    }
    return tags;
  }

  /**
   * @param {string} name
   * @param {string | undefined} value Undefined removes the tag.
   */
  setTag(name, value) {
    this.#runtime.check((err, scratch) => {
      const text = value === undefined ? 0 : scratch.string(value, 'the value');
      return this.#c.wg_record_set_tag(
        this.#self.writable,
        scratch.string(name, 'the name'),
        text,
        err,
      );
    });
  }

  /** The record as text, with every secret. */
  save() {
    return this.#runtime.fullText((buf, capacity) =>
      this.#c.wg_record_save(this.#self.address, buf, capacity),
    );
  }

  /** @returns {GameRecord} */
  clone() {
    return makeRecord(this.#runtime, (out, err) =>
      this.#c.wg_record_clone(this.#self.address, out, err),
    );
  }
}

/**
 * @param {Runtime} runtime
 * @param {Maker} make
 */
export function makeRecord(runtime, make) {
  const release = runtime.c.wg_record_free;
  return new GameRecord(new Pointer(runtime, runtime.output(make), { release }));
}
