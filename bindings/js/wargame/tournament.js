import { wg_match_game } from './abi.js';
import * as check from './checks.js';
import { MATCH_OPTIONS, placeTerms, readGames, writeGames } from './match.js';

/** @import { Pointer } from './handle.js' */
/** @import { Ladder } from './json.js' */
/** @import { Match, MatchGame } from './match.js' */
/** @import { Scratch } from './runtime.js' */
/** @import { Strategy } from './strategy.js' */

/**
 * The settings of a tournament: those of a match, for every two of from 2 to 32 `bots`. `games` is
 * each pairing's, and is even. `progress` counts the games of all pairings.
 * @typedef {Omit<Match, 'bots' | 'strategies' | 'keepSides'> &
 *   {bots: string[], strategies?: (Strategy | undefined)[]}} Tournament
 */

const OPTIONS = MATCH_OPTIONS.filter((option) => option !== 'keepSides');

/**
 * @param {Pointer} rules
 * @param {Scratch} scratch
 * @param {Tournament} tournament
 */
function placeTournament(rules, scratch, tournament) {
  const { bots } = check.options(tournament, OPTIONS);
  if (!Array.isArray(bots)) throw new TypeError('bots must be an array of strings');
  const count = check.integer(bots.length, 'the number of bots', 2, 32);
  const placed = placeTerms(rules, scratch, tournament);
  return {
    ...placed,
    specs: scratch.addresses(placed.specs),
    strategies: scratch.addresses(placed.strategies),
    count,
    pairings: (count * (count - 1)) / 2,
  };
}

/**
 * @param {Pointer} rules
 * @param {Tournament} tournament
 */
export function playTournament(rules, tournament) {
  const { runtime } = rules;
  return runtime.withScratch((scratch) => {
    const { terms, play, specs, strategies, count, pairings } = placeTournament(
      rules,
      scratch,
      tournament,
    );
    const stride = tournament.games * wg_match_game.sizeof;
    const games = scratch.bytes(pairings * stride);
    play((err) =>
      runtime.c.wg_tournament_play(rules.address, terms, specs, strategies, count, games, err),
    );
    return Array.from({ length: pairings }, (_, pairing) =>
      readGames(runtime, games + pairing * stride, tournament.games),
    );
  });
}

/**
 * @param {Pointer} rules
 * @param {Tournament} tournament
 * @param {MatchGame[][]} matches
 * @returns {Ladder}
 */
export function summarizeTournament(rules, tournament, matches) {
  const { runtime } = rules;
  return runtime.json((buf, capacity, err, scratch) => {
    const { terms, specs, count, pairings } = placeTournament(rules, scratch, tournament);
    if (!Array.isArray(matches) || matches.length !== pairings) {
      throw new RangeError(`the tournament has ${pairings} pairings, not ${matches?.length}`);
    }
    const stride = tournament.games * wg_match_game.sizeof;
    const games = scratch.bytes(pairings * stride);
    new Uint8Array(runtime.c.memory.buffer, games, pairings * stride).fill(0);
    for (const [pairing, played] of matches.entries()) {
      if (!Array.isArray(played) || played.length > tournament.games) {
        throw new RangeError(
          `pairing ${pairing} must be an array of up to ${tournament.games} games`,
        );
      }
      writeGames(runtime, games + pairing * stride, played);
    }
    return runtime.c.wg_tournament_summary(
      rules.address,
      terms,
      specs,
      count,
      games,
      buf,
      capacity,
      err,
    );
  });
}
