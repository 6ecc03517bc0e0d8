// Games played by clicks, from the start screen on.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { fileOf, viewOf, wargame } from './command.js';
import { Visitor } from './visitor.js';

const OPENINGS = [
  { game: 'battle-cry', scenario: 'shiloh', turns: 5 },
  { game: 'travelbattle', scenario: 'crossroads', turns: 4 },
  { game: '1815', scenario: 'quatre-bras', turns: 3 },
  { game: '1776', scenario: 'saratoga', turns: 2 },
];

const SKIRMISH = `wargame scenario 1
game battle-cry
name skirmish
title "A skirmish"
board columns 4 rows 3 sections 0 6
deck assault-centre 12
south union
first union
hand-size union 2
hand-size confederate 2
victory union 1
victory confederate 1
unit union infantry 2,2
unit union cavalry 4,2
unit confederate infantry 2,0
unit confederate cavalry 4,0
`;

export function testPlay(site) {
  for (const { game, scenario, turns } of OPENINGS) {
    test(`${game} is played by clicks for several turns`, async (t) => {
      const visitor = await Visitor.arrive(site, t);
      await visitor.choose(game, scenario);
      await visitor.begin();
      await visitor.playUntil(turns);

      const view = await visitor.savedView('0');
      assert.equal(view.spec, `${game}:${scenario}`);
      assert.ok(view.turn >= turns);
      await visitor.sees(view);
      const start = viewOf(view.spec, '--seed', '3', '--viewer', '0');
      const places = ({ pieces }) =>
        pieces.filter(({ side }) => side === 0).map(({ cell }) => cell);
      assert.notDeepEqual(places(view), places(start), 'the person has moved something');
    });
  }

  test('a game against the searching bot is played to its end, and replayed', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    await visitor.beginFile(fileOf('skirmish.txt', SKIRMISH), ['person', 'master']);
    await visitor.playUntil(Infinity);
    assert.ok(page.workers().some((worker) => worker.url().endsWith('/worker.js')));

    const end = await visitor.savedView();
    assert.equal(end.ending, 'won');
    assert.equal(await visitor.text('#prompt h2'), `The ${end.sides[end.winner]} side wins.`);
    await visitor.sees(end);

    await page.click('#review');
    await page.click('#replay-first');
    await visitor.sees(viewOf(fileOf('skirmish.txt', SKIRMISH)));
    const opening = await visitor.texts('#log > ol > li');
    await page.click('#replay-next');
    assert.match((await visitor.texts('#log > ol > li'))[opening.length], /Union/);
    await page.click('#replay-back');
    assert.deepEqual(await visitor.texts('#log > ol > li'), opening);
    await page.click('#replay-last');
    await visitor.sees(end);
  });

  test('two bots play a game with the variants that were chosen', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    await visitor.choose('battle-cry', 'new-market');
    assert.doesNotMatch(await visitor.text('#start'), /undefined/);
    await page.click('#options summary');
    await page.check('[name=facing]');
    await page.fill('[name=turn-cap]', '0');
    assert.match(await visitor.text('#setup-problem'), /turn-cap/i);
    await page.fill('[name=turn-cap]', '12');
    await visitor.begin(['greedy', 'random']);

    const end = await visitor.savedView();
    assert.equal(end.spec, 'battle-cry:new-market+facing+turn-cap=12');
    assert.notEqual(end.ending, 'playing');
    await visitor.sees(end);
    const facing = end.pieces.filter((piece) => piece.fields?.facing);
    assert.ok(facing.length > 0);
    assert.equal(await page.locator('#map .facing').count(), facing.length);
    wargame('replay', await visitor.save('bots.txt'));
  });
}
