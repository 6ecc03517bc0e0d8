// The shapes of the library's JSON. wargame-json(5) says what each key means.

/** @typedef {0 | 1} Side */
/** @typedef {Side | -1 | -2} Player A side, CHANCE or GAME_OVER. */
/** @typedef {Side | 2 | 3} Viewer A side, SPECTATOR or REFEREE. */
/** @typedef {'playing' | 'won' | 'drawn' | 'cut-short' | 'resigned' | 'timed-out'} Ending */
/** @typedef {'choice' | 'card' | 'direction' | 'number' | 'piece' | 'cell'} ActionKind */

/**
 * What one viewer can see.
 * @typedef {object} View
 * @property {string} game
 * @property {string} scenario
 * @property {string} title
 * @property {string} spec
 * @property {Viewer} viewer
 * @property {Viewer} [guess-for] Whose own file it is from, so that all else is a guess.
 * @property {[string, string]} sides
 * @property {Board} board
 * @property {Cell[]} cells
 * @property {Edge[]} edges
 * @property {Piece[]} pieces
 * @property {Hand[]} hands
 * @property {number} turn
 * @property {Side} active
 * @property {string} phase
 * @property {{name: string, value: string}[]} info
 * @property {Record<string, any>} details
 * @property {Record<string, any>} fields
 * @property {VariantStep[]} variant-steps
 * @property {[number, number]} score
 * @property {Player} player
 * @property {string} step
 * @property {string} prompt
 * @property {LegalAction[]} legal
 * @property {Ending} ending
 * @property {Side | null} winner
 */

/** @typedef {Pick<View, 'board' | 'cells' | 'edges'>} GameMap */

/**
 * @typedef {Omit<View, keyof GameMap> & {'changed-cells': Cell[], 'added-edges': Edge[]}}
 *   ViewWithoutMap
 */

/**
 * What a client does to catch up: keep that many of its events, and add these.
 * @typedef {{serial: number, keep: number, events: GameEvent[], 'can-undo': boolean}} News
 */

/**
 * @typedef {object} Board
 * @property {'hex-pointy' | 'hex-flat' | 'square'} shape
 * @property {string[]} directions Clockwise.
 */

/** @typedef {CommonCell & Record<string, any>} Cell A game may add keys of its own. */

/**
 * @typedef {object} CommonCell
 * @property {number} id
 * @property {string} label
 * @property {number} x
 * @property {number} y
 * @property {string} terrain
 * @property {string[]} [features]
 * @property {string} [name]
 * @property {string[]} [zones]
 * @property {Side[]} [objective]
 * @property {Side} [owner]
 */

/**
 * @typedef {object} Edge
 * @property {number} cell
 * @property {string} direction
 * @property {string} kind
 */

/** @typedef {CommonPiece & Record<string, any>} Piece A game may add keys of its own. */

/**
 * @typedef {object} CommonPiece
 * @property {number} id
 * @property {Side} side
 * @property {string} kind
 * @property {string} [arm]
 * @property {string} [name]
 * @property {string} title What a player calls it.
 * @property {string[]} [notes] Its state, as short phrases; not in a view without the map.
 * @property {number | null} cell
 * @property {number} [strength]
 * @property {number} [full]
 * @property {number} [brigade]
 * @property {string[]} marks
 * @property {boolean} [hidden]
 * @property {Record<string, any>} [fields]
 */

/**
 * @typedef {object} Hand
 * @property {Side} side
 * @property {number} count
 * @property {string[]} [cards]
 * @property {string[]} [known]
 */

/**
 * @typedef {object} VariantStep
 * @property {string} step
 * @property {Player} player
 * @property {[number, number, number]} args
 * @property {number} [piece] The first argument that is declared to be a piece.
 * @property {number} [cell] The first that is declared to be a cell.
 */

/**
 * @typedef {object} LegalAction
 * @property {number} action
 * @property {string} text
 * @property {string} label The words for its button.
 * @property {string} [hint]
 * @property {string} [warning] What it would give up or reveal.
 * @property {'move' | 'phase' | 'turn'} [ends]
 * @property {number} [cell]
 */

/**
 * @typedef {object} Modifier
 * @property {string} rule
 * @property {string} text
 * @property {number} value
 */

/**
 * Something that happened, as one viewer saw it. Each game's page lists the other keys by type.
 * @typedef {{
 *   type: string,
 *   rules: string[],
 *   text: string,
 *   'bare-text'?: string,
 *   modifiers?: Modifier[],
 *   cell?: number,
 *   from?: number,
 *   to?: number,
 *   [key: string]: any,
 * }} GameEvent
 */

/**
 * A chance or an expected loss. The fraction is in decimal, for BigInt.
 * @typedef {{numerator: string, denominator: string, value: number}} Amount
 */

/**
 * @typedef {'lost' | 'eliminated' | 'retreated' | 'pushed-back' | 'captured' | 'scored'
 *   | 'won-game'} OutcomeCount
 */

/**
 * @typedef {{chance: Amount, text: string, winner: Side | null}
 *   & Record<OutcomeCount, [number, number]>} Outcome
 */

