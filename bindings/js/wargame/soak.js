import { wg_soak, wg_soak_report } from './abi.js';
import * as check from './checks.js';
import { hostInterrupt } from './interrupt.js';

/** @import { Seed } from './checks.js' */
/** @import { Pointer } from './handle.js' */
/** @import { Interrupt } from './interrupt.js' */

/**
 * The settings of a soak.
 * @typedef {object} Soak
 * @property {number} games
 * @property {Seed} seed Of the first game. The others count up from it.
 * @property {(gamesPlayed: number) => void} [progress]
 * @property {Interrupt} [interrupt]
 */

/**
 * A soak that found no fault.
 * @typedef {object} SoakReport
 * @property {number} games
 * @property {number} cutShort Those that reached the turn cap.
 * @property {number} steps Actions and outcomes, in all the games.
 * @property {Record<string, number>} cited For each variant that is on, the events that cited it.
 */

/**
 * @param {Pointer} rules
 * @param {Soak} soak
 * @returns {SoakReport}
 */
export function playSoak(rules, soak) {
  const { runtime } = rules;
  const { games, seed, progress } = check.options(soak, ['games', 'seed', 'progress', 'interrupt']);
  const [interrupt, callbacks] = hostInterrupt(runtime, soak.interrupt);
  /** @type {SoakReport['cited']} */
  const cited = {};
  callbacks.progress = (_, played) => progress?.(played);
  callbacks.cited = (_, variant, events) => (cited[runtime.string(variant)] = Number(events));

  return runtime.withScratch((scratch) => {
    const terms = scratch.struct(wg_soak, {
      games: check.integer(games, 'games', 1),
      seed: check.seed(seed),
      progress: runtime.c.progress_address(),
      cited: runtime.c.cited_address(),
      interrupt,
    });
    const report = scratch.struct(wg_soak_report, {});
    runtime.checkWith(callbacks, [rules], (err) =>
      runtime.c.wg_soak_play(rules.address, terms, report, err),
    );
    return {
      games: runtime.int(report + wg_soak_report.games),
      cutShort: runtime.int(report + wg_soak_report.cut_short),
      steps: Number(runtime.memory.getBigInt64(report + wg_soak_report.steps, true)),
      cited,
    };
  });
}
