// Where the cells of a board lie, in map units.

/** @import { Cell, View } from '../wargame/index.js' */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/**
 * One way out of a cell, with `step` in the coordinates of `places` and the rest from the cell's
 * centre. A square's diagonals have no side, so their `ends` are empty.
 * @typedef {{ name: string, step: Point, middle: Point, ends: Point[] }} Way
 */

/** From the centre of a cell to the middle of a side. */
export const HALF = 35;
const RADIUS = HALF / Math.cos(Math.PI / 6);

/** @type {Record<string, { pitch: Point, halfSide: number }>} */
const SHAPES = {
  'hex-pointy': { pitch: { x: HALF, y: 1.5 * RADIUS }, halfSide: RADIUS / 2 },
  'hex-flat': { pitch: { x: 1.5 * RADIUS, y: HALF }, halfSide: RADIUS / 2 },
  square: { pitch: { x: 2 * HALF, y: 2 * HALF }, halfSide: HALF },
};

/** @type {(from: Point, by: Point, times?: number) => Point} */
export const plus = (from, by, times = 1) => ({
  x: from.x + by.x * times,
  y: from.y + by.y * times,
});

/** @type {(a: Point, b: Point) => Point} */
export const midway = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Degrees clockwise from north. @type {(vector: Point) => number} */
export const bearing = (vector) => (Math.atan2(vector.x, -vector.y) * 180) / Math.PI;

/** A key that is the same for points that coincide. @type {(point: Point) => string} */
export const keyOf = (point) => `${Math.round(point.x + 0.137)} ${Math.round(point.y + 0.137)}`;

/** @type {(box: Box, point: Point, margin?: number) => boolean} */
export const contains = (box, { x, y }, margin = 0) =>
  x >= box.left - margin &&
  x <= box.right + margin &&
  y >= box.top - margin &&
  y <= box.bottom + margin;

/** @type {(points: Point[], margin: number) => Box} */
export const boxAround = (points, margin) => ({
  left: Math.min(...points.map((point) => point.x)) - margin,
  top: Math.min(...points.map((point) => point.y)) - margin,
  right: Math.max(...points.map((point) => point.x)) + margin,
  bottom: Math.max(...points.map((point) => point.y)) + margin,
});

/** @type {(box: Box) => Point} */
export const middleOf = ({ left, top, right, bottom }) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/** As SVG path data. @type {(corners: Point[]) => string} */
export const polygon = (corners) =>
  `M${corners.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;

/** @type {(shape: string, name: string, sign: number) => Way} */
function wayOf(shape, name, sign) {
  const { pitch, halfSide } = SHAPES[shape];
  const step = {
    x: Number(name.includes('e')) - Number(name.includes('w')),
    y: Number(name.includes('s')) - Number(name.includes('n')),
  };
  const isDiagonal = name.length === 2;
  const stride = shape !== 'square' && !isDiagonal ? 2 : 1;
  step.x *= stride * sign;
  step.y *= stride * sign;
  const middle = { x: (step.x * pitch.x) / 2, y: (step.y * pitch.y) / 2 };
  const clockwise = { x: -middle.y / HALF, y: middle.x / HALF };
  const ends = [plus(middle, clockwise, -halfSide), plus(middle, clockwise, halfSide)];
  return { name, step, middle, ends: shape === 'square' && isDiagonal ? [] : ends };
}

export class Grid {
  /** @type {Map<string, number>} */
  #byPlace;

  /**
   * @param {View} view
   * @param {boolean} isTurned Whether north is at the bottom. Only the cells' places are turned, so
   *   all that is drawn in them stays upright.
   */
  constructor({ board, cells }, isTurned = false) {
    const sign = isTurned ? -1 : 1;
    this.isTurned = isTurned;
    this.pitch = SHAPES[board.shape].pitch;
    this.ways = board.directions.map((name) => wayOf(board.shape, name, sign));
    this.sides = this.ways.filter((way) => way.ends.length > 0);
    this.places = cells.map(({ x, y }) => ({ x: x * sign, y: y * sign }));
    this.centres = this.places.map((place) => this.centreOf(place));
    this.bounds = boxAround(this.centres, RADIUS);
    this.labels = cells.map((cell) => cell.label);
    this.byLabel = new Map(cells.map((cell) => [cell.label, cell.id]));
    this.#byPlace = new Map(this.places.map((place, cell) => [keyOf(place), cell]));
  }

  /** @param {Point} place On the board or off it. */
  centreOf(place) {
    return { x: place.x * this.pitch.x, y: place.y * this.pitch.y };
  }

  /** @param {Point} place */
  cellIn(place) {
    return this.#byPlace.get(keyOf(place));
  }

  /** @param {string} name */
  way(name) {
    return this.ways.find((way) => way.name === name);
  }

  /** @type {(cell: number, way: Way) => number | undefined} */
  neighbour(cell, way) {
    return this.cellIn(plus(this.places[cell], way.step));
  }

  /**
   * The cell under a point of the map, if any.
   * @param {Point} point
   */
  cellAt(point) {
    const cell = this.nearest(point);
    const { x, y } = plus(point, this.centres[cell], -1);
    const isInside = this.sides.every(
      ({ middle }) => x * middle.x + y * middle.y <= HALF * HALF + 1,
    );
    return isInside ? cell : undefined;
  }

  /** @param {Point} point */
  nearest(point) {
    const distances = this.centres.map((centre) => distance(centre, point));
    return distances.indexOf(Math.min(...distances));
  }

  /**
   * A cell's outline, as SVG path data.
   * @param {number} cell
   */
  outline(cell, scale = 1) {
    const corners = this.sides.map(({ ends }) => plus(this.centres[cell], ends[0], scale));
    return polygon(corners);
  }
}

/** Whether a cell has a terrain or a feature of one of these names. */
export const has = (/** @type {Cell} */ cell, /** @type {string[]} */ ...names) =>
  names.includes(cell.terrain) || (cell.features ?? []).some((name) => names.includes(name));
