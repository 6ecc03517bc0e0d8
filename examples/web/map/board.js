// The map on the screen: painted ground, with counters and signs over it in SVG.

import { html, refill, shape, svg } from '../ui/dom.js';
import { Camera } from './camera.js';
import { Forces } from './forces.js';
import { Grid, plus } from './grid.js';
import { Ground, groundKey } from './ground.js';
import {
  drawArrow,
  drawBeacon,
  drawPlate,
  drawSign,
  drawTints,
  drawTrails,
  isOnGround,
} from './signs.js';
import { drawWorks } from './works.js';

/** @import { GameEvent, View } from '../wargame/index.js' */
/** @import { Box } from './grid.js' */
/** @import { Sign } from './signs.js' */

/** The ground is painted afresh once the camera has been still for this many milliseconds. */
const SETTLING = 120;
const BACKDROP_PIXELS = 700;

/** @type {(box: Box, margin: number) => Box} */
const widened = ({ left, top, right, bottom }, margin) => ({
  left: left - margin,
  top: top - margin,
  right: right + margin,
  bottom: bottom + margin,
});

export class Board {
  /** The whole map, coarsely, which shows while the camera is ahead of the fine painting. */
  #backdrop = html('canvas');
  #fine = html('canvas');
  /** @type {Map<HTMLCanvasElement, { box: Box, scale: number }>} */
  #painted = new Map();

