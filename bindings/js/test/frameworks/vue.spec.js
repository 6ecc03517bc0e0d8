// Run by Vitest under jsdom, in a project that has installed the package.

import { load } from 'libwargame';
import { expect, test } from 'vitest';
import { reactive, ref } from 'vue';

const wg = await load();

test('a text and its bytes are read', () => {
  const text = wg.rules('1815').newState(1).save();
  expect(wg.loadState(text).save()).toBe(text);
  expect(wg.loadState(new TextEncoder().encode(text)).save()).toBe(text);
});

test('handles work in ref and reactive, and are freed there', () => {
  const rules = ref(ref(wg).value.rules('battle-cry'));
  const game = reactive({ record: rules.value.newRecord(1), bot: rules.value.newBot('greedy', 1) });
  game.record.apply(game.bot.choose(game.record.state));
  expect(game.record.length).toBe(1);
  game.record.free();
  expect(() => game.record.length).toThrow(/has been freed/);
});
