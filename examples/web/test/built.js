// The page's own modules, as they are served, for use outside a browser.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { BUILD } from './browser.js';
import { fileOf } from './command.js';

export const built = (path) => import(pathToFileURL(join(BUILD, 'web', path)));

export const library = await (await built('wargame/index.js')).load();

/** A file of the record of a game that begins with some actions. */
export function recordOf(name, spec, seed, actions) {
  const record = library.rules(spec).newRecord(seed);
  for (const action of actions) record.apply(action);
  return fileOf(name, record.save());
}

/** The text of the record that a file begins: a scenario's with the seed given. */
export function recordFrom(path, seed) {
  const bytes = readFileSync(path);
  const kind = library.textKind(bytes);
  if (kind === 'record') return bytes.toString();
  const start = kind === 'position' ? library.loadState(bytes) : library.loadRules(bytes);
  return start.newRecord(seed).save();
}
