// The outlines of groups of cells, rounded off so that they look like country.

import { distance, keyOf, midway, plus, polygon } from './grid.js';

/** @import { Grid, Point } from './grid.js' */

/**
 * A number from 0 to 1 that looks random, but is always the same for a point and a salt.
 * @type {(point: Point, salt: number) => number}
 */
export function noise({ x, y }, salt) {
  let bits = Math.imul(Math.round(x) * 7919 + Math.round(y) * 104729 + salt * 611953, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** @type {(point: Point, reach: number, salt?: number) => Point} */
export const nudged = (point, reach, salt = 0) =>
  plus(point, { x: noise(point, salt) - 0.5, y: noise(point, salt + 50) - 0.5 }, 2 * reach);

/**
 * The places of some cells, with those just off the board that would be of their kind. A region
 * drawn round these runs right up to the board's edge.
 * @type {(grid: Grid, cells: number[]) => Point[]}
 */
export function withOverhang(grid, cells) {
  const members = new Set(cells);
  const around = (/** @type {Point} */ place) => grid.ways.map((way) => plus(place, way.step));
  const places = cells.map((cell) => grid.places[cell]);
  const beyond = places.flatMap(around).filter((place) => grid.cellIn(place) === undefined);
  const overhang = beyond.filter((place) => {
    const neighbours = around(place).flatMap((other) => grid.cellIn(other) ?? []);
    return neighbours.filter((cell) => members.has(cell)).length * 2 >= neighbours.length;
  });
  return [...places, ...new Map(overhang.map((place) => [keyOf(place), place])).values()];
}

/**
 * The loops of corners that bound some places, each with the region on its right.
 * @type {(grid: Grid, places: Point[]) => Point[][]}
 */
export function loopsAround(grid, places) {
  const inside = new Set(places.map(keyOf));
  /** @type {Map<string, Point[]>} */
  const onward = new Map();
  for (const place of places) {
    for (const { step, ends } of grid.sides) {
      if (inside.has(keyOf(plus(place, step)))) continue;
      const [from, to] = ends.map((end) => plus(grid.centreOf(place), end));
      onward.set(keyOf(from), [...(onward.get(keyOf(from)) ?? []), to]);
    }
  }
  const loops = [];
  for (const starts of onward.values()) {
    while (starts.length > 0) {
      const loop = [];
      for (let corner = starts.pop(); corner; corner = onward.get(keyOf(corner))?.pop()) {
        loop.push(corner);
      }
      loops.push(loop);
    }
  }
  return loops;
}

/** @type {(loop: Point[], index: number) => Point} */
const at = (loop, index) => loop[(index + loop.length) % loop.length];

/** Takes the zigzag of the cells out of a loop. @type {(loop: Point[]) => Point[]} */
export const relaxed = (loop) =>
  loop.map((point, i) =>
    nudged(midway(point, midway(point, midway(at(loop, i - 1), at(loop, i + 1)))), 3.5),
  );

/** Moves a loop into its region. @type {(loop: Point[], depth: number) => Point[]} */
export const inset = (loop, depth) =>
  loop.map((point, i) => {
    const [before, after] = [at(loop, i - 1), at(loop, i + 1)];
    const inward = { x: before.y - after.y, y: after.x - before.x };
    return plus(point, inward, depth / (distance(before, after) || 1));
  });

/** @param {Point[][]} loops */
export function roundedPath(loops) {
  const path = new Path2D();
  for (const loop of loops) {
    const start = midway(at(loop, -1), loop[0]);
    path.moveTo(start.x, start.y);
    loop.forEach((point, i) => {
      const end = midway(point, at(loop, i + 1));
      path.quadraticCurveTo(point.x, point.y, end.x, end.y);
    });
    path.closePath();
  }
  return path;
}

/** @param {Point[][]} loops */
export const sharpPath = (loops) => new Path2D(loops.map(polygon).join(''));
