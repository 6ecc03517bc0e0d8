// Orders in few clicks: a Battle Cry turn, stacks, brigades, split forces and long marches.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { fileOf, labelsHeld, positionOf, viewOf } from './command.js';
import { threeOrders } from './positions.js';
import { Visitor } from './visitor.js';

/** Every die hits, and both Union units stand next to the infantry. */
const SURE_SHOTS = `wargame scenario 1
game battle-cry
name sure-shots
title "Sure shots"
board columns 4 rows 3 sections 0 6
die battle sabers sabers
deck assault-centre 12
south union
first union
hand-size union 2
hand-size confederate 2
victory union 2
victory confederate 2
unit union infantry 1,1
unit union infantry 3,1
unit confederate infantry 2,0
unit confederate infantry 4,0
`;

/** Each named piece's cell. */
const placesOf = ({ pieces, cells }, ...names) =>
  names.map((name) => cells[pieces.find((piece) => piece.name === name).cell].label);

/** How many of each kind are in a cell. */
function forceAt({ pieces, cells }, label) {
  const force = {};
  for (const { cell, kind, strength } of pieces)
    if (cells[cell]?.label === label) force[kind] = (force[kind] ?? 0) + strength;
  return force;
}

const townsOf = (view) => (name) => view.cells.find((cell) => cell.name === name).label;

