// The part of the start screen that switches variants and sets parameters.

import { unlessRefused } from '../play/session.js';
import { button, html, refill } from './dom.js';
import { ruleLink } from './rulebook.js';
import { capitalised, explain, spaced } from './words.js';

/** @import { CatalogGame, CatalogParameter, CatalogVariant, Rules, RulesDescription } from '../wargame/index.js' */
/** @import { Child } from './dom.js' */

/**
 * One line of the form.
 * @typedef {object} Setting
 * @property {string} name
 * @property {HTMLElement} element
 * @property {(rules: RulesDescription) => string[]} valuesIn What some rules set it to.
 * @property {(values: string[]) => void} show
 * @property {() => string[]} values What the form sets it to.
 * @property {string[]} conflicts The variants that it cannot be played with.
 * @property {string[]} needs
 */

/** @type {(name: string) => string} */
const titleOf = (name) => (/[a-z]{3}/.test(name) ? capitalised(spaced(name)) : name.toUpperCase());

/** @type {(head: Child, ...notes: Child[]) => HTMLElement} */
const line = (head, ...notes) =>
  html(
    'li',
    {},
    head,
    html('p', { class: 'conflict', role: 'alert' }),
    html('small', {}, ...notes),
  );

/** @type {(setting: Setting, problem?: string) => void} */
function mark({ element }, problem) {
  refill(/** @type {Element} */ (element.querySelector('.conflict')), problem);
  for (const input of element.querySelectorAll('input'))
    input.ariaInvalid = problem ? 'true' : null;
}

/** Its part of a spec. A box that has no value of its own has the value "". @param {Setting} setting */
const optionsOf = ({ name, values }) =>
  values()
    .map((value) => (value ? `+${name}=${value}` : `+${name}`))
    .join('') || `+${name}=off`;

/** @type {(variant: CatalogVariant) => Setting} */
function variantSetting({ name, summary, author, rules, values, set, conflicts, needs }) {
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
  const valuesOf = (/** @type {HTMLInputElement[]} */ some) => some.map(({ value }) => value);
  return {
    name,
    conflicts,
    needs,
    element: line(head, `${summary} `, html('i', {}, author), ' ', rules[0] && ruleLink(rules[0])),
    valuesIn: ({ variants }) => {
      const on = variants.find((variant) => variant.name === name);
      return valuesOf(boxes.filter(({ value }) => on && (!value || on.values.includes(value))));
    },
    show: (chosen) => boxes.forEach((box) => (box.checked = chosen.includes(box.value))),
    values: () => valuesOf(boxes.filter((box) => box.checked)),
  };
}

/** @type {(parameter: CatalogParameter) => Setting} */
function parameterSetting({ name, summary, min, max }) {
  const input = html('input', { type: 'number', name, min, max });
  return {
    name,
    conflicts: [],
    needs: [],
    element: line(html('label', {}, html('b', {}, titleOf(name)), input), summary),
    valuesIn: ({ parameters }) => [`${parameters[name]}`],
    show: ([value]) => (input.value = value),
    values: () => [input.value],
  };
}

export class VariantsForm {
  #settings;

  /** The scenario's own rules. @type {RulesDescription | undefined} */
  #usual;

  /** Those that the player has set. They outlast a change of scenario. @type {Set<Setting>} */
  #chosen = new Set();

  /**
   * @param {CatalogGame} game
   * @param {(options: string) => void} onPreset
   */
  constructor(game, onPreset) {
    this.#settings = [
      ...game.variants.map(variantSetting),
      ...game.parameters.map(parameterSetting),
    ];
    for (const setting of this.#settings)
      setting.element.addEventListener('input', () => this.#note(setting));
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

  /** @param {RulesDescription} usual */
  useScenario(usual) {
    this.#usual = usual;
    for (const setting of this.#settings)
      if (!this.#chosen.has(setting)) setting.show(setting.valuesIn(usual));
  }

  /** Sets the whole form, as the player's choice. @param {RulesDescription} rules */
  choose(rules) {
    for (const setting of this.#settings) {
      setting.show(setting.valuesIn(rules));
      this.#note(setting);
    }
  }

  /** @param {Setting} setting */
  #isChanged(setting) {
    const usual = this.#usual && setting.valuesIn(this.#usual);
    return JSON.stringify(setting.values()) !== JSON.stringify(usual);
  }

  /** @param {Setting} setting */
  #note(setting) {
    if (this.#isChanged(setting)) this.#chosen.add(setting);
    else this.#chosen.delete(setting);
  }

  /**
   * The rules that the form sets. If the library refuses them, this says why beside each setting
   * that is to blame, and throws.
   * @param {(options: string) => Rules} make
   */
  build(make) {
    const changed = this.#settings.filter((setting) => this.#isChanged(setting));
    const makeWithout = (/** @type {Setting | undefined} */ left) =>
      make(changed.flatMap((setting) => (setting === left ? [] : optionsOf(setting))).join(''));
    for (const setting of this.#settings) mark(setting);
    try {
      return makeWithout(undefined);
    } catch (error) {
      const clashes = this.#settings.flatMap((setting) => {
        const clash = this.#clashOf(setting);
        mark(setting, clash);
        return clash ? `${titleOf(setting.name)}: ${clash}` : [];
      });
      if (clashes.length > 0) throw new Error(clashes[0], { cause: error });
      const words = explain(error).split(/[^\w-]+/);
      for (const setting of changed) {
        if (words.includes(setting.name) || unlessRefused(() => makeWithout(setting)))
          mark(setting, explain(error));
      }
      throw error;
    }
  }

  /** What the catalog says against a setting, beside the others. @param {Setting} setting */
  #clashOf(setting) {
    const on = this.#settings.filter(({ values }) => values().length > 0);
    if (!on.includes(setting)) return undefined;
    const rival = on.find(
      (other) => other.conflicts.includes(setting.name) || setting.conflicts.includes(other.name),
    );
    const lacking = setting.needs.find((name) => !on.some((other) => other.name === name));
    if (rival) return `This cannot be played with “${titleOf(rival.name)}”. Untick one of them.`;
    return lacking && `This needs “${titleOf(lacking)}”. Tick that too.`;
  }
}
