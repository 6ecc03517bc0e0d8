// Written by `make declarations` from the headers in include/. Do not edit.

export const WG_OK = 0;
export const WG_ERROR_ARGUMENT = 1;
export const WG_ERROR_MEMORY = 2;
export const WG_ERROR_SPEC = 3;
export const WG_ERROR_TEXT = 4;
export const WG_ERROR_VERSION = 5;
export const WG_ERROR_LIMIT = 6;
export const WG_ERROR_ILLEGAL = 7;
export const WG_ERROR_VARIANT = 8;
export const WG_ERROR_STOPPED = 9;
export const WG_ERROR_STALE = 10;
export const WG_CHANCE = -1;
export const WG_GAME_OVER = -2;
export const WG_INVALID = -3;
export const WG_SPECTATOR = 2;
export const WG_REFEREE = 3;
export const WG_RULED_OUT = -1000000;
export const WG_EXPLICIT_CHANCE = 1;
export const WG_ASK_FORCED = 2;
export const WG_WHOLE_MOVES = 4;
export const WG_PLAYING = 0;
export const WG_WON = 1;
export const WG_DRAWN = 2;
export const WG_CUT_SHORT = 3;
export const WG_RESIGNED = 4;
export const WG_TIMED_OUT = 5;
export const WG_ACTION_CHOICE = 0;
export const WG_ACTION_CARD = 1;
export const WG_ACTION_DIRECTION = 2;
export const WG_ACTION_NUMBER = 3;
export const WG_ACTION_PIECE = 4;
export const WG_ACTION_CELL = 5;
export const WG_ACTION_UNUSED = 6;
export const WG_TEXT_SCENARIO = 1;
export const WG_TEXT_POSITION = 2;
export const WG_TEXT_RECORD = 3;
export const WG_PART_ABI = 0;
export const WG_PART_FORMAT = 1;
export const WG_PART_ACTIONS = 2;
export const WG_PART_HASH = 3;
export const WG_PART_OBSERVATION = 4;
export const WG_PART_BOTS = 5;
export const WG_WIN_VALUE = 10000;
export const WG_MAX_THREADS = 256;
export const WG_ALTERNATE = -1;
export const WG_NO_ACTION = -100;
export const WG_ALL_ROWS = -1;
export const WG_OUTSIDE_ATTACK = 0;
export const WG_IN_ATTACK = 1;
export const WG_SECRET_PICK = 2;
export const WG_DRAW_SVG = 0;
export const WG_DRAW_TEXT = 1;
export const WG_DRAW_CELL = 2;
export const WG_DRAW_UNICODE = 1;
export const WG_DRAW_COLOUR = 2;
export const WG_DRAW_BRIEF = 4;
export const WG_DRAW_FOLLOW = 8;
export const WG_OBSERVE_TOKENS = 1;
export const WG_OBSERVE_ORIENTED = 2;
export const WG_OBSERVE_FULL = 4;
export const WG_ARRAY_DYNAMIC = 0;
export const WG_ARRAY_STATIC = 1;
export const WG_TOKEN_COLUMNS = 2;
export const WG_CELL_COLUMNS = 3;
export const WG_ARRAY_ACTIONS = 4;
export const WG_TABLE_CELL_PLACES = 0;
export const WG_TABLE_CELL_POINTS = 1;
export const WG_TABLE_NEIGHBOURS = 2;
export const WG_TABLE_ACTION_CELLS = 3;
export const WG_TABLE_ACTION_PLACES = 4;
export const WG_IMAGE = -1;
export const WG_SEARCH_GUMBEL = 0;
export const WG_SEARCH_PUCT = 1;

export const wg_error = {
  status: 0,
  line: 4,
  column: 8,
  rule: 12,
  message: 32,
  sizeof: 256,
};

export const wg_allocator = {
  size: 0,
  user: 4,
  allocate: 8,
  release: 12,
  sizeof: 16,
};

export const wg_rng = {
  words: 0,
  sizeof: 32,
};

export const wg_plane = {
  size: 0,
  offset: 4,
  layers: 8,
  rows: 12,
  columns: 16,
  max: 20,
  name: 24,
  sizeof: 28,
};

