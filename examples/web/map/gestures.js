// Turns mouse and touch into taps, drags and pinches.

import { distance, midway, plus } from './grid.js';

/** @import { Point } from './grid.js' */

/**
 * Each point is in pixels from the element's corner.
 * @typedef {object} Gestures
 * @property {(pixel: Point) => void} tap
 * @property {(pixel?: Point) => void} hover With no point when the mouse leaves.
 * @property {(pixels: Point) => void} drag
 * @property {(factor: number, pixel: Point) => void} zoom
 */

/** A press that strays no further than this is still a tap. */
const TAP_SLOP = 7;

/** @type {(element: HTMLElement, on: Gestures) => void} */
export function listenForGestures(element, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let isDragging = false;

  /** @param {MouseEvent} event */
  const pixelOf = (event) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    isDragging = pressed.size > 1;
  });

  element.addEventListener('pointermove', (event) => {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!from) {
      on.hover(to);
      return;
    }
    isDragging ||= distance(from, to) > TAP_SLOP;
    if (!isDragging) return;
    pressed.set(event.pointerId, to);
    on.drag(plus({ x: 0, y: 0 }, plus(to, from, -1), 1 / pressed.size));
    const other = [...pressed.values()].find((pixel) => pixel !== to);
    if (other && distance(from, other) > 0) {
      on.zoom(distance(to, other) / distance(from, other), midway(to, other));
    }
  });

  element.addEventListener('pointerup', (event) => pressed.delete(event.pointerId));
  element.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId));
  element.addEventListener('pointerleave', () => on.hover());

  // A tap acts on the click that follows it, which would otherwise land on whatever the tap opened.
  element.addEventListener('click', (event) => {
    if (!isDragging) on.tap(pixelOf(event));
  });

  element.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a trackpad comes as small turns of the wheel, with Ctrl.
      on.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pixelOf(event));
    },
    { passive: false },
  );
}
