// Moves the camera and a cursor over the board, by mouse, touch and keyboard.

import { listenForGestures } from '../map/gestures.js';
import { plus } from '../map/grid.js';

/** @import { Board } from '../map/board.js' */
/** @import { Point } from '../map/grid.js' */

/**
 * @typedef {object} PointerHandlers
 * @property {() => void} moved The cursor has gone to another cell, or none.
 * @property {(cell: number) => void} clicked
 * @property {() => number[]} stops The cells that N and P go through.
 */

const ZOOM_STEP = 1.3;
const PAN_PIXELS = 140;

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Pointer {
  /** @type {number | undefined} */
  cell;
  #board;
  #on;

  /**
   * @param {Board} board
   * @param {PointerHandlers} on
   */
  constructor(board, on) {
    this.#board = board;
    this.#on = on;
    const { camera, element } = board;
    const cellUnder = (/** @type {Point} */ pixel) => board.grid.cellAt(camera.toMap(pixel));
    listenForGestures(element, {
      hover: (pixel) => pixel && this.#moveTo(cellUnder(pixel)),
      drag: (pixels) => this.#pan(pixels),
      zoom: (factor, pixel) => this.zoom(factor, pixel),
      tap: (pixel) => {
        this.#moveTo(cellUnder(pixel));
        if (this.cell !== undefined) on.clicked(this.cell);
      },
    });
  }

  /** @type {(factor: number, pixel?: Point) => void} */
  zoom(factor, pixel) {
    this.#board.camera.zoomBy(factor, pixel);
    this.#board.moved();
  }

  /** @param {Point} pixels */
  #pan(pixels) {
    this.#board.camera.pan(pixels);
    this.#board.moved();
  }

  /** @param {number | undefined} cell */
  #moveTo(cell) {
    if (cell === this.cell) return;
    this.cell = cell;
    this.#on.moved();
  }

  /** @param {number | undefined} cell */
  #jumpTo(cell) {
    if (cell === undefined) return;
    this.#board.follow(cell);
    this.#board.camera.isHeld = true;
    this.#moveTo(cell);
  }

  /**
   * Across the grain of the hexes the cursor zigzags, so that it keeps to a line.
   * @param {Point} arrow
   */
  #step(arrow) {
    const { grid, camera } = this.#board;
    if (this.cell === undefined) {
      this.#jumpTo(grid.nearest(camera.centre));
      return;
    }
    const place = grid.places[this.cell];
    const across = { x: Math.abs(arrow.y), y: Math.abs(arrow.x) };
    const lean = (place.x * across.x + place.y * across.y) % 2 ? -1 : 1;
    const ahead = plus(place, arrow);
    const straight = grid.ways.find(
      ({ step }) => Math.sign(step.x) === arrow.x && Math.sign(step.y) === arrow.y,
    );
    if (straight) this.#jumpTo(grid.neighbour(this.cell, straight));
    else
      this.#jumpTo(
        grid.cellIn(plus(ahead, across, lean)) ?? grid.cellIn(plus(ahead, across, -lean)),
      );
  }

  /** @param {1 | -1} by */
  #cycle(by) {
    const stops = this.#on.stops();
    const at = stops.indexOf(this.cell ?? -1);
    this.#jumpTo(stops.at(at < 0 && by < 0 ? -1 : (at + by) % stops.length));
  }

  /**
   * Obeys a key that was pressed on the board, and returns whether it knew it.
   * @param {{ key: string, shiftKey?: boolean }} event
   */
  press({ key, shiftKey }) {
    const arrow = ARROWS[key];
    if (arrow && shiftKey) this.#pan(plus({ x: 0, y: 0 }, arrow, -PAN_PIXELS));
    else if (arrow) this.#step(arrow);
    else if (key === 'n' || key === 'p') this.#cycle(key === 'n' ? 1 : -1);
    else if (key === '+' || key === '=') this.zoom(ZOOM_STEP);
    else if (key === '-') this.zoom(1 / ZOOM_STEP);
    else if (key === '0') this.zoom(0);
    else if ((key === 'Enter' || key === ' ') && this.cell !== undefined)
      this.#on.clicked(this.cell);
    else return false;
    return true;
  }
}
