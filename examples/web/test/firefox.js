// A turn of each game in Firefox, which Playwright steers by WebDriver BiDi.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';

import { launch, launchFirefox } from './browser.js';
import { Visitor } from './visitor.js';

const GAMES = {
  'battle-cry': 'antietam',
  travelbattle: 'crossroads',
  1815: 'quatre-bras',
  1776: 'saratoga',
};

const site = await launch(launchFirefox);

describe('the web page in Firefox', () => {
  after(site.close);
  for (const [game, scenario] of Object.entries(GAMES)) {
    test(`a turn of ${game} is played against a bot, and outlasts a reload`, async (t) => {
      const visitor = await Visitor.arrive(site, t);
      await visitor.choose(game, scenario);
      await visitor.begin();
      const first = await visitor.turn();
      await visitor.playUntil(first + 1);
      await visitor.page.reload();
      await visitor.settle();
      assert.ok((await visitor.turn()) > first);
      await visitor.sees(await visitor.keptView('0'));
    });
  }
});
