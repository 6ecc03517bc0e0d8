// The cards below the map, each with its text and a link to its rule.

import { cardFace } from '../art/cards.js';
import { coatOf } from '../art/counters.js';
import { lastWord } from '../play/offers.js';
import { html } from './dom.js';
import { ruleLink } from './rulebook.js';

/** @import { GameEvent, RulesDescription, View } from '../wargame/index.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Take } from './choices.js' */
/** @import { Child } from './dom.js' */

/**
 * @typedef {object} CardTable
 * @property {RulesDescription} game
 * @property {View} view
 * @property {boolean} isTurned Whether the board is.
 * @property {GameEvent} [played] The last card to be played.
 * @property {Offer[]} answers
 * @property {Take} take
 * @property {() => void} refuse Called for a card that cannot be played now.
 */

/**
 * A card's picture is turned if its owner sits at the top of the screen, so that it matches the map.
 * @type {(table: CardTable, id: string, owner: number, hint?: string) => Child[]}
 */
function faceOf({ game, view, isTurned }, id, owner, hint) {
  const { title = id, text = '' } = game.legend.cards?.[id] ?? {};
  const isFromNorth = view.details.south === 1 - owner;
  return cardFace(id, { title, text: hint ?? text, isUpsideDown: isFromNorth !== isTurned });
}

/** @type {(table: CardTable, id: string, card: HTMLElement) => HTMLElement} */
function slot({ game }, id, card) {
  const rule = game.legend.cards?.[id]?.rule;
  return html('div', { class: 'slot' }, card, rule && ruleLink(rule));
}

/** The card in play, or else the one that the other side has just played. @param {CardTable} table */
function drawPlayed(table) {
  const { view, played } = table;
  const inPlay = view.details.played;
  if (!inPlay && (!played || played.side === view.viewer)) return undefined;
  const [id, side] = inPlay ? [inPlay, view.active] : [played?.card, played?.side];
  const actsAs = inPlay ? view.details['acts-as'] : played?.['acts-as'];
  const copied = actsAs !== id ? table.game.legend.cards?.[actsAs] : undefined;
  const card = html(
    'div',
    { class: `card in-play ${coatOf(view, side)}` },
    ...faceOf(table, id, side, copied && `${copied.title}: ${copied.text}`),
    html('span', { class: 'player' }, `${view.sides[side]} played`),
  );
  return slot(table, id, card);
}

/**
 * The viewer's hand, or the cards that a step offers, after the one that was played.
 * @type {(table: CardTable) => Child[]}
 */
export function drawCards(table) {
  const { view, answers, take, refuse } = table;
  const offered = new Map(
    answers.filter(({ kind }) => kind === 'card').map((offer) => [lastWord(offer.text), offer]),
  );
  const hand =
    view.hands.find(({ side }) => side === view.viewer) ??
    view.hands.find(({ side }) => side === view.active);
  const owner = hand?.side ?? view.viewer;

  const held = (hand?.cards ?? [...offered.keys()]).map((id) => {
    const offer = offered.get(id);
    const attributes = {
      type: 'button',
      class: `card ${coatOf(view, owner)}`,
      'aria-disabled': offer ? undefined : 'true',
      'data-answer': offer?.text,
      onclick: () => (offer ? take(offer) : refuse()),
    };
    return slot(table, id, html('button', attributes, ...faceOf(table, id, owner, offer?.hint)));
  });
  const backs = Array.from({ length: hand && !hand.cards ? hand.count : 0 }, () =>
    html('div', {
      class: `card back ${coatOf(view, owner)}`,
      role: 'img',
      'aria-label': 'A card, face down',
    }),
  );
  return [drawPlayed(table), ...held, ...backs];
}
