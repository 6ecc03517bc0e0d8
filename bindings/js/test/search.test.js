import assert from 'node:assert/strict';
import { test } from 'node:test';

import { refusal, wg } from './support.js';

const duel = wg.rules('battle-cry:picket-duel+turn-cap=1');
const knowNothing = ({ masks, players }) => ({
  logits: new Float32Array(masks.length),
  values: new Float32Array(players.length),
});

/** The picket may close in and win 5 times in 9, or stay and win 1 in 3. */
function lastMove() {
  const state = duel.newState(1);
  ['play assault-centre', 'move 2,2'].forEach((text) => state.apply(text));
  return state;
}

test('a search finds the better odds', async () => {
  const state = lastMove();
  const close = state.parseAction('to 1,1');
  for (const method of ['gumbel', 'puct']) {
    const search = duel.newSearch({ simulations: 4000, method });
    const results = await search.run([state], 1, async (leaves) => knowNothing(leaves));
    assert.deepEqual([...results.actions], [close]);
    assert.ok(results.policy[close] > 0.9 && results.visits[close] >= 2000);
    assert.ok(Math.abs(results.actionValues[close] - 5 / 9) < 0.05);
    assert.ok(Math.abs(results.values[0] - 5 / 9) < 0.05);
  }
});

test('leaves are written by the observer, for each of several rules', async () => {
  const all = ['antietam', 'shiloh'].map((name) => wg.rules(`battle-cry:${name}`));
  const observers = all.map((rules) => rules.newObserver({ form: 'tokens', oriented: true }));
  const [observer, otherRules] = [observers[0], all.slice(1)];
  const search = all[0].newSearch({ roots: 2, simulations: 8, observer, otherRules });
  let calls = 0;
  const states = all.map((rules) => rules.newState(1));
  await search.run(states, 1, (leaves) => {
    calls++;
    const leaf = search.leaf(1);
    assert.deepEqual([leaves.waiting[1], leaves.players[1]], [1, leaf.player]);
    const observation = leaves.observations.slice(observer.size);
    assert.deepEqual(observation, observers[1].observe(leaf, leaf.player));
    assert.deepEqual(leaves.masks.slice(all[0].actionCount), observers[1].mask(leaf));
    return knowNothing(leaves);
  });
  assert.equal(calls, 9);
  assert.throws(() => search.leaf(1), RangeError);
});

test('bad settings, states and evaluations are refused', async () => {
  assert.throws(() => duel.newSearch({ gumbelScale: -1 }), /gumbel_scale must be/);
  assert.throws(() => duel.newSearch({ valueScale: '1' }), TypeError);
  assert.throws(() => duel.newSearch({ simulation: 1 }), /no option simulation/);
  const [search, states] = [duel.newSearch(), [lastMove()]];
  const run = (evaluate) => search.run(states, 1, evaluate);
  const giving = (values) => run((leaves) => ({ ...knowNothing(leaves), values }));
  await assert.rejects(search.run([], 1, knowNothing), refusal('argument'));
  await assert.rejects(giving([NaN]), refusal('argument'));
  await assert.rejects(giving([0, 0]), /needs 1 values, not 2/);
  await assert.rejects(
    run(() => run(knowNothing)),
    /already running/,
  );
  await assert.rejects(
    run((leaves) => search.free() ?? knowNothing(leaves)),
    /has been freed/,
  );
});
