// Which part of the map is on the screen.

import { HALF, boxAround, contains } from './grid.js';

/** @import { Box, Point } from './grid.js' */

const MOST_ZOOM = 3;
const MARGIN = 22;

/** Below this, counters are hard to read. */
const PLAYABLE_ZOOM = 0.6;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(box: Box) => Point} */
const middleOf = ({ left, top, right, bottom }) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/**
 * The most points that lie in one band of this width.
 * @type {(points: Point[], axis: 'x' | 'y', width: number) => Point[]}
 */
const thickest = (points, axis, width) =>
  points
    .map((first) =>
      points.filter((point) => point[axis] >= first[axis] && point[axis] <= first[axis] + width),
    )
    .reduce((most, band) => (band.length > most.length ? band : most));

export class Camera {
  centre = { x: 0, y: 0 };
  zoom = 1;
  width = 1;
  height = 1;

  /** @param {Box} bounds Of the whole map. */
  constructor(bounds) {
    this.bounds = bounds;
  }

  /** The part of the map that is on the screen. @returns {Box} */
  get box() {
    const { x: left, y: top } = this.toMap({ x: 0, y: 0 });
    return {
      left,
      top,
      right: left + this.width / this.zoom,
      bottom: top + this.height / this.zoom,
    };
  }

  /** @param {Point} pixel */
  toMap({ x, y }) {
    return {
      x: this.centre.x + (x - this.width / 2) / this.zoom,
      y: this.centre.y + (y - this.height / 2) / this.zoom,
    };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return {
      x: (x - this.centre.x) * this.zoom + this.width / 2,
      y: (y - this.centre.y) * this.zoom + this.height / 2,
    };
  }

  /** @param {Point} point */
  shows(point) {
    return contains(this.box, point, -HALF * 0.8);
  }

  /** @param {Box} box */
  #zoomToFit({ left, top, right, bottom }) {
    return Math.min(
      this.width / (right - left + 2 * MARGIN),
      this.height / (bottom - top + 2 * MARGIN),
    );
  }

  /**
   * Looks at a point, as nearly as it can without losing the map.
   * @param {Point} point
   * @param {number} zoom
   * @param {number} slack How far it may look past the map's margin.
   */
  lookAt({ x, y }, zoom = this.zoom, slack = 0) {
    const { left, top, right, bottom } = this.bounds;
    this.zoom = clamp(zoom, Math.min(this.#zoomToFit(this.bounds), 1), MOST_ZOOM);
    /** @type {(value: number, from: number, to: number, pixels: number) => number} */
    const held = (value, from, to, pixels) => {
      const spare = (to - from) / 2 + MARGIN - pixels / this.zoom / 2;
      const leeway = Math.max(spare, 0) + slack;
      return clamp(value, (from + to) / 2 - leeway, (from + to) / 2 + leeway);
    };
    this.centre = { x: held(x, left, right, this.width), y: held(y, top, bottom, this.height) };
  }

  /** @param {Point} pixels */
  pan({ x, y }) {
    this.lookAt(
      { x: this.centre.x - x / this.zoom, y: this.centre.y - y / this.zoom },
      this.zoom,
      2 * HALF,
    );
  }

  /** Zooms, and keeps the ground under a pixel where it is. */
  zoomBy(/** @type {number} */ factor, pixel = { x: this.width / 2, y: this.height / 2 }) {
    const anchor = this.toMap(pixel);
    this.lookAt(this.centre, this.zoom * factor);
    const drifted = this.toScreen(anchor);
    this.pan({ x: pixel.x - drifted.x, y: pixel.y - drifted.y });
  }

  get showsAll() {
    return this.zoom <= this.#zoomToFit(this.bounds) + 1e-6;
  }

  showAll() {
    this.lookAt(this.centre, this.#zoomToFit(this.bounds));
  }

  /**
   * Shows the whole map if it can be played at that size, and otherwise what it can of some points.
   * @param {Point[]} points
   */
  frame(points, leastZoom = PLAYABLE_ZOOM) {
    if (points.length === 0 || this.#zoomToFit(this.bounds) >= leastZoom * 0.6) {
      this.showAll();
      return;
    }
    const box = boxAround(points, 3 * HALF);
    this.lookAt(middleOf(box), clamp(this.#zoomToFit(box), leastZoom, 0.9));
    if (!points.every((point) => this.shows(point))) this.#bringIn(points);
  }

  /**
   * Moves just far enough to show all of some points, if they fit; and otherwise to many of them,
   * unless it shows one already.
   * @param {Point[]} points
   */
  reveal(points) {
    const wanted = boxAround(points, HALF);
    const { left, top, right, bottom } = this.box;
    const { x, y } = this.centre;
    if (wanted.right - wanted.left <= right - left && wanted.bottom - wanted.top <= bottom - top) {
      if (points.every((point) => this.shows(point))) return;
      this.lookAt({
        x: x + clamp(0, wanted.right - right, wanted.left - left),
        y: y + clamp(0, wanted.bottom - bottom, wanted.top - top),
      });
    } else if (!points.some((point) => this.shows(point))) {
      this.#bringIn(points);
    }
  }

  /**
   * Moves to where many of some points can be seen at once.
   * @param {Point[]} points
   */
  #bringIn(points) {
    const room = (/** @type {number} */ pixels) => Math.max(pixels / this.zoom - 3 * HALF, 0);
    const crowd = thickest(thickest(points, 'y', room(this.height)), 'x', room(this.width));
    this.lookAt(middleOf(boxAround(crowd, 0)));
  }
}
