import * as abi from './abi.js';
import * as check from './checks.js';

/** @import { Scratch } from './runtime.js' */

/**
 * How to draw a position. wg_state_draw(3) has the details.
 * @typedef {object} Drawing
 * @property {'svg' | 'text' | 'cell'} [form] SVG by default; or characters; or one cell, in words.
 * @property {number} [width] The most pixels of SVG, or the columns of text.
 * @property {number} [height] Text shows a window on the map, of this many lines.
 * @property {number} [east] How far to move that window, in halves of its size.
 * @property {number} [south]
 * @property {string} [cell] A label or a place's name: the window's centre, or the cell to tell of.
 * @property {boolean} [unicode] Symbols need not be ASCII.
 * @property {boolean} [colour] Use ANSI escape sequences.
 * @property {boolean} [brief] Leave out the legend and the notes, and shrink cells to `height`.
 * @property {boolean} [follow] Centre on any selected piece or legal actions, rather than on `cell`.
 */

const FORMS = { svg: abi.WG_DRAW_SVG, text: abi.WG_DRAW_TEXT, cell: abi.WG_DRAW_CELL };
const NUMBERS = /** @type {const} */ (['width', 'height', 'east', 'south']);
const FLAGS = /** @type {const} */ ([
  ['unicode', abi.WG_DRAW_UNICODE],
  ['colour', abi.WG_DRAW_COLOUR],
  ['brief', abi.WG_DRAW_BRIEF],
  ['follow', abi.WG_DRAW_FOLLOW],
]);

/** The address of a wg_drawing. @type {(scratch: Scratch, how: Drawing) => number} */
export function placeDrawing(scratch, how) {
  check.options(how, ['form', 'cell', ...NUMBERS, ...FLAGS.map(([name]) => name)]);
  return scratch.struct(abi.wg_drawing, {
    form: check.oneOf(how.form ?? 'svg', 'the form', FORMS),
    flags: FLAGS.reduce(
      (flags, [name, flag]) => flags | (check.flag(how[name], name) ? flag : 0),
      0,
    ),
    cell: how.cell === undefined ? 0 : scratch.string(how.cell, 'the cell'),
    ...Object.fromEntries(NUMBERS.map((name) => [name, check.integer(how[name] ?? 0, name)])),
  });
}
