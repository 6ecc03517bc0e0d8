// Stands trees, houses and the like on the cells that have them.

import { PICTURE_REACH, SCENERY } from '../art/scenery.js';
import { newPen } from './brush.js';
import { contains, distance, has, plus } from './grid.js';
import { noise, nudged } from './regions.js';

/** @import { Picture } from '../art/scenery.js' */
/** @import { Cell } from '../wargame/index.js' */
/** @import { Layer } from './brush.js' */
/** @import { Grid, Point, Way } from './grid.js' */
/** @import { Network } from './lines.js' */

/** @type {(count: number, radius: number, start?: number) => Point[]} */
const ring = (count, radius, start = 0) =>
  Array.from({ length: count }, (_, i) => {
    const angle = start + (2 * Math.PI * i) / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });

/** @type {(x: number, y: number) => Point[]} */
const spot = (x, y) => [{ x, y }];

const ROWS = [-21, -7, 7, 21].flatMap((y) => [-21, -7, 7, 21].map((x) => ({ x, y })));

/**
 * What stands where. `wander` loosens the pattern, and `share` thins it.
 * @type {{ on: string[], what: string, spots: Point[], wander?: number, share?: number }[]}
 */
const PLANTINGS = [
  {
    on: ['woods', 'forest-road'],
    what: 'tree',
    spots: [...spot(0, 0), ...ring(6, 15), ...ring(11, 29, 0.3)],
    wander: 3.5,
  },
  { on: ['orchard'], what: 'fruit', spots: ROWS, wander: 1 },
  {
    on: ['buildings', 'built-up', 'town'],
    what: 'house',
    spots: [...ring(4, 25, Math.PI / 4), ...ring(2, 27)],
    wander: 2,
  },
  { on: ['buildings', 'built-up', 'town'], what: 'church', spots: spot(0, -2) },
  { on: ['homestead'], what: 'house', spots: ring(2, 24, Math.PI / 4), wander: 2 },
  { on: ['rough'], what: 'knoll', spots: ring(3, 19, 0.5), wander: 7, share: 0.8 },
  { on: ['mountain'], what: 'peak', spots: ring(3, 19, 0.5), wander: 6 },
  { on: ['swamp'], what: 'reed', spots: [...spot(0, 0), ...ring(5, 22)], wander: 5 },
  { on: ['clear', 'open', 'hill'], what: 'tuft', spots: ring(3, 20), wander: 10, share: 0.4 },
  { on: ['sea', 'lake'], what: 'wave', spots: spot(0, 0), wander: 10, share: 0.35 },
  { on: ['gate', 'exit'], what: 'gate', spots: spot(14, -10) },
  { on: ['port'], what: 'anchor', spots: spot(-31, 4) },
  { on: ['strategic'], what: 'star', spots: spot(-27, -19) },
];

/** @type {(offset: Point, roads: Way[]) => boolean} */
const blocksRoad = (offset, roads) =>
  roads.some(({ middle }) =>
    [0, 0.3, 0.6, 0.9].some((part) => distance(offset, plus({ x: 0, y: 0 }, middle, part)) < 11),
  );

/** @type {(picture: Picture, scale: number) => HTMLCanvasElement} */
function render(picture, scale) {
  const size = Math.ceil(2 * PICTURE_REACH * scale);
  const pen = newPen(size, size);
  pen.scale(size / (2 * PICTURE_REACH), size / (2 * PICTURE_REACH));
  pen.translate(PICTURE_REACH, PICTURE_REACH);
  pen.lineJoin = pen.lineCap = 'round';
  for (const [shape, fill, outline] of picture) {
    const path = new Path2D(shape);
    pen.fillStyle = fill || 'transparent';
    pen.fill(path);
    pen.lineWidth = fill ? 0.7 : 1.1;
    pen.strokeStyle = outline ?? 'transparent';
    pen.stroke(path);
  }
  return pen.canvas;
}

/** @type {(grid: Grid, cells: Cell[], roads: Network) => Layer} */
export function scenery(grid, cells, roads) {
  const standing = PLANTINGS.flatMap(({ on, what, spots, wander = 0, share = 1 }) =>
    cells
      .filter((cell) => has(cell, ...on))
      .flatMap(({ id }) => {
        const centre = grid.centres[id];
        return spots
          .map((offset) => nudged(plus(centre, offset), wander))
          .filter(
            (at) => noise(at, 3) < share && !blocksRoad(plus(at, centre, -1), roads.get(id) ?? []),
          )
          .map((at) => ({
            at,
            what,
            picture: SCENERY[what][Math.floor(noise(at, 4) * SCENERY[what].length)],
          }));
      }),
  );
  standing.sort((a, b) => a.at.y - b.at.y);

  return (pen, box, zoom) => {
    /** @type {Map<Picture, HTMLCanvasElement>} */
    const sprites = new Map();
    const size = 2 * PICTURE_REACH;
    for (const { at, what, picture } of standing) {
      if (!contains(box, at, PICTURE_REACH) || (what === 'tuft' && zoom < 0.5)) continue;
      const sprite = sprites.get(picture) ?? render(picture, pen.getTransform().a);
      sprites.set(picture, sprite);
      pen.drawImage(sprite, at.x - PICTURE_REACH, at.y - PICTURE_REACH, size, size);
    }
  };
}
