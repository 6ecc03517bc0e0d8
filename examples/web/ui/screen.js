// Draws a game: the map, the panel beside it, and the cards.

import { passagesOf, passagesSince } from '../play/story.js';
import { byId, html, refill } from './dom.js';
import { drawForecast, openAttack } from './forecast.js';
import { declaredShots, signsFor, wayOf } from './guidance.js';
import { drawCards } from './hand.js';
import { Log } from './log.js';
import { Lookout } from './lookout.js';
import { linkPlaces } from './places.js';
import { drawAnswers, drawHandOver, drawPrompt } from './prompt.js';
import { ruleLink } from './rulebook.js';
import {
  describeCell,
  drawArrivals,
  drawFacts,
  drawReserves,
  drawScores,
  toAct,
} from './status.js';
import { drawTray } from './tray.js';
import { sentence } from './words.js';

/** @import { GameEvent, ReadonlyState, View } from '../wargame/index.js' */
/** @import { Board } from '../map/board.js' */
/** @import { Decision } from '../play/decision.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Refusal } from '../play/refusal.js' */
/** @import { Replay } from '../play/replay.js' */
/** @import { Passage } from '../play/story.js' */
/** @import { Table } from './table.js' */

/** @typedef {Pick<Offer, 'draft' | 'text'>} Attack */

/**
 * @typedef {object} Scene
 * @property {ReadonlyState} state
 * @property {View} view
 * @property {Decision} [decision] If a person is to act.
 * @property {Attack} [opening] What led to the secret pick that he is to make.
 * @property {Replay} [replay]
 * @property {number} [studied] The cell whose piece has its reach shown.
 * @property {GameEvent[]} manoeuvres
 * @property {boolean} isPaused
 */

export class Screen {
  #board;
  #table;
  #log;
  #lookout;

  /** What has been told since the last scene was drawn. @type {Passage[]} */
  #news = [];
  /** The last card to be played. @type {GameEvent | undefined} */
  #played;
  /** @type {Scene | undefined} */
  #scene;
  /** The attack whose odds are shown. @type {Attack | undefined} */
  #attack;

  /**
   * @param {Board} board
   * @param {Table} table Takes the presses of buttons.
   */
  constructor(board, table) {
    this.#board = board;
    this.#table = table;
    const { description, state, viewer } = table.session;
    this.#log = new Log(byId('log'), description);
    this.#lookout = new Lookout(board);
    linkPlaces(board, state.view(viewer));
    refill(byId('title'), description.title);
    byId('rules').dataset.rule = description.game;
    refill(byId('odds'));
    this.clearDice();
  }

