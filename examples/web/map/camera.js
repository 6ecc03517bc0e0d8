// Which part of the map is on the screen.

import { HALF, boxAround, contains, middleOf } from './grid.js';

/** @import { Box, Point } from './grid.js' */

const MOST_ZOOM = 3;
const MARGIN = 22;

/** Figures and pips can be made out at this zoom, which will do to keep a board whole. */
const LEAST_ZOOM = 0.54;

/** The lettering on counters can be read at this one. */
const READING_ZOOM = 0.85;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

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

  /** Whether the player has put it where it is. */
  isHeld = false;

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

  /** The zooms at which a box fits across the screen, and down it. @param {Box} box */
  #fits({ left, top, right, bottom }) {
    return [this.width / (right - left + 2 * MARGIN), this.height / (bottom - top + 2 * MARGIN)];
  }

  /** @param {Box} box */
  #zoomToFit(box) {
    return Math.min(...this.#fits(box));
  }

  /** A zoom to play at. It shows a small board whole, or else from edge to edge one way. */
  get playingZoom() {
    const [whole, oneWay] = this.#fits(this.bounds).sort((a, b) => a - b);
    if (whole >= LEAST_ZOOM) return whole;
    return oneWay >= LEAST_ZOOM * 0.8 ? clamp(oneWay, LEAST_ZOOM, READING_ZOOM) : READING_ZOOM;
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
    this.isHeld = true;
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

  /** Shows all of some points, and some ground about them. @param {Point[]} points */
  frame(points) {
    const box = points.length > 0 ? boxAround(points, 3 * HALF) : this.bounds;
    this.lookAt(middleOf(box), Math.min(this.#zoomToFit(box), READING_ZOOM));
  }

  /** Centres on some points, unless they are all well clear of the edges. @param {Point[]} points */
  attend(points) {
    if (points.every((point) => contains(this.box, point, -3 * HALF))) return;
    this.lookAt(middleOf(boxAround(points, 0)));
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