export const wg_batch_arrays = {
  size: 0,
  observations: 4,
  float_observations: 8,
  masks: 12,
  players: 16,
  rewards: 20,
  ended: 24,
  truncated: 28,
  last_observations: 32,
  rules_indices: 36,
  scores: 40,
  last_scores: 44,
  bot_actions: 48,
  bot_ratings: 52,
  sizeof: 56,
};

export const wg_strategy = {
  size: 0,
  user: 4,
  choose: 8,
  evaluate: 12,
  sizeof: 16,
};

export const wg_batch_settings = {
  size: 0,
  count: 4,
  threads: 8,
  mode: 12,
  rules_count: 16,
  seed: 24,
  rules: 32,
  observer: 36,
  bot: 40,
  strategy: 44,
  sizeof: 48,
};

export const wg_match = {
  size: 0,
  first_game: 4,
  games: 8,
  threads: 12,
  keep_sides: 16,
  seed: 24,
  bots: 32,
  strategies: 40,
  progress: 48,
  user: 52,
  digests: 56,
  interrupt: 60,
  mode: 64,
  reserved: 68,
  sizeof: 72,
};

export const wg_match_game = {
  seed: 0,
  ending: 8,
  winner: 12,
  swapped: 16,
  decisions: 20,
  scores: 24,
  clock: 32,
  reserved: 36,
  sizeof: 40,
};

export const wg_odds_settings = {
  size: 0,
  trials: 4,
  seed: 8,
  interrupt: 16,
  user: 20,
  sizeof: 24,
};

export const wg_soak = {
  size: 0,
  games: 4,
  seed: 8,
  progress: 16,
  user: 20,
  cited: 24,
  interrupt: 28,
  sizeof: 32,
};

export const wg_soak_report = {
  size: 0,
  games: 4,
  cut_short: 8,
  step: 12,
  seed: 16,
  steps: 24,
  promise: 32,
  detail: 48,
  sizeof: 1072,
};

export const wg_drawing = {
  size: 0,
  form: 4,
  flags: 8,
  width: 12,
  height: 16,
  east: 20,
  south: 24,
  cell: 28,
  sizeof: 32,
};

export const wg_search_settings = {
  size: 0,
  rules_count: 4,
  rules: 8,
  roots: 12,
  simulations: 16,
  observer: 20,
  method: 24,
  threads: 28,
  considered: 32,
  gumbel_scale: 36,
  value_scale: 40,
  least_spread: 44,
  exploration: 48,
  dirichlet_share: 52,
  dirichlet_alpha: 56,
  reserved: 60,
  sizeof: 64,
};

export const wg_search_leaves = {
  size: 0,
  count: 4,
  is_finished: 8,
  reserved: 12,
  observations: 16,
  masks: 20,
  players: 24,
  waiting: 28,
  sizeof: 32,
};

export const wg_search_results = {
  size: 0,
  actions: 4,
  policy: 8,
  values: 12,
  visits: 16,
  action_values: 20,
  sizeof: 24,
};

