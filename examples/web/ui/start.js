// The start screen: a game, a scenario or a file, variants, and who plays each side.

import { counterIcon } from '../art/counters.js';
import { Board } from '../map/board.js';
import { PERSON, Session, seatsOf } from '../play/session.js';
import { shipped } from '../play/sources.js';
import { SPECTATOR } from '../wargame/index.js';
import { byId, html, refill } from './dom.js';
import { sideBadge } from './status.js';
import { VariantsForm } from './variants.js';
import { explain } from './words.js';

/** @import { CatalogGame, GameRecord, Library, Piece, Rules, RulesDescription } from '../wargame/index.js' */
/** @import { Side, View } from '../wargame/index.js' */
/** @import { Source } from '../play/sources.js' */
/** @import { Child } from './dom.js' */

const STRONGEST = 'master';

/** The bots are in their order on the ladder, which is the same in every game. */
const PLAYERS = [
  [PERSON, 'A person'],
  ['random', 'Bot: beginner'],
  ['greedy', 'Bot: easy'],
  ['mcts', 'Bot: medium'],
  ['expert', 'Bot: hard'],
  [STRONGEST, 'Bot: hardest'],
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
      { kind: 'cavalry', army: 'french', 'short-title': 'Guyot', strength: 7, morale: 5 },
      { kind: 'infantry', army: 'anglo-allied', 'short-title': 'Byng', strength: 8, morale: 4 },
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

/**
 * Who is to play a game from a file. If it does not say, two people are, so that no bot moves and
 * no secret is shown until someone has claimed a side.
 * @type {(record: GameRecord) => string[]}
 */
function seatsFor(record) {
  const owner = record.state.knownTo;
  if (owner < SPECTATOR) return [0, 1].map((side) => (side === owner ? PERSON : STRONGEST));
  const isOffered = (/** @type {string} */ seat) => PLAYERS.some(([value]) => value === seat);
  return seatsOf(record)?.map((seat) => (isOffered(seat) ? seat : STRONGEST)) ?? [PERSON, PERSON];
}

/** What someone who opens a record should know. @type {(record: GameRecord, view: View) => string} */
function remarkOn(record, { sides, 'guess-for': owner }) {
  const { divergence } = record;
  if (divergence)
    return `The game opens at its stored position, but its log does not lead there. ${explain(divergence.error)}`;
  if (owner === undefined)
    return seatsOf(record)
      ? ''
      : 'The file does not say who plays each side. Choose before you open it.';
  const whose =
    owner === SPECTATOR ? 'a spectator' : `the ${sides[/** @type {Side} */ (owner)]} side`;
  return `This is the game as ${whose} saw it. If you play on, whatever was hidden is a guess.`;
}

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
  #seats = [PERSON, STRONGEST].map((usual, side) =>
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
  /** Each game's, so that what was ticked stays ticked. @type {Map<string, VariantsForm>} */
  #forms = new Map();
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
    this.#source = source;
    if (isResumed)
      seatsFor(source.record).forEach((seat, side) => (this.#seats[side].value = seat));
    this.#variants = isResumed ? undefined : this.#formOf(game);
    this.#variants?.useScenario(rules);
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

  /** @param {CatalogGame} game */
  #formOf(game) {
    /** @param {string} options */
    const usePreset = (options) =>
      this.#attempt(() => {
        form.choose(this.#describe(/** @type {Source} */ (this.#source), options));
        this.#showPreview();
      });
    /** @type {VariantsForm} */
    const form = this.#forms.get(game.name) ?? new VariantsForm(game, usePreset);
    this.#forms.set(game.name, form);
    return form;
  }

  /** @returns {GameRecord} */
  #newRecord() {
    const source = /** @type {Source} */ (this.#source);
    if ('record' in source) return source.record.clone();
    const typed = this.#seed.value.trim();
    if (!/^\d*$/.test(typed)) throw new RangeError('the seed must be a whole number');
    const [drawn] = crypto.getRandomValues(new BigUint64Array(1));
    const rules = /** @type {VariantsForm} */ (this.#variants).build(source.rules);
    return rules.newRecord(typed ? BigInt(typed) : drawn);
  }

  #showPreview() {
    const source = /** @type {Source} */ (this.#source);
    try {
      this.#show(this.#newRecord());
    } catch (error) {
      // The map of the scenario before would mislead.
      if ('rules' in source) this.#show(source.rules('').newRecord(0));
      /** @type {HTMLDetailsElement} */ (byId('options')).open = true;
      throw error;
    }
  }

  /** @param {GameRecord} record */
  #show(record) {
    const view = record.state.view(SPECTATOR);
    this.#preview?.close();
    this.#preview = new Board(byId('preview'), view);
    this.#preview.show(view);
    this.#preview.frame(view.pieces.flatMap(({ cell }) => cell ?? []));
    refill(byId('spec'), view.spec);
    refill(byId('warnings'), ...warningsOf(record.state.rules));
    if (!this.#variants) refill(byId('setup-problem'), remarkOn(record, view));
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
