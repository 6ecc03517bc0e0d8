import assert from 'node:assert/strict';
import { test } from 'node:test';

import { refusal, wg } from './support.js';

const duel = wg.rules('battle-cry:picket-duel+facing');

test('amended rules replace their own options', () => {
  assert.equal(duel.amended('facing=off+turn-cap=9').spec, 'battle-cry:picket-duel+turn-cap=9');
  assert.throws(() => duel.amended('facng'), refusal('spec', { column: 1 }));
  assert.throws(() => duel.amended(), TypeError);
});

test('a study in parts has the figures of the whole', () => {
  const match = { bots: ['greedy', 'random'], games: 20, seed: 3 };
  const variants = ['facing=off', 'turn-cap=2'];
  const whole = duel.balance({ ...match, variants });
  let base;
  for (const [index, { variant }] of duel.planBalance(variants).rows.entries()) {
    const rules = duel.amended(variant);
    const games = [0, 5, 10, 15].flatMap((firstGame) =>
      rules.playMatch({ ...match, firstGame, games: 5 }),
    );
    const { measures } = rules.summarizeMatch(match, games, base);
    assert.deepEqual({ ...whole.rows[index], ...measures }, whole.rows[index]);
    assert.equal('change' in measures.bot_a_score, index > 0);
    base ??= games;
  }
  assert.throws(() => duel.summarizeMatch(match, base.slice(1)), RangeError);
  assert.throws(() => duel.summarizeMatch(match, base, [...base].reverse()), refusal('argument'));
});

test('by default a study tries each variant, and like bots keep their sides', () => {
  const { rows, left_out } = duel.balance({ games: 2 });
  assert.ok(rows.some((row) => row.variant === 'facing=off') && left_out.includes('boards=2'));
  assert.equal(rows[0].bot_a_score, undefined);
  assert.equal(duel.planBalance([]).rows.length, 1);
  assert.throws(() => duel.balance({ variants: ['facing'] }), refusal('argument'));
  assert.throws(() => duel.balance({ variant: ['charges'] }), TypeError);
});

test('an interrupt stops a bot, a batch, a match and a study in the middle of a decision', () => {
  const rules = wg.rules('battle-cry');
  let thinking = false;
  const evaluate = (state, player) => {
    thinking = true;
    for (const end = performance.now() + 20; performance.now() < end;); // outlasts a pause between askings
    return state.evaluate(player);
  };
  const strategy = { evaluate };
  const [spec, interrupt] = ['mcts:iterations=10000000', () => thinking];
  const match = { bots: [spec, spec], strategies: [strategy, strategy], games: 1, seed: 1 };
  const [bot, batch] = [rules.newBot(spec, 1, strategy), rules.newBatch(2, 1)];
  bot.setInterrupt(interrupt);
  batch.setInterrupt(interrupt);
  for (const call of [
    () => bot.choose(rules.newState(1)),
    () => batch.setOpponent(spec, 'alternate', strategy),
    () => rules.playMatch({ ...match, interrupt }),
    () => rules.balance({ ...match, variants: [], interrupt }),
  ]) {
    thinking = false;
    assert.throws(call, refusal('stopped'));
    assert.ok(thinking);
  }
  batch.setInterrupt(() => AbortSignal.abort().throwIfAborted());
  assert.throws(() => batch.reset(1), { name: 'AbortError' });
  batch.setInterrupt(null);
  batch.reset(1);
});

test('a tournament is the matches of every two bots, rated by Elo', () => {
  const first = { choose: (state) => state.legal()[0] };
  const terms = { games: 10, seed: 3 };
  const tournament = { ...terms, bots: ['random', 'greedy', 'custom'] };
  tournament.strategies = [undefined, undefined, first];
  const matches = duel.playTournament(tournament);
  const last = { ...terms, bots: ['greedy', 'custom'], strategies: [undefined, first] };
  assert.deepEqual(matches[2], duel.playMatch(last));
  const { games, ratings } = duel.summarizeTournament(tournament, matches);
  assert.equal(games, 30);
  const place = (bot) => ratings.findIndex((rating) => rating.bot === bot);
  const { score } = duel.summarizeMatch(last, matches[2]);
  assert.deepEqual(ratings[place('greedy')].against[place('custom')].score, score);

  const short = [matches[0], [], matches[2].slice(0, 5)];
  assert.equal(duel.summarizeTournament(tournament, short).games, 14);
  assert.throws(() => duel.summarizeTournament(tournament, matches.slice(1)), RangeError);
  assert.throws(() => duel.playTournament({ ...terms, bots: ['greedy'] }), RangeError);
  assert.throws(() => duel.playTournament({ ...tournament, games: 3 }), refusal('argument'));
  assert.throws(() => duel.playTournament({ ...tournament, keepSides: true }), TypeError);
  assert.throws(() => duel.playTournament({ ...tournament, games: 2 ** 30 }), refusal('memory'));
});

test('a soak counts its games, and can be stopped', () => {
  const rules = wg.rules('battle-cry:picket-duel+facing+turn-cap=4');
  const played = [];
  const report = rules.soak({ games: 2, seed: 5, progress: (games) => played.push(games) });
  assert.deepEqual([report.games, played], [2, [1, 2]]);
  assert.ok(report.steps > 0 && report.cited.facing > 0);
  assert.throws(() => rules.soak({ games: 0, seed: 1 }), RangeError);
  assert.throws(() => rules.soak({ games: 1, seed: 1, interrupt: () => true }), refusal('stopped'));
});
