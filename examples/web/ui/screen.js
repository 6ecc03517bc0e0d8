// Draws a game: the map, the panel beside it, and the cards.

import { assaultOf } from '../play/survey.js';
import { byId, html, refill } from './dom.js';
import { drawAssault, drawForecast } from './forecast.js';
import { declaredShots, signsFor, wayOf } from './guidance.js';
import { drawCards } from './hand.js';
import { Log } from './log.js';
import { drawAnswers, drawHandOver, drawPrompt } from './prompt.js';
import { ruleLink } from './rulebook.js';
import { describeCell, drawFacts, drawReserves, drawScores, toAct } from './status.js';
import { showRolls } from './tray.js';
import { sentence } from './words.js';

/** @import { GameEvent, ReadonlyState, View } from '../wargame/index.js' */
/** @import { Board } from '../map/board.js' */
/** @import { Decision } from '../play/decision.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Refusal } from '../play/refusal.js' */
/** @import { Replay } from '../play/replay.js' */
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
  #log = new Log(byId('log'));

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
    refill(byId('title'), table.session.description.title);
    this.clearDice();
  }

  /** @type {(events: GameEvent[], news: GameEvent[]) => void} */
  tell(events, news) {
    this.#log.show(events);
    showRolls(byId('tray'), news);
    const latest = news.flatMap(({ to, cell }) => to ?? cell ?? []).at(-1);
    if (latest !== undefined) this.#board.follow(latest);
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

    byId('game').dataset.waitsFor = waitsFor;
    refill(byId('scores'), ...drawScores(view, session.seats));
    refill(byId('prompt'), ...drawPrompt(scene, session));
    refill(byId('answers'), ...drawAnswers(scene, table));
    refill(byId('facts'), ...drawFacts(view));
    refill(byId('reserves'), drawReserves(view));
    refill(byId('curtain'), waitsFor === 'hand-over' && drawHandOver(view, table));
    refill(byId('refusal'));
    const refuseCard = () =>
      this.refuse(decision && { message: `no card can be played now. ${view.prompt}` });
    refill(
      byId('hand'),
      ...drawCards(view, decision?.answers ?? [], (offer) => table.take(offer), refuseCard),
    );

    byId('pause').ariaPressed = `${scene.isPaused}`;
    Object.assign(byId('replay-step'), { max: replay?.lastStep ?? 0, value: replay?.step ?? 0 });

    this.#board.show(view, [...scene.manoeuvres, ...declaredShots(scene)]);
    this.#board.signal(signsFor(scene, this.#board.grid));
    if (decision && isNewStep) {
      this.#board.reveal(decision.cells);
      byId('prompt').scrollIntoView({ block: 'nearest' });
    }
    if (decision?.armed?.cell !== undefined) this.#board.follow(decision.armed.cell);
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
    const { state, view, decision, opening } = this.#scene;
    const offer = decision?.onMap.find((each) => each.cell === cell);
    this.#board.point(cell, wayOf(offer), offer?.footprint?.());
    const words = offer && (offer.hint ? `${offer.label}: ${offer.hint}` : offer.label);
    const hint = words && html('p', { class: 'offer' }, sentence(words));
    refill(byId('cell'), ...(cell === undefined ? [] : describeCell(view, cell)), hint);

    const attack =
      decision?.armed ?? (offer?.sign === 'attack' && decision?.isAttack(offer) ? offer : opening);
    if (attack) {
      this.#showOdds(attack);
    } else {
      this.#attack = undefined;
      const assault = decision && assaultOf(state, view);
      refill(byId('odds'), assault && drawAssault(assault));
    }
  }

  /** @param {Attack} attack */
  async #showOdds(attack) {
    if (attack === this.#attack) return;
    this.#attack = attack;
    const note = (/** @type {string} */ text) => html('p', { class: 'caution' }, text);
    refill(byId('odds'), note('Working out the odds…'));
    const odds = await this.#table.staff.forecast(attack.draft.state, attack.text).then(
      (summary) => drawForecast(summary, attack.draft.view.sides),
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
