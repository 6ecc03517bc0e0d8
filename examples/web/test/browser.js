// One server and one headless Chromium, which every test shares.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join, resolve } from 'node:path';

export const BUILD = resolve(process.env.BUILD ?? 'build');

const { chromium } = createRequire(join(BUILD, 'node/'))('playwright-core');

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('chromium is not on PATH; set CHROMIUM to its path');
  return found;
}

/** Serves the page as `make web` does, on a free port. */
async function serve() {
  const options = [
    '-u',
    '-m',
    'http.server',
    '--bind',
    '127.0.0.1',
    '--directory',
    join(BUILD, 'web'),
    '0',
  ];
  const server = spawn(process.env.PYTHON ?? 'python3', options, {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => server.kill());
  const [banner] = await once(server.stdout, 'data');
  return { server, url: `http://127.0.0.1:${/port (\d+)/.exec(banner)[1]}/` };
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: FLAGS, timeout: 0 });

export async function launch() {
  const { server, url } = await serve();
  const browser = await launchChromium();
  const close = async () => {
    await browser.close();
    server.kill();
  };

  // A new profile costs more than most tests, so there is one for each kind of device.
  const pages = new Map();
  const pageOn = async (device) => {
    if (!pages.has(device))
      pages.set(device, await browser.newPage({ ...device, reducedMotion: 'reduce' }));
    return pages.get(device);
  };
  return { url, pageOn, close };
}
