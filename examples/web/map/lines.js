// What runs across the map: streams, roads, railways, fences and the borders of zones.

import { stroke } from './brush.js';
import { bearing, has, keyOf, midway, plus } from './grid.js';
import { SHORE, WATER } from './land.js';
import { nudged } from './regions.js';

/** @import { Cell, Edge, View } from '../wargame/index.js' */
/** @import { Layer } from './brush.js' */
/** @import { Grid, Point, Way } from './grid.js' */

/** The ways by which a line leaves each of its cells. @typedef {Map<number, Way[]>} Network */

const ROADS = ['road', 'forest-road', 'hill-road', 'sunken-road', 'bridge'];

/** The width of the water along a side, by the kind of edge. */
const WATERCOURSES = [
  { width: 3, kinds: ['brook', 'bridge'] },
  { width: 6, kinds: ['river'] },
  { width: 13, kinds: ['water', 'ferry'] },
];

/**
 * Adds a bend through a point, or the spokes of a junction.
 * @type {(path: Path2D, hub: Point, ends: Point[]) => void}
 */
function join(path, hub, ends) {
  if (ends.length === 2) {
    path.moveTo(ends[0].x, ends[0].y);
    path.quadraticCurveTo(hub.x, hub.y, ends[1].x, ends[1].y);
    return;
  }
  for (const end of ends) {
    path.moveTo(hub.x, hub.y);
    path.lineTo(end.x, end.y);
  }
}

/** @type {(grid: Grid, way: Way, turns: number) => Way} */
const turned = ({ ways }, way, turns) =>
  ways[(ways.indexOf(way) + ways.length + turns) % ways.length];

/**
 * Joins neighbouring cells of these terrains into lines. A loose end goes on, as straight as it
 * can, off the board or into a cell of the `ends` terrains.
 * @type {(grid: Grid, cells: Cell[], names: string[], ends: string[]) => Network}
 */
function networkOf(grid, cells, names, ends) {
  const about = grid.ways.length / 2;
  /** @param {Cell} cell */
  const waysOut = (cell) => {
    const beyond = (/** @type {Way} */ way) => cells[grid.neighbour(cell.id, way) ?? -1];
    const carries = (/** @type {Way} */ way) => beyond(way) && has(beyond(way), ...names);
    // A line cuts the corner of a square only if it cannot go round.
    const goesRound = (/** @type {Way} */ way) =>
      way.ends.length === 0 && (carries(turned(grid, way, -1)) || carries(turned(grid, way, 1)));
    const ways = grid.ways.filter((way) => carries(way) && !goesRound(way));
    if (ways.length === 0)
      return has(cell, 'bridge') ? [] : [1, 1 + about].map((i) => grid.ways[i]);
    // A sunken lane is a feature of its own, and leads nowhere.
    if (ways.length > 1 || has(cell, 'sunken-road')) return ways;
    const outlet = [0, -1, 1]
      .map((bend) => turned(grid, ways[0], about + bend))
      .find((way) => way.ends.length > 0 && (!beyond(way) || has(beyond(way), ...ends)));
    return outlet ? [...ways, outlet] : ways;
  };
  return new Map(
    cells.filter((cell) => has(cell, ...names)).map((cell) => [cell.id, waysOut(cell)]),
  );
}

/** @type {(grid: Grid, view: View) => Network} */
export function roadsOf(grid, { cells, edges }) {
  const given = edges.filter((edge) => edge.kind === 'road');
  if (given.length === 0) return networkOf(grid, cells, ROADS, ['buildings', 'built-up']);
  /** @type {Network} */
  const roads = new Map();
  /** @type {(cell: number | undefined, way: Way) => void} */
  const add = (cell, way) => {
    if (cell !== undefined) roads.set(cell, [...new Set([...(roads.get(cell) ?? []), way])]);
  };
  for (const edge of given) {
    const { way } = sideOf(grid, edge);
    add(edge.cell, way);
    add(grid.neighbour(edge.cell, way), turned(grid, way, grid.ways.length / 2));
  }
  return roads;
}

