// Someone at the page, who acts only by mouse, touch and keyboard, and waits only for what he sees.

import assert from 'node:assert/strict';

import { Grid } from '../map/grid.js';
import { recordFrom } from './built.js';
import { fileOf, labelsHeld, pathOf, viewOf } from './command.js';

const DESKTOP = { viewport: { width: 1100, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

const SEED = 3;
const SEATS = ['person', 'greedy'];

/** Only a page that has hung takes this long, however busy the machine. */
const PATIENCE = 1000 * Number(process.env.PATIENCE ?? 180);

/** Runs in the page. The middle of each match that a click would reach. */
function clickablePoints(selector) {
  const board = document.querySelector('#map .board');
  return [...document.querySelectorAll(selector)].flatMap((element) => {
    if (!board.contains(element)) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const hit = document.elementFromPoint(x, y);
    return element.contains(hit) || (hit === board && board.contains(element)) ? [[x, y]] : [];
  });
}

/** Runs in the page. Where a point of the unturned map is on the screen, and whether it is in sight. */
function pixelOnMap(point) {
  const sign = document.querySelector('#map [data-turned]') ? -1 : 1;
  const { x, y } = new DOMPoint(sign * point.x, sign * point.y).matrixTransform(
    document.querySelector('#map svg > g').getScreenCTM(),
  );
  const board = document.querySelector('#map .board');
  const { left, top, width, height } = board.getBoundingClientRect();
  const isInside = x > left && x < left + width && y > top && y < top + height;
  const isInSight = isInside && !document.elementFromPoint(x, y).closest('#zoom');
  return { x, y, isInSight, middle: [left + width / 2, top + height / 2] };
}

export class Visitor {
  #dice = 1;

  /** Someone with no game kept, who has yet to load the page. The test fails on any error in it. */
  static async arrive({ url, pageOn }, test, device = DESKTOP) {
    const visitor = new Visitor(await pageOn(device), url, test);
    await visitor.#leave();
    await visitor.page.evaluate(() => {
      localStorage.clear();
      localStorage.setItem('libwargame.slowness', '0');
    });
    return visitor;
  }

  constructor(page, url, test) {
    Object.assign(this, { page, url });
    const errors = [];
    page.setDefaultTimeout(PATIENCE);
    page.removeAllListeners('pageerror').on('pageerror', (error) => errors.push(error.stack));
    page.removeAllListeners('console').on('console', (message) => {
      // The browser asks for an icon of its own accord, on the way through the picture below.
      const isIcon = message.location().url.endsWith('/favicon.ico');
      if (message.type() === 'error' && !isIcon) errors.push(message.text());
    });
    test.after(() => assert.deepEqual(errors, []));
  }

  get #isAway() {
    return this.page.url() === `${this.url}art/icon.svg`;
  }

  /** The page keeps its game as it is left, so its storage is set from elsewhere on its site. */
  async #leave() {
    if (!this.#isAway) await this.page.goto(`${this.url}art/icon.svg`);
  }

  /** Loads the page, unless it is there. */
  async enter() {
    if (this.page.url() === this.url) return;
    await this.page.goto(this.url);
    await this.page.waitForSelector('main:not([hidden])');
  }

  /** The same person, in a second tab that closes with the test. */
  async inNewTab(test) {
    const visitor = new Visitor(await this.page.context().newPage(), this.url, test);
    test.after(() => visitor.page.close());
    await visitor.enter();
    return visitor;
  }

  /** Comes back to the game of a file, which release 1.0 of the page might have kept. */
  async comeBackTo(path, seats) {
    await this.#leave();
    const kept = JSON.stringify({ record: recordFrom(path, SEED), seats });
    await this.page.evaluate((text) => localStorage.setItem('libwargame.game', text), kept);
    await this.enter();
  }

  /** Goes straight to the game of a file. The start screen would cost more than most tests. */
  async open(path, seats = SEATS) {
    await this.comeBackTo(path, seats);
    await this.settle();
  }

  async choose(game, scenario) {
    await this.enter();
    if (await this.page.isVisible('#new')) await this.page.click('#new');
    await this.page.click(`#games label:has([value="${game}"])`);
    if (scenario) await this.chooseScenario(scenario);
  }

  chooseScenario(scenario) {
    return this.page.click(`#scenarios label:has([value="${scenario}"])`);
  }

  /** Picks a file, and waits until the page has read it and so emptied its picker. */
  async pickFile(path) {
    await this.enter();
    const opened = this.page.waitForEvent('filechooser');
    await this.page.click('.open:visible');
    await (await opened).setFiles(path);
    await this.page.waitForFunction(() => document.getElementById('file').value === '');
  }

  /** Opens a file, and begins its game from the start screen. */
  async beginFile(path, seats) {
    await this.pickFile(path);
    await this.page.waitForSelector(`#scenarios :text("${path.split('/').at(-1)}")`);
    await this.begin(seats);
  }

  async begin(seats = SEATS) {
    for (const [side, seat] of seats.entries())
      await this.page.selectOption(`[name=seat-${side}]`, seat);
    if (await this.page.isVisible('#options')) {
      if (!(await this.page.isVisible('#seed'))) await this.page.click('#options summary');
      await this.page.fill('#seed', `${SEED}`);
    }
    await this.page.click('#begin');
    if (await this.page.isVisible('#agree')) await this.page.click('#agree');
    await this.settle();
  }

  /** Waits until no bot is playing, and returns what the game waits for. */
  async settle() {
    const waits = await this.page.waitForFunction(
      () => {
        const { hidden, dataset } = document.getElementById('game');
        return !hidden && dataset.waitsFor !== 'machine' && dataset.waitsFor;
      },
      undefined,
      { polling: 40 },
    );
    return waits.jsonValue();
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  async answer(text) {
    await this.page.click(`[data-answer="${text}"]:visible`);
    await this.settle();
  }

  /** Presses "End turn" if the page waits for nothing else, and lets the bot play. */
  async endTurn() {
    if ((await this.settle()) === 'end-turn') await this.answer('done');
  }

  /** Says yes to the question that the page has asked. */
  async agree() {
    await this.page.click('#agree');
    await this.settle();
  }

  /** Where a cell of a view's board is, on the screen or off it. */
  locate(view, label) {
    const grid = new Grid(view);
    return this.page.evaluate(pixelOnMap, grid.centres[grid.byLabel.get(label)]);
  }

  /** Drags the map by so many pixels, from its middle. */
  async drag(right, down) {
    const { mouse } = this.page;
    const { x, y, width, height } = await this.page.locator('#map').boundingBox();
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(x + width / 2 + right, y + height / 2 + down);
    await mouse.up();
  }

  /** Where a cell is on the screen, once the map has been dragged to it if need be. */
  async pixelOf(view, label) {
    for (let drags = 0; drags < 30; drags++) {
      const { x, y, isInSight, middle } = await this.locate(view, label);
      if (isInSight) return [x, y];
      const short = (pixels) => Math.max(-150, Math.min(pixels, 150));
      await this.drag(short(middle[0] - x), short(middle[1] - y));
    }
    assert.fail(`${label} is off the screen`);
  }

  async click(view, label) {
    await this.page.mouse.click(...(await this.pixelOf(view, label)));
    await this.settle();
  }

  /** The labels of the cells that have a counter or a sign that matches. */
  async labelsWith(view, selector) {
    const cells = await this.page.$$eval(`#map ${selector}`, (all) =>
      all.map((each) => each.dataset.cell),
    );
    return [...new Set(cells)].map((cell) => view.cells[cell].label).sort();
  }

  /** Checks that the page shows the counters, turn and score of a view. */
  async sees(view) {
    for (const side of [0, 1]) {
      assert.deepEqual(
        await this.labelsWith(view, `.piece[data-side="${side}"]`),
        labelsHeld(view, side),
      );
    }
    assert.deepEqual(await this.texts('.score b'), view.score.map(String));
    assert.equal(await this.turn(), view.turn);
  }

  /** All that is drawn from the game, as markup. The canvases hold only the ground. */
  markup() {
    return this.page.$$eval('#scores, #map svg, #tray, #hand, aside', (all) =>
      all.map((each) => each.innerHTML),
    );
  }

  async turn() {
    return Number(/Turn (\d+)/.exec(await this.text('.kicker'))?.[1] ?? 0);
  }

  /** Saves the game, and returns the file's path. */
  async save(name) {
    const started = this.page.waitForEvent('download');
    await this.page.click('#save');
    await (await started).saveAs(pathOf(name));
    return pathOf(name);
  }

  /** Saves the game, and returns the command's view of it. */
  async savedView(viewer = 'referee') {
    return viewOf(await this.save('saved.txt'), '--viewer', viewer);
  }

  /** The command's view of the game that the browser keeps. */
  async keptView(viewer) {
    const kept = await this.page.evaluate(() => localStorage.getItem('libwargame.game'));
    return viewOf(fileOf('kept.txt', JSON.parse(kept).record), '--viewer', viewer);
  }

  #roll(sides) {
    this.#dice = (this.#dice * 48271) % 2147483647;
    return this.#dice % sides;
  }

  /** Clicks something that the page offers, as a seeded die decides. */
  async clickAnything() {
    const done = '#answers [data-answer="done"]';
    const tiers = [
      '#chooser[open] button',
      '#question[open] #agree',
      '#hand-over, #confirm',
      '#map .sign.attack .mark',
      this.#roll(4) === 0 && done,
      '#map .sign.go .mark',
      '#map .sign.pick .mark, #hand [data-answer], #answers > * > .choice',
      done,
      '#next-choice',
    ];
    for (const selector of tiers.filter(Boolean)) {
      const points = await this.page.evaluate(clickablePoints, selector);
      if (points.length === 0) continue;
      await this.page.mouse.click(...points[this.#roll(points.length)]);
      return this.settle();
    }
    assert.fail(`nothing can be clicked at "${await this.text('#prompt')}"`);
  }

  /** Plays until a turn has begun or the game is over, and leaves no order half given. */
  async playUntil(turn) {
    // With the whole map in sight, the clicks do not depend on where the camera followed a bot.
    await this.page.click('#zoom-all');
    for (let clicks = 0; clicks < 2000; clicks++) {
      if ((await this.clickAnything()) === 'nothing') return;
      if ((await this.turn()) >= turn && !(await this.page.isVisible('#confirm'))) return;
    }
    assert.fail(`turn ${turn} never came`);
  }
}
