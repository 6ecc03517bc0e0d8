// The words that stand for the library's constants. Those that JSON also has are spelt as there.

import * as abi from './abi.js';

/** @import { ActionKind, Ending } from './json.js' */

/** @type {Record<number, Ending>} */
export const ENDINGS = {
  [abi.WG_PLAYING]: 'playing',
  [abi.WG_WON]: 'won',
  [abi.WG_DRAWN]: 'drawn',
  [abi.WG_CUT_SHORT]: 'cut-short',
  [abi.WG_RESIGNED]: 'resigned',
  [abi.WG_TIMED_OUT]: 'timed-out',
};

/** @type {Record<number, ActionKind | 'unused'>} */
export const ACTION_KINDS = {
  [abi.WG_ACTION_CHOICE]: 'choice',
  [abi.WG_ACTION_CARD]: 'card',
  [abi.WG_ACTION_DIRECTION]: 'direction',
  [abi.WG_ACTION_NUMBER]: 'number',
  [abi.WG_ACTION_PIECE]: 'piece',
  [abi.WG_ACTION_CELL]: 'cell',
  [abi.WG_ACTION_UNUSED]: 'unused',
};

/** @type {Record<number, 'scenario' | 'position' | 'record'>} */
export const TEXT_KINDS = {
  [abi.WG_TEXT_SCENARIO]: 'scenario',
  [abi.WG_TEXT_POSITION]: 'position',
  [abi.WG_TEXT_RECORD]: 'record',
};

/** @type {Record<number, 'outside' | 'attack' | 'secret-pick'>} */
export const ATTACK_STAGES = {
  [abi.WG_OUTSIDE_ATTACK]: 'outside',
  [abi.WG_IN_ATTACK]: 'attack',
  [abi.WG_SECRET_PICK]: 'secret-pick',
};

export const CONCESSIONS = { resigned: abi.WG_RESIGNED, 'timed-out': abi.WG_TIMED_OUT };

export const PARTS = {
  abi: abi.WG_PART_ABI,
  format: abi.WG_PART_FORMAT,
  actions: abi.WG_PART_ACTIONS,
  hash: abi.WG_PART_HASH,
  observation: abi.WG_PART_OBSERVATION,
  bots: abi.WG_PART_BOTS,
};
