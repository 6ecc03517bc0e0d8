import assert from 'node:assert/strict';
import { test } from 'node:test';

import { refusal, wargame, wg } from './support.js';

const rules = wg.rules('battle-cry');
const statesOf = (batch) => Array.from({ length: batch.count }, (_, index) => batch.state(index));
const firstActions = (batch) => statesOf(batch).map((state) => state.legal()[0]);
const hashes = (batch) => statesOf(batch).map((state) => state.hash);

// Each hands a strategy to something that asks it.
const USES = [
  (bot, strategy) => rules.newBot(bot, 1, strategy).choose(rules.newState(1)),
  (bot, strategy) =>
    rules.playMatch({
      bots: ['random', bot],
      strategies: [undefined, strategy],
      games: 1,
      seed: 1,
    }),
  (bot, strategy) => rules.newBatch(2, 1).setOpponent(bot, 'alternate', strategy),
];

test('a bot can think against the clock, and be seeded again', () => {
  const state = rules.newState(1);
  assert.ok(state.legal().includes(rules.newBot('mcts:ms=5', 1).choose(state)));

  const bot = rules.newBot('random', 7);
  const choices = () => Array.from({ length: 20 }, () => bot.choose(state));
  const first = choices();
  bot.seed(7n);
  assert.deepEqual(choices(), first);
  assert.throws(() => bot.choose(wg.rules('1815').newState(1)), refusal('argument'));
});

test('what a strategy throws comes back, and a bad answer is refused', () => {
  const tea = new Error('tea');
  const fail = () => {
    throw tea;
  };
  for (const use of USES) {
    assert.throws(() => use('custom', { choose: fail }), tea);
    assert.throws(() => use('mcts:iterations=9', { evaluate: fail }), tea);
    assert.throws(() => use('custom', { choose: () => -1 }), refusal('illegal'));
    assert.throws(() => use('custom', { choose: async () => 9 }), TypeError);
    assert.throws(() => use('mcts:iterations=9', { evaluate: () => 0.5 }), RangeError);
    assert.throws(() => use('custom', () => 9), /a method choose or evaluate/);
  }
});

test('a strategy may ask another bot', () => {
  const inner = rules.newBot('custom', 1, { choose: (state) => state.legal()[2] });
  const outer = rules.newBot('custom', 1, {
    choose: (state) => state.actionText(inner.choose(state)),
  });
  const state = rules.newState(1);
  assert.equal(outer.choose(state), state.legal()[2]);
});

test('a match can be played in parts, and stopped', () => {
  const terms = { bots: ['greedy', 'random'], games: 4, seed: 4 };
  const whole = rules.playMatch(terms);
  assert.deepEqual(rules.playMatch({ ...terms, firstGame: 2, games: 2 }), whole.slice(2));
  assert.deepEqual(
    whole.map(({ swapped }) => swapped),
    [false, true, false, true],
  );
  assert.ok(rules.playMatch({ ...terms, keepSides: true }).every(({ swapped }) => !swapped));
  for (const { ending, winner, scores } of whole) {
    assert.ok(ending === 'won' && scores[winner] > scores[1 - winner]);
  }

  const progress = (played) => assert.ok(played < 2, `stopped at ${played}`);
  assert.throws(() => rules.playMatch({ ...terms, progress }), /stopped at 2/);
  assert.throws(() => rules.playMatch({ ...terms, games: 2 ** 29 }), refusal('memory'));
});

test('the arrays of a batch are those of its states, and of the games that ended', () => {
  const short = wg.rules('battle-cry+turn-cap=2');
  const batch = short.newBatch(3, 1, { observations: 'floats' });
  let gamesCut = 0;
  for (let step = 0; step < 30; step++) {
    const [actions, twin] = [firstActions(batch), batch.state(2).clone()];
    const { observations, masks, players, truncated, lastObservations } = batch.step(actions);
    const state = batch.state(2);
    assert.equal(players[2], state.player);
    assert.deepEqual(masks.slice(2 * short.actionCount), state.mask());
    assert.deepEqual(
      observations.slice(2 * short.observationSize),
      state.observeFloats(players[2]),
    );

    twin.apply(actions[2]);
    assert.equal(truncated[2], Number(twin.isOver));
    const last = twin.isOver ? [twin.observe(0), twin.observe(1)] : undefined;
    assert.deepEqual(lastObservations.get(2), last);
    gamesCut += truncated[2];
  }
  assert.ok(gamesCut > 0);
});

test('a batch rewards the winner', () => {
  const batch = rules.newBatch(1, 1, { observations: 'none' });
  const bot = rules.newBot('greedy', 1);
  const twin = batch.state(0).clone();
  let arrays;
  while (!twin.isOver) {
    const action = bot.choose(twin);
    twin.apply(action);
    arrays = batch.step([action]);
  }
  assert.deepEqual([...arrays.ended, ...arrays.rewards], [1, twin.result(0), twin.result(1)]);
});

test('a refusal steps no state of a batch', () => {
  const batch = rules.newBatch(2, 1);
  const [before, [good]] = [hashes(batch), firstActions(batch)];
  assert.throws(() => batch.step([good]), /needs 2 actions, not 1/);
  assert.throws(() => batch.step([good, 0.5]), RangeError);
  assert.throws(() => batch.step([good, -1]), refusal('illegal'));
  assert.deepEqual(hashes(batch), before);
});

test('a state of a batch that is given no action waits', () => {
  const batch = rules.newBatch(2, 1);
  const [[waiting], [, action]] = [hashes(batch), firstActions(batch)];
  const twin = batch.state(1).clone();
  twin.apply(action);
  const { masks } = batch.step([wargame.NO_ACTION, action]);
  assert.deepEqual(hashes(batch), [waiting, twin.hash]);
  assert.deepEqual(masks.slice(0, rules.actionCount), batch.state(0).mask());
});

