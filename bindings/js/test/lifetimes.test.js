import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

import { built, play, wargame, wg } from './support.js';

const FREED = /has been freed, or its loan has ended/;
const IN_USE = /in use by the call/;

test('handles may be freed in any order and twice, and then refuse all use', () => {
  const rules = wg.rules('1815');
  const [state, record] = [rules.newState(1), rules.newRecord(1)];
  const [bot, batch] = [rules.newBot('random', 1), rules.newBatch(1, 1)];
  const [lent, held] = [[record.state, batch.state(0)], state.rules];
  rules[Symbol.dispose]();
  state.apply(bot.choose(state));
  record.state.free();
  assert.equal(record.state.isOver, false);

  for (const handle of [state, record, bot, batch, rules, state]) handle.free();
  assert.equal(held.describe().game, '1815');
  assert.throws(() => rules.spec, FREED);
  assert.throws(() => state.apply(0), FREED);
  assert.throws(() => record.save(), FREED);
  assert.throws(() => bot.seed(1), FREED);
  assert.throws(() => batch.observe(), FREED);
  assert.throws(() => held.newBot('random', 1).choose(state), FREED);
  for (const state of lent) assert.throws(() => state.hash, FREED);
});

test('what a strategy is lent is taken back', () => {
  const rules = wg.rules('battle-cry');
  let kept;
  const choose = (state, rng) => {
    kept = { state, rng, copy: state.clone() };
    return state.legal()[0];
  };
  const action = rules.newBot('custom', 1, { choose }).choose(rules.newState(1));
  assert.throws(() => kept.state.hash, FREED);
  assert.throws(() => kept.rng.next(), FREED);
  assert.equal(kept.copy.legal()[0], action);
});

test('a callback cannot change or free what its caller is using', () => {
  const rules = wg.rules('battle-cry');
  const [record, batch] = [rules.newRecord(1), rules.newBatch(1, 1)];
  let meddle;
  const strategy = { choose: () => meddle() };
  const bot = rules.newBot('custom', 1, strategy);
  const ask = () => bot.choose(record.state);
  for (meddle of [() => bot.free(), () => record.free(), () => record.seek(0), ask]) {
    assert.throws(ask, IN_USE);
  }
  for (meddle of [() => batch.free(), () => batch.reset(1)]) {
    assert.throws(() => batch.setOpponent('custom', 1 - batch.state(0).player, strategy), IN_USE);
  }
  const match = { bots: ['random', 'random'], games: 1, seed: 1, progress: () => rules.free() };
  assert.throws(() => rules.playMatch(match), IN_USE);

  meddle = () => record.state.legal()[0];
  record.apply(ask());
  assert.equal(record.length, 1);
});

test('two instances do not mix', async () => {
  const stranger = (await wargame.load()).rules('1815').newState(1);
  assert.throws(() => wg.rules('1815').newState(1).copyFrom(stranger), /another load/);
});

test('memory may grow, even within a callback', async () => {
  const own = await wargame.load();
  const rules = own.rules('battle-cry');
  const state = rules.newState(1);
  const [observation, before] = [state.observe(0), own.memoryBytes];
  const choose = (guess) => rules.newBatch(10000, 1) && guess.legal()[1];
  assert.equal(rules.newBot('custom', 1, { choose }).choose(state), state.legal()[1]);
  assert.ok(own.memoryBytes > before);
  assert.deepEqual(observation, state.observe(0));
});

test('a text of over a megabyte comes whole', () => {
  const rules = wg.rules('1776:campaign');
  const [record, bot] = [rules.newRecord(1), rules.newBot('random', 1)];
  while (record.length < 20000 && !record.state.isOver) record.apply(bot.choose(record.state));
  const text = record.information(0);
  assert.ok(text.length > 2 ** 20, `only ${text.length}`);
  assert.ok(text.endsWith('\n') && !text.includes('\0'));
});

test('no game comes near the end of the stack', async (t) => {
  const STACK_BYTES = 2 ** 20; // it grows down from here, through memory that starts as zeros
  const { Runtime } = await import(new URL('runtime.js', built));
  const module = await WebAssembly.compile(readFileSync(new URL('wargame.wasm', built)));
  const runtime = await Runtime.start(module);
  const own = new wargame.Library(runtime);
  for (const spec of [
    'battle-cry',
    'travelbattle:grand-battle',
    '1815:campaign',
    '1776:campaign',
  ]) {
    const record = play(own.rules(spec).newState(1), 300).newRecord();
    const [{ state }, bot] = [record, record.state.rules.newBot('mcts:iterations=2', 1)];
    for (let step = 0; step < 10 && !state.isOver; step++) {
      const action = bot.choose(state);
      state.odds(action);
      record.apply(action);
    }
    own.loadRecord(record.save()).state.view(0);
  }
  const stack = new Uint8Array(runtime.c.memory.buffer, 0, STACK_BYTES);
  const used = STACK_BYTES - stack.findIndex((byte) => byte !== 0);
  t.diagnostic(`${used} bytes of stack were used`);
  assert.ok(used < STACK_BYTES / 4);
});

test('calls that fail leak nothing, on the heap or the stack', async () => {
  const own = await wargame.load();
  const rules = own.rules('battle-cry');
  const state = rules.newState(1);
  const bot = rules.newBot('custom', 1, { choose: () => assert.fail('no') });
  const fail = () => {
    assert.throws(() => bot.choose(state));
    assert.throws(() => state.query(0, 'weather'));
    assert.throws(() => own.loadRules('x'.repeat(3000), '1815'));
  };
  fail();
  const before = own.memoryBytes;
  for (let round = 0; round < 2000; round++) fail();
  assert.equal(own.memoryBytes, before);
});

test('the collector frees what is dropped, but not the owner of what is kept', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const own = await wargame.load();
  const kept = own.rules('battle-cry').newRecord(1).state;
  const [hash, start] = [kept.hash, own.memoryBytes];

  const sizes = [];
  for (let round = 0; round < 10; round++) {
    kept.rules.newBatch(3000, 1);
    sizes.push(own.memoryBytes - start);
    await setTimeout(1);
    collect();
    await setTimeout(1);
  }
  assert.ok(sizes[0] > 0 && sizes[9] < 5 * sizes[0], `it grew as ${sizes}`);
  assert.equal(kept.hash, hash);
});

test('bytes from another realm are taken, as under jsdom', async () => {
  const foreign = (bytes) => runInNewContext('Uint8Array.from(bytes)', { bytes });
  const text = new TextEncoder().encode(wg.rules('1815').newState(1).save());
  assert.equal(wg.textKind(foreign(text)), 'position');
  const { buffer } = foreign(readFileSync(new URL('wargame.wasm', built)));
  assert.equal((await wargame.load(buffer)).version, wg.version);
  assert.throws(() => wg.textKind(new Uint16Array(1)), /a string or a Uint8Array/);
});

test('handles do not pass for plain objects, and a proxy of one is refused', () => {
  const state = wg.rules('1815').newState(1);
  assert.deepEqual([wg, state].map(String), ['[object Library]', '[object State]']);
  assert.throws(() => new Proxy(state, {}).free(), /a proxy or a copy/);
  assert.equal(state.isOver, false);
});
