// Second thoughts and stray clicks, while an order is being given.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { positionOf, viewOf } from './command.js';
import { hiddenStack, threeOrders, twoFights } from './positions.js';
import { Visitor } from './visitor.js';

/** The labels of the cells whose pieces have a mark. */
const labelsMarked = ({ pieces, cells }, mark) =>
  pieces
    .filter(({ marks }) => marks.includes(mark))
    .map(({ cell }) => cells[cell].label)
    .sort();

/** Two French divisions and a battery face one Allied brigade, and a third division another. */
const twoAttacks = () =>
  positionOf('two-attacks.txt', '1815:quatre-bras', [
    'phase combat',
    'piece F2-1 at 1941',
    'piece F2-2 at 1840',
    'piece F2-6 at 1942',
    'piece F2-3 at 2444',
    'piece Ney at 2042',
    'piece A5-1 at 1940',
    'piece A5-2 at 2443',
  ]);

export function testSecondThoughts(site) {
  test('a second click takes back one order, or one aim, and no other', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const view = viewOf(threeOrders());
    const orderedAfter = async (...cells) => {
      for (const cell of cells) await visitor.click(view, cell);
      return labelsMarked(await visitor.savedView(), 'ordered');
    };
    await visitor.open(threeOrders());
    await visitor.answer('play attack-centre');
    assert.deepEqual(await orderedAfter('10,6', '12,6', '10,6'), ['12,6']);
    for (const cell of ['10,6', '14,6']) await visitor.click(view, cell);
    assert.match(await visitor.text('#cell .offer'), /^Take back/);
    assert.deepEqual(await orderedAfter('14,6'), ['10,6', '12,6']);
    // With every order given, the first click takes a unit in hand.
    assert.deepEqual(await orderedAfter('14,6', '12,6'), ['10,6', '12,6', '14,6']);
    assert.deepEqual(await orderedAfter('12,6'), ['10,6', '14,6']);
    await page.click('#undo');
    assert.deepEqual(await orderedAfter(), ['10,6']);

    await orderedAfter('12,6', '14,6', '15,5', '9,5', '11,5', '8,4', '16,4', '9,5');
    assert.deepEqual(await visitor.labelsWith(view, '.sign.attack.chosen'), ['16,4']);
    assert.equal(await page.locator('#log .die').count(), 0);
  });

  test('in 1815 a click takes one unit out of an attack, and drops no other', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const view = viewOf(twoAttacks());
    const arrowsAfter = async (...cells) => {
      for (const cell of cells) await visitor.click(view, cell);
      return visitor.page.locator('#map .arrow.shot').count();
    };
    await visitor.open(twoAttacks());
    assert.match(await visitor.text('#prompt h2'), /must/);
    assert.equal(await arrowsAfter('1940', '1942', '1941'), 3);
    assert.equal(await arrowsAfter('1942'), 2);
    assert.deepEqual(await visitor.labelsWith(view, '.sign.pick'), ['1942']);
    assert.equal(await arrowsAfter('1940'), 2);
    assert.match(await visitor.text('#refusal'), /W-35/);

    // W-36, W-37: a unit that is next to the enemy has to stay in.
    assert.equal(await arrowsAfter('1942', '1840'), 3);
    assert.match(await visitor.text('#refusal'), /must attack.*W-37/);

    // A click on the next enemy closes this attack, with all who are in it.
    assert.equal(await arrowsAfter('2443'), 4);
    await visitor.answer('done');
    const { attacks } = (await visitor.savedView()).details;
    assert.deepEqual(attacks.map(({ attackers }) => attackers.length).sort(), [1, 3]);
  });

  test('hidden units are not shown until their owner has been asked', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = positionOf('ambush.txt', '1815:campaign+wellingtons-reputation', [
      'active allied',
      'phase movement',
      'piece F2-2 at 1944',
      'piece A2-1 due 9 brussels hidden 1938',
      'piece A2-2 due 9 brussels hidden 1938',
      'piece A2-3 due 9 brussels hidden 1837',
    ]);
    const view = viewOf(file, '--viewer', 'referee');
    const hidden = async () => labelsMarked(await visitor.savedView(), 'hidden').length;
    await visitor.open(file, ['greedy', 'person']);

    // One unit, and then a stack, which is asked about when it is sent somewhere.
    for (const cells of [['1837'], ['1938', '1936']]) {
      for (const cell of cells) await visitor.click(view, cell);
      assert.match(await visitor.text('dialog[open]'), /hidden/);
      await page.keyboard.press('Escape');
      assert.doesNotMatch(await visitor.text('#log'), /appears/);
      assert.equal(await hidden(), 3);
    }
    await visitor.click(view, '1936');
    await visitor.agree();
    assert.equal(await hidden(), 0);
    assert.deepEqual(await visitor.labelsWith(view, '.piece[data-side="1"]'), ['1837', '1936']);
  });

  test("buttons, hover lines and refusals are in the library's words, in every game", async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const games = [
      [threeOrders(), '4,6', ['play attack-centre']],
      [twoFights(), 'k7', []],
      [twoAttacks(), '2142', []],
      [hiddenStack('words.txt', '3 ca'), '27,19', []],
    ];
    for (const [file, empty, answers] of games) {
      await visitor.open(file);
      await visitor.click(viewOf(file), empty);
      assert.equal(await page.locator('#refusal [data-rule]').count(), 1, 'a rule is cited');

      for (const text of answers) await visitor.answer(text);
      const view = await visitor.savedView('0');
      const placed = view.legal.filter(({ cell }) => cell !== undefined);
      for (const { text, label } of placed)
        assert.equal(await visitor.text(`#answers [data-answer="${text}"] b`), label);
      const [{ cell, label }] = placed;
      await page.mouse.move(...(await visitor.pixelOf(view, view.cells[cell].label)));
      assert.ok((await visitor.text('#cell .offer')).startsWith(label));
    }
  });
}
