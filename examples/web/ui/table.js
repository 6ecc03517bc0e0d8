// A game in play. It passes clicks to the session, and has the screen show what comes of them.

import { Board } from '../map/board.js';
import { Chronicle } from '../play/chronicle.js';
import { Decision } from '../play/decision.js';
import { openingOfPicks } from '../play/draft.js';
import { Machine } from '../play/machine.js';
import { Offers } from '../play/offers.js';
import { carryOut } from '../play/plans.js';
import { whyNot } from '../play/refusal.js';
import { Replay } from '../play/replay.js';
import { unlessRefused } from '../play/session.js';
import { Staff } from '../play/staff.js';
import { keptSlowness } from '../play/storage.js';
import { askFirst } from './ask.js';
import { askWhich } from './chooser.js';
import { Pointer } from './pointer.js';
import { Screen } from './screen.js';

/** @import { Offer } from '../play/offers.js' */
/** @import { Plan } from '../play/plans.js' */
/** @import { Session } from '../play/session.js' */
/** @import { Scene } from './screen.js' */

/** While bots play without pauses, the screen is drawn this many milliseconds apart. */
const FRAME = 200;

export class Table {
  staff = new Staff();
  #onChange;
  #board;
  #screen;
  #offers;
  #chronicle = new Chronicle();
  #frameTimer = 0;

  /** @type {Decision | undefined} */
  #decision;
  /** @type {Scene['opening']} */
  #opening;
  /** @type {Replay | undefined} */
  #replay;
  /** The cell whose piece has its reach shown. @type {number | undefined} */
  #studied;

  /**
   * @param {Session} session
   * @param {HTMLElement} frame For the map.
   * @param {() => void} onChange Called when the record has changed.
   */
  constructor(session, frame, onChange) {
    const view = session.state.view(session.viewer);
    this.session = session;
    this.machine = new Machine(session, this.staff, keptSlowness());
    this.#onChange = onChange;
    this.#board = new Board(frame, view);
    this.#offers = new Offers(session.rules, this.#board.grid);
    this.#screen = new Screen(this.#board, this);
    this.pointer = new Pointer(this.#board, {
      moved: () => this.#screen.point(this.pointer.cell),
      clicked: (cell) => this.#click(cell),
      stops: () => this.#decision?.cells ?? [],
    });
    this.#resume();
  }

  close() {
    clearTimeout(this.#frameTimer);
    this.machine.stop();
    this.staff.dismiss();
    this.#board.close();
  }

  /** Does something to the session, and plays on from there. @param {() => void} [change] */
  act(change) {
    this.machine.stop();
    this.#replay = undefined;
    try {
      change?.();
    } catch (error) {
      this.#resume();
      this.#screen.refuse(/** @type {Error} */ (error));
      return;
    }
    this.#onChange();
    this.#resume();
  }

  #resume() {
    const news = this.#refresh();
    if (this.session.isPaused) return;
    /** @param {boolean} isLast */
    const onAction = (isLast) => {
      this.#onChange();
      if (isLast || this.machine.isPausing) this.#refresh();
      else this.#frameTimer ||= setTimeout(() => this.#refresh(), FRAME);
    };
    this.machine.play(news, onAction).catch((error) => {
      this.togglePause();
      this.#screen.refuse({ message: `the bot has stopped: ${error.message}` });
    });
  }

  togglePause() {
    this.act(() => (this.session.isPaused = !this.session.isPaused));
  }

  toggleReplay() {
    if (this.#replay) {
      this.act();
      return;
    }
    this.machine.stop();
    const { record, state, viewer, isGuess } = this.session;
    this.#replay = new Replay(record, isGuess ? state.knownTo : viewer);
    this.#refresh();
  }

  /** @param {(replay: Replay) => number} step */
  seek(step) {
    if (!this.#replay) return;
    this.#replay.step = step(this.#replay);
    this.#screen.clearDice();
    this.#refresh();
  }

  async playOnFromReplay() {
    if (!this.#replay) return;
    const { session } = this;
    const { step, lastStep, record } = this.#replay;
    if (step === lastStep && session.record.cursor === session.record.length) return this.act();
    const question = {
      title: 'Play on from here?',
      text: 'All that came after this step will be erased. To keep it, cancel and save the game first.',
      yes: 'Erase it and play on',
    };
    if (step === lastStep || (await askFirst(question)))
      this.act(() => session.rewind(record.cursor));
  }

  /** A button that ends something shows its warning. Any other action with one asks first. @param {Offer} offer */
  async take(offer) {
    const decision = this.#decision;
    const { label, warning, ends } = offer;
    const mustAsk = warning && !ends && offer !== decision?.armed;
    if (mustAsk && !(await askFirst({ title: `${label}?`, text: warning, yes: label }))) return;
    this.#screen.clearDice();
    decision?.take(offer);
    if (decision === this.#decision) this.#draw();
  }

  back() {
    this.#decision?.back();
    this.#studied = undefined;
    this.#draw();
  }

  /** Catches up with the record, and returns the events that are new. */
  #refresh() {
    clearTimeout(this.#frameTimer);
    this.#frameTimer = 0;
    const { session } = this;
    const { viewer } = this.#replay ?? session;
    const record = this.#replay?.record ?? session.shown;
    const interlude = this.#replay ? undefined : session.interlude;
    /** @type {(plan: Plan) => void} */
    const give = (plan) => this.act(() => carryOut(session, plan));
    const isAsked = !this.#replay && session.waitsFor === 'person';
    this.#decision = isAsked
      ? new Decision(
          interlude?.state ?? session.state,
          this.#offers,
          give,
          interlude ? undefined : record,
        )
      : undefined;
    if (interlude) this.#decision?.armForced();
    this.#opening = isAsked && !interlude ? unlessRefused(() => openingOfPicks(record)) : undefined;
    if (!isAsked) this.#studied = undefined;
    if (!this.#replay && session.waitsFor === 'hand-over') this.#coverTracks();
    const news = this.#chronicle.update(record, viewer, interlude?.eventCount);
    this.#screen.tell(this.#chronicle.events, news);
    this.#draw();
    return news;
  }

  /** Where one player was looking could tell the other what he did. */
  #coverTracks() {
    this.pointer.cell = undefined;
    this.#screen.startAfresh();
  }

  #draw() {
    const { record, viewer } = this.#replay ?? this.session;
    const draft = this.#decision?.draft;
    const interlude = this.#replay ? undefined : this.session.interlude;
    const state = draft?.state ?? interlude?.state ?? record.state;
    /** @type {Scene} */
    const scene = {
      state,
      view: draft?.view ?? { ...state.view(viewer), ...interlude?.ending },
      decision: this.#decision,
      opening: this.#opening,
      replay: this.#replay,
      studied: this.#studied,
      manoeuvres: this.#chronicle.lastManoeuvres,
      isPaused: this.session.isPaused,
    };
    this.#screen.draw(scene);
    this.#screen.point(this.pointer.cell);
  }

  /** @param {number} cell */
  #click(cell) {
    const decision = this.#decision;
    const meanings = decision?.meanings(cell) ?? [];
    this.#screen.clearDice();
    this.#studied = meanings.every(({ sign }) => sign === 'pick') ? cell : undefined;
    if (meanings.length > 1) {
      askWhich(this.#board, cell, meanings, (offer) => this.take(offer));
    } else if (meanings.length === 1) {
      this.take(meanings[0]);
    } else {
      this.#draw();
      this.#screen.refuse(decision && whyNot(decision, cell));
    }
  }
}
