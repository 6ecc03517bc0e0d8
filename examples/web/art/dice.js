import { lettering, shape, svg } from '../ui/dom.js';
import { drawFigure } from './counters.js';
import { EMBLEMS } from './figures.js';
import { disc } from './scenery.js';

/** For each face, its pips on a grid of three by three, numbered from 0. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** @param {string} face A number, or the name of an emblem. */
function markings(face) {
  if (Object.hasOwn(EMBLEMS, face)) return drawFigure(EMBLEMS[face], 'scale(1.05)');
  const pips = PIPS[Number(face) - 1];
  if (!pips) return lettering('', 0, 7, face.slice(0, 3));
  const spots = [...pips]
    .map(Number)
    .map((at) => disc(((at % 3) - 1) * 10.5, (Math.floor(at / 3) - 1) * 10.5, 3.9));
  return shape('solid', spots.join(''));
}

/** @param {string} face */
export const drawDie = (face) =>
  svg(
    'svg',
    { class: 'die', viewBox: '-22 -22 44 44', role: 'img', 'aria-label': face },
    svg('rect', { x: -21, y: -21, width: 42, height: 42, rx: 8 }),
    markings(face),
  );
