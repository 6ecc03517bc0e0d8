// The lie of the land: meadow, farms, heights, the floor of woods, and open water.

import { closeUp, fill, newPen, stroke, within } from './brush.js';
import { HALF, contains, has } from './grid.js';
import {
  inset,
  loopsAround,
  noise,
  nudged,
  relaxed,
  roundedPath,
  withOverhang,
} from './regions.js';

/** @import { Cell } from '../wargame/index.js' */
/** @import { Layer } from './brush.js' */
/** @import { Grid, Point } from './grid.js' */

const MEADOW = '#cfd09c';
export const WATER = '#8db8c9';
export const SHORE = '#587f8c';

/** Ground that differs from meadow only by its colour and what stands on it. */
const TINTS = [
  { colour: '#c0b98c', names: ['rough', 'mountain'] },
  { colour: '#b0a285', names: ['mountain'] },
  { colour: '#a8bd9c', names: ['swamp'] },
  { colour: '#b9c783', names: ['orchard'] },
  { colour: '#8fa568', names: ['woods', 'forest-road'] },
  { colour: '#d9cba5', names: ['buildings', 'built-up'] },
];

/** From the lowest up. */
const HEIGHTS = [
  { colours: ['#c2b46e66', '#e2d49a4d'], names: ['partial-high-ground', 'high-ground'] },
  { colours: ['#c0ad6cb3', '#dccb8f80', '#efe2ad59'], names: ['hill', 'hill-road', 'high-ground'] },
];

const CROPS = ['#e3ce83', '#dcc070', '#d8cd84'];

/** A square of mottling that repeats without a seam. */
function mottledTile() {
  const size = 512;
  const pen = newPen(size, size);
  pen.fillStyle = MEADOW;
  pen.fillRect(0, 0, size, size);
  for (let patch = 0; patch < 90; patch++) {
    const roll = (/** @type {number} */ salt) => noise({ x: patch, y: 0 }, salt);
    const radius = 25 + 60 * roll(0);
    const colour = ['#a9ba78', '#e9e0ae', '#c5c384'][patch % 3];
    for (const x of [-size, 0, size].map((shift) => shift + size * roll(1))) {
      for (const y of [-size, 0, size].map((shift) => shift + size * roll(2))) {
        const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
        glow.addColorStop(0, `${colour}55`);
        glow.addColorStop(1, `${colour}00`);
        pen.fillStyle = glow;
        pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      }
    }
  }
  for (let speck = 0; speck < 5000; speck++) {
    const roll = (/** @type {number} */ salt) => noise({ x: speck, y: 1 }, salt);
    pen.fillStyle = speck % 2 ? '#5d6b3018' : '#fffbd822';
    pen.fillRect(size * roll(0), size * roll(1), 1 + roll(2), 1 + 1.5 * roll(3));
  }
  return pen.canvas;
}

/** @type {HTMLCanvasElement | undefined} */
let tile;

/** @type {Layer} */
function meadow(pen, box) {
  tile ??= mottledTile();
  pen.fillStyle = pen.createPattern(tile, 'repeat') ?? MEADOW;
  pen.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
}

/** @type {(loops: Point[][], colours: string[]) => Layer[]} */
function height(loops, colours) {
  const contour = (/** @type {number} */ depth) =>
    roundedPath(loops.map((loop) => inset(loop, depth)));
  const shadow = new Path2D();
  shadow.addPath(contour(-2), new DOMMatrix().translate(2.5, 3.5));
  return [
    stroke(shadow, ['#4d4a2214', 9], ['#4d4a221a', 4]),
    ...colours.flatMap((colour, level) => {
      const path = contour(level * 10 - 2);
      return [fill(path, colour), stroke(path, ['#7d633866', 0.9])];
    }),
    closeUp(0.35, stroke(contour(2.5), ['#755c3066', 8, [0.8, 2.8]])),
  ];
}

/** @type {(grid: Grid, cell: number) => Layer} */
function farm(grid, cell) {
  const centre = grid.centres[cell];
  const plot = new Path2D(grid.outline(cell, 0.93));
  const furrows = new Path2D();
  const rows = Array.from({ length: 21 }, (_, row) => `M-50 ${row * 5 - 50}h100`).join('');
  const turn = (Math.floor(noise(centre, 1) * 3) * 360) / grid.sides.length;
  furrows.addPath(new Path2D(rows), new DOMMatrix().translate(centre.x, centre.y).rotate(turn));
  const crop = within(plot, [
    fill(plot, CROPS[Math.floor(noise(centre, 2) * CROPS.length)]),
    stroke(furrows, ['#a9873a55', 1.8, [2.5, 1]]),
    stroke(plot, ['#8d8a4566', 3]),
  ]);
  return (pen, box, zoom) => {
    if (contains(box, centre, 2 * HALF)) crop(pen, box, zoom);
  };
}

/** @type {(grid: Grid, cells: Cell[], names: string[]) => Point[][]} */
export function regionOf(grid, cells, names) {
  const members = cells.filter((cell) => has(cell, ...names)).map((cell) => cell.id);
  return loopsAround(grid, withOverhang(grid, members));
}

/** @type {(grid: Grid, cells: Cell[]) => Layer[]} */
export function land(grid, cells) {
  const heights = HEIGHTS.flatMap(({ names, colours }) => {
    const loops = regionOf(grid, cells, names).map((loop) => loop.map((at) => nudged(at, 3)));
    return height(loops, colours);
  });
  const tints = TINTS.flatMap(({ names, colour }) => {
    const path = roundedPath(regionOf(grid, cells, names).map(relaxed));
    return [stroke(path, [`${colour}66`, 12]), fill(path, colour)];
  });
  const farms = cells.filter((cell) => has(cell, 'field')).map((cell) => farm(grid, cell.id));
  return [meadow, ...heights, ...tints, ...farms];
}

/** @type {(grid: Grid, cells: Cell[]) => Layer} */
export function openWater(grid, cells) {
  const coast = roundedPath(regionOf(grid, cells, ['sea', 'lake']).map(relaxed));
  return within(coast, [
    fill(coast, '#7fadc1'),
    stroke(
      coast,
      ['#86b3c5', 70],
      [WATER, 40],
      ['#b9d6dc', 22],
      [WATER, 20],
      ['#a9cdd5', 10],
      [SHORE, 2.4],
    ),
  ]);
}
