// The words on the map: labels of cells, and the names of places and zones.

import { boxAround, contains } from './grid.js';

/** @import { Cell } from '../wargame/index.js' */
/** @import { Layer } from './brush.js' */
/** @import { Box, Grid } from './grid.js' */

/** @type {(name: string) => string} */
const family = (name) => getComputedStyle(document.documentElement).getPropertyValue(name);

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @type {(grid: Grid, cells: Cell[]) => Layer} */
export const labels = (grid, cells) => (pen, box) => {
  pen.font = `8px ${family('--sans')}`;
  pen.textAlign = 'center';
  pen.fillStyle = '#3c3a2499';
  for (const { id, label } of cells) {
    const centre = grid.centres[id];
    if (contains(box, centre, 40)) pen.fillText(label, centre.x, centre.y - 26.5);
  }
};

/**
 * Names keep a size that can be read as the map shrinks, so those that would collide are left out.
 * @type {(grid: Grid, cells: Cell[]) => Layer}
 */
export function placeNames(grid, cells) {
  const weight = (/** @type {Cell} */ cell) =>
    Number(Boolean(cell.objective)) + (cell.features?.length ?? 0);
  const named = cells.filter((cell) => cell.name).sort((a, b) => weight(b) - weight(a));
  return (pen, _, zoom) => {
    const size = Math.max(12, 10 / zoom);
    pen.font = `italic 600 ${size}px ${family('--serif')}`;
    pen.textAlign = 'center';
    pen.lineJoin = 'round';
    pen.lineWidth = size / 4;
    pen.strokeStyle = '#f3eed2d9';
    pen.fillStyle = '#33291c';
    /** @type {Box[]} */
    const taken = [];
    for (const { id, name = '', features = [] } of named) {
      const x = grid.centres[id].x;
      const y = grid.centres[id].y + (features.includes('town') ? 32 : 28) + size * 0.85;
      const half = pen.measureText(name).width / 2;
      const room = { left: x - half, right: x + half, top: y - size, bottom: y };
      if (taken.some((other) => overlap(room, other))) continue;
      taken.push(room);
      pen.strokeText(name, x, y);
      pen.fillText(name, x, y);
    }
  };
}

/**
 * A zone that runs from top to bottom is named in the margin, and any other across its middle.
 * @type {(grid: Grid, cells: Cell[]) => Layer}
 */
export function zoneNames(grid, cells) {
  const zones = [...new Set(cells.flatMap((cell) => cell.zones ?? []))].map((name) => {
    const centres = cells
      .filter((cell) => cell.zones?.includes(name))
      .map(({ id }) => grid.centres[id]);
    const { top, bottom } = boxAround(centres, 50);
    const mean = (/** @type {'x' | 'y'} */ axis) =>
      centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
    const spans = top <= grid.bounds.top && bottom >= grid.bounds.bottom;
    return { name: name.replaceAll('-', ' ').toUpperCase(), spans, x: mean('x'), y: mean('y') };
  });
  const inMargin = zones.filter(({ spans }) => spans);
  return (pen) => {
    pen.textAlign = 'center';
    for (const zone of zones) {
      const { name, spans, x, y } = zone;
      const gaps = inMargin.filter((other) => other !== zone).map((other) => Math.abs(other.x - x));
      const room = spans && gaps.length > 0 ? 0.85 * Math.min(...gaps) : undefined;
      pen.font = `${spans ? 11 : 44}px ${family('--serif')}`;
      pen.fillStyle = spans ? '#cdbf98' : '#6e2a2055';
      pen.fillText([...name].join('\u2009'), x, spans ? grid.bounds.top - 6 : y, room);
    }
  };
}