/**
 * @typedef {object} OutcomeTable
 * @property {GameEvent[]} events
 * @property {Modifier[]} modifiers
 * @property {string[]} rules
 * @property {boolean} exact
 * @property {number} trials
 * @property {Record<OutcomeCount | 'wins' | 'expected-loss', Amount>[]} sides
 * @property {Outcome[]} outcomes
 */

/**
 * @typedef {OutcomeTable & {action: string, player: Side | null, measure: string,
 *   hint?: string, cell?: number, choices: string[], note: string,
 *   picks: (OutcomeTable & {given: string[]})[]}} OddsSummary
 */

/**
 * @typedef {object} Odds
 * @property {string} action
 * @property {OddsTable[]} tables
 */

/**
 * @typedef {object} OddsTable
 * @property {string[]} given
 * @property {GameEvent[]} events
 * @property {Modifier[]} modifiers
 * @property {OddsResult[]} results
 */

/**
 * @typedef {object} OddsResult
 * @property {string} numerator In decimal, for BigInt.
 * @property {string} denominator
 * @property {GameEvent[]} events
 * @property {GameEvent[]} example
 * @property {Player} player
 * @property {string} prompt
 */

/**
 * @typedef {object} Catalog
 * @property {string} version
 * @property {CatalogGame[]} games
 */

/**
 * @typedef {object} CatalogGame
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {string} credit
 * @property {{name: string, title: string, summary: string, needs: string[]}[]} scenarios
 * @property {CatalogVariant[]} variants
 * @property {{name: string, summary: string, options: string}[]} presets
 * @property {CatalogParameter[]} parameters
 */

/**
 * @typedef {object} CatalogVariant
 * @property {string} name
 * @property {string} summary
 * @property {string} author
 * @property {number} version
 * @property {string[]} rules
 * @property {string[]} values
 * @property {boolean} set
 * @property {boolean} default
 * @property {string[]} conflicts
 * @property {string[]} needs
 */

/**
 * @typedef {object} CatalogParameter
 * @property {string} name
 * @property {string} summary
 * @property {number} min
 * @property {number} max
 * @property {number} default
 */

/**
 * @typedef {object} RulesDescription
 * @property {string} game
 * @property {string} scenario
 * @property {string} title
 * @property {string} summary
 * @property {string} spec
 * @property {number} revision
 * @property {[string, string]} sides
 * @property {boolean} secrets Whether anything can be hidden from a player.
 * @property {{name: string, version: number, values: string[]}[]} variants
 * @property {Record<string, number>} parameters
 * @property {{option: string, needs: string[]}[]} switches
 * @property {ActionBlock[]} actions
 * @property {{cards?: Record<string, {title: string, text: string, rule: string}>}
 *   & Record<string, any>} legend
 * @property {{name: string, value: string}[]} primer The game in brief.
 * @property {{usage: string, summary: string}[]} queries
 */

/**
 * @typedef {object} ActionBlock
 * @property {string} name
 * @property {number} first
 * @property {number} count
 * @property {ActionKind} kind
 * @property {string[]} [names]
 */

/**
 * A figure with its 95% interval. An end is null where a single deal sets no bound.
 * @typedef {{value: number, low: number | null, high: number | null}} Estimate
 */

/** @typedef {Estimate & {change?: Estimate}} Measure */

/**
 * @typedef {object} Measures
 * @property {Measure} side_0_wins
 * @property {Measure} side_1_wins
 * @property {Measure} draws
 * @property {Measure} cut_short
 * @property {Measure} decisions
 * @property {Measure} [bot_a_wins]
 * @property {Measure} [bot_b_wins]
 * @property {Measure} [bot_a_score]
 * @property {number} [games_changed]
 */

/**
 * @typedef {object} MatchTerms
 * @property {string} spec
 * @property {[string, string]} sides
 * @property {string} seed
 * @property {[string, string]} bots
 * @property {number} games
 * @property {Record<string, string>} titles
 */

/**
 * @typedef {MatchTerms & {wins: [number, number], side_wins: [number, number], draws: number,
 *   cut_short: number, decisions: number, score: Estimate, measures: Measures}} MatchSummary
 */

/**
 * How a bot fared against one opponent. `lead` is in Elo.
 * @typedef {{games: number, wins: number, losses: number, score: Estimate | null,
 *   lead: Estimate}} Pairing
 */

/**
 * `against` is in the order of the ladder's ratings, with null for the bot itself.
 * @typedef {{bot: string, entrant: number, elo: Estimate, against: (Pairing | null)[],
 *   games: number, wins: number, losses: number}} Rating
 */

/**
 * The ratings are best first.
 * @typedef {{spec: string, sides: [string, string], revision: number, bots_version: number,
 *   seed: string, bots: string[], games: number, ratings: Rating[]}} Ladder
 */

/**
 * @typedef {object} BalancePlan
 * @property {string} spec
 * @property {[string, string]} sides
 * @property {{variant: string, spec: string}[]} rows
 * @property {string[]} left_out
 */

/**
 * @typedef {MatchTerms & {rows: (BalancePlan['rows'][0] & Measures)[], left_out: string[]}} Balance
 */

export {};
