// What the page draws over the map to guide a player. Each sign has a shape of its own.

import { disc } from '../art/scenery.js';
import { lettering, shape, svg } from '../ui/dom.js';
import { bearing, distance, plus, polygon } from './grid.js';
import { loopsAround } from './regions.js';

/** @import { GameEvent } from '../wargame/index.js' */
/** @import { Grid } from './grid.js' */

/**
 * "go", "attack" and "pick" can be clicked. "reach" and "threat" only show what a piece could do.
 * @typedef {'go' | 'attack' | 'pick' | 'reach' | 'threat'} SignKind
 * @typedef {{ cell: number, kind: SignKind, label?: string, chosen?: boolean, isPartial?: boolean }} Sign
 */

const BRACKETS = 'M-31-18v-13h13M18-31h13v13M31 18v13h-13M-18 31h-13v-13';
const SIGHTS = `${disc(0, 0, 34)}M0-41v14M0 41v-14M-41 0h14M41 0h-14`;

/** @type {Record<SignKind, string>} */
const SHAPES = {
  go: disc(0, 0, 4),
  reach: disc(0, 0, 4),
  pick: BRACKETS,
  attack: SIGHTS,
  threat: disc(0, 0, 34),
};

/** Such a sign lies under the counters, so that it hides none of them. @param {Sign} sign */
export const isOnGround = ({ kind }) => kind !== 'pick';

/** The tint of the cells that a piece can go to. */
export function drawTints(/** @type {Grid} */ grid, /** @type {Sign[]} */ signs) {
  return ['go', 'reach'].map((kind) => {
    const places = signs.filter((sign) => sign.kind === kind).map(({ cell }) => grid.places[cell]);
    return shape(`tint ${kind}`, loopsAround(grid, places).map(polygon).join(''));
  });
}

/** @type {(grid: Grid, sign: Sign, ...parts: SVGElement[]) => SVGGElement} */
function placed(grid, { cell, kind, chosen, isPartial }, ...parts) {
  const { x, y } = grid.centres[cell];
  return svg(
    'g',
    {
      class: `sign ${kind}${chosen ? ' chosen' : ''}${isPartial ? ' partial' : ''}`,
      'data-cell': cell,
      transform: `translate(${x} ${y})`,
    },
    ...parts,
  );
}

/** @type {(grid: Grid, sign: Sign) => SVGGElement} */
export const drawSign = (grid, sign) =>
  placed(grid, sign, shape('halo', SHAPES[sign.kind]), shape('mark', SHAPES[sign.kind]));

/**
 * A sign's label lies on the counter, clear of the names between cells and of a leader's star.
 * @type {(grid: Grid, sign: Sign) => SVGGElement | undefined}
 */
export function drawPlate(grid, sign) {
  if (!sign.label) return undefined;
  const width = sign.label.length * 4.7 - 4;
  return placed(
    grid,
    sign,
    shape('plate', `M-21-26h${width}a6 6 0 0 1 0 12H-21a6 6 0 0 1 0-12z`),
    lettering('', width / 2 - 21, -16.5, sign.label),
  );
}

/** A cell's outline, under a plate with its label. @type {(grid: Grid, cell: number) => SVGGElement} */
export function drawBeacon(grid, cell) {
  const { x, y } = grid.centres[cell];
  const label = grid.labels[cell];
  const half = label.length * 4.2 + 4;
  return svg(
    'g',
    { class: 'beacon', 'data-cell': cell },
    shape('rim', grid.outline(cell)),
    svg('rect', { x: x - half, y: y - 44, width: 2 * half, height: 17, rx: 4 }),
    lettering('', x, y - 31, label),
  );
}

/**
 * A line through some cells, with an arrowhead.
 * @type {(grid: Grid, cells: number[], className: string) => SVGGElement}
 */
export function drawArrow(grid, cells, className) {
  const points = cells.map((cell) => grid.centres[cell]);
  const [before, end] = points.slice(-2);
  const tip = plus(end, plus(before, end, -1), 24 / distance(before, end));
  const line = [...points.slice(0, -1), tip].map(({ x, y }) => `${x} ${y}`).join('L');
  const turn = bearing(plus(end, before, -1));
  return svg(
    'g',
    { class: `arrow ${className}` },
    shape('shaft', `M${line}`),
    svg('path', {
      class: 'head',
      d: 'M0-5l8 13h-16z',
      transform: `translate(${tip.x} ${tip.y}) rotate(${turn})`,
    }),
  );
}

/**
 * Arrows for what has lately moved or fired.
 * @type {(grid: Grid, events: GameEvent[]) => SVGGElement[]}
 */
export function drawTrails(grid, events) {
  /** @type {{ cells: number[], className: string }[]} */
  const trails = [];
  for (const { type, from, to } of events) {
    if (
      typeof from !== 'number' ||
      typeof to !== 'number' ||
      from === to ||
      !grid.centres[from] ||
      !grid.centres[to]
    )
      continue;
    const className = ['attacked', 'fired'].includes(type) ? 'shot' : 'trail';
    const last = trails.at(-1);
    if (className === 'trail' && last?.className === className && last.cells.at(-1) === from)
      last.cells.push(to);
    else trails.push({ cells: [from, to], className });
  }
  return trails.map(({ cells, className }) => drawArrow(grid, cells, className));
}
