// Builds elements. Strings become text nodes, so no name from a file is ever read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Attributes by name; "onclick" and the like take a function. False and undefined are left out.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>}
 *   Attributes
 */

/** @type {(element: Element, ...children: Child[]) => void} */
export function refill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  refill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  dressed(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  dressed(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @type {(className: string, d: string) => SVGPathElement} */
export const shape = (className, d) => svg('path', { class: className, d });

/** @type {(className: string, x: number, y: number, text: string | number) => SVGTextElement} */
export const lettering = (className, x, y, text) =>
  svg('text', { class: className, x, y }, String(text));

/** A picture that only adorns the words beside it. `reach` is from its centre to its edge. */
export const picture = (
  /** @type {string} */ className,
  /** @type {number} */ reach,
  /** @type {Child[]} */ ...children
) =>
  svg(
    'svg',
    {
      class: className,
      viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`,
      'aria-hidden': 'true',
    },
    ...children,
  );

/** @type {(label: Child, onclick: () => void, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes = {}) =>
  html('button', { type: 'button', onclick, ...attributes }, label);

/** An element of index.html. @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no element "${id}"`);
  return element;
}
