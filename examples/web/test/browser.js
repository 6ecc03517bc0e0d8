// One server and one headless browser, which every test shares.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join, resolve } from 'node:path';

export const BUILD = resolve(process.env.BUILD ?? 'build');

const { chromium, firefox } = createRequire(join(BUILD, 'node/'))('playwright-core');

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** With these Firefox looks up no name, and starts none of the services that would. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** The browser that a variable of the environment names, or else the first of some on PATH. */
function find(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH; set ${variable} to its path`);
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
  chromium.launch({ executablePath: find('CHROMIUM', 'chromium'), args: FLAGS, timeout: 0 });

export const launchFirefox = () =>
  firefox.launch({
    channel: 'moz-firefox',
    executablePath: find('FIREFOX', 'firefox-esr', 'firefox'),
    firefoxUserPrefs: PREFERENCES,
    // Firefox then stops rather than connect to another machine, and obeys the last preference.
    env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
    timeout: 0,
  });

export async function launch(launchBrowser = launchChromium) {
  const { server, url } = await serve();
  const browser = await launchBrowser();
  const close = async () => {
    await browser.close();
    server.kill();
  };

  // A new profile costs more than most tests, so there is one for each kind of device.
  const pages = new Map();
  const pageOn = async (device) => {
    if (!pages.has(device)) {
      const profile = await browser.newContext({ ...device, reducedMotion: 'reduce' });
      pages.set(device, await profile.newPage());
    }
    return pages.get(device);
  };
  return { url, pageOn, close };
}