/**
 * @typedef {object} Functions
 * @property {() => number} wg_version
 * @property {(part: number) => number} wg_part_version
 * @property {(status: number) => number} wg_status_name
 * @property {() => number} wg_game_count
 * @property {(index: number) => number} wg_game_name
 * @property {(game: number) => number} wg_scenario_count
 * @property {(game: number, index: number) => number} wg_scenario_name
 * @property {(game: number, seed: bigint, buf: number, capacity: number, err: number) => number} wg_scenario_generate
 * @property {(buf: number, capacity: number) => number} wg_catalog
 * @property {(id: number, buf: number, capacity: number) => number} wg_rule_text
 * @property {(text: number, length: number, kind: number, err: number) => number} wg_text_kind
 * @property {(spec: number, out: number, err: number) => number} wg_rules_new
 * @property {(rules: number, options: number, out: number, err: number) => number} wg_rules_amend
 * @property {(rules: number) => number} wg_rules_hold
 * @property {(rules: number) => void} wg_rules_free
 * @property {(rules: number) => number} wg_rules_spec
 * @property {(rules: number) => number} wg_rules_revision
 * @property {(rules: number, part: number) => number} wg_rules_part_version
 * @property {(rules: number) => number} wg_rules_action_count
 * @property {(rules: number) => number} wg_rules_outcome_count
 * @property {(rules: number, action: number, value: number) => number} wg_rules_decode
 * @property {(rules: number) => number} wg_rules_cell_count
 * @property {(rules: number, cell: number) => number} wg_rules_cell_label
 * @property {(rules: number, name: number) => number} wg_rules_cell_named
 * @property {(rules: number, player: number) => number} wg_rules_side_name
 * @property {(rules: number) => number} wg_rules_state_size
 * @property {(rules: number) => number} wg_rules_allocator
 * @property {(rules: number, id: number, buf: number, capacity: number) => number} wg_rules_rule_text
 * @property {(rules: number) => number} wg_rules_has_callers_variant
 * @property {(rules: number, buf: number, capacity: number) => number} wg_rules_scenario_text
 * @property {(rules: number, index: number) => number} wg_rules_warning
 * @property {(rules: number, buf: number, capacity: number) => number} wg_rules_describe
 * @property {(rules: number, buf: number, capacity: number) => number} wg_rules_map
 * @property {(allocator: number, out: number, err: number) => number} wg_builder_new
 * @property {(builder: number) => void} wg_builder_free
 * @property {(builder: number, text: number, length: number, err: number) => number} wg_builder_set_scenario
 * @property {(builder: number, spec: number, out: number, err: number) => number} wg_builder_build
 * @property {(builder: number, text: number, length: number, out: number, err: number) => number} wg_builder_load
 * @property {(rules: number, seed: bigint, out: number, err: number) => number} wg_state_new
 * @property {(rules: number, seed: bigint, mode: number, out: number, err: number) => number} wg_state_new_in_mode
 * @property {(state: number, seed: bigint, err: number) => number} wg_state_reset
 * @property {(state: number, out: number, err: number) => number} wg_state_clone
 * @property {(dst: number, src: number, err: number) => number} wg_state_copy
 * @property {(state: number) => void} wg_state_free
 * @property {(state: number) => number} wg_state_rules
 * @property {(state: number) => number} wg_state_player
 * @property {(state: number, viewer: number) => number} wg_state_prompt
 * @property {(state: number, out: number, capacity: number) => number} wg_state_legal
 * @property {(state: number, mask: number, capacity: number) => number} wg_state_mask
 * @property {(state: number, action: number, err: number) => number} wg_state_apply
 * @property {(state: number, action: number, viewer: number, listener: number, user: number, err: number) => number} wg_state_apply_and_listen
 * @property {(state: number, place: number, steps: number, capacity: number, why: number) => number} wg_state_march
 * @property {(state: number, action: number, buf: number, capacity: number) => number} wg_state_action_text
 * @property {(state: number, text: number, out: number, err: number) => number} wg_state_parse_action
 * @property {(state: number) => number} wg_state_mode
 * @property {(state: number, mode: number, err: number) => number} wg_state_set_mode
 * @property {(state: number, outcomes: number, weights: number, capacity: number) => number} wg_state_outcomes
 * @property {(state: number, outcome: number, err: number) => number} wg_state_roll
 * @property {(state: number, player: number) => number} wg_state_result
 * @property {(state: number) => number} wg_state_ending
 * @property {(state: number, player: number) => number} wg_state_score
 * @property {(state: number) => bigint} wg_state_hash
 * @property {(state: number, viewer: number, seed: bigint, err: number) => number} wg_state_resample
 * @property {(state: number) => number} wg_state_known_to
 * @property {(state: number, viewer: number, buf: number, capacity: number) => number} wg_state_view
 * @property {(state: number, viewer: number, buf: number, capacity: number) => number} wg_state_view_without_map
 * @property {(state: number, viewer: number, question: number, buf: number, capacity: number, err: number) => number} wg_state_query
 * @property {(state: number, buf: number, capacity: number) => number} wg_state_save
 * @property {(rules: number, text: number, length: number, out: number, err: number) => number} wg_state_load
 * @property {(state: number, err: number) => number} wg_state_check
 * @property {(rules: number, seed: bigint, mode: number, out: number, err: number) => number} wg_record_new
 * @property {(state: number, out: number, err: number) => number} wg_record_from_state
 * @property {(record: number, out: number, err: number) => number} wg_record_clone
 * @property {(record: number) => void} wg_record_free
 * @property {(record: number) => number} wg_record_state
 * @property {(record: number, action: number, err: number) => number} wg_record_apply
 * @property {(record: number, place: number, why: number) => number} wg_record_march
 * @property {(record: number, player: number, ending: number, err: number) => number} wg_record_concede
 * @property {(record: number) => number} wg_record_can_undo
 * @property {(record: number, err: number) => number} wg_record_undo
 * @property {(record: number, err: number) => number} wg_record_redo
 * @property {(record: number, cursor: number, err: number) => number} wg_record_seek
 * @property {(record: number) => number} wg_record_length
 * @property {(record: number) => number} wg_record_cursor
 * @property {(record: number, index: number) => number} wg_record_player
 * @property {(record: number, index: number) => number} wg_record_action
 * @property {(record: number, index: number, buf: number, capacity: number) => number} wg_record_action_text
 * @property {(record: number, viewer: number) => number} wg_record_event_count
 * @property {(record: number, viewer: number, index: number, buf: number, capacity: number) => number} wg_record_event
 * @property {(record: number, buf: number, capacity: number) => number} wg_record_save
 * @property {(rules: number, text: number, length: number, out: number, err: number) => number} wg_record_load
 * @property {(record: number, why: number) => number} wg_record_divergence
 * @property {(record: number, name: number, value: number, err: number) => number} wg_record_set_tag
 * @property {(record: number, name: number) => number} wg_record_tag
 * @property {(record: number, index: number) => number} wg_record_tag_name
 * @property {(record: number, viewer: number) => number} wg_record_serial
 * @property {(record: number, player: number, serial: number, move: number, err: number) => number} wg_record_submit
 * @property {(record: number, viewer: number, serial: number, buf: number, capacity: number) => number} wg_record_catch_up
 * @property {(record: number, viewer: number, buf: number, capacity: number, err: number) => number} wg_record_export
 * @property {(rng: number, seed: bigint) => void} wg_rng_seed
 * @property {(rng: number) => bigint} wg_rng_next
 * @property {(rng: number, bound: number) => number} wg_rng_below
 * @property {(rules: number) => number} wg_rules_observation_size
 * @property {(rules: number) => number} wg_rules_plane_count
 * @property {(rules: number, index: number, plane: number, err: number) => number} wg_rules_plane
 * @property {(rules: number, cell: number) => number} wg_rules_cell_place
 * @property {(state: number, player: number, out: number, capacity: number) => number} wg_state_observe
 * @property {(state: number, player: number, out: number, capacity: number) => number} wg_state_observe_floats
 * @property {(record: number, player: number, buf: number, capacity: number) => number} wg_record_information
 * @property {(rules: number, count: number, threads: number, seed: bigint, out: number, err: number) => number} wg_batch_new
 * @property {(settings: number, out: number, err: number) => number} wg_batch_new_with
 * @property {(batch: number) => void} wg_batch_free
 * @property {(batch: number, seed: bigint, err: number) => number} wg_batch_reset
 * @property {(batch: number, index: number, start: number, err: number) => number} wg_batch_restart
 * @property {(batch: number, index: number, start: number, viewer: number, seed: bigint, err: number) => number} wg_batch_restart_with_seed
 * @property {(batch: number, bot: number, strategy: number, player: number, err: number) => number} wg_batch_set_opponent
 * @property {(batch: number, interrupt: number, user: number) => void} wg_batch_set_interrupt
 * @property {(batch: number, arrays: number, err: number) => number} wg_batch_observe
 * @property {(batch: number, actions: number, arrays: number, err: number) => number} wg_batch_step
 * @property {(batch: number, half: number, actions: number, arrays: number, err: number) => number} wg_batch_start_half
 * @property {(batch: number, half: number, err: number) => number} wg_batch_finish_half
 * @property {(batch: number, index: number) => number} wg_batch_state
 * @property {(state: number, actions: number, ratings: number, capacity: number) => number} wg_state_rate
 * @property {(state: number, player: number) => number} wg_state_evaluate
 * @property {(state: number, actions: number, ratings: number, capacity: number) => number} wg_state_expert_rate
 * @property {(state: number, player: number) => number} wg_state_expert_evaluate
 * @property {(state: number) => number} wg_state_clock
 * @property {(rules: number) => number} wg_rules_search_budget
 * @property {(rules: number, spec: number, strategy: number, seed: bigint, out: number, err: number) => number} wg_bot_new
 * @property {(bot: number) => void} wg_bot_free
 * @property {(bot: number, seed: bigint) => void} wg_bot_seed
 * @property {(bot: number, interrupt: number, user: number) => void} wg_bot_set_interrupt
 * @property {(bot: number, state: number, out: number, err: number) => number} wg_bot_choose
 * @property {(rules: number, match: number, games: number, err: number) => number} wg_match_play
 * @property {(rules: number, match: number, games: number, base: number, base_digests: number, buf: number, capacity: number, err: number) => number} wg_match_summary
 * @property {(rules: number, match: number, bots: number, strategies: number, count: number, games: number, err: number) => number} wg_tournament_play
 * @property {(rules: number, match: number, bots: number, count: number, games: number, buf: number, capacity: number, err: number) => number} wg_tournament_summary
 * @property {(rules: number, variants: number, count: number, out: number, err: number) => number} wg_study_new
 * @property {(study: number) => void} wg_study_free
 * @property {(study: number, match: number, err: number) => number} wg_study_play
 * @property {(study: number, row: number, buf: number, capacity: number) => number} wg_study_summary
 * @property {(state: number, action: number, settings: number, buf: number, capacity: number, err: number) => number} wg_state_odds_summary
 * @property {(state: number, action: number, buf: number, capacity: number, err: number) => number} wg_state_odds
 * @property {(state: number) => number} wg_state_attack_stage
 * @property {(rules: number, soak: number, report: number, err: number) => number} wg_soak_play
 * @property {(state: number, viewer: number, how: number, buf: number, capacity: number, err: number) => number} wg_state_draw
 * @property {(view: number, length: number, how: number, buf: number, capacity: number, err: number) => number} wg_view_draw
 * @property {(state: number, viewer: number, buf: number, capacity: number, err: number) => number} wg_state_text
 * @property {(rules: number, flags: number, out: number, err: number) => number} wg_observer_new
 * @property {(like: number, rules: number, out: number, err: number) => number} wg_observer_for
 * @property {(observer: number) => void} wg_observer_free
 * @property {(observer: number) => number} wg_observer_size
 * @property {(observer: number, state: number, player: number, out: number, capacity: number) => number} wg_observer_observe
 * @property {(observer: number, player: number, out: number, capacity: number) => number} wg_observer_static
 * @property {(observer: number, array: number) => number} wg_observer_plane_count
 * @property {(observer: number, array: number, index: number, plane: number, err: number) => number} wg_observer_plane
 * @property {(observer: number, player: number, action: number) => number} wg_observer_action
 * @property {(observer: number, state: number, mask: number, capacity: number) => number} wg_observer_mask
 * @property {(observer: number, table: number, state: number, out: number, capacity: number) => number} wg_observer_table
 * @property {(observer: number) => number} wg_observer_symmetry_count
 * @property {(observer: number, symmetry: number, array: number, out: number, capacity: number) => number} wg_observer_symmetry
 * @property {(observer: number, observation: number, size: number, tokens: number, capacity: number) => number} wg_observer_action_tokens
 * @property {(settings: number, out: number, err: number) => number} wg_search_new
 * @property {(search: number) => void} wg_search_free
 * @property {(search: number, states: number, count: number, seed: bigint, leaves: number, err: number) => number} wg_search_start
 * @property {(search: number, logits: number, values: number, leaves: number, err: number) => number} wg_search_advance
 * @property {(search: number, index: number) => number} wg_search_leaf
 * @property {(search: number, results: number, err: number) => number} wg_search_finish
 */
