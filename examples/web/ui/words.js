// Turns the library's names and messages into words for people.

import { WargameError } from '../wargame/index.js';

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A name such as "out-of-supply", with spaces. @type {(name: string) => string} */
export const spaced = (name) => name.replaceAll('-', ' ');

/** @type {(text: string) => string} */
export const sentence = (text) => capitalised(text) + (/[.?]$/.test(text) ? '' : '.');

/** What went wrong, with its place in the file if it has one. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Error)) return String(error);
  if (!(error instanceof WargameError) || !error.line) return sentence(error.message);
  return sentence(
    `line ${error.line}${error.column ? `, column ${error.column}` : ''}: ${error.message}`,
  );
}

/** @type {(value: number) => string} */
export const signed = (value) => (value < 0 ? `${value}` : `+${value}`);

/** A road off the map is lettered "To Hal", and called "Hal". @type {(name: string) => string} */
export const placeName = (name) => name.replace(/^To /, '');
