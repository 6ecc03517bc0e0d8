// The part of the start screen that switches variants and sets parameters.

import { button, html } from './dom.js';
import { ruleLink } from './rulebook.js';
import { capitalised, spaced } from './words.js';

/** @import { CatalogGame, CatalogParameter, CatalogVariant, RulesDescription } from '../wargame/index.js' */
/** @import { Child } from './dom.js' */

/**
 * One line of the form. `show` sets it from some rules, and `options` reads it as part of a spec.
 * @typedef {{ element: HTMLElement, show: (rules: RulesDescription) => void, options: () => string
 *   }} Setting
 */

/** @type {(name: string) => string} */
const titleOf = (name) => (/\d/.test(name) ? name.toUpperCase() : capitalised(spaced(name)));

/** @type {(head: Child, ...notes: Child[]) => HTMLElement} */
const line = (head, ...notes) => html('li', {}, head, html('small', {}, ...notes));

/** @type {(variant: CatalogVariant) => Setting} */
function variantSetting({ name, summary, author, rules, values, set }) {
  const boxes = (values.length > 0 ? values : ['']).map((value) =>
    html('input', { type: 'checkbox', name, value }),
  );
  for (const box of set ? [] : boxes) {
    box.addEventListener('input', () =>
      boxes.forEach((other) => (other.checked &&= other === box)),
    );
  }
  const title = html('b', {}, titleOf(name));
  const head =
    values.length > 0
      ? html('span', {}, title, ...boxes.map((box) => html('label', {}, box, box.value)))
      : html('label', {}, boxes[0], title);
  return {
    element: line(head, `${summary} `, html('i', {}, author), ' ', rules[0] && ruleLink(rules[0])),
    show: ({ variants }) => {
      const on = variants.find((variant) => variant.name === name);
      for (const box of boxes)
        box.checked = on !== undefined && (box.value === '' || on.values.includes(box.value));
    },
    options: () => {
      const chosen = boxes
        .filter((box) => box.checked)
        .map(({ value }) => (value ? `+${name}=${value}` : `+${name}`));
      return chosen.join('') || `+${name}=off`;
    },
  };
}

/** @type {(parameter: CatalogParameter) => Setting} */
function parameterSetting({ name, summary, min, max }) {
  const input = html('input', { type: 'number', name, min, max });
  return {
    element: line(html('label', {}, html('b', {}, titleOf(name)), input), summary),
    show: ({ parameters }) => (input.value = `${parameters[name]}`),
    options: () => `+${name}=${input.value}`,
  };
}

export class VariantsForm {
  #settings;
  #usual;

  /**
   * @param {CatalogGame} game
   * @param {RulesDescription} usual The scenario's own rules.
   * @param {(options: string) => void} onPreset
   */
  constructor(game, usual, onPreset) {
    this.#settings = [
      ...game.variants.map(variantSetting),
      ...game.parameters.map(parameterSetting),
    ];
    this.show(usual);
    this.#usual = this.#settings.map((setting) => setting.options());
    const presets = game.presets.map(({ name, summary }) =>
      line(
        button(titleOf(name), () => onPreset(`+${name}`)),
        summary,
      ),
    );
    const reset = line(
      button('Standard', () => onPreset('')),
      'The scenario’s own rules.',
    );
    this.element = html(
      'ul',
      { class: 'settings' },
      reset,
      ...presets,
      ...this.#settings.map((setting) => setting.element),
    );
  }

  /** @param {RulesDescription} rules */
  show(rules) {
    for (const setting of this.#settings) setting.show(rules);
  }

  /** What differs from the scenario's own rules, as the options of a spec. */
  get options() {
    return this.#settings
      .map((setting) => setting.options())
      .filter((options, index) => options !== this.#usual[index])
      .join('');
  }
}
