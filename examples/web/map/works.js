// What play puts on the map besides counters: fieldworks, forts, fleets and objectives.

import { coatOf } from '../art/counters.js';
import { disc } from '../art/scenery.js';
import { lettering, shape, svg } from '../ui/dom.js';
import { bearing } from './grid.js';
import { sideOf } from './lines.js';

/** @import { Cell, View } from '../wargame/index.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Grid } from './grid.js' */

/** Drawn along the north side of a cell. */
const EDGES = new Map([
  ['fieldworks', 'M-18-31h36M-14-31v-6m7 6v-6m7 6v-6m7 6v-6m7 6v-6'],
  ['entrenchment', 'M-18-31h36M-18-36l6-5 6 5 6-5 6 5 6-5 6 5'],
  ['screen', 'M-17-31h4m6 0h4m6 0h4m6 0h4'],
]);

const FEATURES = new Map([
  ['fort', 'M-34-32l17 3v3h34v-3l17-3-3 17h-3v30h3l3 17-17-3v-3h-34v3l-17 3 3-17h3v-30h-3z'],
  ['entrenchment', 'M-28 22l7 7 7-5 7 5 7-5 7 5 7-5 7 5 7-7'],
  ['commerce', `${disc(29, 2, 6)}M26 0h6M26 4h6`],
  ['fleet', 'M22 20h22l-4 6h-14zM33 18v-17l10 17zm-2 0v-13l-8 13z'],
]);

/** @type {(view: View, side: number | undefined, x: number, points?: number) => Child} */
const pennant = (view, side, x, points) =>
  svg(
    'g',
    {
      class: `pennant ${side === undefined ? 'coat-white' : coatOf(view, side)}`,
      transform: `translate(${x} -12)`,
    },
    shape('', side ? 'M0 14v-28h17l-5 6.5 5 6.5h-17' : 'M0 14v-28h17v13h-17'),
    points !== undefined && lettering('', 7.5, -4, points),
  );

/** @type {(view: View, cell: Cell) => Child[]} */
function worksIn(view, { features = [], objective = [], owner, points }) {
  const shapes = features.flatMap((name) =>
    FEATURES.has(name) ? shape(name, FEATURES.get(name) ?? '') : [],
  );
  if (objective.length > 0) shapes.push(shape('objective', disc(0, 0, 32)));
  const holder = owner ?? (objective.length === 1 ? objective[0] : undefined);
  return holder !== undefined || objective.length > 0
    ? [...shapes, pennant(view, holder, 26, points)]
    : shapes;
}

/** @type {(grid: Grid, view: View) => SVGGElement[]} */
export function drawWorks(grid, view) {
  /** @type {(cell: number, turn: number, children: Child[]) => SVGGElement} */
  const placed = (cell, turn, children) => {
    const { x, y } = grid.centres[cell];
    return svg('g', { transform: `translate(${x} ${y}) rotate(${turn})` }, ...children);
  };
  const inCells = view.cells.flatMap((cell) => {
    const works = worksIn(view, cell);
    return works.length > 0 ? placed(cell.id, 0, works) : [];
  });
  const onEdges = view.edges.flatMap((edge) => {
    const art = EDGES.get(edge.kind);
    return art
      ? placed(edge.cell, bearing(sideOf(grid, edge).way.middle), [shape(edge.kind, art)])
      : [];
  });
  return [...inCells, ...onEdges];
}
