import assert from 'node:assert/strict';
import { test } from 'node:test';

import { attack, play, refusal, wargame, wg } from './support.js';

const { CHANCE, REFEREE, SPECTATOR } = wargame;

test('a scenario is generated from a seed', () => {
  for (const game of ['battle-cry', 'travelbattle']) {
    const text = wg.generate(game, 2n ** 64n - 1n);
    assert.equal(wg.loadRules(text).spec, `${game}:seed-18446744073709551615`);
    assert.equal(wg.generate(game, 7), wg.generate(game, 7n));
  }
  assert.throws(() => wg.generate('1815', 1), /cannot be generated for 1815/);
  assert.throws(() => wg.generate('battle-cry', -1), RangeError);
});

test('every scenario can be played, shown, searched, saved and loaded', () => {
  const { games } = wg.catalog();
  assert.deepEqual(
    games.map(({ name }) => name),
    ['battle-cry', 'travelbattle', '1815', '1776'],
  );
  for (const game of games) {
    for (const scenario of game.scenarios) {
      const rules = wg.rules(`${game.name}:${scenario.name}`);
      const state = rules.newState(1);
      const view = state.view(REFEREE);
      assert.equal(view.title, scenario.title);
      assert.deepEqual(view.sides, rules.sides);
      assert.equal(view.cells.at(-1).label, rules.cellLabel(rules.cellCount - 1));
      assert.deepEqual(
        view.legal.map(({ action }) => action),
        state.legal(),
      );
      state.apply(rules.newBot('mcts:iterations=3', 1).choose(state));
      assert.equal(wg.loadState(play(state, 40).save()).hash, state.hash);
      assert.equal(wg.loadRules(rules.scenarioText()).actionCount, rules.actionCount);
    }
  }
});

test('rules have their texts', () => {
  assert.match(wg.ruleText('bc-54'), /Line of sight/);
  assert.equal(wg.ruleText('BC-999'), undefined);
  assert.match(wg.rules('battle-cry').ruleText('bc-54'), /Line of sight/);
  assert.equal(wg.rules('battle-cry').ruleText('BC-999'), undefined);
});

test('a scenario may be bytes, with a BOM, CRLF, any letters, and variants', () => {
  const title = '<b>Åsa’s "橋" 🎲</b>';
  const lines = ['\ufeffwargame scenario 1', 'game battle-cry', 'include antietam', 'name mine'];
  const text = [...lines, `title ${JSON.stringify(title)}`].join('\r\n');
  assert.equal(wg.textKind(text), 'scenario');
  const description = wg.loadRules(Buffer.from(text), 'battle-cry+facing').describe();
  assert.equal(description.title, title);
  assert.ok(description.variants.some(({ name }) => name === 'facing'));
});

test('errors carry the status, the place and the rule', () => {
  const text = 'wargame scenario 1\ngame battle-cry\n  hand-sise union 6\n';
  assert.throws(() => wg.loadRules(text), refusal('text', { line: 3, column: 3, rule: undefined }));
  assert.throws(() => wg.rules('battle-cry:antietm'), refusal('spec', { column: 12 }));
  assert.throws(() => wg.loadRecord('wargame record 999\n'), refusal('version'));
  assert.throws(() => wg.loadState(new Uint8Array(2 ** 26 + 1)), refusal('limit'));

  const state = attack();
  const before = state.save();
  assert.throws(() => state.apply('target 1,1'), refusal('illegal', { rule: /^BC-\d+$/ }));
  assert.throws(() => state.odds('target 1,1'), wargame.WargameError);
  assert.throws(() => state.query(0, 'weather'), refusal('text'));
  assert.equal(state.save(), before);
});

test('an argument that C would misread is refused', () => {
  const rules = wg.rules('battle-cry');
  const state = rules.newState(1);
  const [action] = state.legal();
  for (const bad of [2 ** 32 + action, action + 0.5, NaN]) {
    assert.throws(() => state.apply(bad), RangeError);
  }
  for (const bad of [undefined, null, BigInt(action), [action]]) {
    assert.throws(() => state.apply(bad), TypeError);
  }
  for (const seed of [-1, -1n, 2n ** 64n, 2 ** 53, 0.5]) {
    assert.throws(() => rules.newState(seed), RangeError);
  }
  assert.throws(() => rules.newState('1'), TypeError);
  assert.throws(() => rules.newState(1, { explicitchance: true }), /no option explicitchance/);
  assert.throws(() => state.view(4), /the viewer must be an integer from 0 to 3, not 4/);
  assert.throws(() => state.observe(SPECTATOR), RangeError);
  assert.throws(() => state.actionText(-1), RangeError);
  assert.throws(() => wg.rules('1815\0:ligny'), /NUL/);
  assert.throws(() => state.copyFrom(rules), /expected a ReadonlyState/);
  assert.throws(() => new wargame.State(1024), /made by the library/);
});

