import { wg_match, wg_match_game } from './abi.js';
import * as check from './checks.js';
import { ENDINGS } from './names.js';
import { placeStrategy, strategyCallbacks } from './strategy.js';

/** @import { Seed } from './checks.js' */
/** @import { Pointer } from './handle.js' */
/** @import { Ending, Side } from './json.js' */
/** @import { Runtime } from './runtime.js' */
/** @import { Strategy } from './strategy.js' */

/**
 * The settings of a match. A game follows from `seed` and its number alone.
 * @typedef {object} Match
 * @property {[string, string]} bots As for `rules.newBot`.
 * @property {number} games
 * @property {Seed} seed
 * @property {number} [firstGame] Games are numbered, so that workers can each play a part.
 * @property {boolean} [keepSides] Otherwise bot 0 is player 1 in the games with odd numbers.
 * @property {[Strategy?, Strategy?]} [strategies]
 * @property {(gamesPlayed: number) => void} [progress] It may throw, to stop the match.
 */

/**
 * @typedef {object} MatchGame
 * @property {bigint} seed Of its state.
 * @property {Ending} ending
 * @property {Side | null} winner A player, not a bot.
 * @property {boolean} swapped Whether bot 0 was player 1.
 * @property {number} decisions
 * @property {[number, number]} scores By player, at the end.
 * @property {number} clock At the end.
 */

/**
 * @param {Runtime} runtime
 * @param {number} game
 * @returns {MatchGame}
 */
function readGame(runtime, game) {
  const winner = runtime.int(game + wg_match_game.winner);
  return {
    seed: runtime.memory.getBigUint64(game + wg_match_game.seed, true),
    ending: ENDINGS[runtime.int(game + wg_match_game.ending)],
    winner: winner === 0 || winner === 1 ? winner : null,
    swapped: runtime.int(game + wg_match_game.swapped) === 1,
    decisions: runtime.int(game + wg_match_game.decisions),
    scores: /** @type {[number, number]} */ (runtime.ints(game + wg_match_game.scores, 2)),
    clock: runtime.int(game + wg_match_game.clock),
  };
}

/**
 * @param {Pointer} rules
 * @param {Match} match
 */
export function playMatch(rules, match) {
  const { runtime } = rules;
  check.options(match, [
    'bots',
    'games',
    'seed',
    'firstGame',
    'keepSides',
    'strategies',
    'progress',
  ]);
  const { bots, games, seed, firstGame = 0, keepSides, strategies = [], progress } = match;
  if (!Array.isArray(bots) || bots.length !== 2) throw new TypeError('a match needs two bots');

  return runtime.withScratch((scratch) => {
    const terms = scratch.struct(wg_match, {
      first_game: check.integer(firstGame, 'firstGame', 0),
      games: check.integer(games, 'games', 1),
      threads: 1,
      keep_sides: Number(check.flag(keepSides, 'keepSides')),
      seed: check.seed(seed),
      bots: bots.map((bot) => scratch.string(bot, 'a bot')),
      strategies: [0, 1].map((bot) => placeStrategy(runtime, scratch, strategies[bot], bot)),
      progress: progress ? runtime.c.progress_address() : 0,
    });
    const results = scratch.bytes(games * wg_match_game.sizeof);
    runtime.checkWith(
      { ...strategyCallbacks(runtime, strategies), progress: (_, played) => progress?.(played) },
      [rules],
      (err) => runtime.c.wg_match_play(rules.address, terms, results, err),
    );
    return Array.from({ length: games }, (_, index) =>
      readGame(runtime, results + index * wg_match_game.sizeof),
    );
  });
}
