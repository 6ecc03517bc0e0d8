// What a game can begin from: a shipped scenario, or a file of any of the library's three kinds.

/** @import { GameRecord, Library, Rules } from '../wargame/index.js' */

/**
 * A scenario has `rules`, which takes a spec's options, such as "+facing". A position or a record
 * has its rules already.
 * @typedef {{ fileName?: string } & ({ rules: (options: string) => Rules } | { record: GameRecord
 *   })} Source
 */

/** More than the library reads, so it is the library that refuses a file that is too large. */
const MOST_BYTES = 2 ** 26;

/** @type {(library: Library, game: string, scenario: string) => Source} */
export const shipped = (library, game, scenario) => ({
  rules: (options) => library.rules(`${game}:${scenario}${options}`),
});

/**
 * It throws if the library cannot read the file.
 * @type {(library: Library, file: File) => Promise<Source>}
 */
export async function fromFile(library, file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const fileName = file.name;
  switch (library.textKind(bytes)) {
    case 'record':
      return { fileName, record: library.loadRecord(bytes) };
    case 'position':
      return { fileName, record: library.loadState(bytes).newRecord() };
    default: {
      const { game } = library.loadRules(bytes).describe();
      return { fileName, rules: (options) => library.loadRules(bytes, game + options) };
    }
  }
}
