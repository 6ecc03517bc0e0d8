// What one side may not know never reaches the screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { positionOf, viewOf } from './command.js';
import { hiddenStack, lastFigure } from './positions.js';
import { Visitor } from './visitor.js';

export function testSecrets(site) {
  test('two people each see only their own cards, in play, log and replay', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const shown = async () => {
      const all = await page.innerHTML('#game');
      return { union: /attack.left/i.test(all), confederate: /bombard/i.test(all) };
    };
    await visitor.open(lastFigure('rally bombard'), ['person', 'person']);
    assert.deepEqual(await shown(), { union: false, confederate: false });
    await page.click('#hand-over');
    assert.deepEqual(await shown(), { union: true, confederate: false });

    await visitor.answer('play probe-centre');
    await visitor.answer('done');
    await visitor.endTurn();
    assert.match(await visitor.text('#curtain'), /Confederate/);
    assert.deepEqual(await shown(), { union: false, confederate: false });
    await page.click('#hand-over');
    assert.deepEqual(await shown(), { union: false, confederate: true });
    assert.match(await visitor.text('#log'), /The Union side draws a card/);

    await page.click('#replay');
    await page.click('#replay-first');
    assert.match(await visitor.text('.kicker'), /Union/);
    assert.deepEqual(await shown(), { union: false, confederate: true });

    await page.reload();
    assert.equal(await visitor.settle(), 'hand-over');
    assert.deepEqual(await shown(), { union: false, confederate: false });
  });

  test('the British see the same page whatever a concealed stack holds', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const pages = [];
    for (const [name, americans] of Object.entries({
      'decoy.txt': '1 dec',
      'army.txt': '9 ca 2 art 1 sup',
    })) {
      const file = hiddenStack(name, americans);
      const view = viewOf(file);
      const town = (name) => view.cells.find((cell) => cell.name === name).label;
      await visitor.open(file);
      await visitor.click(view, town('Saratoga'));
      await visitor.page.mouse.move(...(await visitor.pixelOf(view, town('Albany'))));
      await visitor.page.waitForSelector('#cell :text("Concealed American force")');
      assert.equal(await visitor.page.locator('#map .face-down').count(), 1);
      pages.push(await visitor.markup());
    }
    assert.deepEqual(pages[0], pages[1]);
  });

  test('a defender has the odds of every pair of cards, whichever the attacker chose', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = positionOf('battle.txt', '1776:saratoga', [
      'date 1777-09',
      'phase combat british',
      'unit british Albany 7 br',
      'unit american Albany 4 ca',
    ]);
    const tables = [];
    for (const card of ['frontal-assault', 'enfilade-left']) {
      await visitor.open(file, ['person', 'person']);
      await page.click('#hand-over');
      await visitor.click(viewOf(file), '26,19');
      await visitor.answer('no supply');
      await page.click('#confirm');
      await visitor.answer(`play ${card}`);
      await page.click('#hand-over');
      assert.match(await visitor.text('.kicker'), /American/);
      await page.waitForSelector('#odds .picks');
      // Each side has eight tactical cards.
      assert.equal(await page.locator('#odds .picks input').count(), 64);
      tables.push(await page.innerHTML('#odds'));

      // AR-48: these two cards break the battle off.
      await page.click('#odds label[title="Enfilade Left against Withdraw"]');
      assert.match(await visitor.text('#odds .results'), /^100\.0%\s*No effect/);
    }
    assert.equal(tables[0], tables[1]);
  });

  test('a hidden unit does not show in a march that is planned, and stops it short', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const pages = [];
    let view;
    for (const hex of ['1837', '1938']) {
      const file = positionOf(`hidden-${hex}.txt`, '1815:campaign+wellingtons-reputation', [
        'phase movement',
        'piece F2-2 at 1941',
        'piece F2-1 at 2440',
        'piece Ney at 1941',
        `piece A2-1 due 9 brussels hidden ${hex}`,
      ]);
      view = viewOf(file);
      await visitor.open(file);
      await visitor.click(view, '1941');
      await visitor.answer('move F2-2');
      await visitor.page.mouse.move(...(await visitor.pixelOf(view, '1937')));
      await visitor.page.waitForSelector('#map .route');
      pages.push(await visitor.markup());
    }
    assert.deepEqual(pages[0], pages[1]);

    await visitor.click(view, '1937');
    assert.deepEqual(await visitor.labelsWith(view, '.piece[data-side="1"]'), ['1938']);
    assert.match(await visitor.text('#log'), /Jérôme moves from 1941 to 1939\./);
  });
}
