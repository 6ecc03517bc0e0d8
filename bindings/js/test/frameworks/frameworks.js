// The package under Vitest, jsdom, Vue and Vite, which are installed in a project of their own.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

import { launchChromium } from '../../../../examples/web/test/browser.js';

const TOOLS = ['vitest@3', 'jsdom@26', 'vue@3', 'vite6@npm:vite@6', 'vite7@npm:vite@7'];

const project = mkdtempSync(join(tmpdir(), 'wargame-js-'));
const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: 'utf8' });
const write = (name, text) => writeFileSync(join(project, name), text);
after(() => rmSync(project, { recursive: true }));

write('package.json', '{"type": "module"}');
const tarball = run('npm', 'pack', '--silent', fileURLToPath(new URL('../..', import.meta.url)));
run('npm', 'install', '--no-audit', `./${tarball.trim()}`, ...TOOLS);

test('Vitest, with jsdom and Vue', () => {
  copyFileSync(new URL('vue.spec.js', import.meta.url), join(project, 'vue.spec.js'));
  assert.match(run('npx', 'vitest', 'run', '--no-color', '--environment=jsdom'), /2 passed/);
});

write(
  'index.html',
  `<script type="module">
    import { load } from 'libwargame';
    import url from 'libwargame/wargame.wasm?url';
    const outcome = (loading) => loading.then((wg) => wg.rules('1815').spec, String);
    window.outcomes = Promise.all([outcome(load()), outcome(load(url))]);
  </script>`,
);

async function outcomesAt(server) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    return await (await page.waitForFunction(() => window.outcomes)).jsonValue();
  } finally {
    await browser.close();
    await server.close();
  }
}

for (const name of ['vite6', 'vite7']) {
  const manifest = createRequire(join(project, '/')).resolve(`${name}/package.json`);
  const entry = new URL('dist/node/index.js', pathToFileURL(manifest));
  const place = { host: '127.0.0.1', port: 0 };
  const settings = { root: project, logLevel: 'error', server: place, preview: place };

  test(`${name}'s development server: the error's remedy works`, async () => {
    const vite = await import(entry);
    const server = await vite.createServer(settings);
    const [plain, remedied] = await outcomesAt(await server.listen());
    assert.match(plain, /http:\/\/127.*wargame\.wasm gave text\/html.*wargame\.wasm\?url/);
    assert.match(remedied, /^1815:/);
  });

  test(`${name}'s build needs no remedy`, async () => {
    const vite = await import(entry);
    await vite.build({ ...settings, build: { target: 'es2022' } });
    for (const outcome of await outcomesAt(await vite.preview(settings)))
      assert.match(outcome, /^1815:/);
  });
}
