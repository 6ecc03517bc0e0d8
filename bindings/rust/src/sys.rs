// Written by `make declarations` from the headers in include/. Do not edit.

use std::os::raw::{c_char, c_void};

pub const WG_OK: i32 = 0;
pub const WG_ERROR_ARGUMENT: i32 = 1;
pub const WG_ERROR_MEMORY: i32 = 2;
pub const WG_ERROR_SPEC: i32 = 3;
pub const WG_ERROR_TEXT: i32 = 4;
pub const WG_ERROR_VERSION: i32 = 5;
pub const WG_ERROR_LIMIT: i32 = 6;
pub const WG_ERROR_ILLEGAL: i32 = 7;
pub const WG_ERROR_VARIANT: i32 = 8;
pub const WG_ERROR_STOPPED: i32 = 9;
pub const WG_ERROR_STALE: i32 = 10;
pub const WG_CHANCE: i32 = -1;
pub const WG_GAME_OVER: i32 = -2;
pub const WG_INVALID: i32 = -3;
pub const WG_SPECTATOR: i32 = 2;
pub const WG_REFEREE: i32 = 3;
pub const WG_RULED_OUT: i32 = -1000000;
pub const WG_EXPLICIT_CHANCE: i32 = 1;
pub const WG_ASK_FORCED: i32 = 2;
pub const WG_WHOLE_MOVES: i32 = 4;
pub const WG_PLAYING: i32 = 0;
pub const WG_WON: i32 = 1;
pub const WG_DRAWN: i32 = 2;
pub const WG_CUT_SHORT: i32 = 3;
pub const WG_RESIGNED: i32 = 4;
pub const WG_TIMED_OUT: i32 = 5;
pub const WG_ACTION_CHOICE: i32 = 0;
pub const WG_ACTION_CARD: i32 = 1;
pub const WG_ACTION_DIRECTION: i32 = 2;
pub const WG_ACTION_NUMBER: i32 = 3;
pub const WG_ACTION_PIECE: i32 = 4;
pub const WG_ACTION_CELL: i32 = 5;
pub const WG_ACTION_UNUSED: i32 = 6;
pub const WG_TEXT_SCENARIO: i32 = 1;
pub const WG_TEXT_POSITION: i32 = 2;
pub const WG_TEXT_RECORD: i32 = 3;
pub const WG_PART_ABI: i32 = 0;
pub const WG_PART_FORMAT: i32 = 1;
pub const WG_PART_ACTIONS: i32 = 2;
pub const WG_PART_HASH: i32 = 3;
pub const WG_PART_OBSERVATION: i32 = 4;
pub const WG_PART_BOTS: i32 = 5;
pub const WG_WIN_VALUE: i32 = 10000;
pub const WG_MAX_THREADS: i32 = 256;
pub const WG_ALTERNATE: i32 = -1;
pub const WG_NO_ACTION: i32 = -100;
pub const WG_ALL_ROWS: i32 = -1;
pub const WG_OUTSIDE_ATTACK: i32 = 0;
pub const WG_IN_ATTACK: i32 = 1;
pub const WG_SECRET_PICK: i32 = 2;
pub const WG_DRAW_SVG: i32 = 0;
pub const WG_DRAW_TEXT: i32 = 1;
pub const WG_DRAW_CELL: i32 = 2;
pub const WG_DRAW_UNICODE: i32 = 1;
pub const WG_DRAW_COLOUR: i32 = 2;
pub const WG_DRAW_BRIEF: i32 = 4;
pub const WG_DRAW_FOLLOW: i32 = 8;
pub const WG_OBSERVE_TOKENS: i32 = 1;
pub const WG_OBSERVE_ORIENTED: i32 = 2;
pub const WG_OBSERVE_FULL: i32 = 4;
pub const WG_ARRAY_DYNAMIC: i32 = 0;
pub const WG_ARRAY_STATIC: i32 = 1;
pub const WG_TOKEN_COLUMNS: i32 = 2;
pub const WG_CELL_COLUMNS: i32 = 3;
pub const WG_ARRAY_ACTIONS: i32 = 4;
pub const WG_TABLE_CELL_PLACES: i32 = 0;
pub const WG_TABLE_CELL_POINTS: i32 = 1;
pub const WG_TABLE_NEIGHBOURS: i32 = 2;
pub const WG_TABLE_ACTION_CELLS: i32 = 3;
pub const WG_TABLE_ACTION_PLACES: i32 = 4;
pub const WG_IMAGE: i32 = -1;
pub const WG_SEARCH_GUMBEL: i32 = 0;
pub const WG_SEARCH_PUCT: i32 = 1;

