// The keyboard, the mouse on a large map, and fingers on a phone.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { labelsHeld, viewOf } from './command.js';
import { hiddenStack, lastFigure } from './positions.js';
import { PHONE, Visitor } from './visitor.js';

/** Where a cell is on the screen, and how far it is from the next. */
async function measure(visitor, view, [label, next]) {
  const [[x, y], [nextX]] = [await visitor.pixelOf(view, label), await visitor.pixelOf(view, next)];
  return { x, y, pitch: nextX - x };
}

function assertNear(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 1.5, `${actual} is not near ${expected}`);
}

export function testControls(site) {
  test('a turn is played from the keyboard', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const press = async (keys) => {
      for (const key of keys.split(' ')) await visitor.page.keyboard.press(key);
    };
    await visitor.open(lastFigure(), ['person', 'person']);
    await press('Tab Enter');
    const cards = await visitor.texts('#hand .name');
    await press(`${cards.indexOf('Probe centre') + 1}`);

    await press('n');
    assert.match(await visitor.text('#cell'), /^11,5/);
    await press('Enter d Enter Escape Enter ArrowLeft Enter');
    assert.deepEqual(labelsHeld(await visitor.savedView(), 0), ['12,8', '2,6', '9,5']);
    await press('u');
    assert.deepEqual(labelsHeld(await visitor.savedView(), 0), ['11,5', '12,8', '2,6']);

    await press('d n Enter Enter');
    assert.match(await visitor.text('#log'), /11,5 attacks the infantry at 10,4/);
  });

  test('a large map pans and zooms by mouse and by keyboard', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { mouse, keyboard } = visitor.page;
    const file = hiddenStack('map.txt', '3 ca');
    const view = viewOf(file);
    const look = () => measure(visitor, view, ['26,19', '27,19']);
    await visitor.open(file);

    const start = await look();
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(start.x + 60, start.y - 40, { steps: 2 });
    await mouse.up();
    const dragged = await look();
    assertNear(dragged.x, start.x + 60);
    assertNear(dragged.y, start.y - 40);
    assert.equal(await visitor.page.locator('#back').count(), 0, 'a drag is no click');

    const before = await visitor.page.getAttribute('#map svg > g', 'transform');
    await mouse.wheel(0, -200);
    await visitor.page.waitForSelector(`#map svg > g:not([transform="${before}"])`);
    const zoomed = await look();
    assert.ok(zoomed.pitch > 1.3 * start.pitch);
    assertNear(zoomed.x, dragged.x);

    await keyboard.press('Shift+ArrowRight');
    assert.ok((await look()).x < zoomed.x - 100);
    await keyboard.press('-');
    assert.ok((await look()).pitch < zoomed.pitch);
  });

  test('a phone shows the whole page, and takes taps and pinches', async (t) => {
    const visitor = await Visitor.arrive(site, t, PHONE);
    const { page } = visitor;
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    const view = viewOf(lastFigure());
    await visitor.enter();
    assert.equal(await width(), PHONE.viewport.width);
    await visitor.open(lastFigure());
    assert.equal(await width(), PHONE.viewport.width);

    await page.tap('[data-answer="play probe-centre"]');
    const start = await measure(visitor, view, ['11,5', '13,5']);
    await page.touchscreen.tap(start.x, start.y);
    await page.waitForSelector('#log :text("11,5 is ordered")');
    const flash = await page.$eval(
      '#map .board',
      (map) => getComputedStyle(map).webkitTapHighlightColor,
    );
    assert.equal(flash, 'rgba(0, 0, 0, 0)');

    const fingers = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) =>
      fingers.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ id, x: start.x + offset, y: start.y })),
      });
    const before = await page.getAttribute('#map svg > g', 'transform');
    await touch('touchStart', -30, 30);
    await touch('touchMove', -60, 60);
    await touch('touchEnd');
    await page.waitForSelector(`#map svg > g:not([transform="${before}"])`);
    assertNear((await measure(visitor, view, ['11,5', '13,5'])).pitch, 2 * start.pitch);
  });
}
