// Giving one order: where a piece may go, the odds, marches, refusals and undo.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { labelsHeld, positionOf, viewOf } from './command.js';
import { hiddenStack, lastFigure, twoFights } from './positions.js';
import { Visitor } from './visitor.js';

/** The fractions of the rows of odds whose words match. */
async function chancesOf({ page }, words) {
  await page.waitForSelector('#odds .results');
  const rows = page.locator('#odds .results li', { hasText: words });
  return rows.evaluateAll((all) => all.map((row) => row.dataset.fraction));
}

export function testOrders(site) {
  test('a unit shows where it may go and the exact odds, and no die is cast before consent', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const view = viewOf(lastFigure());
    await visitor.open(lastFigure());
    await visitor.answer('play probe-centre');

    // BC-23: the battery is outside the card's section.
    await visitor.click(view, '2,6');
    assert.match(await visitor.text('#refusal'), /section.*BC-\d+/);
    await visitor.click(view, '11,5');
    await visitor.answer('done');

    // BC-8, BC-38: infantry goes one hex, or stays, but never into the enemy's.
    await visitor.click(view, '11,5');
    const open = ['10,6', '11,5', '12,4', '12,6', '13,5', '9,5'];
    assert.deepEqual(await visitor.labelsWith(view, '.sign.go'), open);
    await page.click('#back');
    await visitor.answer('done');

    await visitor.click(view, '11,5');
    assert.deepEqual(await visitor.texts('#map .sign.attack text'), ['4 dice']);
    await visitor.click(view, '10,4');
    // BC-46, BC-50: four dice, each of which hits infantry on three faces of six.
    assert.deepEqual(await chancesOf(visitor, 'eliminated'), ['15/16']);
    assert.equal(await page.locator('#log .die').count(), 0);

    await page.click('#confirm');
    await visitor.settle();
    assert.equal(await page.locator('#log .dice').first().locator('.die').count(), 4);
    await page.locator('#log [data-rule="BC-46"]').first().click();
    assert.match(await visitor.text('#rule[open]'), /Base dice depend on distance/);
    assert.deepEqual((await visitor.texts('#rule td')).slice(0, 3), ['Infantry', '4', '3']);
  });

  test('the odds of a fight are given by its outcome', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const file = twoFights();
    await visitor.open(file);
    await visitor.click(viewOf(file), 'j4');
    // TB-63, TB-71: one die each, so six rolls of 36 tie, and five have Blue lose by one.
    assert.deepEqual(await chancesOf(visitor, 'No effect'), ['1/6']);
    assert.deepEqual(await chancesOf(visitor, 'Blue: 1 unit pushed back'), ['5/36']);
    // Each side wins in 15 of them.
    assert.match(await visitor.text('#odds .sides'), /Red\s*41\.7%.*Blue\s*41\.7%/s);
  });

  test('a fight that leaves no choice waits for its odds to be seen', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = twoFights();
    await visitor.open(file, ['person', 'person']);
    await visitor.click(viewOf(file), 'j4');
    await page.click('#confirm');
    await visitor.settle();

    assert.equal(await visitor.text('#prompt h2'), 'This attack must be made.');
    assert.deepEqual(await chancesOf(visitor, 'No effect'), ['1/6']);
    assert.match(await visitor.text('#log'), /j[45]/);
    assert.doesNotMatch(await visitor.text('#log'), /m[45]/);
    await page.click('#confirm');
    assert.match(await visitor.text('#log'), /m[45]/);
    await visitor.endTurn();
    await visitor.sees(await visitor.savedView());
  });

  test('a unit is faced by a click on the hex that it is to face', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const file = positionOf('facing.txt', 'battle-cry:antietam+facing', [
      'active union',
      'unit union infantry 11,7',
      'unit confederate infantry 12,0',
      'hand union assault-centre attack-left',
      'hand confederate rally bombard',
    ]);
    const view = viewOf(file);
    await visitor.open(file);
    await visitor.answer('play assault-centre');
    await visitor.click(view, '11,7');
    await visitor.click(view, '11,7');
    const around = ['10,6', '10,8', '12,6', '12,8', '13,7', '9,7'];
    assert.deepEqual(await visitor.labelsWith(view, '.sign.go'), around);
    await visitor.click(view, '13,7');
    assert.match(await visitor.text('#log'), /at 11,7 turns to face east\./);
  });

  test('in the 2010 edition the defender plays Fight Back, out of turn', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const file = positionOf('fight-back.txt', 'battle-cry:antietam+edition-2010', [
      'active union',
      'unit union infantry 13,5',
      'unit confederate infantry 12,4 id 22',
      'marker entrenchment 12,4 se sw',
      'hand union probe-right rally scout-centre',
      'hand confederate fight-back scout-left battle-cry bombard bombard',
      'played attack-centre',
      'step end-turn union',
      'step battle union',
      'step edition-2010/fight-back confederate 22 69 0',
    ]);
    await visitor.open(file, ['greedy', 'person']);
    await visitor.answer('play fight-back');

    // BC-N12, BC-46, BC-60: four dice less two for the buildings, so two hits have 1 chance in 4.
    assert.deepEqual(await chancesOf(visitor, '2 figures lost'), ['1/4']);
    await visitor.page.click('#confirm');
    await visitor.settle();
    assert.match(await visitor.text('#log'), /Confederate infantry at 12,4 attacks .* with 2 dice/);
  });

  test('in 1815 one click marches many hexes, and one undo takes it back', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const file = positionOf('march.txt', '1815:quatre-bras', [
      'phase movement',
      'piece F2-2 at 1944',
      'piece F2-1 at 1946',
      'piece A5-1 at 1938',
    ]);
    const view = viewOf(file);
    await visitor.open(file);
    await visitor.click(view, '1944');
    await visitor.click(view, '1941');
    assert.deepEqual(labelsHeld(await visitor.savedView(), 0), ['1941', '1946']);
    assert.match(await visitor.text('#log'), /Jérôme moves from Frasnes to 1941\./);
    await visitor.page.click('#undo');
    assert.deepEqual(labelsHeld(await visitor.savedView(), 0), ['1944', '1946']);

    await visitor.click(view, '1944');
    await visitor.click(view, '1939');
    await visitor.answer('done');
    // W-41, W-44: a town shifts 16 against 6 from 2:1 to 1:1, whose rolls give AL AR AR EX DR DR.
    await visitor.page.waitForSelector('#confirm');
    for (const [words, chance] of [
      ['French: 1 step lost, 1 unit retreats', '1/6'],
      ['French: 1 unit retreats', '1/3'],
      ['Allied: 1 step lost', '1/6'],
      ['Allied: 1 unit retreats', '1/3'],
    ]) {
      assert.deepEqual(await chancesOf(visitor, words), [chance]);
    }
  });

  test('in 1776 one click marches a whole stack, and a far hex is refused', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const file = hiddenStack('stack.txt', '3 ca');
    const view = viewOf(file);
    const town = (name) => view.cells.find((cell) => cell.name === name).label;
    await visitor.open(file);
    await visitor.click(view, town('Saratoga'));
    assert.match(await visitor.text('.split'), /British regulars/);
    await visitor.click(view, town('Hartford'));
    assert.match(await visitor.text('#refusal'), /Hartford is out of reach/);
    await visitor.click(view, town('Johnstown'));
    assert.deepEqual(labelsHeld(await visitor.savedView(), 0), [town('Johnstown')]);
  });

  test('in 1776 troops at sea are listed, and can be landed', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const file = positionOf('afloat.txt', '1776:saratoga', [
      'date 1777-09',
      'phase sea british',
      'unit british sea-zone 3 6 br',
      'unit american Albany 3 ca',
    ]);
    const view = viewOf(file);
    const newport = view.cells.find((cell) => cell.name === 'Newport').label;
    await visitor.open(file);
    assert.match(await visitor.text('body'), /British at sea\s*6 British regulars in zone 3/);
    await visitor.answer('select zone 3');
    await visitor.answer('all');
    await visitor.click(view, newport);
    assert.deepEqual(labelsHeld(await visitor.savedView(), 0), [newport]);
  });
}
