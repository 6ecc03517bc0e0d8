// Prints the trace of one game, as trace.c does.
// Usage: node trace.mjs INDEX.JS SPEC SEED [ACTION]...

import { pathToFileURL } from 'node:url';

const [module, spec, digits, ...actions] = process.argv.slice(2);
const { load } = await import(pathToFileURL(module));
const hex = (bits) => bits.toString(16).padStart(16, '0');

const seed = BigInt(digits);
const wg = await load();
const rules = wg.rules(spec);
const record = rules.newRecord(seed);
const bot = rules.newBot('master:iterations=2', seed);

for (const action of actions) {
  const advice = bot.choose(record.state);
  record.apply(Number(action));
  console.log(`step ${action} ${advice} ${hex(record.state.hash)}`);
}
for (const player of [0, 1]) {
  const sum = record.state.observe(player).reduce((sum, byte, at) => sum + (at + 1) * byte, 0);
  console.log(`observation ${sum}`);
}
for (const game of rules.playMatch({ bots: ['greedy', 'random'], games: 2, seed })) {
  console.log(`match ${hex(game.seed)} ${game.decisions} ${game.scores.join(' ')}`);
}
for (const game of ['battle-cry', 'travelbattle']) process.stdout.write(wg.generate(game, seed));
process.stdout.write(record.save());
