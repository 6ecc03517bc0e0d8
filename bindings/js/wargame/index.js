import {
  WG_CHANCE,
  WG_GAME_OVER,
  WG_NO_ACTION,
  WG_REFEREE,
  WG_RULED_OUT,
  WG_SPECTATOR,
  WG_WIN_VALUE,
} from './abi.js';

export { Batch } from './batch.js';
export { Bot } from './bot.js';
export { WargameError } from './error.js';
export * from './json.js';
export { Library, load } from './library.js';
export { Observer } from './observer.js';
export { GameRecord } from './record.js';
export { Rng } from './rng.js';
export { Rules } from './rules.js';
export { Search } from './search.js';
export { ReadonlyState, State } from './state.js';

/** @typedef {import('./batch.js').BatchArrays} BatchArrays */
/** @typedef {import('./checks.js').Mode} Mode */
/** @typedef {import('./checks.js').Seed} Seed */
/** @typedef {import('./drawing.js').Drawing} Drawing */
/** @typedef {import('./error.js').Status} Status */
/** @typedef {import('./interrupt.js').Interrupt} Interrupt */
/** @typedef {import('./march.js').March} March */
/** @typedef {import('./match.js').Match} Match */
/** @typedef {import('./match.js').MatchGame} MatchGame */
/** @typedef {import('./observer.js').ObserverOptions} ObserverOptions */
/** @typedef {import('./observer.js').Symmetry} Symmetry */
/** @typedef {import('./rules.js').Plane} Plane */
/** @typedef {import('./rules.js').ScenarioWarning} ScenarioWarning */
/** @typedef {import('./search.js').Leaves} Leaves */
/** @typedef {import('./search.js').SearchOptions} SearchOptions */
/** @typedef {import('./search.js').SearchResults} SearchResults */
/** @typedef {import('./soak.js').Soak} Soak */
/** @typedef {import('./soak.js').SoakReport} SoakReport */
/** @typedef {import('./state.js').Action} Action */
/** @typedef {import('./strategy.js').Strategy} Strategy */
/** @typedef {import('./study.js').Study} Study */
/** @typedef {import('./tournament.js').Tournament} Tournament */

/** The player to act at a chance step. */
export const CHANCE = WG_CHANCE;
/** The player to act once the game is over. */
export const GAME_OVER = WG_GAME_OVER;
/** The viewer who sees what is public. */
export const SPECTATOR = WG_SPECTATOR;
/** The viewer who sees everything but the generator. */
export const REFEREE = WG_REFEREE;
/** In place of an action in a batch's step: that state stays as it is. */
export const NO_ACTION = WG_NO_ACTION;
/** The value of a game that is won. */
export const WIN_VALUE = WG_WIN_VALUE;
/** The rating of an action that a bot would never take. */
export const RULED_OUT = WG_RULED_OUT;
