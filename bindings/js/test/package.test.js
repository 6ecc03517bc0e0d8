// The package as users get it: packed, and installed in a project outside the checkout.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';

import { built, wargame, wg } from './support.js';

const source = fileURLToPath(new URL('..', import.meta.url));
const project = mkdtempSync(join(tmpdir(), 'wargame js '));
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: project, encoding: 'utf8', stdio: 'pipe' });
const write = (name, text) => writeFileSync(join(project, name), text);
after(() => rmSync(project, { recursive: true }));

write('package.json', '{"type": "module"}');
run('npm', 'pack', source);
run('npm', 'install', '--offline', '--no-audit', `./libwargame-${wg.version}.tgz`);

const readme = readFileSync(join(source, 'README.md'), 'utf8');
const examples = [...readme.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

test('the examples of the README run', () => {
  assert.equal(examples.length, 5);
  for (const code of examples) {
    write('example.js', code);
    assert.notEqual(run('node', 'example.js'), '');
  }
});

test('its types take those examples, and refuse mistakes', () => {
  examples.forEach((code, index) => write(`example${index}.ts`, code));
  write(
    'mistakes.ts',
    `import { load, type View } from 'libwargame';
    const record = (await load()).rules('1815').newRecord(1);
    using copy = record.state.clone();
    const view: View = record.state.view(0);
    // @ts-expect-error
    record.state.apply(0);
    // @ts-expect-error
    record.state.view(4);
    // @ts-expect-error
    view.pieces[0].cell.toFixed();
    // @ts-expect-error
    record.events(0)[0].text.toFixed();`,
  );
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022' };
  write('tsconfig.json', JSON.stringify({ compilerOptions }));
  const { status, stdout } = spawnSync(process.env.TSC, [], { cwd: project, encoding: 'utf8' });
  assert.equal(status, 0, stdout);
});

test('a bot thinks in a worker', async () => {
  write(
    'worker.js',
    `import { parentPort, workerData } from 'node:worker_threads';
    import { load } from 'libwargame';
    const state = (await load()).loadState(workerData);
    parentPort.postMessage(state.rules.newBot('mcts:iterations=20', 1).choose(state));`,
  );
  const state = wg.rules('1776').newState(1);
  const worker = new Worker(join(project, 'worker.js'), { workerData: state.save() });
  const [action] = await once(worker, 'message');
  assert.equal(action, state.rules.newBot('mcts:iterations=20', 1).choose(state));
});

test('the module loads from wherever it is', async () => {
  const url = new URL('wargame.wasm', built);
  const bytes = readFileSync(url);
  const module = await WebAssembly.compile(bytes);
  for (const place of [url, url.href, fileURLToPath(url), bytes, module, new Response(bytes)]) {
    assert.equal((await wargame.load(place)).version, wg.version);
  }
  await assert.rejects(wargame.load(new Response('', { status: 404 })), /status 404/);
  const page = new Response('<!doctype html>', { headers: { 'content-type': 'text/html' } });
  await assert.rejects(wargame.load(page), /gave text\/html, not WebAssembly.*wargame\.wasm\?url/);
  await assert.rejects(wargame.load(7), /load takes a path/);
});