/** @type {(grid: Grid, network: Network, wander: number) => Path2D} */
function pathOf(grid, network, wander) {
  const path = new Path2D();
  for (const [cell, ways] of network) {
    const centre = grid.centres[cell];
    join(
      path,
      nudged(centre, wander),
      ways.map((way) => plus(centre, way.middle)),
    );
  }
  return path;
}

/** @type {(grid: Grid, edge: Edge) => { way: Way, middle: Point, corners: Point[] }} */
export function sideOf(grid, { cell, direction }) {
  const way = grid.way(direction) ?? grid.ways[0];
  const centre = grid.centres[cell];
  return {
    way,
    middle: plus(centre, way.middle),
    corners: way.ends.map((end) => plus(centre, end)),
  };
}

/** A shape, drawn pointing north, at each of some places. */
function stamped(/** @type {string} */ shape, /** @type {{ at: Point, turn: number }[]} */ places) {
  const path = new Path2D();
  for (const { at, turn } of places) {
    path.addPath(new Path2D(shape), new DOMMatrix().translate(at.x, at.y).rotate(turn));
  }
  return path;
}

/**
 * @type {(grid: Grid, edges: Edge[], kind: string, depth?: number) => { at: Point, turn: number
 *   }[]}
 */
const placesOf = (grid, edges, kind, depth = 1) =>
  edges
    .filter((edge) => edge.kind === kind)
    .map((edge) => {
      const { middle } = sideOf(grid, edge).way;
      return { at: plus(grid.centres[edge.cell], middle, depth), turn: bearing(middle) };
    });

/** @type {(grid: Grid, cells: Cell[], edges: Edge[]) => Path2D} */
function alongSides(grid, cells, edges) {
  /** @type {Map<string, { corner: Point, middles: Map<string, Point> }>} */
  const joints = new Map();
  for (const { middle, corners } of edges.map((edge) => sideOf(grid, edge))) {
    for (const corner of corners) {
      const joint = joints.get(keyOf(corner)) ?? { corner, middles: new Map() };
      joint.middles.set(keyOf(middle), middle);
      joints.set(keyOf(corner), joint);
    }
  }
  const path = new Path2D();
  for (const { corner, middles } of joints.values()) {
    const ends = [...middles.values()];
    // A stream that ends at a coast runs on into the water, since the coast is rounded off.
    const beyond = plus(corner, plus(corner, ends[0], -1), 2);
    const mouth = ends.length === 1 && cells[grid.cellAt(beyond) ?? -1];
    join(path, corner, mouth && has(mouth, 'sea', 'lake') ? [...ends, beyond] : ends);
  }
  return path;
}

/** @type {(grid: Grid, cells: Cell[]) => Network} */
const riversOf = (grid, cells) => networkOf(grid, cells, ['river', 'bridge'], ['lake', 'swamp']);

/** @type {(grid: Grid, view: View) => Layer[]} */
export function streams(grid, { cells, edges }) {
  const courses = WATERCOURSES.map(({ width, kinds }) => ({
    width,
    path: alongSides(
      grid,
      cells,
      edges.filter((edge) => kinds.includes(edge.kind)),
    ),
  }));
  courses.push({ width: 21, path: pathOf(grid, riversOf(grid, cells), 5) });
  return [
    ...courses.map(({ path, width }) => stroke(path, ['#8fae7a55', width * 1.5 + 6])),
    ...courses.map(({ path, width }) => stroke(path, [SHORE, width + 1.8])),
    ...courses.map(({ path, width }) => stroke(path, [WATER, width], ['#a5cad4', width / 2.5])),
  ];
}

