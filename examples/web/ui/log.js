// Tells what has happened, with the dice, the modifiers and the rules at work.

import { coatOf } from '../art/counters.js';
import { drawDie } from '../art/dice.js';
import { facesOf } from '../play/chronicle.js';
import { cellsOf } from '../play/story.js';
import { button, html, refill } from './dom.js';
import { ruleLink } from './rulebook.js';
import { signed } from './words.js';

/** @import { GameEvent, Modifier, RulesDescription } from '../wargame/index.js' */
/** @import { Line, Passage } from '../play/story.js' */
/** @import { Child } from './dom.js' */

/** How many passages are shown, until more are asked for. */
const PAGE = 60;

/** @param {Modifier[]} modifiers */
export const modifierList = (modifiers) =>
  modifiers.length > 0 &&
  html(
    'ul',
    { class: 'modifiers' },
    ...modifiers.map(({ value, text, rule }) =>
      html('li', {}, html('b', {}, signed(value)), ` ${text} `, ruleLink(rule)),
    ),
  );

/**
 * The text of the cards that an event turns face up. That of a pair is long, so it is folded away.
 * @type {(game: RulesDescription, event: GameEvent) => Child}
 */
function cardTexts({ legend: { cards = {} } }, { type, card, attacker, defender }) {
  if (type === 'played') return html('p', { class: 'card-text' }, cards[card]?.text);
  if (type !== 'cards') return undefined;
  const pair = [...new Set([attacker, defender])].flatMap((id) => cards[id] ?? []);
  return html(
    'details',
    { class: 'card-text' },
    html('summary', {}, 'Read the cards'),
    ...pair.map(({ title, text }) => html('p', {}, html('b', {}, title), ` ${text}`)),
  );
}

/** @type {(game: RulesDescription, line: Line) => HTMLElement} */
export function drawLine(game, line) {
  const { text, times, events } = line;
  const [event] = events;
  const faces = facesOf(event);
  const rules = new Set(events.flatMap((each) => each.rules));
  return html(
    'div',
    { class: 'line', 'data-cells': JSON.stringify(cellsOf(line)) },
    faces.length > 0 && html('span', { class: 'dice' }, ...faces.map(drawDie)),
    text,
    times > 1 && ` (×${times})`,
    ...[...rules].flatMap((id) => [' ', ruleLink(id)]),
    modifierList(event.modifiers ?? []),
    cardTexts(game, event),
  );
}

/**
 * A side's passage has its colour, and its initial for those who cannot tell colours apart.
 * @type {(game: RulesDescription, passage: Passage) => HTMLElement}
 */
function drawPassage(game, { kind, events, lines }) {
  const { side } = events.find((event) => game.sides[event.side]) ?? events[0];
  const name = game.sides[side];
  return html(
    'li',
    { class: name ? `${kind} ${coatOf(game, side)}` : kind, 'data-initial': name?.[0] },
    ...(kind === 'heading' ? [lines[0].text] : lines.map((line) => drawLine(game, line))),
  );
}

export class Log {
  #frame;
  #game;
  #most = PAGE;
  /** @type {Passage[]} */
  #passages = [];

  /**
   * @param {HTMLElement} frame
   * @param {RulesDescription} game
   */
  constructor(frame, game) {
    this.#frame = frame;
    this.#game = game;
    refill(frame);
  }

  /** @param {Passage[]} passages */
  show(passages) {
    const lastOf = (/** @type {Passage[]} */ all) => all.at(-1)?.events.at(-1);
    if (lastOf(passages) === lastOf(this.#passages)) return;
    this.#passages = passages;
    this.#draw();
    this.#frame.scrollTop = 0;
  }

  #draw() {
    const earlier = button('Show earlier events', () => {
      this.#most *= 4;
      this.#draw();
    });
    const drawn = this.#passages.slice(-this.#most).map((each) => drawPassage(this.#game, each));
    refill(
      this.#frame,
      html('ol', {}, this.#passages.length > this.#most && html('li', {}, earlier), ...drawn),
    );
  }
}
