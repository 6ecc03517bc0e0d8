// A slip of the hand never costs a turn.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { recordOf } from './built.js';
import { positionOf, viewOf } from './command.js';
import { hiddenStack, lastFigure } from './positions.js';
import { PHONE, Visitor } from './visitor.js';

/** The Union has played Probe left, and has one move to make. */
const lastMove = () =>
  recordOf('last-move.txt', 'battle-cry:antietam', 11, [
    ...['play probe-left', 'order 2,6', 'order 4,6'],
    ...['move 2,6', 'to 1,5', 'move 4,6'],
  ]);

/** Two French divisions can move, a third waits at Charleroi, and an enemy at Brussels. */
const arrivals = () =>
  positionOf('arrivals.txt', '1815:quatre-bras', [
    'turn 4',
    'phase movement',
    'piece F2-2 at 1944',
    'piece F2-1 at 1946',
    'piece F2-3 due 4 charleroi',
    'piece A5-1 at 1938',
    'piece A2-1 due 4 brussels',
  ]);

const DONE = '#answers [data-answer=done]';

/** What the page has asked of the player, and all that has happened. */
const progress = (visitor) => visitor.texts('#prompt, #log');

export function testSlips(site) {
  test('the last move can be undone until End turn, and outlasts a reload', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const view = viewOf(lastMove());
    const holds = async (label) =>
      (await visitor.labelsWith(view, '.piece[data-side="0"]')).includes(label);
    await visitor.open(lastMove());
    const hand = await visitor.texts('#hand button .name');

    await visitor.click(view, '5,7');
    assert.equal(await visitor.settle(), 'end-turn');
    assert.ok(await holds('5,7'));
    assert.deepEqual(
      await visitor.texts('#hand button .name'),
      hand,
      'the new card is not drawn yet',
    );
    await page.reload();
    assert.equal(await visitor.settle(), 'end-turn');
    assert.ok(await holds('5,7'));
    await page.click('#undo');
    assert.deepEqual([await holds('4,6'), await holds('5,7')], [true, false]);

    // From 3,5 the battery has a target, so the turn ends with a roll.
    await visitor.click(view, '3,5');
    for (let clicks = 0; clicks < 2 && !(await page.isVisible('#confirm')); clicks++) {
      const [target] = await visitor.labelsWith(view, '.sign.attack');
      await visitor.click(view, target ?? '3,5');
    }
    await page.click('#confirm');
    assert.equal(await visitor.settle(), 'end-turn');
    assert.ok(await page.isDisabled('#undo'));
    assert.doesNotMatch(await visitor.text('#log'), /Turn 2/);
    assert.equal(await visitor.text('#end-turn'), 'End turn');
    await visitor.endTurn();
    assert.equal(await visitor.turn(), 3);
  });

  test('a double click or a held key acts once, and two quick clicks apart act twice', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const view = viewOf(lastFigure());
    await visitor.open(lastFigure(), ['person', 'person']);
    await page.dblclick('#hand-over');
    await page.dblclick('[data-answer="play probe-centre"]');
    assert.equal(await visitor.text('#refusal'), '', 'no second card was clicked');

    // The system counts two clicks as a double one by the time between them.
    const [first, second] = [
      await visitor.pixelOf(view, '11,5'),
      await visitor.pixelOf(view, '2,6'),
    ];
    await page.mouse.dblclick(...first);
    assert.match(await visitor.text('#log'), /11,5 is ordered/);
    assert.equal(await visitor.text('#refusal'), '');
    await page.mouse.move(...second);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.match(await visitor.text('#refusal'), /section/);

    const ordering = await progress(visitor);
    await page.click(DONE);
    const once = await progress(visitor);
    assert.notDeepEqual(once, ordering);
    const hold = async (key) => {
      for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    };
    const slips = [
      () => page.dblclick(DONE),
      () => hold('d'),
      () => page.focus(DONE).then(() => hold('Enter')),
    ];
    for (const slip of slips) {
      await hold('u');
      assert.deepEqual(await progress(visitor), ordering);
      await slip();
      assert.deepEqual(await progress(visitor), once);
    }
  });

  test('a double tap ends one phase', async (t) => {
    const visitor = await Visitor.arrive(site, t, PHONE);
    const { page } = visitor;
    await visitor.open(hiddenStack('tap.txt', '3 ca'));
    await page.locator(DONE).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator(DONE).boundingBox();

    // The taps carry their own times, so a busy machine cannot part them.
    const fingers = await page.context().newCDPSession(page);
    const start = Date.now() / 1000 - 1;
    await page.evaluate(() =>
      addEventListener('mouseup', () => (window.taps = (window.taps ?? 0) + 1)),
    );
    for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints =
        type === 'touchStart' ? [{ x: x + width / 2 + at, y: y + height / 2 }] : [];
      await fingers.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: start + at * 0.06,
      });
    }
    await page.waitForFunction(() => window.taps === 2);
    // AR-14: forced marches follow movement.
    assert.equal((await visitor.savedView()).phase, 'march');
  });

  test('in 1815 one button stops a unit, and another, which warns, ends the phase', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const view = viewOf(arrivals());
    const look = () =>
      page.$eval(DONE, (button) => {
        const { left, right } = button.getBoundingClientRect();
        return { left, right, words: button.textContent, colour: getComputedStyle(button).color };
      });
    await visitor.open(arrivals());
    const ending = await look();
    assert.equal(ending.words, 'End movement');
    assert.match(await visitor.text('#done-note'), /1 reinforcement has not been brought on/);

    await visitor.click(view, '1944');
    await visitor.click(view, '1943');
    const stopping = await look();
    assert.match(stopping.words, /^Stop /);
    assert.ok(stopping.right <= ending.left);
    assert.notEqual(stopping.colour, ending.colour);
    await page.keyboard.press('d');
    assert.deepEqual(await look(), stopping, 'the key that ends a phase stops no piece');
    await page.keyboard.press('s');
    await page.keyboard.press('s');
    assert.equal((await look()).words, 'End movement');

    await visitor.answer('done');
    assert.equal(await visitor.settle(), 'end-turn');
    assert.match(await visitor.text('#arrivals'), /Brussels/);
    assert.ok(await page.isHidden('#arrivals'), "the enemy's arrivals wait for his turn");
  });

  test('a hidden unit is moved only after a question, from the map or from a button', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = positionOf('hidden.txt', '1815:campaign+wellingtons-reputation', [
      'active allied',
      'phase movement',
      'piece F2-2 at 1946',
      'piece A5-1 at 1940',
      'piece A2-1 due 9 brussels hidden 1938',
      'piece A2-2 due 9 brussels hidden 1837',
    ]);
    const view = viewOf(file);
    await visitor.open(file, ['greedy', 'person']);
    const before = await progress(visitor);

    await visitor.click(view, '1938');
    assert.match(await visitor.text('#question[open]'), /reveals all 2 hidden units/);
    await page.keyboard.press('Enter');
    assert.ok(await page.isHidden('#question'));
    assert.deepEqual(await progress(visitor), before);

    await page.click('#answers summary');
    await page.click('[data-answer="move A2-1"]');
    assert.deepEqual(await progress(visitor), before);
    await visitor.agree();
    assert.notDeepEqual(await progress(visitor), before);

    // Seed 3 draws a ten (W-O14). A click hides the unit that is asked about, and offers none that comes later.
    const dealt = recordOf('dealt.txt', '1815:quatre-bras+wellingtons-reputation', 3, []);
    await visitor.open(dealt, ['greedy', 'person']);
    await visitor.click(view, '1837');
    assert.ok(await page.isHidden('#chooser'));
    assert.match(await visitor.text('#log'), /is hidden at 1837/);
  });
}
