// Sorts events into the passages that a reader would expect: headings, battles and single lines.

import { bareText, facesOf, isHeading } from './chronicle.js';

/** @import { GameEvent } from '../wargame/index.js' */

/**
 * One sentence. It stands for several events if they are the steps of a march, or all alike.
 * @typedef {{ text: string, times: number, events: GameEvent[] }} Line
 */

/** @typedef {{ kind: 'heading' | 'battle' | 'line', events: GameEvent[], lines: Line[] }} Passage */

const OPENS_BATTLE = new Set(['attacked', 'fired', 'fight', 'combat', 'battle', 'overrun']);

/** A battle runs on until one of these, or a heading, or the next battle. */
const IS_NO_BATTLE = new Set([
  ...['played', 'discarded', 'drew', 'reshuffled', 'ordered', 'declared', 'moved', 'entered'],
  ...['sailed', 'rally', 'recovery', 'rested', 'supply', 'points', 'result', 'ended'],
]);

/** The cells where a passage takes place, in order. @param {{ events: GameEvent[] }} passage */
export const cellsOf = ({ events }) =>
  events.flatMap(({ from, cell, to }) => [from, cell, to].filter((at) => typeof at === 'number'));

/** @param {Passage} passage */
export const hasDice = ({ events }) => events.some((event) => facesOf(event).length > 0);

/** Whether an event is the next step of the same march. @type {(last: GameEvent, next: GameEvent) => boolean} */
const marchesOn = (last, next) =>
  ['moved', 'entered'].includes(last.type) &&
  next.type === 'moved' &&
  last.to === next.from &&
  ['side', 'piece', 'units', 'class'].every((key) => last[key] === next[key]);

/** A step's sentence ends with where it goes. @type {(first: string, last: string) => string} */
function marchText(first, last) {
  const [head, tail] = [first.lastIndexOf(' to '), last.lastIndexOf(' to ')];
  if (head < 0) return `${first.slice(0, -1)} and goes on${last.slice(tail)}`;
  return first.slice(0, head) + last.slice(tail);
}

/** Makes an event part of a line, if it belongs there. @type {(line: Line, event: GameEvent) => boolean} */
function absorbs(line, event) {
  const last = line.events[line.events.length - 1];
  const isAlike = line.events.every(({ text }) => text === event.text);
  if (line.times === 1 && marchesOn(last, event))
    line.text = marchText(line.events[0].text, event.text);
  else if (isAlike && facesOf(event).length === 0) line.times++;
  else return false;
  line.events.push(event);
  return true;
}

/** @type {(passage: Passage, event: GameEvent) => boolean} */
const goesOn = ({ kind, events }, event) =>
  kind === 'battle' &&
  events[events.length - 1].type !== 'battle-ended' &&
  !isHeading(event) &&
  !OPENS_BATTLE.has(event.type) &&
  !IS_NO_BATTLE.has(event.type);

/**
 * The library reports the dice of every variant, which may then tell the same roll in its own words.
 * @type {(event: GameEvent, at: number, all: GameEvent[]) => boolean}
 */
const isToldAgain = (event, at, all) =>
  event.type === 'rolled' && 'step' in event && `${all[at + 1]?.roll}` === event.faces;

/** @type {(events: GameEvent[]) => Passage[]} */
export function passagesOf(events) {
  /** @type {Passage[]} */
  const passages = [];
  for (const [at, event] of events.entries()) {
    if (isToldAgain(event, at, events)) continue;
    const passage = passages.at(-1);
    const line = { text: bareText(event), times: 1, events: [event] };
    if (passage && absorbs(passage.lines[passage.lines.length - 1], event)) {
      passage.events.push(event);
    } else if (passage && goesOn(passage, event)) {
      passage.events.push(event);
      passage.lines.push(line);
    } else {
      const kind = isHeading(event) ? 'heading' : OPENS_BATTLE.has(event.type) ? 'battle' : 'line';
      passages.push({ kind, events: [event], lines: [line] });
    }
  }
  return passages;
}

/** The last passages, from the one where some news begins. @type {(passages: Passage[], news: GameEvent[]) => Passage[]} */
export function passagesSince(passages, news) {
  const event = news.find((each, at) => !isToldAgain(each, at, news));
  const first = event ? passages.findLastIndex(({ events }) => events.includes(event)) : -1;
  return first < 0 ? [] : passages.slice(first);
}