test('halves give the rows of whole steps', () => {
  const short = wg.rules('battle-cry+turn-cap=2');
  const [whole, split] = [0, 1].map(() => short.newBatch(3, 1, { bot: 'random' }));
  let gamesCut = 0;
  for (let step = 0; step < 30; step++) {
    const actions = firstActions(whole);
    const { lastObservations, ...expected } = whole.step(actions);
    split.halves.forEach((rows, half) => split.startHalf(half, actions.slice(...rows)));
    split.halves.forEach(([first, end], half) => {
      const arrays = split.finishHalf(half);
      for (const [name, all] of Object.entries(expected)) {
        const width = all.length / 3;
        assert.deepEqual(arrays[name], all.slice(first * width, end * width), name);
      }
      for (let at = first; at < end; at++) {
        assert.deepEqual(arrays.lastObservations.get(at - first), lastObservations.get(at));
      }
    });
    gamesCut += expected.truncated[2];
  }
  assert.ok(gamesCut > 0);
});

test('a half that is being stepped is left alone, and one that fails spares the other', () => {
  const [batch, twin] = [rules.newBatch(2, 1), rules.newBatch(2, 1)];
  const [before, actions] = [hashes(batch), firstActions(batch)];
  assert.throws(() => batch.finishHalf(0), /not being stepped/);
  assert.throws(() => batch.startHalf(2, []), RangeError);
  assert.throws(() => batch.startHalf(0, actions), /half 0 needs 1 actions, not 2/);
  batch.startHalf(1, [actions[1]]);
  assert.throws(() => batch.startHalf(1, [-1]), /already/);
  for (const use of [() => batch.state(1), () => batch.observe(), () => batch.step(actions)]) {
    assert.throws(use, /being stepped/);
  }
  batch.startHalf(0, [-1]);
  assert.throws(() => batch.finishHalf(0), /started first/);
  batch.finishHalf(1);
  assert.throws(() => batch.finishHalf(0), refusal('illegal'));
  twin.step(actions);
  assert.deepEqual(hashes(batch), [before[0], hashes(twin)[1]]);

  batch.startHalf(0, [actions[0]]);
  batch.free();
  assert.throws(() => batch.finishHalf(0), /freed/);
});

test('a batch takes an opponent, and restarts from a position', () => {
  const batch = rules.newBatch(2, 1);
  const [fresh, start] = [hashes(batch), rules.newState(99)];
  batch.setOpponent('custom', 1, { choose: (state) => state.legal()[0] });
  for (let step = 0; step < 20; step++) {
    assert.deepEqual([...batch.step(firstActions(batch)).players], [1, 1]);
  }
  batch.setOpponent(null);
  batch.restart(1, start);
  assert.deepEqual(hashes(batch), [fresh[0], start.hash]);
  batch.reset(1);
  assert.deepEqual(hashes(batch), fresh);
});

test('a batch mixes rules under an oriented observer, and a bot labels them', () => {
  const duel = wg.rules('battle-cry:picket-duel');
  const observer = rules.newObserver({ oriented: true });
  const observers = [observer, duel.newObserver({ like: observer })];
  const batch = rules.newBatch(2, 1, { otherRules: [duel], observer, bot: 'greedy' });
  const row = (array, index) =>
    array.slice((index * array.length) / 2, ((index + 1) * array.length) / 2);
  let arrays = batch.observe();
  let wins = 0;
  for (let step = 0; step < 60; step++) {
    assert.deepEqual([...arrays.rulesIndices], [0, 1]);
    statesOf(batch).forEach((state, index) => {
      const ratings = row(arrays.botRatings, index);
      assert.deepEqual(
        row(arrays.observations, index),
        observers[index].observe(state, state.player),
      );
      assert.deepEqual([...row(arrays.scores, index)], [state.score(0), state.score(1)]);
      assert.equal(ratings[arrays.botActions[index]], Math.max(...ratings));
    });
    arrays = batch.step(arrays.botActions);
    if (arrays.ended[1]) {
      assert.equal(Math.max(...row(arrays.lastScores, 1)), 1); // one flag wins the duel
      wins++;
    }
  }
  assert.ok(wins > 0);
  assert.throws(() => rules.newBatch(2, 1, { otherRules: [duel] }).observe(), /an observer/);
  assert.throws(() => rules.newBatch(2, 1, { otherRules: ['1815'] }), TypeError);
  assert.throws(() => rules.newBatch(2, 1, { mode: { explicitChance: true } }), /own dice/);
});

test('a batch keeps its labelling strategy apart from its opponent', () => {
  const last = { choose: (state) => state.legal().at(-1) };
  const batch = rules.newBatch(2, 1, { bot: 'custom', strategy: last });
  batch.setOpponent('custom', 'alternate', { choose: (state) => state.legal()[0] });
  assert.deepEqual([...batch.observe().botActions], statesOf(batch).map(last.choose));
});

test('a restart can take new dice or new secrets', () => {
  const batch = rules.newBatch(4, 1);
  const start = rules.newState(5);
  const kinds = (describe, options) => {
    for (let index = 0; index < 4; index++) batch.restart(index, start, options);
    return new Set(statesOf(batch).map(describe)).size;
  };
  assert.equal(
    kinds((state) => state.save()),
    1,
  );
  assert.equal(
    kinds((state) => state.save(), { seed: 2 }),
    4,
  );
  assert.equal(
    kinds((state) => state.hash, { seed: 2 }),
    1,
  );
  assert.equal(
    kinds((state) => state.hash, { seed: 2, resampleFor: 0 }),
    4,
  );
  assert.throws(() => batch.restart(0, start, { resampleFor: 0 }), TypeError);
});