export function testShortcuts(site) {
  test('three units are ordered, move and attack in 12 clicks, and only a button rolls', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const view = viewOf(threeOrders());
    await visitor.open(threeOrders(), ['person', 'greedy']);
    await page.evaluate(() => {
      globalThis.clicks = 0;
      addEventListener('click', () => globalThis.clicks++, { capture: true });
    });

    await visitor.answer('play attack-centre');
    for (const cell of ['10,6', '12,6', '14,6', '15,5', '9,5', '11,5', '8,4', '12,4', '16,4'])
      await visitor.click(view, cell);
    assert.equal(await page.locator('.aims li').count(), 3);
    assert.equal(await page.locator('#log .die').count(), 0);
    await page.click('#confirm');
    assert.equal(await visitor.settle(), 'end-turn');

    // BC-46: each is infantry next to its target, in the open.
    assert.equal(await page.locator('#log .die').count(), 3 * 4);
    assert.deepEqual(await visitor.labelsWith(view, '.piece[data-side="0"]'), [
      '11,5',
      '15,5',
      '9,5',
    ]);
    await visitor.endTurn();
    assert.ok((await visitor.turn()) > view.turn);
    assert.equal(await page.evaluate(() => globalThis.clicks), 12);
  });

  test('an attack that was aimed at a unit that has gone is not rolled', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = fileOf('sure-shots.txt', SURE_SHOTS);
    const view = viewOf(file);
    await visitor.open(file);
    await visitor.answer('done');
    for (let click = 0; click < 3; click++) await visitor.click(view, '2,0');
    assert.equal(await page.locator('.aims li').count(), 2);
    await page.click('#confirm');
    assert.equal(await visitor.settle(), 'person');
    // BC-46: the first unit's four dice are enough, so the second may aim again.
    assert.equal(await page.locator('#log .die').count(), 4);
    assert.deepEqual(await visitor.labelsWith(view, '.sign.attack'), ['4,0']);
  });

  test('an 1815 stack moves as one order, as far as each piece can go', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const names = ['F2-1', 'F2-4', 'F2-5'];
    const file = positionOf('stack-1815.txt', '1815:quatre-bras', [
      'phase movement',
      ...[...names, 'Ney'].map((name) => `piece ${name} at 1944`),
      'piece A5-1 at 1108',
    ]);
    const view = viewOf(file);
    const places = async () => placesOf(await visitor.savedView(), ...names, 'Ney');
    await visitor.open(file);
    await visitor.click(view, '1944');
    await visitor.click(view, '1941');
    assert.deepEqual(await places(), ['1941', '1941', '1941', '1941']);
    await visitor.page.click('#undo');
    assert.deepEqual(await places(), ['1944', '1944', '1944', '1944']);

    // W-23: nine hexes of road are too many for infantry.
    await visitor.click(view, '1944');
    await visitor.page.click('#zoom-all');
    assert.ok((await visitor.labelsWith(view, '.sign.partial')).includes('1935'));
    await visitor.click(view, '1935');
    assert.deepEqual(await places(), ['1944', '1944', '1935', '1935']);

    await visitor.click(view, '1944');
    await visitor.answer('move F2-4');
    await visitor.click(view, '1942');
    assert.deepEqual(await places(), ['1944', '1942', '1935', '1935']);
  });

  test('two TravelBattle units in one cell move together', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const file = positionOf('pair.txt', 'travelbattle:crossroads', [
      'active red',
      'phase move',
      ...['j3', 'j3', 'm3'].map((cell) => `unit red line ${cell}`),
      'unit blue line j9',
    ]);
    const view = viewOf(file);
    await visitor.open(file);
    for (const cell of ['j3', 'j4']) await visitor.click(view, cell);
    assert.deepEqual(await visitor.labelsWith(view, '.piece[data-side="0"]'), ['j4', 'm3']);
  });

  test('a TravelBattle brigade is set up by one click, or piece by piece', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    await visitor.choose('travelbattle', 'pitched-battle');
    await visitor.begin();
    for (const text of ['edge 1', 'done']) {
      await visitor.answer(text);
      await visitor.endTurn();
    }
    const view = await visitor.savedView();
    const ofBrigade = ({ pieces }, number) =>
      pieces.filter(({ side, brigade }) => side === 0 && brigade === number);
    const placed = (shown, number) => ofBrigade(shown, number).filter(({ cell }) => cell !== null);

    await visitor.click(view, 'c1');
    await visitor.endTurn();
    const first = await visitor.savedView();
    assert.equal(placed(first, 1).length, ofBrigade(view, 1).length);
    assert.ok(labelsHeld(first, 0).includes('c1'));

    await visitor.answer('deploy 3');
    await visitor.answer('one by one');
    await visitor.click(view, 'p1');
    assert.equal(placed(await visitor.savedView(), 3).length, 1);
    await visitor.answer('set up');
    await visitor.endTurn();
    assert.equal(placed(await visitor.savedView(), 3).length, ofBrigade(view, 3).length);
  });

  test('a 1776 force is split with steppers', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = positionOf('split.txt', '1776:saratoga', [
      'date 1777-09',
      'phase move british',
      'unit british Saratoga 22 br 2 art 1 sup',
      'unit british Ticonderoga 1 br',
      'unit american Boston 3 ca',
    ]);
    const view = viewOf(file);
    const town = townsOf(view);
    await visitor.open(file);
    await visitor.click(view, town('Saratoga'));
    assert.equal(await page.locator('.split .stepper').count(), 3);
    assert.equal(await page.locator('[data-answer^="count"], [data-answer^="pick"]').count(), 0);

    await visitor.answer('all');
    await page.dblclick('#group-0-fewer');
    assert.equal(await page.inputValue('#group-0-number'), '20');
    await page.fill('#group-0-number', '18');
    await page.keyboard.press('Enter');
    await page.click('#group-1-fewer');

    // Another stack is not taken up at the cost of this one's split, unless the player agrees.
    await visitor.click(view, town('Ticonderoga'));
    await page.click('#chooser [data-answer^="select"]');
    assert.match(await visitor.text('dialog[open]'), /will be dropped/);
    await page.keyboard.press('Escape');

    await visitor.click(view, town('Albany'));
    const moved = await visitor.savedView();
    assert.deepEqual(forceAt(moved, town('Albany')), { br: 18, art: 1, sup: 1 });
    assert.deepEqual(forceAt(moved, town('Saratoga')), { br: 4, art: 1 });
  });

  test('a run of numbers is one stepper', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = positionOf('away.txt', '1815:campaign+off-board-movement', [
      'phase movement',
      'piece F2-1 at 1660',
      'piece A5-1 at 1938',
    ]);
    await visitor.open(file);
    await visitor.click(viewOf(file), '1660');
    await visitor.answer('leave');
    await page.click('#zoom-all');
    await visitor.click(viewOf(file), '1660');

    // W-O3: a group may wait up to six turns.
    assert.equal(await page.locator('[data-answer^="wait"]').count(), 1);
    for (let press = 0; press < 8; press++) await page.click('#run-more', { force: true });
    await visitor.answer('wait 6');
    assert.equal(await page.locator('.stepper').count(), 0);
  });

  test('under einhorn a march goes all the way, with one offer to screen', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const file = positionOf('einhorn.txt', '1776:saratoga+einhorn', [
      'date 1777-09',
      'phase move british',
      'unit british Ticonderoga 7 br',
      'unit american Boston 3 ca',
    ]);
    const view = viewOf(file);
    const town = townsOf(view);
    await visitor.open(file);
    await visitor.click(view, town('Ticonderoga'));
    await visitor.click(view, town('Saratoga'));
    const marched = await visitor.savedView();
    assert.deepEqual(labelsHeld(marched, 0), [town('Saratoga')]);
    assert.match(marched.step, /screen/);
    await visitor.answer('done');
    assert.doesNotMatch((await visitor.savedView()).step, /screen/);
  });
}
