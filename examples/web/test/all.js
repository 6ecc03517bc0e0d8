// Runs every test of the page in one process, so that they can share a browser.

import { after, describe } from 'node:test';

import { launch } from './browser.js';
import { testControls } from './controls.js';
import { testFiles } from './files.js';
import { testKeeping } from './keeping.js';
import { testOrders } from './orders.js';
import { testPlay } from './play.js';
import { testReading } from './reading.js';
import { testSecondThoughts } from './second-thoughts.js';
import { testSecrets } from './secrets.js';
import { testSessions } from './sessions.js';
import { testShortcuts } from './shortcuts.js';
import { testSights } from './sights.js';
import { testSlips } from './slips.js';

const site = await launch();

describe('the web page', () => {
  after(site.close);
  for (const tests of [
    testPlay,
    testOrders,
    testShortcuts,
    testSecondThoughts,
    testSecrets,
    testFiles,
    testControls,
    testSlips,
    testKeeping,
    testSessions,
    testSights,
    testReading,
  ])
    tests(site);
});
