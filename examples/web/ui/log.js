// Tells what has happened, with the dice, the modifiers and the rules at work.

import { drawDie } from '../art/dice.js';
import { bareText, facesOf, isHeading } from '../play/chronicle.js';
import { button, html, refill } from './dom.js';
import { ruleLink } from './rulebook.js';
import { signed } from './words.js';

/** @import { GameEvent, Modifier } from '../wargame/index.js' */

/** How many events are shown, until more are asked for. */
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

/** Makes one entry of a piece's march, and of a run of like events. @param {GameEvent[]} events */
function withRunsJoined(events) {
  /** @type {GameEvent[]} */
  const joined = [];
  for (const event of events) {
    const last = joined.at(-1);
    if (
      last?.type === 'moved' &&
      event.type === 'moved' &&
      'left' in event &&
      last.piece === event.piece
    ) {
      joined[joined.length - 1] = {
        ...last,
        text: `${last.text.slice(0, -1)},${event.text.slice(event.text.lastIndexOf(' '))}`,
      };
    } else if (last?.text === event.text && !event.faces) {
      joined[joined.length - 1] = { ...last, times: (last.times ?? 1) + 1 };
    } else {
      joined.push(event);
    }
  }
  return joined;
}

/** @param {GameEvent} event */
function entry(event) {
  if (isHeading(event)) return html('li', { class: 'heading' }, event.text);
  const faces = facesOf(event);
  return html(
    'li',
    {},
    faces.length > 0 && html('span', { class: 'dice' }, ...faces.map(drawDie)),
    bareText(event),
    event.times > 1 && ` (×${event.times})`,
    ...event.rules.flatMap((id) => [' ', ruleLink(id)]),
    modifierList(event.modifiers ?? []),
  );
}

export class Log {
  #frame;
  #most = PAGE;
  /** @type {GameEvent[]} */
  #events = [];

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    refill(frame);
  }

  /** @param {GameEvent[]} events */
  show(events) {
    if (events.length === this.#events.length && events.at(-1) === this.#events.at(-1)) return;
    this.#events = events;
    this.#draw();
    this.#frame.scrollTop = 0;
  }

  #draw() {
    const earlier = button('Show earlier events', () => {
      this.#most *= 4;
      this.#draw();
    });
    const entries = withRunsJoined(this.#events.slice(-this.#most)).map(entry);
    refill(
      this.#frame,
      html('ol', {}, this.#events.length > this.#most && html('li', {}, earlier), ...entries),
    );
  }
}
