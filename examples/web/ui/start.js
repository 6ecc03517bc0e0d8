// The start screen: a game, a scenario or a file, variants, and who plays each side.

import { counterIcon } from '../art/counters.js';
import { Board } from '../map/board.js';
import { PERSON, Session } from '../play/session.js';
import { shipped } from '../play/sources.js';
import { REFEREE, SPECTATOR } from '../wargame/index.js';
import { byId, html, refill } from './dom.js';
import { sideBadge } from './status.js';
import { VariantsForm } from './variants.js';
import { explain } from './words.js';

/** @import { CatalogGame, GameRecord, Library, Piece, Rules, RulesDescription } from '../wargame/index.js' */
/** @import { Side } from '../wargame/index.js' */
/** @import { Source } from '../play/sources.js' */
/** @import { Child } from './dom.js' */

const PLAYERS = [
  [PERSON, 'A person'],
  ['master', 'Trained bot that searches'],
  ['expert', 'Trained bot, no search'],
  ['mcts:ms=600', 'Bot that thinks at length'],
  ['mcts', 'Bot that searches ahead'],
  ['greedy', 'Bot with rules of thumb'],
  ['random', 'Bot that plays at random'],
];

/**
 * Two counters that stand for each game.
 * @type {Record<string, { sides: [string, string], pieces: Partial<Piece>[] }>}
 */
const SAMPLES = {
  'battle-cry': {
    sides: ['Union', 'Confederate'],
    pieces: [
      { kind: 'infantry', strength: 4, full: 4 },
      { kind: 'artillery', strength: 2, full: 2 },
    ],
  },
  travelbattle: {
    sides: ['Red', 'Blue'],
    pieces: [
      { kind: 'heavy-cavalry', brigade: 1 },
      { kind: 'guard', brigade: 2 },
    ],
  },
  1815: {
    sides: ['French', 'Allied'],
    pieces: [
      { kind: 'cavalry', army: 'french', name: 'FG-4', strength: 7, morale: 5 },
      { kind: 'infantry', army: 'anglo-allied', name: 'A1-1', strength: 8, morale: 4 },
    ],
  },
  1776: {
    sides: ['British', 'American'],
    pieces: [
      { kind: 'br', arm: 'regulars', strength: 8 },
      { kind: 'stack', hidden: true },
    ],
  },
};

/** @type {(game: string) => Child[]} */
function sampleCounters(game) {
  const sample = SAMPLES[game];
  return (sample?.pieces ?? []).map((piece, side) =>
    counterIcon(sample, /** @type {Piece} */ ({ side, marks: [], ...piece })),
  );
}

/**
 * @type {(group: string, value: string, onchange: () => void, ...label: Child[]) => HTMLElement}
 */
const option = (group, value, onchange, ...label) =>
  html('label', {}, html('input', { type: 'radio', name: group, value, onchange }), ...label);

/** @type {(title: string, summary: string) => HTMLElement} */
const caption = (title, summary) =>
  html('span', {}, html('b', {}, title), html('small', {}, summary));

/** @type {(rules: Rules) => Child[]} */
function warningsOf(rules) {
  const lines = rules
    .warnings()
    .map(({ line, column, message }) =>
      html('p', {}, `Line ${line}, column ${column}: ${message}`),
    );
  return lines.length > 0 ? [html('b', {}, 'The file may not do what you meant'), ...lines] : [];
}

