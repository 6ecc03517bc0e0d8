// Shows the latest dice, and what came of them. It lies beside the map, so it hides no piece.

import { hasDice } from '../play/story.js';
import { html } from './dom.js';
import { drawLine } from './log.js';
import { sideBadge } from './status.js';

/** @import { RulesDescription } from '../wargame/index.js' */
/** @import { Passage } from '../play/story.js' */
/** @import { Child } from './dom.js' */

const MOST_PASSAGES = 3;

/**
 * Losses that are taken a unit at a time, added up over the whole battle.
 * @type {(game: RulesDescription, battle: Passage) => Child}
 */
function drawToll(game, { events }) {
  const losses = events.filter(({ type }) => type === 'lost');
  if (losses.length === 0) return undefined;
  const tolls = game.sides.map((name, side) => {
    const count = losses.reduce((sum, loss) => sum + (loss.side === side ? loss.count : 0), 0);
    return html('span', {}, sideBadge(game, side), `${name} `, html('b', {}, `${count}`));
  });
  return html('p', { class: 'toll' }, 'Lost in this battle: ', ...tolls);
}

/** Of a battle in rounds, only the last is told, from its cards on. @type {(game: RulesDescription, passage: Passage) => Child[]} */
function drawRoll(game, passage) {
  const round = passage.lines.findLastIndex(({ events }) => 'round' in events[0]);
  const lines = passage.lines.slice(round + 1);
  return [
    drawToll(game, passage),
    ...lines.filter(({ events }) => events[0].type !== 'lost').map((line) => drawLine(game, line)),
  ];
}

/**
 * The last battle in the news and any rolls since, or nothing if no dice were rolled.
 * @type {(game: RulesDescription, news: Passage[]) => Child[]}
 */
export function drawTray(game, news) {
  const rolls = news.filter(hasDice);
  const battle = rolls.findLastIndex(({ kind }) => kind === 'battle');
  const shown =
    battle < 0 ? rolls.slice(-MOST_PASSAGES) : rolls.slice(battle, battle + MOST_PASSAGES);
  return shown.flatMap((passage) => drawRoll(game, passage));
}
