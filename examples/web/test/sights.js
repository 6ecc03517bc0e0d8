// What the map shows: which way up it is, where the camera looks, stacks and arrivals.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { positionOf, viewOf } from './command.js';
import { PHONE, Visitor } from './visitor.js';

/** Runs in the page. How each text is drawn: its height in pixels, and whether it is upright. */
const letteringOf = (texts) =>
  texts.map((text) => {
    const { a, d } = text.getScreenCTM();
    return { pixels: parseFloat(getComputedStyle(text).fontSize) * d, isUpright: a > 0 && d > 0 };
  });

async function assertLegible({ page }, leastPixels) {
  const all = await page.$$eval('#map .piece .counter > text', letteringOf);
  assert.ok(all.length > 0);
  for (const { pixels, isUpright } of all)
    assert.ok(isUpright && pixels >= leastPixels, `lettering of ${pixels} pixels`);
}

async function assertInSight(visitor, view, ...labels) {
  for (const label of labels)
    assert.ok((await visitor.locate(view, label)).isInSight, `${label} is out of sight`);
}

export function testSights(site) {
  test('the board turns for the far player, and his left is on the left', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const file = positionOf('north.txt', 'battle-cry:antietam', [
      'active confederate',
      'unit union infantry 12,8',
      ...['2,0', '20,0', '22,0'].map((cell) => `unit confederate infantry ${cell}`),
      'hand union rally bombard',
      'hand confederate skirmish-left attack-right',
    ]);
    const view = viewOf(file);
    await visitor.open(file, ['greedy', 'person']);
    const [own, enemy] = [await visitor.locate(view, '22,0'), await visitor.locate(view, '12,8')];
    assert.ok(own.y > enemy.y);

    // BC-7: North's left is east.
    const card = visitor.page.locator('[data-answer="play skirmish-left"]');
    const [face, section] = [
      await card.boundingBox(),
      await card.locator('.ordered').boundingBox(),
    ];
    assert.ok(section.x + section.width < face.x + face.width / 2);
    await visitor.answer('play skirmish-left');
    assert.deepEqual(await visitor.labelsWith(view, '.sign.pick'), ['20,0', '22,0']);
    assert.ok(own.x < enemy.x);

    await visitor.page.mouse.move(...(await visitor.pixelOf(view, '22,0')));
    await visitor.page.focus('#map');
    await visitor.page.keyboard.press('ArrowRight');
    assert.match(await visitor.text('#cell'), /^20,0/);
  });

  test('TravelBattle turns for Blue on a phone, with upright counters that can be read', async (t) => {
    const visitor = await Visitor.arrive(site, t, PHONE);
    const file = positionOf('blue.txt', 'travelbattle:crossroads', [
      'active blue',
      'phase move',
      'unit red line r2',
      ...['r9', 'r9', 's9'].map((cell) => `unit blue line ${cell}`),
    ]);
    const view = viewOf(file);
    await visitor.open(file, ['greedy', 'person']);
    await assertInSight(visitor, view, 'r2', 'r9');
    assert.ok((await visitor.locate(view, 'r9')).y > (await visitor.locate(view, 'r2')).y);
    await assertLegible(visitor, 7);
    assert.deepEqual(await visitor.texts('#map .total'), ['×2']);
  });

  test('a campaign opens on the front, announces arrivals, and stays where it is panned', async (t) => {
    const visitor = await Visitor.arrive(site, t, PHONE);
    const { page } = visitor;
    const file = positionOf('arrivals.txt', '1815:quatre-bras', [
      'turn 4',
      'phase movement',
      ...['F2-1', 'F2-4'].map((unit) => `piece ${unit} at 1942`),
      'piece F2-5 at 1955',
      'piece A5-1 at 1938',
      ...['FC-6', 'FC-7', 'FC-8'].map((unit) => `piece ${unit} due 4 charleroi`),
      'piece F1-3 due 5 charleroi',
    ]);
    const view = viewOf(file);
    await visitor.open(file);
    await assertInSight(visitor, view, '1942', '1938');
    await assertLegible(visitor, 9);

    const stack = view.pieces.filter(({ cell }) => view.cells[cell]?.label === '1942');
    assert.deepEqual(await visitor.texts(`#map .total[data-cell="${stack[0].cell}"]`), [
      `Σ${stack[0].strength + stack[1].strength}`,
    ]);
    await page.mouse.move(...(await visitor.pixelOf(view, '1942')));
    const [left, right] = await page.$$eval('#map .spread .blank', (all) =>
      all.map((each) => each.getBoundingClientRect().toJSON()),
    );
    assert.ok(left.right < right.left);
    await page.touchscreen.tap(...(await visitor.pixelOf(view, '1942')));
    await page.waitForSelector('#back');
    assert.equal(await page.locator('#map .spread .blank').count(), 0, 'its ways out are in sight');
    await page.tap('#back');

    assert.match(await visitor.text('#arrivals'), /Charleroi.*L'Héritier, Roussel, Kellermann/);
    assert.equal(await page.locator('#arrivals .counter').count(), 3);
    assert.equal(await page.locator('#map .arrival').count(), 3);
    assert.deepEqual(await visitor.labelsWith(view, '.arrival'), ['1660']);
    await page.tap('#arrivals .place');
    await assertInSight(visitor, view, '1660');
    assert.deepEqual(await visitor.labelsWith(view, '.beacons .beacon'), ['1660']);

    await page.mouse.click(...(await visitor.pixelOf(view, '1955')));
    await visitor.drag(-60, 0);
    const next = await visitor.pixelOf(view, '1954');
    await page.mouse.click(...next);
    await visitor.answer('done');
    assert.match(await visitor.text('#log'), /Piré moves from 1955 to 1954/);
    assert.deepEqual(await visitor.pixelOf(view, '1954'), next);
  });

  test('the camera goes to a battle, and the dice lie beside the map', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    // W-32: the Allied unit must attack, far from where most of the armies face each other.
    const file = positionOf('far-battle.txt', '1815:quatre-bras', [
      'active allied',
      'phase combat',
      ...['F2-1 at 1942', 'F2-4 at 2042', 'A5-2 at 1938', 'A5-3 at 2038'].map(
        (at) => `piece ${at}`,
      ),
      ...['F2-2 at 1911', 'A5-1 at 1910', 'AN-1 at 1910', 'Wellington at 1909'].map(
        (at) => `piece ${at}`,
      ),
    ]);
    await visitor.open(file);
    assert.equal(await page.locator('#log .battle .die').count(), 1);
    await assertInSight(visitor, viewOf(file), '1911', '1910');
    const [die, map] = [
      await page.locator('#tray .die').first().boundingBox(),
      await page.locator('#map').boundingBox(),
    ];
    assert.ok(die.x > map.x + map.width);
  });
}
