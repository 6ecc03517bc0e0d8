// Files that pass between the page and the command, bad files, and reloads.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { fileOf, pathOf, viewOf, wargame } from './command.js';
import { lastFigure } from './positions.js';
import { Visitor } from './visitor.js';

const MARKUP = '<img src=x onerror=alert(1)> &amp; <b>';

const MARKED_UP = `wargame scenario 1
game 1815
name markup
title "${MARKUP} title"
include tables
map 6 6
turns 1 3
place 0303 "${MARKUP}"
unit <i>&lt; french infantry 10 name "${MARKUP}" at 0303
leader Ney french radius 6 at 0304
unit </svg> prussian infantry 6 at 0601
`;

export function testFiles(site) {
  test('a record goes from the command to the page and back, and outlives bad files and a reload', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const [whole, position] = [pathOf('whole.txt'), pathOf('position.txt')];
    wargame(
      'play',
      'battle-cry:shiloh',
      '--players',
      'greedy,greedy',
      '--seed',
      '5',
      '--save',
      whole,
    );
    const windows = `\ufeff${readFileSync(whole, 'utf8').replaceAll('\n', '\r\n')}`;
    await visitor.beginFile(fileOf('windows.txt', windows));
    await visitor.sees(viewOf(whole));
    assert.equal(
      readFileSync(await visitor.save('again.txt'), 'utf8').replace(/^tag page-seats .*\n/m, ''),
      readFileSync(whole, 'utf8'),
    );

    wargame('show', whole, '--at', '40', '--save', position);
    await visitor.beginFile(position);
    await visitor.playUntil(viewOf(position).turn + 2);
    const saved = readFileSync(await visitor.save('played.txt'), 'utf8');
    wargame('replay', pathOf('played.txt'));

    const faults = [
      [
        'wargame position 1\nrules battle-cry\nunit union dragon 12,4\n',
        /Line 3, column 12: .*dragon/,
      ],
      ['wargame record 99\n', /99/],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), /Line 1/],
    ];
    for (const [text, message] of faults) {
      await visitor.pickFile(fileOf('bad.txt', text));
      assert.match(await visitor.text('#notice[open]'), message);
      await page.keyboard.press('Escape');
    }

    await page.reload();
    await visitor.settle();
    await visitor.sees(viewOf(pathOf('played.txt')));
    assert.equal(readFileSync(await visitor.save('reloaded.txt'), 'utf8'), saved);
  });

  test("a player's own file opens as a replay of what he saw, and the page writes one", async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const game = pathOf('secret.txt');
    wargame('play', 'battle-cry', '--players', 'greedy,greedy', '--seed', '5', '--save', game);
    const own = fileOf('own.txt', wargame('export', game, '--for', 'confederate', '--at', '80'));
    await visitor.pickFile(own);
    await page.waitForSelector('#setup-problem:text("is a guess")');
    await page.click('#begin');
    await visitor.sees(viewOf(game, '--at', '80', '--viewer', 'confederate'));
    await page.click('#replay-first');
    await visitor.sees(viewOf(game, '--at', '0', '--viewer', 'confederate'));

    await visitor.open(game, ['greedy', 'person']);
    await page.click('#more');
    const started = page.waitForEvent('download');
    await page.click('#export');
    await (await started).saveAs(own);
    assert.equal(readFileSync(own, 'utf8'), wargame('export', game, '--for', 'confederate'));
  });

  test('the game in progress lasts until another is begun, and may be resigned', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    await visitor.open(lastFigure());
    await visitor.answer('play probe-centre');
    await visitor.page.click('#new');
    await visitor.page.click('#continue');
    assert.equal((await visitor.savedView()).details.played, 'probe-centre');

    await visitor.page.click('#more');
    await visitor.page.click('#resign');
    await visitor.agree();
    assert.equal(await visitor.text('#prompt h2'), 'The Confederate side wins by resignation.');
  });

  test('the warnings of a scenario are shown for as long as it is chosen', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const lines = ['wargame scenario 1', 'game battle-cry', `title "${MARKUP}"`, 'card bombard 20'];
    await visitor.pickFile(fileOf('slips.txt', [...lines, 'include antietam', ''].join('\n')));
    const [title, card, ...others] = await visitor.texts('#warnings p');
    assert.ok(title.startsWith(`Line 3, column 1: "title "${MARKUP}"" is overridden`), title);
    assert.match(card, /^Line 4, column 1: .*move this line below the include$/);
    assert.deepEqual(others, []);

    await visitor.page.click('#scenarios label:has([value=shiloh])');
    assert.deepEqual(await visitor.texts('#warnings p'), []);
  });

  test('names that hold markup stay text', async (t) => {
    const visitor = await Visitor.arrive(site, t);
    const { page } = visitor;
    const file = fileOf('<b>markup.txt', MARKED_UP);
    const view = viewOf(file);
    await visitor.beginFile(file);
    assert.equal(await visitor.text('#title'), `${MARKUP} title`);

    await visitor.click(view, '0303');
    assert.deepEqual(await visitor.texts('#cell b'), [`${MARKUP}, 0303`, MARKUP]);
    await visitor.click(view, '0203');
    assert.ok((await visitor.text('#log')).includes(`${MARKUP} moves from ${MARKUP} to 0203`));
    assert.ok((await visitor.texts('#map .counter text')).includes('</svg>'));
    assert.equal(await page.locator('img, #game i, b b').count(), 0);
  });
}
