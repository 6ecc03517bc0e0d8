import assert from 'node:assert/strict';
import { test } from 'node:test';

import { refusal, wargame, wg } from './support.js';

const opening = () => wg.rules('battle-cry').newRecord(1);

test('a client follows an undo, and cannot send a move twice', () => {
  const record = opening();
  const first = record.serial(0);
  record.submit(0, first, 'play skirmish-centre');
  const { serial, events } = record.catchUp(1);
  record.submit(0, record.serial(0), 'undo');
  assert.throws(() => record.submit(0, first, 'play skirmish-centre'), refusal('stale'));
  record.submit(0, record.serial(0), 'play probe-centre');
  const news = record.catchUp(1, serial);
  assert.deepEqual([...events.slice(0, news.keep), ...news.events], record.events(1));
});

test('tags are saved', () => {
  const record = opening();
  record.setTag('union', 'Zoë "Z"');
  record.setTag('event', 'ladder');
  record.setTag('event', undefined);
  assert.deepEqual([...wg.loadRecord(record.save()).tags()], [['union', 'Zoë "Z"']]);
});

test('an own file gives a guess that looks the same to its owner', () => {
  const record = opening();
  const { state } = wg.loadRecord(record.export(1));
  assert.deepEqual([state.knownTo, record.state.knownTo], [1, wargame.REFEREE]);
  assert.deepEqual(state.view(1), { ...record.state.view(1), 'guess-for': 1 });
  assert.throws(() => record.export(wargame.REFEREE), refusal('argument'));
});

test('a view without the map leaves out what the rules give', () => {
  const rules = wg.rules('1815');
  const state = rules.newState(1);
  const { 'changed-cells': cells, 'added-edges': edges, ...rest } = state.viewWithoutMap(0);
  assert.deepEqual([cells, edges], [[], []]);
  const whole = state.view(0);
  for (const piece of whole.pieces) ['notes', 'short-title'].forEach((key) => delete piece[key]);
  assert.deepEqual({ ...rules.map(), ...rest }, whole);
});