export class Start {
  #library;
  #games;
  #form = /** @type {HTMLFormElement} */ (byId('setup'));
  #seed = /** @type {HTMLInputElement} */ (byId('seed'));
  #seats = [PERSON, 'master'].map((usual, side) =>
    html(
      'select',
      { name: `seat-${side}` },
      ...PLAYERS.map(([value, label]) =>
        html('option', { value, selected: value === usual }, label),
      ),
    ),
  );

  /** @type {Source | undefined} */
  #source;
  /** @type {VariantsForm | undefined} */
  #variants;
  /** @type {Board | undefined} */
  #preview;

  /**
   * @param {Library} library
   * @param {(session: Session) => void} begin
   */
  constructor(library, begin) {
    this.#library = library;
    this.#games = library.catalog().games;
    const tiles = this.#games.map((game) =>
      option(
        'game',
        game.name,
        () => this.#pickGame(game),
        html('span', { class: 'sample' }, ...sampleCounters(game.name)),
        caption(game.title, game.summary),
      ),
    );
    refill(byId('games'), ...tiles);
    byId('variants').addEventListener('input', () => this.#attempt(() => this.#showPreview()));
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      const [first, second] = this.#seats.map((seat) => seat.value);
      this.#attempt(() => begin(new Session(this.#newRecord(), [first, second])));
    });
  }

  /** Shows a file, or else whatever was chosen last. @param {Source} [file] */
  show(file) {
    const source = file ?? this.#source;
    if (!source) {
      this.#pickGame(this.#games[0]);
    } else if (file) {
      const { game } = this.#describe(file);
      this.#pickGame(this.#gameNamed(game), file);
    } else {
      this.#attempt(() => this.#showPreview());
    }
  }

  /** @param {string} name */
  #gameNamed(name) {
    return this.#games.find((game) => game.name === name) ?? this.#games[0];
  }

  /** @type {(source: Source, options?: string) => RulesDescription} */
  #describe(source, options = '') {
    return ('record' in source ? source.record.state.rules : source.rules(options)).describe();
  }

  /** @type {(group: string, value: string) => void} */
  #check(group, value) {
    for (const input of this.#form.querySelectorAll('input')) {
      if (input.name === group) input.checked = input.value === value;
    }
  }

  /** @type {(game: CatalogGame, file?: Source) => void} */
  #pickGame(game, file) {
    const entries = game.scenarios.map(({ name, title, summary }) => ({
      name,
      title,
      summary,
      source: shipped(this.#library, game.name, name),
    }));
    if (file)
      entries.unshift({
        name: '',
        title: this.#describe(file).title,
        summary: `From the file ${file.fileName}`,
        source: file,
      });
    const options = entries.map(({ name, title, summary, source }) =>
      option('scenario', name, () => this.#pickSource(game, source), caption(title, summary)),
    );
    refill(byId('scenarios'), ...options);
    refill(byId('credit'), game.credit);
    this.#check('game', game.name);
    this.#check('scenario', entries[0].name);
    this.#pickSource(game, entries[0].source);
  }

  /** @type {(game: CatalogGame, source: Source) => void} */
  #pickSource(game, source) {
    const rules = this.#describe(source);
    const isResumed = 'record' in source;
    /** @param {string} options */
    const usePreset = (options) =>
      this.#attempt(() => {
        this.#variants?.show(this.#describe(source, options));
        this.#showPreview();
      });
    this.#source = source;
    const owner = isResumed ? source.record.state.knownTo : REFEREE;
    if (owner < SPECTATOR)
      this.#seats.forEach((seat, side) => (seat.value = side === owner ? PERSON : 'master'));
    this.#variants = isResumed ? undefined : new VariantsForm(game, rules, usePreset);
    refill(byId('variants'), this.#variants?.element);
    byId('options').hidden = isResumed;
    refill(byId('begin'), isResumed ? 'Open the game' : 'Begin');
    refill(
      byId('seats'),
      ...rules.sides.map((name, side) =>
        html('label', {}, html('b', {}, sideBadge(rules, side), name), this.#seats[side]),
      ),
    );
    this.#attempt(() => this.#showPreview());
  }

  /** @returns {GameRecord} */
  #newRecord() {
    const source = /** @type {Source} */ (this.#source);
    if ('record' in source) return source.record.clone();
    const typed = this.#seed.value.trim();
    if (!/^\d*$/.test(typed)) throw new RangeError('the seed must be a whole number');
    const [drawn] = crypto.getRandomValues(new BigUint64Array(1));
    return source.rules(this.#variants?.options ?? '').newRecord(typed ? BigInt(typed) : drawn);
  }

  #showPreview() {
    const record = this.#newRecord();
    const view = record.state.view(SPECTATOR);
    this.#preview?.close();
    this.#preview = new Board(byId('preview'), view);
    this.#preview.show(view);
    this.#preview.frame(
      view.pieces.flatMap(({ cell }) => cell ?? []),
      0.3,
    );
    refill(byId('spec'), view.spec);
    refill(byId('warnings'), ...warningsOf(record.state.rules));
    const owner = view['guess-for'];
    if (owner !== undefined)
      refill(
        byId('setup-problem'),
        `This is the game as ${owner === SPECTATOR ? 'a spectator' : `the ${view.sides[/** @type {Side} */ (owner)]} side`} saw it. If you play on, whatever was hidden is a guess.`,
      );
    const { divergence } = record;
    if (divergence)
      refill(
        byId('setup-problem'),
        `The game opens at its stored position, but its log does not lead there. ${explain(divergence.error)}`,
      );
  }

  /** Says why, if the library refuses what is chosen. @param {() => void} action */
  #attempt(action) {
    refill(byId('setup-problem'));
    refill(byId('warnings'));
    try {
      action();
    } catch (error) {
      refill(byId('setup-problem'), explain(error));
    }
  }
}