test('BC-50: a summary of odds is exact, or estimated from a seed', () => {
  const state = attack();
  const { dice } = state.query(0, 'attack 13,5 12,4');
  const { exact, outcomes, sides } = state.oddsSummary('target 12,4');
  const total = outcomes.reduce((sum, { chance }) => sum + chance.value, 0);
  assert.ok(exact && Math.abs(total - 1) < 1e-6 && sides[0].wins.value > 0);
  assert.equal(BigInt(6 ** dice) % BigInt(sides[0].wins.denominator), 0n);

  const estimate = (seed) => state.oddsSummary('target 12,4', { trials: 500, seed });
  assert.equal(estimate(1).trials, 500);
  assert.deepEqual(estimate(1), estimate(1n));
  assert.notDeepEqual(estimate(1), estimate(2));
  assert.throws(() => state.oddsSummary('target 12,4', { trials: -1 }), RangeError);
  const endless = { trials: 2 ** 31 - 1, interrupt: () => true };
  assert.throws(() => state.oddsSummary('target 12,4', endless), refusal('stopped'));
});

test('BC-50: the odds and the outcomes of a roll are exact', () => {
  const state = attack();
  const { dice } = state.query(0, 'attack 13,5 12,4');
  const ways = 6n ** BigInt(dice);
  const [{ results }] = state.odds('target 12,4').tables;
  const shares = results.map((one) => (ways * BigInt(one.numerator)) / BigInt(one.denominator));
  assert.equal(
    shares.reduce((sum, share) => sum + share),
    ways,
  );

  const unasked = state.clone();
  unasked.apply('target 12,4');
  state.setMode({ explicitChance: true, askForced: true });
  state.apply('target 12,4');
  assert.deepEqual([state.player, state.attackStage], [CHANCE, 'attack']);
  assert.equal(
    state.outcomes().reduce((sum, { weight }) => sum + weight, 0n),
    ways,
  );
  assert.deepEqual(
    state.outcomes().map(({ outcome }) => outcome),
    state.legal(),
  );
  while (state.player === CHANCE) state.roll();
  assert.equal(state.hash, unasked.hash);
});

test('the learned bots play, and the best action of their policy is rated 0', () => {
  const rules = wg.rules('battle-cry:picket-duel');
  const state = rules.newState(1);
  const bots = ['expert', 'master:iterations=8'].map((spec) => rules.newBot(spec, 1));
  while (state.player >= 0) {
    const rated = state.expertRate();
    assert.deepEqual(
      rated.map(({ action }) => action),
      state.legal(),
    );
    assert.equal(Math.max(...rated.map(({ rating }) => rating)), 0);
    assert.equal(state.expertEvaluate(0) + state.expertEvaluate(1), 0);
    state.apply(bots[state.player].choose(state));
  }
  assert.equal(state.expertEvaluate(0), state.evaluate(0));
  assert.throws(() => state.expertEvaluate(2), RangeError);
  assert.ok(rules.partVersion('bots') >= 1);
});

test('masks, ratings and observations agree with the rest', () => {
  const rules = wg.rules('1815');
  const state = play(rules.newState(2), 30);
  const mask = state.mask();
  assert.equal(mask.length, rules.actionCount);
  assert.deepEqual(
    [...mask.keys()].filter((action) => mask[action]),
    state.legal(),
  );
  assert.deepEqual(
    state.rate().map(({ action }) => action),
    state.legal(),
  );
  assert.equal(state.evaluate(0) + state.evaluate(1), 0);
  for (const { action, cell } of state.view(REFEREE).legal) {
    const { kind, value } = rules.decode(action);
    if (kind === 'cell') assert.equal(value, cell);
    assert.equal(state.parseAction(state.actionText(action)), action);
  }

  const [bytes, floats] = [state.observe(1), state.observeFloats(1)];
  let at = 0;
  for (const { offset, layers, rows, columns, max } of rules.planes()) {
    assert.equal(offset, at);
    for (; at < offset + layers * rows * columns; at++) {
      assert.equal(floats[at], Math.fround(bytes[at] / max));
    }
  }
  assert.equal(at, rules.observationSize);
});

test('resampling keeps the view, and a copy brings the secrets back', () => {
  const state = wg.rules('battle-cry').newState(5);
  const guess = state.clone();
  guess.resample(1, 9);
  assert.deepEqual(guess.view(1), state.view(1));
  assert.notEqual(guess.hash, state.hash);
  guess.copyFrom(state);
  assert.equal(guess.hash, state.hash);
  play(guess, 5).reset(5);
  assert.equal(guess.save(), state.save());
});