pub type wg_action = i32;
pub type wg_status = i32;
pub type wg_listener = Option<unsafe extern "C" fn(user: *mut c_void, json: *const c_char, length: usize)>;
pub type wg_interrupt = Option<unsafe extern "C" fn(user: *mut c_void) -> wg_status>;

#[repr(C)]
pub struct wg_rules {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct wg_state {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct wg_record {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct wg_builder {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct wg_batch {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct wg_bot {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct wg_observer {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct wg_study {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct wg_search {
    _opaque: [u8; 0],
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_error {
    pub status: wg_status,
    pub line: i32,
    pub column: i32,
    pub rule: [c_char; 20],
    pub message: [c_char; 224],
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_allocator {
    pub size: u32,
    pub user: *mut c_void,
    pub allocate: Option<unsafe extern "C" fn(user: *mut c_void, bytes: usize) -> *mut c_void>,
    pub release: Option<unsafe extern "C" fn(user: *mut c_void, block: *mut c_void)>,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_rng {
    pub words: [u64; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_plane {
    pub size: u32,
    pub offset: i32,
    pub layers: i32,
    pub rows: i32,
    pub columns: i32,
    pub max: i32,
    pub name: *const c_char,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_batch_arrays {
    pub size: u32,
    pub observations: *mut u8,
    pub float_observations: *mut f32,
    pub masks: *mut u8,
    pub players: *mut i32,
    pub rewards: *mut f32,
    pub ended: *mut u8,
    pub truncated: *mut u8,
    pub last_observations: *mut u8,
    pub rules_indices: *mut i32,
    pub scores: *mut i32,
    pub last_scores: *mut i32,
    pub bot_actions: *mut wg_action,
    pub bot_ratings: *mut i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_strategy {
    pub size: u32,
    pub user: *mut c_void,
    pub choose: Option<unsafe extern "C" fn(user: *mut c_void, state: *mut wg_state, rng: *mut wg_rng, out: *mut wg_action) -> wg_status>,
    pub evaluate: Option<unsafe extern "C" fn(user: *mut c_void, state: *const wg_state, player: i32, value: *mut i32) -> wg_status>,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_batch_settings {
    pub size: u32,
    pub count: i32,
    pub threads: i32,
    pub mode: i32,
    pub rules_count: i32,
    pub seed: u64,
    pub rules: *const *const wg_rules,
    pub observer: *const wg_observer,
    pub bot: *const c_char,
    pub strategy: *const wg_strategy,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_match {
    pub size: u32,
    pub first_game: i32,
    pub games: i32,
    pub threads: i32,
    pub keep_sides: i32,
    pub seed: u64,
    pub bots: [*const c_char; 2],
    pub strategies: [*const wg_strategy; 2],
    pub progress: Option<unsafe extern "C" fn(user: *mut c_void, games_played: i32) -> wg_status>,
    pub user: *mut c_void,
    pub digests: *mut u64,
    pub interrupt: wg_interrupt,
    pub mode: i32,
    pub reserved: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_match_game {
    pub seed: u64,
    pub ending: i32,
    pub winner: i32,
    pub swapped: i32,
    pub decisions: i32,
    pub scores: [i32; 2],
    pub clock: i32,
    pub reserved: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_odds_settings {
    pub size: u32,
    pub trials: i32,
    pub seed: u64,
    pub interrupt: wg_interrupt,
    pub user: *mut c_void,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_soak {
    pub size: u32,
    pub games: i32,
    pub seed: u64,
    pub progress: Option<unsafe extern "C" fn(user: *mut c_void, games_played: i32) -> wg_status>,
    pub user: *mut c_void,
    pub cited: Option<unsafe extern "C" fn(user: *mut c_void, variant: *const c_char, events: i64) -> wg_status>,
    pub interrupt: wg_interrupt,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_soak_report {
    pub size: u32,
    pub games: i32,
    pub cut_short: i32,
    pub step: i32,
    pub seed: u64,
    pub steps: i64,
    pub promise: [c_char; 16],
    pub detail: [c_char; 1024],
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_drawing {
    pub size: u32,
    pub form: i32,
    pub flags: i32,
    pub width: i32,
    pub height: i32,
    pub east: i32,
    pub south: i32,
    pub cell: *const c_char,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_search_settings {
    pub size: u32,
    pub rules_count: i32,
    pub rules: *const *const wg_rules,
    pub roots: i32,
    pub simulations: i32,
    pub observer: *const wg_observer,
    pub method: i32,
    pub threads: i32,
    pub considered: i32,
    pub gumbel_scale: f32,
    pub value_scale: f32,
    pub least_spread: f32,
    pub exploration: f32,
    pub dirichlet_share: f32,
    pub dirichlet_alpha: f32,
    pub reserved: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_search_leaves {
    pub size: u32,
    pub count: i32,
    pub is_finished: i32,
    pub reserved: i32,
    pub observations: *mut u8,
    pub masks: *mut u8,
    pub players: *mut i32,
    pub waiting: *mut u8,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wg_search_results {
    pub size: u32,
    pub actions: *mut wg_action,
    pub policy: *mut f32,
    pub values: *mut f32,
    pub visits: *mut i32,
    pub action_values: *mut f32,
}

extern "C" {
    pub fn wg_version() -> *const c_char;
    pub fn wg_part_version(part: i32) -> i32;
    pub fn wg_status_name(status: wg_status) -> *const c_char;
    pub fn wg_game_count() -> i32;
    pub fn wg_game_name(index: i32) -> *const c_char;
    pub fn wg_scenario_count(game: *const c_char) -> i32;
    pub fn wg_scenario_name(game: *const c_char, index: i32) -> *const c_char;
    pub fn wg_scenario_generate(game: *const c_char, seed: u64, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_catalog(buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_rule_text(id: *const c_char, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_text_kind(text: *const c_char, length: usize, kind: *mut i32, err: *mut wg_error) -> wg_status;
    pub fn wg_rules_new(spec: *const c_char, out: *mut *mut wg_rules, err: *mut wg_error) -> wg_status;
    pub fn wg_rules_amend(rules: *const wg_rules, options: *const c_char, out: *mut *mut wg_rules, err: *mut wg_error) -> wg_status;
    pub fn wg_rules_hold(rules: *const wg_rules) -> *mut wg_rules;
    pub fn wg_rules_free(rules: *mut wg_rules);
    pub fn wg_rules_spec(rules: *const wg_rules) -> *const c_char;
    pub fn wg_rules_revision(rules: *const wg_rules) -> i32;
    pub fn wg_rules_part_version(rules: *const wg_rules, part: i32) -> i32;
    pub fn wg_rules_action_count(rules: *const wg_rules) -> i32;
    pub fn wg_rules_outcome_count(rules: *const wg_rules) -> i32;
    pub fn wg_rules_decode(rules: *const wg_rules, action: wg_action, value: *mut i32) -> i32;
    pub fn wg_rules_cell_count(rules: *const wg_rules) -> i32;
    pub fn wg_rules_cell_label(rules: *const wg_rules, cell: i32) -> *const c_char;
    pub fn wg_rules_cell_named(rules: *const wg_rules, name: *const c_char) -> i32;
    pub fn wg_rules_side_name(rules: *const wg_rules, player: i32) -> *const c_char;
    pub fn wg_rules_state_size(rules: *const wg_rules) -> i32;
    pub fn wg_rules_allocator(rules: *const wg_rules) -> *const wg_allocator;
    pub fn wg_rules_rule_text(rules: *const wg_rules, id: *const c_char, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_rules_has_callers_variant(rules: *const wg_rules) -> i32;
    pub fn wg_rules_scenario_text(rules: *const wg_rules, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_rules_warning(rules: *const wg_rules, index: i32) -> *const wg_error;
    pub fn wg_rules_describe(rules: *const wg_rules, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_rules_map(rules: *const wg_rules, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_builder_new(allocator: *const wg_allocator, out: *mut *mut wg_builder, err: *mut wg_error) -> wg_status;
    pub fn wg_builder_free(builder: *mut wg_builder);
    pub fn wg_builder_set_scenario(builder: *mut wg_builder, text: *const c_char, length: usize, err: *mut wg_error) -> wg_status;
    pub fn wg_builder_build(builder: *const wg_builder, spec: *const c_char, out: *mut *mut wg_rules, err: *mut wg_error) -> wg_status;
    pub fn wg_builder_load(builder: *const wg_builder, text: *const c_char, length: usize, out: *mut *mut wg_rules, err: *mut wg_error) -> wg_status;
    pub fn wg_state_new(rules: *const wg_rules, seed: u64, out: *mut *mut wg_state, err: *mut wg_error) -> wg_status;
    pub fn wg_state_new_in_mode(rules: *const wg_rules, seed: u64, mode: i32, out: *mut *mut wg_state, err: *mut wg_error) -> wg_status;
    pub fn wg_state_reset(state: *mut wg_state, seed: u64, err: *mut wg_error) -> wg_status;
    pub fn wg_state_clone(state: *const wg_state, out: *mut *mut wg_state, err: *mut wg_error) -> wg_status;
    pub fn wg_state_copy(dst: *mut wg_state, src: *const wg_state, err: *mut wg_error) -> wg_status;
    pub fn wg_state_free(state: *mut wg_state);
    pub fn wg_state_rules(state: *const wg_state) -> *const wg_rules;
    pub fn wg_state_player(state: *const wg_state) -> i32;
    pub fn wg_state_prompt(state: *const wg_state, viewer: i32) -> *const c_char;
    pub fn wg_state_legal(state: *const wg_state, out: *mut wg_action, capacity: i32) -> i32;
    pub fn wg_state_mask(state: *const wg_state, mask: *mut u8, capacity: i32) -> i32;
    pub fn wg_state_apply(state: *mut wg_state, action: wg_action, err: *mut wg_error) -> wg_status;
    pub fn wg_state_apply_and_listen(state: *mut wg_state, action: wg_action, viewer: i32, listener: wg_listener, user: *mut c_void, err: *mut wg_error) -> wg_status;
    pub fn wg_state_march(state: *mut wg_state, place: *const c_char, steps: *mut wg_action, capacity: i32, why: *mut wg_error) -> i32;
    pub fn wg_state_action_text(state: *const wg_state, action: wg_action, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_state_parse_action(state: *const wg_state, text: *const c_char, out: *mut wg_action, err: *mut wg_error) -> wg_status;
    pub fn wg_state_mode(state: *const wg_state) -> i32;
    pub fn wg_state_set_mode(state: *mut wg_state, mode: i32, err: *mut wg_error) -> wg_status;
    pub fn wg_state_outcomes(state: *const wg_state, outcomes: *mut wg_action, weights: *mut u64, capacity: i32) -> i32;
    pub fn wg_state_roll(state: *mut wg_state, outcome: *mut wg_action, err: *mut wg_error) -> wg_status;
    pub fn wg_state_result(state: *const wg_state, player: i32) -> i32;
    pub fn wg_state_ending(state: *const wg_state) -> i32;
    pub fn wg_state_score(state: *const wg_state, player: i32) -> i32;
    pub fn wg_state_hash(state: *const wg_state) -> u64;
    pub fn wg_state_resample(state: *mut wg_state, viewer: i32, seed: u64, err: *mut wg_error) -> wg_status;
    pub fn wg_state_known_to(state: *const wg_state) -> i32;
    pub fn wg_state_view(state: *const wg_state, viewer: i32, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_state_view_without_map(state: *const wg_state, viewer: i32, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_state_query(state: *const wg_state, viewer: i32, question: *const c_char, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_state_save(state: *const wg_state, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_state_load(rules: *const wg_rules, text: *const c_char, length: usize, out: *mut *mut wg_state, err: *mut wg_error) -> wg_status;
    pub fn wg_state_check(state: *const wg_state, err: *mut wg_error) -> wg_status;
    pub fn wg_record_new(rules: *const wg_rules, seed: u64, mode: i32, out: *mut *mut wg_record, err: *mut wg_error) -> wg_status;
    pub fn wg_record_from_state(state: *const wg_state, out: *mut *mut wg_record, err: *mut wg_error) -> wg_status;
    pub fn wg_record_clone(record: *const wg_record, out: *mut *mut wg_record, err: *mut wg_error) -> wg_status;
    pub fn wg_record_free(record: *mut wg_record);
    pub fn wg_record_state(record: *const wg_record) -> *const wg_state;
    pub fn wg_record_apply(record: *mut wg_record, action: wg_action, err: *mut wg_error) -> wg_status;
    pub fn wg_record_march(record: *mut wg_record, place: *const c_char, why: *mut wg_error) -> i32;
    pub fn wg_record_concede(record: *mut wg_record, player: i32, ending: i32, err: *mut wg_error) -> wg_status;
    pub fn wg_record_can_undo(record: *const wg_record) -> i32;
    pub fn wg_record_undo(record: *mut wg_record, err: *mut wg_error) -> wg_status;
    pub fn wg_record_redo(record: *mut wg_record, err: *mut wg_error) -> wg_status;
    pub fn wg_record_seek(record: *mut wg_record, cursor: i32, err: *mut wg_error) -> wg_status;
    pub fn wg_record_length(record: *const wg_record) -> i32;
    pub fn wg_record_cursor(record: *const wg_record) -> i32;
    pub fn wg_record_player(record: *const wg_record, index: i32) -> i32;
    pub fn wg_record_action(record: *const wg_record, index: i32) -> wg_action;
    pub fn wg_record_action_text(record: *const wg_record, index: i32, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_record_event_count(record: *const wg_record, viewer: i32) -> i32;
    pub fn wg_record_event(record: *const wg_record, viewer: i32, index: i32, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_record_save(record: *const wg_record, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_record_load(rules: *const wg_rules, text: *const c_char, length: usize, out: *mut *mut wg_record, err: *mut wg_error) -> wg_status;
    pub fn wg_record_divergence(record: *const wg_record, why: *mut wg_error) -> i32;
    pub fn wg_record_set_tag(record: *mut wg_record, name: *const c_char, value: *const c_char, err: *mut wg_error) -> wg_status;
    pub fn wg_record_tag(record: *const wg_record, name: *const c_char) -> *const c_char;
    pub fn wg_record_tag_name(record: *const wg_record, index: i32) -> *const c_char;
    pub fn wg_record_serial(record: *const wg_record, viewer: i32) -> i32;
    pub fn wg_record_submit(record: *mut wg_record, player: i32, serial: i32, r#move: *const c_char, err: *mut wg_error) -> wg_status;
    pub fn wg_record_catch_up(record: *const wg_record, viewer: i32, serial: i32, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_record_export(record: *const wg_record, viewer: i32, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_rng_seed(rng: *mut wg_rng, seed: u64);
    pub fn wg_rng_next(rng: *mut wg_rng) -> u64;
    pub fn wg_rng_below(rng: *mut wg_rng, bound: i32) -> i32;
    pub fn wg_rules_observation_size(rules: *const wg_rules) -> i32;
    pub fn wg_rules_plane_count(rules: *const wg_rules) -> i32;
    pub fn wg_rules_plane(rules: *const wg_rules, index: i32, plane: *mut wg_plane, err: *mut wg_error) -> wg_status;
    pub fn wg_rules_cell_place(rules: *const wg_rules, cell: i32) -> i32;
    pub fn wg_state_observe(state: *const wg_state, player: i32, out: *mut u8, capacity: i32) -> i32;
    pub fn wg_state_observe_floats(state: *const wg_state, player: i32, out: *mut f32, capacity: i32) -> i32;
    pub fn wg_record_information(record: *const wg_record, player: i32, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_batch_new(rules: *const wg_rules, count: i32, threads: i32, seed: u64, out: *mut *mut wg_batch, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_new_with(settings: *const wg_batch_settings, out: *mut *mut wg_batch, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_free(batch: *mut wg_batch);
    pub fn wg_batch_reset(batch: *mut wg_batch, seed: u64, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_restart(batch: *mut wg_batch, index: i32, start: *const wg_state, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_restart_with_seed(batch: *mut wg_batch, index: i32, start: *const wg_state, viewer: i32, seed: u64, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_set_opponent(batch: *mut wg_batch, bot: *const c_char, strategy: *const wg_strategy, player: i32, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_set_interrupt(batch: *mut wg_batch, interrupt: wg_interrupt, user: *mut c_void);
    pub fn wg_batch_observe(batch: *mut wg_batch, arrays: *const wg_batch_arrays, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_step(batch: *mut wg_batch, actions: *const wg_action, arrays: *const wg_batch_arrays, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_start_half(batch: *mut wg_batch, half: i32, actions: *const wg_action, arrays: *const wg_batch_arrays, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_finish_half(batch: *mut wg_batch, half: i32, err: *mut wg_error) -> wg_status;
    pub fn wg_batch_state(batch: *const wg_batch, index: i32) -> *const wg_state;
    pub fn wg_state_rate(state: *const wg_state, actions: *mut wg_action, ratings: *mut i32, capacity: i32) -> i32;
    pub fn wg_state_evaluate(state: *const wg_state, player: i32) -> i32;
    pub fn wg_state_expert_rate(state: *const wg_state, actions: *mut wg_action, ratings: *mut i32, capacity: i32) -> i32;
    pub fn wg_state_expert_evaluate(state: *const wg_state, player: i32) -> i32;
    pub fn wg_state_clock(state: *const wg_state) -> i32;
    pub fn wg_rules_search_budget(rules: *const wg_rules) -> i32;
    pub fn wg_bot_new(rules: *const wg_rules, spec: *const c_char, strategy: *const wg_strategy, seed: u64, out: *mut *mut wg_bot, err: *mut wg_error) -> wg_status;
    pub fn wg_bot_free(bot: *mut wg_bot);
    pub fn wg_bot_seed(bot: *mut wg_bot, seed: u64);
    pub fn wg_bot_set_interrupt(bot: *mut wg_bot, interrupt: wg_interrupt, user: *mut c_void);
    pub fn wg_bot_choose(bot: *mut wg_bot, state: *const wg_state, out: *mut wg_action, err: *mut wg_error) -> wg_status;
    pub fn wg_match_play(rules: *const wg_rules, r#match: *const wg_match, games: *mut wg_match_game, err: *mut wg_error) -> wg_status;
    pub fn wg_match_summary(rules: *const wg_rules, r#match: *const wg_match, games: *const wg_match_game, base: *const wg_match_game, base_digests: *const u64, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_tournament_play(rules: *const wg_rules, r#match: *const wg_match, bots: *const *const c_char, strategies: *const *const wg_strategy, count: i32, games: *mut wg_match_game, err: *mut wg_error) -> wg_status;
    pub fn wg_tournament_summary(rules: *const wg_rules, r#match: *const wg_match, bots: *const *const c_char, count: i32, games: *const wg_match_game, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_study_new(rules: *const wg_rules, variants: *const *const c_char, count: i32, out: *mut *mut wg_study, err: *mut wg_error) -> wg_status;
    pub fn wg_study_free(study: *mut wg_study);
    pub fn wg_study_play(study: *mut wg_study, r#match: *const wg_match, err: *mut wg_error) -> wg_status;
    pub fn wg_study_summary(study: *const wg_study, row: i32, buf: *mut c_char, capacity: usize) -> usize;
    pub fn wg_state_odds_summary(state: *const wg_state, action: wg_action, settings: *const wg_odds_settings, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_state_odds(state: *const wg_state, action: wg_action, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_state_attack_stage(state: *const wg_state) -> i32;
    pub fn wg_soak_play(rules: *const wg_rules, soak: *const wg_soak, report: *mut wg_soak_report, err: *mut wg_error) -> wg_status;
    pub fn wg_state_draw(state: *const wg_state, viewer: i32, how: *const wg_drawing, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_view_draw(view: *const c_char, length: usize, how: *const wg_drawing, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_state_text(state: *const wg_state, viewer: i32, buf: *mut c_char, capacity: usize, err: *mut wg_error) -> usize;
    pub fn wg_observer_new(rules: *const wg_rules, flags: i32, out: *mut *mut wg_observer, err: *mut wg_error) -> wg_status;
    pub fn wg_observer_for(like: *const wg_observer, rules: *const wg_rules, out: *mut *mut wg_observer, err: *mut wg_error) -> wg_status;
    pub fn wg_observer_free(observer: *mut wg_observer);
    pub fn wg_observer_size(observer: *const wg_observer) -> i32;
    pub fn wg_observer_observe(observer: *const wg_observer, state: *const wg_state, player: i32, out: *mut u8, capacity: i32) -> i32;
    pub fn wg_observer_static(observer: *const wg_observer, player: i32, out: *mut u8, capacity: i32) -> i32;
    pub fn wg_observer_plane_count(observer: *const wg_observer, array: i32) -> i32;
    pub fn wg_observer_plane(observer: *const wg_observer, array: i32, index: i32, plane: *mut wg_plane, err: *mut wg_error) -> wg_status;
    pub fn wg_observer_action(observer: *const wg_observer, player: i32, action: wg_action) -> wg_action;
    pub fn wg_observer_mask(observer: *const wg_observer, state: *const wg_state, mask: *mut u8, capacity: i32) -> i32;
    pub fn wg_observer_table(observer: *const wg_observer, table: i32, state: *const wg_state, out: *mut i32, capacity: i32) -> i32;
    pub fn wg_observer_symmetry_count(observer: *const wg_observer) -> i32;
    pub fn wg_observer_symmetry(observer: *const wg_observer, symmetry: i32, array: i32, out: *mut i32, capacity: i32) -> i32;
    pub fn wg_observer_action_tokens(observer: *const wg_observer, observation: *const u8, size: i32, tokens: *mut i32, capacity: i32) -> i32;
    pub fn wg_search_new(settings: *const wg_search_settings, out: *mut *mut wg_search, err: *mut wg_error) -> wg_status;
    pub fn wg_search_free(search: *mut wg_search);
    pub fn wg_search_start(search: *mut wg_search, states: *const *const wg_state, count: i32, seed: u64, leaves: *mut wg_search_leaves, err: *mut wg_error) -> wg_status;
    pub fn wg_search_advance(search: *mut wg_search, logits: *const f32, values: *const f32, leaves: *mut wg_search_leaves, err: *mut wg_error) -> wg_status;
    pub fn wg_search_leaf(search: *const wg_search, index: i32) -> *const wg_state;
    pub fn wg_search_finish(search: *const wg_search, results: *const wg_search_results, err: *mut wg_error) -> wg_status;
}
