// What the page gives to be read: cards, dice, the log, a piece's panel, odds and the rules.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { built } from './built.js';
import { positionOf, viewOf } from './command.js';
import { PHONE, Visitor } from './visitor.js';

/** Runs in the page. Whether each card's text is all on its card, and the card all on the screen. */
const canBeRead = (cards) =>
  cards.map((card) => {
    const [outer, hint] = [card, card.querySelector('.hint')].map((each) =>
      each.getBoundingClientRect(),
    );
    const corners = [
      [hint.left + 1, hint.top + 1],
      [hint.left + 1, hint.bottom - 3],
      [hint.right - 1, hint.top + 1],
    ];
    const isUncovered = corners.every((at) => card.contains(document.elementFromPoint(...at)));
    return hint.height > 10 && hint.bottom <= outer.bottom && isUncovered;
  });

export function testReading(site) {
  test('a phone shows the text of every card, and of the one that the enemy played', async (t) => {
    const visitor = await Visitor.arrive(site, t, PHONE);
    const file = positionOf('cards.txt', 'battle-cry:antietam', [
      'active confederate',
      'unit union infantry 12,8',
      'unit confederate artillery 12,0',
      'hand union leadership forced-march counter-attack probe-left',
      'hand confederate bombard bombard',
    ]);
    await visitor.open(file);
    assert.match(await visitor.text('.in-play'), /Bombard.*fires twice.*Confederate played/);
    assert.deepEqual(await visitor.page.$$eval('#hand .card', canBeRead), Array(5).fill(true));
    assert.equal(await visitor.text('.in-play + .rule'), 'BC-26');
    const tag = await visitor.page.locator('.in-play .player').boundingBox();
    assert.ok(
      tag.y + tag.height <= (await visitor.page.locator('.in-play + .rule').boundingBox()).y,
    );
    assert.match(await visitor.text('#log'), /plays Bombard\. BC-26.*fires twice/);
  });

  test('a phone shows all eight tactical cards, and the tray adds up every loss', async (t) => {
    const visitor = await Visitor.arrive(site, t, PHONE);
    const { page } = visitor;
    const file = positionOf('rout.txt', '1776:saratoga', [
      'date 1777-09',
      'phase combat british',
      'unit british Albany 60 br 1 art',
      'unit american Albany 9 ca',
    ]);
    await visitor.open(file, ['person', 'person']);
    await page.click('#hand-over');
    assert.deepEqual(await visitor.texts('#map .total'), ['Σ60']);
    await visitor.click(viewOf(file), '26,19');
    await visitor.answer('no supply');
    await page.click('#confirm');
    assert.deepEqual(await page.$$eval('#hand .card', canBeRead), Array(8).fill(true));
    await visitor.answer('play frontal-assault');
    await page.click('#hand-over');
    await visitor.answer('play withdraw');

    // AR-48, AR-51, AR-52: at 6-1, with 2 for the cards and 1 for the guns, every roll gives 0/E.
    assert.match(await visitor.text('#tray .toll'), /British 0American 9$/);
    assert.equal(await page.locator('#log .battle').count(), 1);
    const [tray, map] = [
      await page.locator('#tray').boundingBox(),
      await page.locator('#map').boundingBox(),
    ];
    assert.ok(tray.y >= map.y + map.height);
  });

  test('a shaken unit is not said to battle, and charge dice lead into the rulebook', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = positionOf('charge.txt', 'battle-cry:antietam+charges+retreat-rally', [
      'active union',
      'unit union infantry 13,5',
      'general union 13,5',
      'unit union infantry 9,7 shaken 1',
      'unit confederate infantry 12,4',
      'unit confederate infantry 24,0',
      'hand union assault-centre attack-left',
      'hand confederate rally bombard',
    ]);
    const view = viewOf(file);
    await visitor.open(file);
    await visitor.answer('play assault-centre');
    assert.deepEqual(await visitor.texts('#map .tags text'), ['9,7']);
    await page.hover('[data-answer="rally 9,7"]');
    assert.deepEqual(await visitor.texts('#map .beacons text'), ['9,7']);
    await visitor.answer('done');
    await page.mouse.move(...(await visitor.pixelOf(view, '9,7')));
    assert.equal(await visitor.text('#cell .pieces b'), 'Union infantry');
    assert.match(await visitor.text('#cell .pieces'), /shaken/);
    assert.doesNotMatch(await visitor.text('#cell .pieces'), /may battle/);

    await visitor.answer('done');
    await visitor.click(view, '13,5');
    await visitor.click(view, '12,4');
    await visitor.answer('charge-with-dice');
    await page.click('#confirm');
    await page.click('#tray [data-rule="BC-M32"]');
    assert.match(await visitor.text('#rule-text'), /^A charge die has the faces/);

    await page.click('#rule-text nav [data-rule="BC-M31"]');
    assert.equal(await visitor.text('#rule-title'), 'Rule BC-M31');
    await page.click('#rule-back');
    assert.equal(await visitor.text('#rule-title'), 'Rule BC-M32');
    await page.click('#rule-contents');
    await page.click('.contents :text("Line of sight")');
    assert.equal(await page.locator('#rule-text .entry > [data-rule="BC-54"]').count(), 1);
    await page.fill('#rule-search', 'SHARP shooter sabers');
    assert.equal((await visitor.texts('#rule-text .entry > .rule'))[0], 'BC-35');
    await page.fill('#rule-search', '<b>zeppelin');
    assert.equal(await visitor.text('#rule-title'), 'Nothing found for “<b>zeppelin”');
    await page.click('#rule :text("Close")');
    await page.click('#rules');
    assert.match(await visitor.text('#rule-title'), /^Battle Cry/);
  });

  test('a march is one line whose places light up, and a joint attack has the summary', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = positionOf('joint.txt', '1815:quatre-bras', [
      'phase movement',
      ...['F2-2 at 1943', 'F2-6 at 1940', 'Ney at 1940', 'A5-1 at 1938'].map((at) => `piece ${at}`),
    ]);
    const view = viewOf(file);
    const lit = () => visitor.labelsWith(view, '.beacons .beacon');
    await visitor.open(file);
    await visitor.click(view, '1943');
    await visitor.click(view, '1939');
    const march = page.locator('#log li', { hasText: 'Jérôme moves' });
    assert.match(await march.textContent(), /^Jérôme moves from 1943 to 1939\./);
    assert.equal(await march.getAttribute('data-initial'), 'F');

    await march.locator('.place').first().hover();
    assert.deepEqual(await visitor.texts('#map .beacons text'), ['1943']);
    await march.locator('.place').last().focus();
    assert.deepEqual(await lit(), ['1939']);
    await march.locator('.line').hover({ position: { x: 3, y: 6 } });
    assert.deepEqual(await lit(), ['1939', '1940', '1941', '1942', '1943']);

    await visitor.answer('done');
    await visitor.click(view, '1939');
    // W-41, W-44: a town shifts 16 against 6 from 2:1 to 1:1, where two rolls of six give DR.
    const row = page.locator('#odds .results li', { hasText: 'Allied: 1 unit retreats' });
    assert.equal(await row.getAttribute('data-fraction'), '1/3');
    await visitor.answer('done');
    assert.equal(await visitor.text('#confirm'), 'Declare the attack, and roll');
  });

  test('a roll that a variant tells in its own words is told once', async () => {
    const { passagesOf, passagesSince } = await built('play/story.js');
    const rolled = { type: 'rolled', step: 'pursuit', faces: '3', text: 'Rolled for pursuit: 3.' };
    const told = { type: 'pursuit', roll: 3, text: 'Foy rolls 3, and searches on.' };
    const story = (...news) =>
      passagesSince(passagesOf(news), news).flatMap(({ lines }) => lines.map(({ text }) => text));
    assert.deepEqual(story(rolled, told), [told.text]);
    assert.deepEqual(story(rolled, { type: 'turn', text: 'Turn 2.' }), [rolled.text, 'Turn 2.']);
  });
}
