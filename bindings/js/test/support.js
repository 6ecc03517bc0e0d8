// `make check-js` says where the built module is.

import { pathToFileURL } from 'node:url';

export const built = pathToFileURL(`${process.env.WARGAME_JS}/`);
export const wargame = await import(new URL('index.js', built));
export const wg = await wargame.load();

/** What `assert.throws` is to expect of a refusal by the library. */
export const refusal = (status, more = {}) => ({ name: 'WargameError', status, ...more });

/** Plays random actions on a state, and gives it back. */
export function play(state, steps) {
  const rng = wg.newRng(1);
  for (let step = 0; step < steps && !state.isOver; step++) {
    const legal = state.legal();
    state.apply(legal[rng.below(legal.length)]);
  }
  return state;
}

/** A Battle Cry infantry unit, about to name its target: the cavalry next to it. */
export function attack() {
  const state = wg.loadState(`wargame position 1
    rules battle-cry:antietam
    unit union infantry 13,5
    unit confederate cavalry 12,4
    hand union probe-centre`);
  state.setMode({ askForced: true });
  ['play probe-centre', 'order 13,5', 'done', 'battle 13,5'].forEach((text) => state.apply(text));
  return state;
}
