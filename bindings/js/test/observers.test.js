import assert from 'node:assert/strict';
import { test } from 'node:test';

import { play, refusal, wg } from './support.js';

test('an oriented observer shows each picket at the bottom of its own picture', () => {
  const rules = wg.rules('battle-cry:picket-duel');
  const observer = rules.newObserver({ oriented: true });
  const { offset } = observer.planes().find(({ name }) => name === 'figures');
  for (const player of [0, 1]) {
    const bytes = observer.observe(rules.newState(1), player);
    assert.equal(bytes.length, observer.size);
    assert.deepEqual([...bytes.subarray(offset, offset + 6)], [0, 0, 0, 0, 0, 1]);
  }
  assert.deepEqual([observer.image().rows, observer.image('static').columns], [3, 2]);
  assert.deepEqual([...observer.table('cell-places')], [0, 1, 2, 4, 5]);
  assert.equal(observer.action(1, 64), 68);
  assert.equal(observer.static(0).length, observer.symmetries()[1].static.length);
});

test('masks, cells and tokens are by the numbers that the mover sees', () => {
  const rules = wg.rules('travelbattle:ridge-line');
  const observer = rules.newObserver({ form: 'tokens', oriented: true });
  const state = rules.newState(1);
  while (state.player !== 1) play(state, 1);
  const seen = state.legal().map((action) => observer.action(1, action));
  const mask = observer.mask(state);
  assert.deepEqual(
    [...mask.keys()].filter((action) => mask[action]),
    seen.sort((a, b) => a - b),
  );
  const pick = seen.find((action) => rules.decode(action).kind === 'piece');
  assert.ok(observer.table('action-cells', state)[pick] >= 0);
  assert.equal(observer.actionTokens(observer.observe(state, 1))[pick], rules.decode(pick).value);
});

test('an observer serves other rules that fit, and refuses the rest', () => {
  const like = wg.rules('battle-cry').newObserver();
  const duel = wg.rules('battle-cry:picket-duel');
  assert.equal(duel.newObserver({ like }).observe(duel.newState(1), 0).length, like.size);
  assert.throws(() => like.observe(duel.newState(1), 0), refusal('argument'));
  assert.throws(() => like.actionTokens(new Uint8Array(like.size)), refusal('argument'));
  assert.throws(() => wg.rules('1815').newObserver({ like }), refusal('argument'));
  assert.throws(() => duel.newObserver({ like, full: true }), TypeError);
  assert.throws(() => duel.newObserver({ form: 'pixels' }), RangeError);
});
