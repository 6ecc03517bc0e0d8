import { WG_ALL_ROWS } from './abi.js';
import * as check from './checks.js';
import { MATCH_OPTIONS, placeMatch } from './match.js';

/** @import { Pointer } from './handle.js' */
/** @import { Match } from './match.js' */
/** @import { Scratch } from './runtime.js' */

/**
 * The settings of a balance study: a match, and a row for each of `variants`, such as "facing" or
 * "charges=off+mulligan". Without `variants`, each variant of the game is tried. By default `bots`
 * is "greedy" twice, `games` 1000 and `seed` 1, and bots that are the same keep their sides.
 * @typedef {Partial<Match> & {variants?: string[]}} Study
 */

/**
 * Makes a wg_study, lets `use` play it, and gives its summary.
 * @param {Pointer} rules
 * @param {string[] | undefined} variants
 * @param {(study: number, scratch: Scratch) => void} [use]
 */
export function summarizeStudy(rules, variants, use) {
  const { runtime } = rules;
  if (variants !== undefined && !Array.isArray(variants)) {
    throw new TypeError('variants must be an array of strings');
  }
  const study = runtime.output((out, err, scratch) => {
    const names = Array.from(variants ?? [], (variant) => scratch.string(variant, 'a variant'));
    const list = scratch.addresses(names);
    return runtime.c.wg_study_new(rules.address, list, variants?.length ?? WG_ALL_ROWS, out, err);
  });
  try {
    runtime.withScratch((scratch) => use?.(study, scratch));
    return runtime.json((buf, room) => runtime.c.wg_study_summary(study, WG_ALL_ROWS, buf, room));
  } finally {
    runtime.c.wg_study_free(study);
  }
}

/**
 * @param {Pointer} rules
 * @param {Study} settings
 */
export function playStudy(rules, settings) {
  const { variants, ...given } = check.options(settings, ['variants', ...MATCH_OPTIONS]);
  const { bots = ['greedy', 'greedy'], games = 1000, seed = 1, strategies } = given;
  const { keepSides = bots[0] === bots[1] && strategies?.[0] === strategies?.[1] } = given;
  return summarizeStudy(rules, variants, (study, scratch) => {
    const { terms, play } = placeMatch(rules, scratch, { ...given, bots, games, seed, keepSides });
    play((err) => rules.runtime.c.wg_study_play(study, terms, err));
  });
}
