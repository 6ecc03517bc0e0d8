// The `wargame` command, which says what the page ought to show, and files to give to both.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { BUILD } from './browser.js';

const folder = mkdtempSync(join(tmpdir(), 'wargame-web-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const pathOf = (name) => join(folder, name);

export function fileOf(name, text) {
  writeFileSync(pathOf(name), text);
  return pathOf(name);
}

/** A file of a position under these rules. */
export const positionOf = (name, rules, lines) =>
  fileOf(name, ['wargame position 1', `rules ${rules}`, ...lines, ''].join('\n'));

export const wargame = (...words) =>
  execFileSync(join(BUILD, 'wargame'), words, {
    encoding: 'utf8',
    input: '',
    stdio: 'pipe',
    maxBuffer: 2 ** 26,
  });

export const viewOf = (source, ...options) =>
  JSON.parse(wargame('show', source, '--json', ...options));

/** The labels of the cells where a side has pieces. */
export const labelsHeld = (view, side) =>
  [
    ...new Set(
      view.pieces
        .filter((piece) => piece.side === side && piece.cell !== null)
        .map(({ cell }) => view.cells[cell].label),
    ),
  ].sort();
