// The faces of cards. A picture is chosen by the words in a card's name.

import { html, shape, svg } from '../ui/dom.js';
import { capitalised } from '../ui/words.js';
import { drawFigure } from './counters.js';
import { EMBLEMS } from './figures.js';

/** @import { Child } from '../ui/dom.js' */

/** The arrows on a card that orders pieces in a section. */
const ARROWS = new Map([
  ['scout', 1],
  ['skirmish', 1],
  ['probe', 2],
  ['attack', 3],
  ['assault', 5],
]);

const SECTIONS = ['left', 'centre', 'right'];

/** By a card's name, without any "-left" or "-right". */
const PICTURES = new Map([
  ['battle-cry', 'frontal'],
  ['bombard', 'artillery'],
  ['call-for-reinforcements', 'column'],
  ['construct-fieldworks', 'earthwork'],
  ['counter-attack', 'riposte'],
  ['fight-back', 'stand'],
  ['fire-and-hold-position', 'marksman'],
  ['forced-march', 'column'],
  ['hit-and-run', 'cavalry'],
  ['leadership', 'star'],
  ['rally', 'flag'],
  ['sharp-shooter', 'sights'],
  ['short-of-supplies', 'wagon'],
  ['frontal-assault', 'frontal'],
  ['recon-in-force', 'probe'],
  ['enfilade', 'hook'],
  ['refuse', 'refuse'],
  ['stand-and-defend', 'stand'],
  ['withdraw', 'withdraw'],
]);

/**
 * The board in little, with so many arrows in each section.
 * @type {(arrows: number[]) => Child[]}
 */
const sectionMap = (arrows) =>
  arrows.flatMap((count, section) => {
    const middle = (section - 1) * 25;
    const marks = Array.from(
      { length: count },
      (_, i) => `M${middle - 7} ${(i - (count - 1) / 2) * 6 + 2.5}l7-5 7 5`,
    );
    return [
      shape(count ? 'section ordered' : 'section', `M${middle - 11.5} -19h23v38h-23z`),
      shape('chevrons', marks.join('')),
    ];
  });

/** @type {(name: string) => Child[]} */
function pictureOf(name) {
  const [, stem, section] = /^(.*?)(?:-(?:the-)?(left|centre|right))?$/.exec(name) ?? [];
  const arrows = ARROWS.get(stem);
  if (arrows) return sectionMap(SECTIONS.map((each) => (each === section ? arrows : 0)));
  if (name === 'coordinated-attack') return sectionMap([1, 1, 1]);
  if (name === 'all-out-offensive') return sectionMap([5, 5, 5]);
  return [
    drawFigure(
      EMBLEMS[PICTURES.get(stem) ?? 'sabers'],
      `scale(${section === 'right' ? -1.35 : 1.35} 1.35)`,
    ),
  ];
}

/**
 * What goes on a card's face.
 * @param {string} name
 * @param {{ title: string, text: string, isUpsideDown: boolean }} words Only a picture of the board
 *   is turned upside down.
 */
export function cardFace(name, { title, text, isUpsideDown }) {
  const shapes = pictureOf(name);
  const isTurned = isUpsideDown && shapes.length > 1;
  return [
    html('span', { class: 'name' }, title),
    svg(
      'svg',
      { viewBox: '-38 -22 76 44', 'aria-hidden': 'true' },
      svg('g', { transform: isTurned ? 'rotate(180)' : undefined }, ...shapes),
    ),
    html('span', { class: 'hint' }, capitalised(text)),
  ];
}
