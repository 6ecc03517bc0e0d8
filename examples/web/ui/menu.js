// The buttons that are always there during a game, and the dialog of settings.

import { keepSlowness } from '../play/storage.js';
import { REFEREE, SPECTATOR } from '../wargame/index.js';
import { askFirst } from './ask.js';
import { byId, html, refill } from './dom.js';

/** @import { Viewer } from '../wargame/index.js' */
/** @import { Session } from '../play/session.js' */
/** @import { Table } from './table.js' */

/** @type {(session: Session, text: string, whose?: string) => void} */
function download({ description: { game, scenario } }, text, whose = '') {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  html('a', { href, download: `${game}-${scenario}${whose}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Table} table */
function openSettings(table) {
  const { session, machine } = table;
  const dialog = /** @type {HTMLDialogElement} */ (byId('settings'));

  const pace = /** @type {HTMLSelectElement} */ (byId('pace'));
  pace.value = `${machine.slowness}`;
  pace.onchange = () => keepSlowness((machine.slowness = Number(pace.value)));

  const viewer = /** @type {HTMLSelectElement} */ (byId('viewer'));
  const names = [...session.description.sides];
  names[SPECTATOR] = 'A spectator';
  names[REFEREE] = 'The referee';
  refill(
    viewer,
    ...names.map((name, value) =>
      html('option', { value, selected: value === session.viewer }, name),
    ),
  );
  viewer.disabled = !session.isOpen;
  viewer.onchange = () =>
    table.act(() => (session.onlooker = /** @type {Viewer} */ (Number(viewer.value))));

  const seat = session.viewer;
  byId('export').hidden = seat === REFEREE || session.isGuess;
  byId('export').onclick = () =>
    download(
      session,
      session.record.export(seat),
      `-${names[seat].split(' ').at(-1)?.toLowerCase()}`,
    );

  const { resigner } = session;
  byId('resign').hidden = resigner === undefined;
  byId('resign').onclick = async () => {
    if (resigner === undefined) return;
    dialog.close();
    const title = `Resign for the ${session.description.sides[resigner]} side?`;
    if (await askFirst({ title, text: 'The game ends at once.', yes: 'Resign' }))
      table.act(() => session.record.concede(resigner));
  };
  refill(byId('rules-in-play'), session.description.spec);
  refill(byId('summary'), session.description.summary);
  dialog.showModal();
}

/** @type {(current: () => Table | undefined) => void} */
export function listenForMenu(current) {
  /** @type {Record<string, (table: Table) => void>} */
  const commands = {
    save: ({ session }) => download(session, session.save()),
    replay: (table) => table.toggleReplay(),
    more: openSettings,
    pause: (table) => table.togglePause(),
    hurry: (table) => table.machine.hurry(),
    review: (table) => table.toggleReplay(),
    'replay-first': (table) => table.seek(() => 0),
    'replay-back': (table) => table.seek(({ step }) => step - 1),
    'replay-next': (table) => table.seek(({ step }) => step + 1),
    'replay-last': (table) => table.seek(({ lastStep }) => lastStep),
    'replay-branch': (table) => table.playOnFromReplay(),
    'replay-leave': (table) => table.toggleReplay(),
    'next-choice': (table) => table.pointer.press({ key: 'n' }),
    'zoom-in': (table) => table.pointer.press({ key: '+' }),
    'zoom-out': (table) => table.pointer.press({ key: '-' }),
    'zoom-all': (table) => table.pointer.press({ key: '0' }),
  };
  for (const [id, command] of Object.entries(commands)) {
    byId(id).addEventListener('click', () => {
      const table = current();
      if (table) command(table);
    });
  }
  const slider = /** @type {HTMLInputElement} */ (byId('replay-step'));
  slider.addEventListener('input', () => current()?.seek(() => slider.valueAsNumber));
}