  #works = svg('g', { class: 'works' });
  #tints = svg('g');
  #trails = svg('g');
  #forces = new Forces();
  #signs = svg('g');
  #pointer = svg('g');
  #tags = svg('g', { class: 'tags' });
  #beacons = svg('g', { class: 'beacons' });
  #overlay = svg(
    'g',
    {},
    this.#tints,
    this.#works,
    this.#trails,
    this.#pointer,
    this.#forces.element,
    this.#signs,
    this.#forces.totals,
    this.#tags,
    this.#forces.fan,
    this.#beacons,
  );

  #ground;
  #groundKey;
  #timer = 0;
  #closing = new AbortController();
  #resizes = new ResizeObserver(() => this.#resize());

  /**
   * @param {HTMLElement} frame Whatever it holds is replaced.
   * @param {View} view
   */
  constructor(frame, view) {
    this.element = html(
      'div',
      { class: 'board' },
      this.#backdrop,
      this.#fine,
      svg('svg', { 'aria-hidden': 'true' }, this.#overlay),
    );
    this.grid = new Grid(view);
    this.camera = new Camera(this.grid.bounds);
    this.#ground = new Ground(this.grid, view);
    this.#groundKey = groundKey(view);
    refill(frame, this.element);
    this.#resize();
    this.#resizes.observe(this.element);
  }

  /** For listeners elsewhere on the page, which should last only as long as the board. */
  get lifetime() {
    return this.#closing.signal;
  }

  close() {
    this.#closing.abort();
    this.#resizes.disconnect();
    clearTimeout(this.#timer);
    this.element.remove();
  }

  /**
   * Turns the board, if it has home edges, so that a side's is at the bottom.
   * @type {(view: View, side: number) => void}
   */
  face(view, side) {
    const isTurned = view.details.south === 1 - side;
    if (isTurned === this.grid.isTurned) return;
    this.grid = new Grid(view, isTurned);
    this.element.toggleAttribute('data-turned', isTurned);
    this.camera.bounds = this.grid.bounds;
    this.camera.centre = plus({ x: 0, y: 0 }, this.camera.centre, -1);
    this.#survey(view);
    this.paint();
  }

  /** @param {View} view */
  #survey(view) {
    this.#groundKey = groundKey(view);
    this.#ground = new Ground(this.grid, view);
    this.#painted.clear();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} recent Their moves and shots are drawn as arrows.
   */
  show(view, recent = []) {
    if (groundKey(view) !== this.#groundKey) {
      this.#survey(view);
      this.moved();
    }
    // What was drawn beside the map may have changed its size.
    this.#resize();
    const isStill = matchMedia('(prefers-reduced-motion)').matches;
    const movers = recent.flatMap((event) =>
      typeof event.piece === 'number' && !isStill ? event.piece : [],
    );
    refill(this.#works, ...drawWorks(this.grid, view));
    refill(this.#trails, ...drawTrails(this.grid, recent));
    this.#forces.show(this.grid, view, new Set(movers));
  }

  /** @param {Sign[]} signs */
  signal(signs) {
    const draw = (/** @type {Sign} */ sign) => drawSign(this.grid, sign);
    refill(this.#tints, ...drawTints(this.grid, signs), ...signs.filter(isOnGround).map(draw));
    refill(
      this.#signs,
      ...signs.filter((sign) => !isOnGround(sign)).map(draw),
      ...signs.map((sign) => drawPlate(this.grid, sign)),
    );
  }

  /**
   * Outlines a cell and any that go with it, and shows the way to it.
   * @type {(cell?: number, route?: number[], others?: number[]) => void}
   */
  point(cell, route = [], others = []) {
    refill(
      this.#pointer,
      route.length > 1 && drawArrow(this.grid, route, 'route'),
      ...others.map((other) => shape('cursor', this.grid.outline(other))),
      cell !== undefined && shape('cursor', this.grid.outline(cell)),
    );
  }

  /** Lays out the stack of one cell, and gathers any other. @param {number} [cell] */
  spread(cell) {
    this.#forces.spread(cell);
  }

  /** Lights up some cells, with their labels. @param {number[]} cells */
  light(cells) {
    refill(this.#beacons, ...cells.map((cell) => drawBeacon(this.grid, cell)));
  }

  /** Shows the labels of some cells, over whatever stands in them. @param {number[]} cells */
  tag(cells) {
    refill(this.#tags, ...cells.map((cell) => drawBeacon(this.grid, cell)));
  }

  /** Shows all of some cells, or with none the whole map. @param {number[]} cells */
  frame(cells) {
    this.camera.frame(cells.map((cell) => this.grid.centres[cell]));
    this.moved();
  }

  /** Shows some cells with the ground about them. @param {number[]} cells */
  attend(cells) {
    if (cells.length === 0) return;
    this.camera.attend(cells.map((cell) => this.grid.centres[cell]));
    this.moved();
  }

  /** Brings some cells into sight. @param {number[]} cells */
  reveal(cells) {
    if (cells.length === 0) return;
    const { centre } = this.camera;
    this.camera.reveal(cells.map((cell) => this.grid.centres[cell]));
    if (this.camera.centre !== centre) this.moved();
  }

  /** @param {number} cell */
  shows(cell) {
    return this.camera.shows(this.grid.centres[cell]);
  }

  /** Centres on a cell, unless it is in sight. @param {number} cell */
  follow(cell) {
    if (this.shows(cell)) return;
    this.camera.lookAt(this.grid.centres[cell]);
    this.moved();
  }

  /** Call this after moving the camera. */
  moved() {
    this.#place();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.paint(), SETTLING);
  }

  paint() {
    clearTimeout(this.#timer);
    const { zoom, box } = this.camera;
    const whole = widened(this.grid.bounds, 40);
    const around = widened(box, 100 / zoom);
    const wanted = {
      left: Math.max(around.left, whole.left),
      top: Math.max(around.top, whole.top),
      right: Math.min(around.right, whole.right),
      bottom: Math.min(around.bottom, whole.bottom),
    };
    const density = Math.min(devicePixelRatio, 2);
    const painting = { box: wanted, scale: zoom * density };
    if (JSON.stringify(painting) !== JSON.stringify(this.#painted.get(this.#fine))) {
      this.#ground.paint(this.#fine, wanted, zoom, { density });
      this.#painted.set(this.#fine, painting);
    }
    this.#backdrop.hidden = JSON.stringify(wanted) === JSON.stringify(whole);
    if (!this.#backdrop.hidden && !this.#painted.has(this.#backdrop)) {
      const scale = BACKDROP_PIXELS / Math.max(whole.right - whole.left, whole.bottom - whole.top);
      this.#ground.paint(this.#backdrop, whole, scale, { named: false });
      this.#painted.set(this.#backdrop, { box: whole, scale });
    }
    this.#place();
  }

  #place() {
    const { zoom } = this.camera;
    for (const [canvas, { box, scale }] of this.#painted) {
      const { x, y } = this.camera.toScreen({ x: box.left, y: box.top });
      const corner = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
      canvas.style.transform = `${corner} scale(${zoom / scale})`;
    }
    const origin = this.camera.toScreen({ x: 0, y: 0 });
    this.#overlay.setAttribute('transform', `translate(${origin.x} ${origin.y}) scale(${zoom})`);
  }

  #resize() {
    const { camera } = this;
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0 || (width === camera.width && height === camera.height)) return;
    const showedAll = camera.showsAll;
    Object.assign(camera, { width, height });
    if (showedAll) camera.showAll();
    else if (!camera.isHeld) camera.lookAt(camera.centre);
    this.moved();
  }
}
