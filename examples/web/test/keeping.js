// The game that is kept is never lost unawares, and comes back as it was left.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { recordOf } from './built.js';
import { lastFigure } from './positions.js';
import { Visitor } from './visitor.js';

const kept = ({ page }) => page.evaluate(() => localStorage.getItem('libwargame.game'));

/** The Union has passed its first turn. */
const secondTurn = () =>
  recordOf('second.txt', 'battle-cry:antietam', 11, ['play probe-left', 'done']);

export function testKeeping(site) {
  test('a new game, a file and playing on from a replay each ask before they erase', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    await visitor.open(secondTurn(), ['greedy', 'person']);
    const before = await kept(visitor);
    const declines = async (button) => {
      await page.dblclick(button);
      assert.match(await visitor.text('#question[open]'), /erase/i);
      await page.click('#decline');
      assert.equal(await kept(visitor), before);
    };

    await page.click('#new');
    await declines('#begin');
    await visitor.pickFile(lastFigure());
    await declines('#begin');
    await page.click('#continue');
    assert.equal(await visitor.turn(), 2);

    await page.click('#replay');
    await page.click('#replay-first');
    await declines('#replay-branch');
    await page.click('#replay-leave');
    assert.match(await visitor.text('#log'), /Probe left/i);

    await visitor.open(secondTurn(), ['person', 'person']);
    await page.click('#replay');
    await page.click('#replay-first');
    await page.click('#replay-branch');
    await visitor.agree();
    assert.equal(await visitor.turn(), 1);
  });

  test('a file remembers the seats, and one that has none shows no secret', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const reopen = async (file) => {
      await visitor.pickFile(file);
      const remark = await visitor.text('#setup-problem');
      await page.click('#begin');
      await visitor.agree();
      return remark;
    };
    await visitor.open(secondTurn(), ['expert', 'person']);
    const hand = await visitor.texts('#hand .name');
    const saved = await visitor.save('confederate.txt');

    assert.match(await reopen(secondTurn()), /does not say who plays/);
    assert.equal(await visitor.settle(), 'hand-over');
    assert.deepEqual(await visitor.texts('#hand .name'), ['Probe left'], 'which both saw played');

    assert.equal(await reopen(saved), '');
    assert.equal(await page.inputValue('[name=seat-0]'), 'expert');
    assert.equal(await visitor.turn(), 2);
    assert.deepEqual(await visitor.texts('#hand .name'), hand);
  });

  test('a stale tab says so, and leaves the newer game alone', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    await visitor.open(lastFigure());
    const other = await visitor.inNewTab(t);
    await other.answer('play attack-left');
    if (await other.page.isVisible('#agree')) await other.agree();
    await other.page.reload();

    await visitor.page.bringToFront();
    await visitor.page.waitForSelector('#stale:has-text("newer game")');
    const newer = await kept(visitor);
    await visitor.answer('play probe-centre');
    await Promise.all([visitor.page.waitForEvent('load'), visitor.page.click('#catch-up')]);
    await visitor.settle();
    assert.equal(await kept(visitor), newer);
    assert.match(await visitor.text('#log'), /Attack left/i);
    assert.ok(await visitor.page.isHidden('#stale'));
  });

  test('a paused game stays paused after a reload', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    // At this pace the bots are still in their first turn when the test is long over.
    await page.evaluate(() => localStorage.setItem('libwargame.slowness', '1000'));
    await visitor.comeBackTo(lastFigure(), ['greedy', 'greedy']);
    await page.click('#pause');
    await page.reload();
    await page.waitForSelector('#game:not([hidden])');
    assert.equal(await visitor.text('#prompt h2'), 'Paused.');
    assert.deepEqual(await visitor.texts('#bot-controls button:visible'), ['Resume']);
  });

  test('house rules outlast a change of scenario, and a conflict shows beside its box', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const beside = (name) => visitor.text(`#variants li:has([name=${name}]) .conflict`);
    await visitor.choose('battle-cry');
    await page.click('#options summary');
    await page.check('[name=facing]');
    await page.check('[name=charges]');
    await visitor.chooseScenario('gaines-mill');
    assert.ok(await page.isChecked('[name=extra-terrain]'));

    await page.uncheck('[name=extra-terrain]');
    assert.match(await beside('extra-terrain'), /needs/);
    await page.check('[name=extra-terrain]');
    await page.check('[name=capturing-the-guns]');
    assert.match(await beside('capturing-the-guns'), /cannot be played with “Charges”/);
    assert.match(await beside('charges'), /cannot be played with “Capturing the guns”/);
    assert.deepEqual([await beside('facing'), await beside('extra-terrain')], ['', '']);
    await page.uncheck('[name=capturing-the-guns]');
    assert.equal(await beside('charges'), '');

    await visitor.chooseScenario('shiloh');
    const [rules, ...options] = (await visitor.text('#spec')).split('+');
    assert.deepEqual([rules, ...options.sort()], ['battle-cry:shiloh', 'charges', 'facing']);

    // docs/bots.md: this is their order of strength in every game.
    const levels = await page.$$eval('[name=seat-1] option', (all) =>
      all.map(({ value }) => value),
    );
    assert.deepEqual(levels, ['person', 'random', 'greedy', 'mcts', 'expert', 'master']);
  });
}