  /** @type {(events: GameEvent[], news: GameEvent[]) => void} */
  tell(events, news) {
    const passages = passagesOf(events);
    this.#news = passagesSince(passages, news);
    this.#played = events.findLast(({ type }) => type === 'played');
    this.#log.show(passages);
    const dice = drawTray(this.#table.session.description, this.#news);
    if (dice.length > 0) refill(byId('tray'), ...dice);
  }

  /** Forgets where the last player was looking. */
  startAfresh() {
    this.clearDice();
    this.#lookout.startAfresh();
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { view, decision, replay } = scene;
    const table = this.#table;
    const { session } = table;
    const waitsFor = replay ? 'replay' : session.waitsFor;
    const focused = document.activeElement;
    const isNewStep = scene.state !== this.#scene?.state;
    this.#scene = scene;
    // Two people share the screen, so it faces whoever's turn it is.
    this.#board.face(view, session.people.length === 2 && !replay ? view.active : view.viewer);

    byId('game').dataset.waitsFor = waitsFor;
    refill(byId('scores'), ...drawScores(view, session.seats));
    refill(byId('prompt'), ...drawPrompt(scene, session));
    refill(byId('answers'), ...drawAnswers(scene, table));
    refill(byId('facts'), ...drawFacts(view, session.description));
    refill(byId('arrivals'), ...drawArrivals(view));
    refill(byId('reserves'), drawReserves(view));
    refill(byId('curtain'), waitsFor === 'hand-over' && drawHandOver(view, table));
    refill(byId('refusal'));
    const cards = drawCards({
      game: session.description,
      view,
      isTurned: this.#board.grid.isTurned,
      played: this.#played,
      answers: decision?.answers ?? [],
      take: (offer) => table.take(offer),
      refuse: () =>
        this.refuse(decision && { message: `no card can be played now. ${view.prompt}` }),
    });
    refill(byId('hand'), ...cards);

    refill(byId('pause'), scene.isPaused ? 'Resume' : 'Pause');
    byId('hurry').hidden = scene.isPaused;
    Object.assign(byId('replay-step'), { max: replay?.lastStep ?? 0, value: replay?.step ?? 0 });

    this.#board.show(view, [...scene.manoeuvres, ...declaredShots(scene)]);
    this.#board.signal(signsFor(scene, this.#board.grid));
    this.#lookout.watch(scene, this.#news.splice(0));
    if (decision && isNewStep) byId('prompt').scrollIntoView({ block: 'nearest' });
    if (decision?.armed) byId('confirm').focus({ preventScroll: true });

    // Someone at the keyboard must not be left on a button that has gone.
    if (
      focused instanceof HTMLElement &&
      focused !== document.body &&
      focused.offsetParent === null &&
      !focused.closest('dialog')
    ) {
      (document.getElementById('confirm') ?? byId('map')).focus({ preventScroll: true });
    }
  }

  /**
   * Shows what is under the cursor, the way there, and the odds against it.
   * @param {number} [cell]
   */
  point(cell) {
    if (!this.#scene) return;
    const { view, decision, opening, studied } = this.#scene;
    const offer = cell === undefined ? undefined : decision?.offerAt(cell);
    this.#board.point(cell, wayOf(offer), offer?.footprint?.());
    // A stack that has just been picked would cover the cells that it can go to, and a tap on one
    // of its counters would send it there.
    const isLeaving = cell === studied && decision?.onMap.some(({ sign }) => sign === 'go');
    this.#board.spread(isLeaving ? undefined : cell);
    const words = offer && (offer.hint ? `${offer.label}: ${offer.hint}` : offer.label);
    const hint = words && html('p', { class: 'offer' }, sentence(words));
    refill(byId('cell'), ...(cell === undefined ? [] : describeCell(view, cell)), hint);

    const aimed = offer?.sign === 'attack' && decision?.isAttack(offer) ? offer : undefined;
    this.#showOdds(decision?.armed ?? aimed ?? opening ?? openAttack(decision));
  }

  /** @param {Attack | undefined} attack */
  async #showOdds(attack) {
    if (attack === this.#attack) return;
    this.#attack = attack;
    if (!attack) return refill(byId('odds'));
    const note = (/** @type {string} */ text) => html('p', { class: 'caution' }, text);
    refill(byId('odds'), note('Working out the odds…'));
    const odds = await this.#table.staff.forecast(attack.draft.state, attack.text).then(
      (summary) => drawForecast(summary, this.#table.session.description),
      ({ message }) => note(sentence(`no odds can be given: ${message}`)),
    );
    if (attack === this.#attack) refill(byId('odds'), odds);
  }

  clearDice() {
    refill(byId('tray'));
  }

  /**
   * Says why a click did nothing. With no reason given, it is that no person is to act.
   * @param {Refusal} [refusal]
   */
  refuse(refusal) {
    const { message, rule } = refusal ?? this.#whyWait();
    refill(byId('refusal'), html('p', {}, sentence(message), ' ', rule && ruleLink(rule)));
  }

  /** @returns {Refusal} */
  #whyWait() {
    const { view, replay } = /** @type {Scene} */ (this.#scene);
    if (replay) return { message: 'this is a replay; leave it to give orders' };
    if (this.#table.session.waitsFor === 'end-turn')
      return { message: 'nothing is left to do but end the turn' };
    return {
      message: view.ending === 'playing' ? `it is for ${toAct(view)} to act` : 'the game is over',
    };
  }
}