/** @type {(grid: Grid, view: View, network: Network) => Layer[]} */
export function roads(grid, { cells }, network) {
  const sunken = new Map([...network].filter(([cell]) => has(cells[cell], 'sunken-road')));
  const rails = networkOf(grid, cells, ['railroad'], ['buildings', 'bridge']);
  return [
    stroke(pathOf(grid, sunken, 3), ['#8a744a55', 26], ['#5f4a2c', 22, [1, 2.6]], ['#7b6440', 13]),
    stroke(pathOf(grid, network, 3), ['#8b744c', 8.4], ['#ead9ae', 6.2], ['#cdb686', 0.9, [7, 4]]),
    stroke(pathOf(grid, rails, 0), ['#6b5842', 12, [2, 4]], ['#3b352c', 6.5], ['#b9ae90', 4]),
  ];
}

/**
 * A bridge that fills a cell carries its road, or else lies square across the stream.
 * @type {(grid: Grid, cell: number, road: Way[], river: Way[]) => { at: Point, turn: number }}
 */
function spanOf(grid, cell, road, river) {
  const carried = road.length === 1 || road.length === 2;
  const [from, to = { x: 0, y: 0 }] = (carried ? road : river).map((way) => way.middle);
  const centre = grid.centres[cell];
  const bend = river.length === 2 ? midway(river[0].middle, river[1].middle) : { x: 0, y: 0 };
  const turn = from ? bearing(plus(to, from, -1)) + (carried ? 0 : 90) : 0;
  return { at: plus(centre, bend, 0.5), turn };
}

/** @type {(grid: Grid, view: View, network: Network) => Layer[]} */
export function crossings(grid, { cells, edges }, network) {
  const rivers = riversOf(grid, cells);
  const spans = cells
    .filter((cell) => has(cell, 'bridge'))
    .map(({ id }) => spanOf(grid, id, network.get(id) ?? [], rivers.get(id) ?? []));
  return [
    stroke(stamped('M0-21v42', spans), ['#d8ccb0', 16, []], ['#a3957a', 16, [0.7, 4]]),
    stroke(
      stamped('M-12-23l4 5v36l-4 5M12-23l-4 5v36l4 5', spans),
      ['#4f4538', 3.6],
      ['#bdb39d', 1.6],
    ),
    stroke(stamped('M-8-8l3 3v10l-3 3M8-8l-3 3v10l3 3', placesOf(grid, edges, 'bridge')), [
      '#43392d',
      1.7,
    ]),
    stroke(stamped('M0-14v28', placesOf(grid, edges, 'ferry')), ['#43392d', 2.2, [3.5, 2.5]]),
  ];
}

/** @type {(grid: Grid, view: View) => Layer[]} */
export function fences(grid, { edges }) {
  const rails = 'M-19 2l11-4m-3 0l12 4m-2 0l12-4m-3 0l11 4';
  return [
    stroke(
      stamped(rails, placesOf(grid, edges, 'fence', 0.88)),
      ['#4a3218', 2.8],
      ['#b08a58', 1.2],
    ),
    stroke(
      stamped('M-17 0h34', placesOf(grid, edges, 'wall', 0.88)),
      ['#55524b', 6],
      ['#c4c0b4', 4, [4, 1]],
    ),
  ];
}

/**
 * Borders follow the sides of cells, but cut through the middle of a cell that is in two zones.
 * @type {(grid: Grid, view: View) => Layer}
 */
export function borders(grid, { cells }) {
  /** @type {(a?: Cell, b?: Cell) => boolean} */
  const apart = (a, b) =>
    Boolean(a?.zones?.length && b?.zones?.length) &&
    !a?.zones?.some((zone) => b?.zones?.includes(zone));
  const path = new Path2D();
  for (const cell of cells.filter(({ zones }) => zones)) {
    const centre = grid.centres[cell.id];
    const around = grid.sides.map((way) => cells[grid.neighbour(cell.id, way) ?? -1]);
    grid.sides.forEach(({ ends }, i) => {
      const [start, end] = ends.map((corner) => plus(centre, corner));
      const [other, next] = [around[i], around[(i + 1) % around.length]];
      if (apart(cell, other) && cell.id < other.id) join(path, start, [end]);
      if (apart(other, next) && !apart(cell, other) && !apart(cell, next))
        join(path, centre, [end]);
    });
  }
  return stroke(path, ['#8e3226b0', 2, [5, 5.1]]);
}
