// The cards below the map.

import { cardFace } from '../art/cards.js';
import { coatOf } from '../art/counters.js';
import { lastWord } from '../play/offers.js';
import { html } from './dom.js';

/** @import { View } from '../wargame/index.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Take } from './choices.js' */
/** @import { Child } from './dom.js' */

/**
 * The viewer's hand, or the cards that a step offers, after any card that is in play.
 * @type {(view: View, answers: Offer[], take: Take, refuse: (card: string) => void) => Child[]}
 */
export function drawCards(view, answers, take, refuse) {
  const offered = new Map(
    answers.filter(({ kind }) => kind === 'card').map((offer) => [lastWord(offer.text), offer]),
  );
  const hand =
    view.hands.find(({ side }) => side === view.viewer) ??
    view.hands.find(({ side }) => side === view.active);
  const owner = hand?.side ?? view.viewer;
  const isFromNorth = (/** @type {number} */ side) => view.details.south === 1 - side;

  const held = (hand?.cards ?? [...offered.keys()]).map((name) => {
    const offer = offered.get(name);
    return html(
      'button',
      {
        type: 'button',
        class: `card ${coatOf(view, owner)}`,
        'aria-disabled': offer ? undefined : 'true',
        'data-answer': offer?.text,
        onclick: () => (offer ? take(offer) : refuse(name)),
      },
      ...cardFace(name, { hint: offer?.hint, isFromNorth: isFromNorth(owner) }),
    );
  });
  const backs = Array.from({ length: hand && !hand.cards ? hand.count : 0 }, () =>
    html('div', {
      class: `card back ${coatOf(view, owner)}`,
      role: 'img',
      'aria-label': 'A card, face down',
    }),
  );
  const { played } = view.details;
  const inPlay =
    played &&
    html(
      'div',
      { class: `card in-play ${coatOf(view, view.active)}` },
      ...cardFace(played, {
        hint: `played by ${view.sides[view.active]}`,
        isFromNorth: isFromNorth(view.active),
      }),
    );
  return [inPlay, ...held, ...backs];
}