test('a record keeps the actions, and the events that a listener hears', () => {
  const state = wg.rules('battle-cry').newState(2);
  const record = state.newRecord();
  const [seen, heard] = [record.eventCount(1), []];
  for (let index = 0; index < 60; index++) {
    const action = state.legal().at(-1);
    const expected = { action, player: state.player, text: state.actionText(action) };
    heard.push(...state.applyAndListen(action, 1));
    record.apply(expected.text);
    assert.deepEqual(record.action(index), expected);
  }
  assert.ok(heard.length > 10);
  assert.deepEqual(record.events(1, seen), heard);
  assert.deepEqual(record.events(1, 9999), []);
});

test('a record undoes, clones, concedes, and tells where an edited log parts ways', () => {
  const record = wg.rules('battle-cry').newRecord(1);
  assert.throws(() => record.undo(), refusal('illegal'));
  record.apply(record.state.legal()[0]);
  const copy = record.clone();
  assert.ok(record.canUndo);
  record.undo();
  assert.deepEqual([record.cursor, record.length, copy.cursor], [0, 1, 1]);
  record.redo();
  assert.equal(record.information(0), copy.information(0));
  record.concede(0, 'timed-out');
  assert.deepEqual([record.state.ending, record.state.result(1)], ['timed-out', 1]);

  assert.equal(wg.loadRecord(copy.save()).divergence, undefined);
  const { divergence } = wg.loadRecord(copy.save().replace(copy.action(0).text, 'play bombard'));
  assert.equal(divergence.replayed, 0);
  assert.ok(divergence.error.line > 1);
});

test('a state or its view is drawn', () => {
  const state = attack();
  assert.match(state.draw(0), /^<svg.*<title>12,4: Confederate cavalry/s);
  assert.equal(wg.draw(state.view(0), { width: 500 }), state.draw(0, { width: 500 }));
  assert.match(state.draw(0, { form: 'text', unicode: true, height: 9 }), /♣.*map goes on/s);
  assert.match(state.draw(0, { form: 'cell', cell: '13,5' }), /Union infantry \(4 figures/);
  assert.throws(() => state.draw(0, { cell: '99,99' }), refusal('argument'));
  assert.throws(() => state.draw(0, { color: true }), TypeError);
  assert.throws(() => wg.draw({}), refusal('text'));
});

test('a position is told in words, with choices for the player to act', () => {
  const state = wg.rules('1815').newState(1);
  state.apply('move F2-1');
  assert.match(state.text(0), /You are French.*\n"to 1847"/s);
  assert.match(state.text(1), /\nFrench is to act.*: Move the piece one hex\.\n$/);
  assert.throws(() => state.text(/** @type {any} */ (7)));
});

test('a piece marches to a far hex, in a state or a record', () => {
  const record = wg.rules('1815').newRecord(1);
  record.apply('move F2-1');
  const state = record.state.clone();
  const first = state.parseAction('to 1847');
  assert.throws(() => record.march('1901'), refusal('illegal', { rule: 'W-22' }));
  assert.deepEqual(record.march('1846'), { steps: 2 });
  assert.deepEqual(state.march('1846'), { steps: 2, actions: [first, first] });
  assert.equal(state.hash, record.state.hash);
});

test('a whole move is a march and done', () => {
  const rules = wg.rules('1815');
  const [whole, single] = [rules.newState(1, { wholeMoves: true }), rules.newState(1)];
  assert.deepEqual([whole.mode.wholeMoves, single.mode.wholeMoves], [true, false]);
  for (const action of ['move F2-1', 'to 1846']) whole.apply(action);
  single.apply('move F2-1');
  single.march('1846');
  single.apply('done');
  assert.equal(whole.hash, single.hash);

  const [fewer, more] = [true, false].map(
    (wholeMoves) =>
      rules.playMatch({ bots: ['random', 'random'], games: 1, seed: 1, wholeMoves })[0],
  );
  assert.ok(fewer.decisions < more.decisions);
});

test('rules give their warnings, and find a cell by any of its names', () => {
  const rules = wg.loadRules(
    'wargame scenario 1\ngame battle-cry\n  hand-size union 6\ninclude antietam\n',
  );
  const [{ line, column, message }, ...others] = rules.warnings();
  assert.deepEqual([line, column, others], [3, 3, []]);
  assert.match(message, /move this line below the include$/);
  assert.deepEqual(wg.rules('battle-cry').warnings(), []);

  assert.equal(rules.cellLabel(rules.cellNamed('r4h7')), '12,4');
  assert.equal(rules.cellNamed('r4h14'), undefined);
});
