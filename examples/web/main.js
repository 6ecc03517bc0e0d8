// Starts the page, and moves between its two screens.

import { fromFile } from './play/sources.js';
import { Shelf } from './play/storage.js';
import { askFirst } from './ui/ask.js';
import { byId, refill } from './ui/dom.js';
import { listenForKeys } from './ui/keys.js';
import { listenForMenu } from './ui/menu.js';
import { actOnce } from './ui/once.js';
import { openRulesOnClick } from './ui/rulebook.js';
import { Start } from './ui/start.js';
import { Table } from './ui/table.js';
import { explain } from './ui/words.js';
import { load } from './wargame/index.js';

/** @import { Session } from './play/session.js' */
/** @import { Source } from './play/sources.js' */

/** The game is kept this many milliseconds after it changes, and whenever the page is left. */
const KEEPING_DELAY = 1000;

const library = await load().catch((error) => {
  refill(byId('loading'), `The library could not be loaded. ${explain(error)}`);
  throw error;
});

/** The game in progress. It lasts until another is begun. @type {Session | undefined} */
let session;
/** @type {Table | undefined} */
let table;
let keepingTimer = 0;
let hasWarned = false;

const shelf = new Shelf();
const start = new Start(library, begin);

/** @param {Session} begun */
async function begin(begun) {
  const kept =
    session && !shelf.isStale
      ? `Your game of ${session.description.title}`
      : 'The game that this browser has kept';
  const question = {
    title: 'Erase the game that is kept?',
    text: `${kept} will be lost, unless you have saved it to a file.`,
    yes: 'Erase it and begin',
  };
  if ((session || !shelf.isEmpty) && !(await askFirst(question))) return;
  shelf.claim();
  // These open as a replay, so that a bot neither cuts a record short nor invents what came next.
  showGame(begun, begun.shown.cursor < begun.shown.length || begun.isGuess);
  keepSoon();
  keep();
}

/** @type {(title: string, message: string) => void} */
function tell(title, message) {
  refill(byId('notice-title'), title);
  refill(byId('notice-text'), message);
  /** @type {HTMLDialogElement} */ (byId('notice')).showModal();
}

function warnIfStale() {
  byId('stale').hidden = !session || !shelf.isStale;
}

function keepSoon() {
  keepingTimer ||= setTimeout(keep, KEEPING_DELAY);
}

function keep() {
  if (!keepingTimer || !session) return;
  clearTimeout(keepingTimer);
  keepingTimer = 0;
  const outcome = shelf.keep(session);
  warnIfStale();
  if (outcome !== 'full' || hasWarned) return;
  hasWarned = true;
  tell(
    'This game will not survive a reload',
    'The browser has no room to keep it. Save it to a file before you leave.',
  );
}

/** @param {'start' | 'game'} shown */
function showScreen(shown) {
  table?.close();
  table = undefined;
  for (const id of ['loading', 'start', 'game']) byId(id).hidden = id !== shown;
  scrollTo(0, 0);
}

/** @param {Session} shown */
function showGame(shown, asReplay = false) {
  showScreen('game');
  session = shown;
  table = new Table(shown, byId('map'), keepSoon);
  if (asReplay) table.toggleReplay();
  byId('map').focus();
}

/** @param {Source} [file] */
function showStart(file) {
  showScreen('start');
  byId('continue').hidden = !session;
  refill(byId('continue'), session && `Back to ${session.description.title}`);
  start.show(file);
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  try {
    showStart(await fromFile(library, file));
  } catch (error) {
    tell(`${file.name} cannot be opened`, explain(error));
  }
}

const picker = /** @type {HTMLInputElement} */ (byId('file'));
picker.addEventListener('change', async () => {
  await open(picker.files?.[0]);
  picker.value = '';
});
for (const opener of document.querySelectorAll('.open'))
  opener.addEventListener('click', () => picker.click());
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});

byId('new').addEventListener('click', () => showStart());
byId('continue').addEventListener('click', () => session && showGame(session));
byId('catch-up').addEventListener('click', () => location.reload());
addEventListener('storage', warnIfStale);
addEventListener('pagehide', keep);
document.addEventListener('visibilitychange', keep);
for (const dialog of document.querySelectorAll('dialog')) {
  // A click on the dialog itself is one on its backdrop.
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
}
actOnce();
openRulesOnClick(library);
listenForMenu(() => table);
listenForKeys(() => table);

try {
  session = shelf.take(library);
} catch (error) {
  tell('The last game cannot be opened', explain(error));
}
if (session) showGame(session, session.isGuess);
else showStart();
