// The ground is painted as a list of layers, each a function of a canvas that is in map units.

/** @import { Box } from './grid.js' */
/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * `box` is the part of the map that is wanted, and `zoom` is screen pixels to a map unit.
 * @typedef {(pen: Pen, box: Box, zoom: number) => void} Layer
 */

/** A colour, a width, and any dashes. @typedef {[string, number, number[]?]} Stroke */

/** @type {(path: Path2D, colour: string) => Layer} */
export const fill = (path, colour) => (pen) => {
  pen.fillStyle = colour;
  pen.fill(path);
};

/** @type {(path: Path2D, ...strokes: Stroke[]) => Layer} */
export const stroke =
  (path, ...strokes) =>
  (pen) => {
    pen.lineJoin = 'round';
    for (const [colour, width, dashes] of strokes) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.lineCap = dashes ? 'butt' : 'round';
      pen.setLineDash(dashes ?? []);
      pen.stroke(path);
    }
    pen.setLineDash([]);
  };

/** @type {(path: Path2D, layers: Layer[]) => Layer} */
export const within = (path, layers) => (pen, box, zoom) => {
  pen.save();
  pen.clip(path);
  for (const layer of layers) layer(pen, box, zoom);
  pen.restore();
};

/**
 * Detail that would only be noise from further off.
 * @type {(least: number, layer: Layer) => Layer}
 */
export const closeUp = (least, layer) => (pen, box, zoom) => {
  if (zoom >= least) layer(pen, box, zoom);
};

/** @type {(width: number, height: number) => Pen} */
export function newPen(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return /** @type {Pen} */ (canvas.getContext('2d'));
}
