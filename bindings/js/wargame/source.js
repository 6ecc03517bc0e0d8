// Finds and compiles wargame.wasm.

import { isOfType } from './checks.js';

/** @typedef {string | URL | Response | BufferSource | WebAssembly.Module} Source */

const MAGIC = [0x00, 0x61, 0x73, 0x6d];

const REMEDY = `A bundler may have moved this module away from its wargame.wasm. Pass that file's URL \
to load(). In Vite: import url from 'libwargame/wargame.wasm?url', then load(url).`;

/**
 * @param {Source} source
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(source) {
  if (isOfType(source, 'ArrayBuffer') || ArrayBuffer.isView(source)) {
    return WebAssembly.compile(/** @type {BufferSource} */ (source));
  }
  if (typeof source === 'string' || isOfType(source, 'URL')) {
    const place = String(source);
    return compile(await (isFile(place) ? readFile(place) : fetch(place)));
  }
  if (isOfType(source, 'WebAssembly.Module')) return source;
  return compile(await download(/** @type {Response} */ (source)));
}

/** @param {Response} response */
async function download(response) {
  if (typeof response?.arrayBuffer !== 'function') {
    throw new TypeError('load takes a path, a URL, a Response, bytes or a WebAssembly.Module');
  }
  const { ok, status, url } = response;
  if (!ok) throw new Error(`cannot load ${url}: status ${status}. ${REMEDY}`);

  // A development server answers with its index page for a file that it lacks.
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (MAGIC.some((byte, at) => bytes[at] !== byte)) {
    const type = response.headers.get('content-type');
    throw new WebAssembly.CompileError(`${url} gave ${type}, not WebAssembly. ${REMEDY}`);
  }
  return bytes;
}

/** @param {string} place */
function isFile(place) {
  const inNode = Boolean(Reflect.get(globalThis, 'process')?.versions?.node);
  return inNode && !/^(https?|data|blob):/i.test(place);
}

/**
 * @param {string} place
 * @returns {Promise<BufferSource>}
 */
async function readFile(place) {
  const [files, urls] = await Promise.all(['fs/promises', 'url'].map(importFromNode));
  return files.readFile(place.startsWith('file:') ? urls.fileURLToPath(place) : place);
}

/** The name is not a literal, so a bundler for browsers leaves it alone. @param {string} name */
function importFromNode(name) {
  const specifier = `node:${name}`;
  return import(/* webpackIgnore: true */ /* @vite-ignore */ specifier);
}
