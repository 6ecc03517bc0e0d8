// WebAssembly would take 2 ** 32 + 3 for 3, and undefined for 0. Every argument passes here first.

import { WG_ASK_FORCED, WG_EXPLICIT_CHANCE, WG_REFEREE, WG_WHOLE_MOVES } from './abi.js';

/**
 * What the engine stops for. With none, it rolls the dice and makes forced choices.
 * @typedef {object} Mode
 * @property {boolean} [explicitChance] Stop at each chance step, for the caller to pick an outcome.
 * @property {boolean} [askForced] Stop at each decision, even one with a single answer.
 * @property {boolean} [wholeMoves] In 1815 and 1776, one action moves a piece to any hex in reach.
 */

/** @typedef {bigint | number} Seed From 0 to 2 ** 64 - 1. A number must be a safe integer. */

/**
 * @param {unknown} value
 * @param {string} name
 */
export function integer(value, name, min = -(2 ** 31), max = 2 ** 31 - 1) {
  if (typeof value !== 'number') {
    throw new TypeError(`${name} must be a number, not ${typeof value}`);
  }
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be an integer from ${min} to ${max}, not ${value}`);
  }
  return value;
}

/**
 * In place of `instanceof`, which fails for a value from another realm, such as jsdom's or a frame's.
 * @param {unknown} value
 * @param {string} type A built-in one, such as "Uint8Array".
 */
export const isOfType = (value, type) =>
  Object.prototype.toString.call(value) === `[object ${type}]`;

/** @param {unknown} value */
export const player = (value) => integer(value, 'the player', 0, 1);

/** @param {unknown} value */
export const viewer = (value) => integer(value, 'the viewer', 0, WG_REFEREE);

/** @param {unknown} value */
export function seed(value) {
  if (typeof value === 'number') {
    return BigInt(integer(value, 'a seed that is not a bigint', 0, Number.MAX_SAFE_INTEGER));
  }
  if (typeof value !== 'bigint') {
    throw new TypeError(`the seed must be a bigint or a number, not ${typeof value}`);
  }
  if (value !== BigInt.asUintN(64, value)) {
    throw new RangeError(`the seed must be from 0 to 2 ** 64 - 1, not ${value}`);
  }
  return value;
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function flag(value, name) {
  if (value !== undefined && typeof value !== 'boolean') {
    throw new TypeError(`${name} must be true or false, not ${typeof value}`);
  }
  return value === true;
}

/**
 * @template T
 * @param {unknown} value
 * @param {string} name
 * @param {Record<string, T>} meanings
 */
export function oneOf(value, name, meanings) {
  if (typeof value !== 'string' || !Object.hasOwn(meanings, value)) {
    const known = Object.keys(meanings).join(', ');
    throw new RangeError(`${name} must be one of ${known}, not ${String(value)}`);
  }
  return meanings[value];
}

/**
 * Refuses a misspelt option, which would otherwise be ignored.
 * @template {object} T
 * @param {T} value
 * @param {(keyof T & string)[]} known
 */
export function options(value, known) {
  if (typeof value !== 'object' || value === null) {
    throw new TypeError(`expected an object with any of ${known.join(', ')}`);
  }
  const stray = Object.keys(value).find((key) => !known.some((name) => name === key));
  if (stray !== undefined) {
    throw new TypeError(`there is no option ${stray}, only ${known.join(', ')}`);
  }
  return value;
}

/** @param {Mode} value */
export function mode(value) {
  const { explicitChance, askForced, wholeMoves } = options(value, [
    'explicitChance',
    'askForced',
    'wholeMoves',
  ]);
  return (
    (flag(explicitChance, 'explicitChance') ? WG_EXPLICIT_CHANCE : 0) |
    (flag(askForced, 'askForced') ? WG_ASK_FORCED : 0) |
    (flag(wholeMoves, 'wholeMoves') ? WG_WHOLE_MOVES : 0)
  );
}
