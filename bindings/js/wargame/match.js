import { wg_match, wg_match_game } from './abi.js';
import * as check from './checks.js';
import { hostInterrupt } from './interrupt.js';
import { ENDINGS } from './names.js';
import { placeStrategy, strategyCallbacks } from './strategy.js';

/** @import { Seed } from './checks.js' */
/** @import { Pointer } from './handle.js' */
/** @import { Interrupt } from './interrupt.js' */
/** @import { Ending, MatchSummary, Side } from './json.js' */
/** @import { Runtime, Scratch } from './runtime.js' */
/** @import { Strategy } from './strategy.js' */

/**
 * The settings of a match. A game follows from `seed` and its number alone.
 * @typedef {object} Match
 * @property {[string, string]} bots As for `rules.newBot`.
 * @property {number} games
 * @property {Seed} seed
 * @property {number} [firstGame] Games are numbered, so that workers can each play a part.
 * @property {boolean} [keepSides] Otherwise bot 0 is player 1 in the games with odd numbers.
 * @property {boolean} [wholeMoves] As in a state's mode.
 * @property {[Strategy?, Strategy?]} [strategies]
 * @property {(gamesPlayed: number) => void} [progress] It may throw, to stop the match.
 * @property {Interrupt} [interrupt] Stops it in the middle of a game or a decision.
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
 * @param {Runtime} runtime
 * @param {number} address
 * @param {number} count
 */
export function readGames(runtime, address, count) {
  return Array.from({ length: count }, (_, index) =>
    readGame(runtime, address + index * wg_match_game.sizeof),
  );
}

/**
 * @param {Runtime} runtime
 * @param {Scratch} scratch
 * @param {MatchGame[]} games
 * @param {number} count
 */
function placeGames(runtime, scratch, games, count) {
  if (!Array.isArray(games) || games.length !== count) {
    throw new RangeError(`the match has ${count} games, not ${games?.length}`);
  }
  const address = scratch.bytes(count * wg_match_game.sizeof);
  writeGames(runtime, address, games);
  return address;
}

/**
 * Writes what a summary reads of some games.
 * @param {Runtime} runtime
 * @param {number} address
 * @param {MatchGame[]} games
 */
export function writeGames(runtime, address, games) {
  games.forEach(({ seed, ending, winner, swapped, decisions }, index) => {
    const code = Object.entries(ENDINGS).find(([, name]) => name === ending)?.[0];
    if (code === undefined) throw new RangeError(`game ${index} has no ending ${ending}`);
    const game = address + index * wg_match_game.sizeof;
    runtime.memory.setBigUint64(game + wg_match_game.seed, check.seed(seed), true);
    runtime.setInt(game + wg_match_game.ending, Number(code));
    runtime.setInt(game + wg_match_game.winner, winner === null ? -1 : check.player(winner));
    runtime.setInt(game + wg_match_game.swapped, Number(check.flag(swapped, 'swapped')));
    runtime.setInt(game + wg_match_game.decisions, check.integer(decisions, 'decisions', 0));
  });
}

/** @type {(keyof Match)[]} */
export const MATCH_OPTIONS = [
  'bots',
  'games',
  'seed',
  'firstGame',
  'keepSides',
  'wholeMoves',
  'strategies',
  'progress',
  'interrupt',
];

/**
 * @param {Pointer} rules
 * @param {Scratch} scratch
 * @param {Match} match
 */
export function placeMatch(rules, scratch, match) {
  const { bots } = check.options(match, MATCH_OPTIONS);
  if (!Array.isArray(bots) || bots.length !== 2) throw new TypeError('a match needs two bots');
  return placeTerms(rules, scratch, match);
}

/**
 * Writes a wg_match for the first two bots. Gives it with every bot's spec and strategy, and a way
 * to make a call that plays them.
 * @param {Pointer} rules
 * @param {Scratch} scratch
 * @param {Omit<Match, 'bots' | 'strategies'> &
 *   {bots: string[], strategies?: (Strategy | undefined)[]}} match
 */
export function placeTerms(rules, scratch, match) {
  const { runtime } = rules;
  const { bots, games, seed, firstGame = 0, keepSides, strategies = [], progress } = match;
  const specs = Array.from(bots, (bot) => scratch.string(bot, 'a bot'));
  const tables = specs.map((_, bot) => placeStrategy(runtime, scratch, strategies[bot], bot));
  const [interrupt, asking] = hostInterrupt(runtime, match.interrupt);
  const terms = scratch.struct(wg_match, {
    first_game: check.integer(firstGame, 'firstGame', 0),
    games: check.integer(games, 'games', 1),
    threads: 1,
    keep_sides: Number(check.flag(keepSides, 'keepSides')),
    seed: check.seed(seed),
    bots: specs.slice(0, 2),
    strategies: tables.slice(0, 2),
    progress: progress ? runtime.c.progress_address() : 0,
    interrupt,
    mode: check.mode({ wholeMoves: match.wholeMoves }),
  });
  const callbacks = { ...strategyCallbacks(runtime, strategies), ...asking };
  callbacks.progress = (_, played) => progress?.(played);
  /** @param {(err: number) => number} call */
  const play = (call) => runtime.checkWith(callbacks, [rules], call);
  return { terms, play, specs, strategies: tables };
}

/**
 * @param {Pointer} rules
 * @param {Match} match
 */
export function playMatch(rules, match) {
  const { runtime } = rules;
  return runtime.withScratch((scratch) => {
    const { terms, play } = placeMatch(rules, scratch, match);
    const { games } = match;
    const results = scratch.bytes(games * wg_match_game.sizeof);
    play((err) => runtime.c.wg_match_play(rules.address, terms, results, err));
    return readGames(runtime, results, games);
  });
}

/**
 * @param {Pointer} rules
 * @param {Match} match
 * @param {MatchGame[]} games
 * @param {MatchGame[]} [base]
 * @returns {MatchSummary}
 */
export function summarizeMatch(rules, match, games, base) {
  const { runtime } = rules;
  return runtime.json((buf, capacity, err, scratch) => {
    const { terms } = placeMatch(rules, scratch, match);
    const own = placeGames(runtime, scratch, games, match.games);
    const before = base === undefined ? 0 : placeGames(runtime, scratch, base, match.games);
    return runtime.c.wg_match_summary(rules.address, terms, own, before, 0, buf, capacity, err);
  });
}
