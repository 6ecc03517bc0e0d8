// Asks before something that cannot be taken back.

import { byId, refill } from './dom.js';

/**
 * Resolves to whether the person agreed. Esc, the backdrop and a stray Enter all decline.
 * @param {{ title: string, text: string, yes: string }} question `yes` names what will be done.
 * @returns {Promise<boolean>}
 */
export function askFirst({ title, text, yes }) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('question'));
  if (dialog.open) return Promise.resolve(false);
  refill(byId('question-title'), title);
  refill(byId('question-text'), text);
  refill(byId('agree'), yes);
  dialog.showModal();
  return new Promise((resolve) => {
    byId('agree').onclick = () => resolve(true);
    // The event of an earlier question may arrive after this one has opened.
    dialog.onclose = () => dialog.open || resolve(false);
  });
}
