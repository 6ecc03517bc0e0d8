// A piece as a counter, about 46 units across and centred on (0, 0). The sides differ in the
// shape and rim of their counters and in the way their figures face, as well as in colour.

import { lettering, picture, shape, svg } from '../ui/dom.js';
import { FIGURES, SYMBOLS } from './figures.js';
import { disc } from './scenery.js';

/** @import { Piece, View } from '../wargame/index.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Figure } from './figures.js' */

export const BLANKS = [
  'M-18-23h36q5 0 5 5v36q0 5-5 5h-36q-5 0-5-5v-36q0-5 5-5z',
  'M-15-23h30l8 8v30l-8 8h-30l-8-8v-30z',
];
const SEALS = [disc(0, 0, 20), 'M0-23L20-11.5v23L0 23l-20-11.5v-23z'];
const MOST_PIPS = 6;
const MOST_LETTERS = 10;

/**
 * By the name of a side, army or kind; the page's styles define each.
 * @type {Record<string, string>}
 */
const COATS = {
  union: 'blue',
  confederate: 'grey',
  red: 'red',
  blue: 'blue',
  french: 'blue',
  allied: 'red',
  british: 'red',
  american: 'blue',
  prussian: 'black',
  tm: 'green',
  in: 'brown',
  rm: 'buff',
  fr: 'white',
};

/** Marks that are worth a badge; the inspector lists them all. @type {Record<string, string>} */
const BADGES = {
  disrupted: '!',
  shaken: '!',
  turned: '↺',
  blown: '~',
  'out-of-command': '×',
  'out-of-supply': 'ø',
  entrenched: '∪',
  'in-fort': '#',
  hidden: '?',
  charging: '»',
  surprise: '2',
};

const SPENT = ['moved', 'fought', 'fired', 'acted', 'stopped'];
const BUSY = ['ordered', 'attacking', 'defending', 'fighting', 'engaged'];

/** @type {(view: Pick<View, 'sides'>, side: number) => string} */
export const coatOf = (view, side) =>
  `coat-${COATS[view.sides[side].toLowerCase()] ?? ['blue', 'red'][side]}`;

/** @param {Piece} piece */
export const isLeader = (piece) =>
  ['general', 'brigadier', 'leader'].includes(piece.arm ?? piece.kind);

/** @type {(figure: Figure, transform?: string) => SVGGElement} */
export const drawFigure = ({ solid, lines }, transform) =>
  svg('g', { transform }, solid && shape('solid', solid), lines && shape('lines', lines));

/** @type {(piece: Piece, y: number, scale: number) => Child} */
function figureOf(piece, y, scale) {
  const isFormation = 'army' in piece;
  const art = isFormation ? SYMBOLS : FIGURES;
  const figure = [piece.kind, piece.arm ?? '']
    .filter((name) => Object.hasOwn(art, name))
    .map((name) => art[name])[0];
  if (!figure) return lettering('large', 0, y + 6, piece.kind.slice(0, 3).toUpperCase());
  const facing = piece.side === 1 && !isFormation ? -1 : 1;
  return drawFigure(figure, `translate(0 ${y}) scale(${scale * facing} ${scale})`);
}

/** @type {(strength: number, full: number) => Child[]} */
const pips = (strength, full) =>
  Array.from({ length: full }, (_, i) =>
    shape(i < strength ? 'solid' : 'lost', disc((i - (full - 1) / 2) * 7, 16.5, 2.5)),
  );

/** As many of a name's words as fit across a counter, squeezed if need be. @param {string} name */
function nameOn(name) {
  const words = new RegExp(`^.{1,${MOST_LETTERS}}(?=[ -]|$)`).exec(name)?.[0];
  const text = words ?? `${name.slice(0, MOST_LETTERS - 1)}.`;
  const squeeze = text.length > 6 && { textLength: 39, lengthAdjust: 'spacingAndGlyphs' };
  return svg('text', { class: 'small', y: -12, ...squeeze }, text);
}

/**
 * What is printed on a counter follows from the values that its piece has.
 * @type {(piece: Piece) => Child[]}
 */
function faceOf(piece) {
  const { strength, full, kind } = piece;
  if (isLeader(piece))
    return [
      figureOf(piece, piece.brigade ? -5 : 0, piece.brigade ? 0.95 : 1.25),
      piece.brigade ? lettering('value', 0, 17, piece.brigade) : '',
    ];
  if (piece.hidden)
    return [
      figureOf(piece, -4, 0.9),
      lettering('value', 0, 19.5, piece.name?.length === 1 ? piece.name : '?'),
    ];
  if ('army' in piece) {
    return [
      nameOn(piece['short-title']),
      piece.marks.includes('reduced') && shape('band', 'M-20 7h40v12h-40z'),
      figureOf(piece, -2, 0.66),
      lettering('large', 0, 19, `${strength}-${piece.morale}`),
    ];
  }
  const figure = figureOf(piece, -4.5, 1.05);
  if (strength === undefined) {
    const initials = kind.includes('-') ? kind.replace(/(\w)\w*-?/g, '$1') : kind.slice(0, 2);
    return [
      figure,
      lettering(
        'value',
        0,
        20,
        `${initials.toUpperCase()}${piece.brigade ? ` ${piece.brigade}` : ''}`,
      ),
    ];
  }
  if (full === undefined)
    return [
      figureOf(piece, -6, 0.95),
      lettering('value', 0, 19, `${strength} ${kind.toUpperCase()}`),
    ];
  return [
    figure,
    ...(full <= MOST_PIPS ? pips(strength, full) : [lettering('value', 0, 20, strength)]),
  ];
}

/** @type {(piece: Piece) => Child[]} */
function badgesOf({ marks, fields = {} }) {
  const names = [...marks, ...Object.keys(fields).filter((name) => fields[name])];
  const signs = names.filter((name) => Object.hasOwn(BADGES, name)).map((name) => BADGES[name]);
  if (marks.some((mark) => SPENT.includes(mark))) signs.push('✓');
  return signs.map((sign, i) =>
    svg(
      'g',
      { class: sign === '✓' ? 'badge spent' : 'badge', transform: `translate(-24 ${i * 13 - 3})` },
      shape('', disc(0, 0, 6.5)),
      lettering('', 0, 3.6, sign),
    ),
  );
}

/** @type {(view: Pick<View, 'sides'>, piece: Piece) => SVGGElement} */
export function drawCounter(view, piece) {
  const { marks } = piece;
  const blank = (isLeader(piece) ? SEALS : BLANKS)[piece.side];
  const own = piece.army === 'prussian' ? piece.army : piece.kind;
  const coat = Object.hasOwn(COATS, own) ? `coat-${COATS[own]}` : coatOf(view, piece.side);
  const glow = marks.includes('selected')
    ? 'selected'
    : marks.some((mark) => BUSY.includes(mark)) && 'busy';
  return svg(
    'g',
    { class: `counter ${coat}${piece.side ? ' rimmed' : ''}${piece.hidden ? ' face-down' : ''}` },
    glow && shape(`glow ${glow}`, blank),
    svg('path', { class: 'shadow', d: blank, transform: 'translate(1.5 2.5)' }),
    shape('blank', blank),
    svg('path', { class: 'bevel', d: blank, transform: 'scale(.93)' }),
    marks.includes('square') && shape('square', 'M-26-26h52v52h-52z'),
    ...faceOf(piece),
    ...badgesOf(piece),
  );
}

/**
 * A counter to set among words.
 * @type {(view: Pick<View, 'sides'>, piece: Piece) => SVGSVGElement}
 */
export const counterIcon = (view, piece) => picture('counter-icon', 29, drawCounter(view, piece));
