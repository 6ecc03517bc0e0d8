// Asks which of several things a click on a cell meant.

import { clamp } from '../map/camera.js';
import { choiceButton } from './choices.js';
import { byId, html, refill } from './dom.js';

/** @import { Board } from '../map/board.js' */
/** @import { Offer } from '../play/offers.js' */
/** @import { Take } from './choices.js' */

const GAP = 8;

/** @type {(board: Board, cell: number, offers: Offer[], take: Take) => void} */
export function askWhich(board, cell, offers, take) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('chooser'));
  /** @type {Take} */
  const choose = (offer) => {
    dialog.close();
    take(offer);
  };
  refill(
    dialog,
    html('div', { class: 'choices' }, ...offers.map((offer) => choiceButton(offer, choose))),
  );
  dialog.showModal();

  const frame = board.element.getBoundingClientRect();
  const { x, y } = board.camera.toScreen(board.grid.centres[cell]);
  const beside = frame.left + x + 30 * board.camera.zoom;
  dialog.style.left = `${clamp(beside, GAP, innerWidth - dialog.offsetWidth - GAP)}px`;
  dialog.style.top = `${clamp(frame.top + y - 20, GAP, innerHeight - dialog.offsetHeight - GAP)}px`;
}
