// Paints all of a map that play does not change.

import { closeUp, fill, stroke, within } from './brush.js';
import { contains, has } from './grid.js';
import { land, openWater } from './land.js';
import { labels, placeNames, zoneNames } from './lettering.js';
import { borders, crossings, fences, roads, roadsOf, streams } from './lines.js';
import { loopsAround, sharpPath } from './regions.js';
import { scenery } from './scatter.js';

/** @import { View } from '../wargame/index.js' */
/** @import { Layer } from './brush.js' */
/** @import { Box, Grid } from './grid.js' */

/** @type {(grid: Grid) => Layer} */
const gridLines = (grid) => (pen, box, zoom) => {
  const path = new Path2D();
  // Each side is shared by two cells, so each cell draws half of its own.
  const corners = grid.sides.slice(0, grid.sides.length / 2 + 1).map((way) => way.ends[0]);
  for (const centre of grid.centres.filter((at) => contains(box, at, 50))) {
    path.moveTo(centre.x + corners[0].x, centre.y + corners[0].y);
    for (const { x, y } of corners.slice(1)) path.lineTo(centre.x + x, centre.y + y);
  }
  pen.strokeStyle = '#3f3d2240';
  pen.lineWidth = Math.min(1.2, 0.9 / zoom);
  pen.stroke(path);
};

/** Differs between views of one game whose ground differs, as when boards are being laid. */
export const groundKey = (/** @type {View} */ view) =>
  view.cells.map((cell) => cell.terrain + Number(has(cell, 'road'))).join();

export class Ground {
  /**
   * @param {Grid} grid
   * @param {View} view
   */
  constructor(grid, view) {
    const { cells } = view;
    const sheet = sharpPath(loopsAround(grid, grid.places));
    const barred = cells
      .filter((cell) => has(cell, 'out-of-play'))
      .map(({ id }) => grid.places[id]);
    const network = roadsOf(grid, view);
    this.layers = [
      stroke(sheet, ['#00000030', 14], ['#141a16', 6]),
      within(sheet, [
        ...land(grid, cells),
        ...streams(grid, view),
        openWater(grid, cells),
        closeUp(0.25, gridLines(grid)),
        ...roads(grid, view, network),
        ...crossings(grid, view, network),
        scenery(grid, cells, network),
        ...fences(grid, view),
        borders(grid, view),
        closeUp(0.75, labels(grid, cells)),
        fill(sharpPath(loopsAround(grid, barred)), '#2a302c8c'),
      ]),
      zoneNames(grid, cells),
    ];
    this.names = placeNames(grid, cells);
  }

  /**
   * Fills a canvas with a part of the map.
   * @param {HTMLCanvasElement} canvas
   * @param {Box} box
   * @param {number} zoom Screen pixels to a map unit.
   * @param {{ density?: number, named?: boolean }} options `density` is device pixels to a screen
   *   pixel.
   */
  paint(canvas, box, zoom, { density = 1, named = true }) {
    const scale = zoom * density;
    canvas.width = Math.ceil((box.right - box.left) * scale);
    canvas.height = Math.ceil((box.bottom - box.top) * scale);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    pen.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
    for (const layer of this.layers) layer(pen, box, zoom);
    if (named) this.names(pen, box, zoom);
  }
}
