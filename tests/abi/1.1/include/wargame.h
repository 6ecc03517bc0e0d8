/*
 * libwargame: board wargames, played exactly by their rules.
 *
 * This header is all that most programs need. Each comment that opens with two stars is also the
 * source of that function's man page.
 *
 * Three conventions apply throughout:
 *
 * - A call that can fail returns a wg_status and fills the caller's wg_error, which may be NULL.
 *   A failed call changes nothing.
 * - A text call works like snprintf: it writes at most `capacity` bytes, NUL included, and returns
 *   the length needed without the NUL. The buffer may be NULL. Given a bad argument it returns 0.
 * - Given a bad argument, a call that returns a pointer gives NULL, one that returns nothing does
 *   nothing, and one that returns a number gives WG_INVALID unless its page says otherwise.
 *
 * A program built against any 1.x release works with every later one. Later releases may add
 * functions, constants, JSON members and kinds of event, so ignore those that you do not know.
 * A struct that starts with its size may grow at its end, and no other struct ever changes. Every
 * game has two players.
 */
#ifndef WARGAME_H
#define WARGAME_H

#include <stddef.h>
#include <stdint.h>

#define WG_VERSION "1.1.0"

#if defined(_WIN32) && defined(WG_BUILDING_DLL)
#define WG_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define WG_API __attribute__((visibility("default")))
#else
#define WG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A game, a scenario and a set of variants, compiled into tables. Immutable; share it freely. */
typedef struct wg_rules wg_rules;

/* One position with its random number generator, and no history. One writer at a time. */
typedef struct wg_state wg_state;

/* A game being played: its start, actions, chance outcomes and events. One writer at a time. */
typedef struct wg_record wg_record;

/* Inputs that a spec cannot carry: an allocator, scenario text and the caller's own variants. */
typedef struct wg_builder wg_builder;

/* An answer to the pending decision, or an outcome of the pending chance step. */
typedef int32_t wg_action;

typedef int32_t wg_status;
enum {
    WG_OK = 0,
    WG_ERROR_ARGUMENT = 1, /* a NULL, an index out of range, or handles that do not match */
    WG_ERROR_MEMORY = 2,   /* an allocation failed */
    WG_ERROR_SPEC = 3,     /* an unknown name or value, or variants that conflict */
    WG_ERROR_TEXT = 4,     /* text that is malformed or describes an impossible game */
    WG_ERROR_VERSION = 5,  /* text or a variant from a later release */
    WG_ERROR_LIMIT = 6,    /* input past a limit stated in wargame(5) */
    WG_ERROR_ILLEGAL = 7,  /* the rules forbid it */
    WG_ERROR_VARIANT = 8,  /* a variant failed or gave a faulty answer */
    WG_ERROR_STOPPED = 9,  /* the caller's own callback asked to stop */
    WG_ERROR_STALE = 10    /* since 1.1.0: a move made for an earlier moment, or sent twice */
};

/* Why a call failed. It is written only on failure. */
typedef struct wg_error {
    wg_status status;
    int32_t line;      /* from 1, if text was being read; else 0 */
    int32_t column;    /* from 1, in characters, if text or a spec was being read; else 0 */
    char rule[20];     /* the id of the rule that forbids it, or "" */
    char message[224]; /* UTF-8, without the line, column or rule id */
} wg_error;

/* Who is to act, when it is neither player 0 nor player 1. */
enum {
    WG_CHANCE = -1,
    WG_GAME_OVER = -2,
    WG_INVALID = -3 /* not a player: the call was given a bad argument */
};

/* The viewer, when it is neither player 0 nor player 1. */
enum {
    WG_SPECTATOR = 2, /* sees what is public */
    WG_REFEREE = 3    /* sees everything but the generator */
};

/*
 * Since 1.1.0. The lowest rating of an action: no bot searches it while there is another. A variant
 * gives it to all but one where the time that a bot takes would tell a secret.
 */
enum {
    WG_RULED_OUT = -1000000
};

/* The flags of a state's mode. With none, the engine rolls and makes forced choices. */
enum {
    WG_EXPLICIT_CHANCE = 1, /* stop at each chance step, for the caller to pick its outcome */
    WG_ASK_FORCED = 2,      /* stop at each decision, even one with a single answer */
    WG_WHOLE_MOVES = 4      /* since 1.1.0: one action moves a piece to any hex in reach */
};

/* How a game ended. */
enum {
    WG_PLAYING = 0,
    WG_WON = 1,
    WG_DRAWN = 2,     /* by the game's rules */
    WG_CUT_SHORT = 3, /* by the turn cap, without a result */
    WG_RESIGNED = 4,
    WG_TIMED_OUT = 5
};

/* What an action's number stands for. */
enum {
    WG_ACTION_CHOICE = 0,
    WG_ACTION_CARD = 1,
    WG_ACTION_DIRECTION = 2,
    WG_ACTION_NUMBER = 3,
    WG_ACTION_PIECE = 4,
    WG_ACTION_CELL = 5,
    WG_ACTION_UNUSED = 6 /* padding between blocks; never legal */
};

/* What a text holds. */
enum {
    WG_TEXT_SCENARIO = 1,
    WG_TEXT_POSITION = 2,
    WG_TEXT_RECORD = 3
};

/* The parts of the library that have a version of their own. */
enum {
    WG_PART_ABI = 0,
    WG_PART_FORMAT = 1,  /* the text of scenarios, positions and records */
    WG_PART_ACTIONS = 2, /* action and outcome numbers */
    WG_PART_HASH = 3,
    WG_PART_OBSERVATION = 4, /* the layout of observations */
    WG_PART_BOTS = 5         /* how the built-in bots play; since 1.1.0 */
};

/* A custom allocator. It must work on any thread, until every handle that uses it is freed. */
typedef struct wg_allocator {
    uint32_t size; /* sizeof(wg_allocator) */
    void *user;
    void *(*allocate)(void *user, size_t bytes); /* aligned as by malloc; NULL on failure */
    void (*release)(void *user, void *block);    /* never given NULL */
} wg_allocator;

/* Receives one event, as JSON that is valid until it returns. It must not use the state. */
typedef void (*wg_listener)(void *user, const char *json, size_t length);

/* A xoshiro256** generator, for bots and anything else that must not touch a game's dice. */
typedef struct wg_rng {
    uint64_t words[4];
} wg_rng;

/* ---- The library ---------------------------------------------------------------------------- */

/**
 * Get the version of the linked library.
 *
 * It differs from WG_VERSION if the program was compiled against another release.
 *
 * Returns: A constant string such as "1.2.0".
 *
 * See: wg_part_version
 */
WG_API const char *wg_version(void);

/**
 * Get the version of one part of the library.
 *
 * `part` is WG_PART_ABI, WG_PART_FORMAT, WG_PART_ACTIONS, WG_PART_HASH, WG_PART_OBSERVATION or
 * WG_PART_BOTS. Each of the last four rises when that part changes for any game.
 *
 * Returns: The version, or WG_INVALID for an unknown part.
 *
 * See: wg_version, wg_rules_part_version
 */
WG_API int32_t wg_part_version(int32_t part);

/**
 * Name a status.
 *
 * Returns: A constant string such as "illegal"; "unknown" for any other number.
 */
WG_API const char *wg_status_name(wg_status status);

/**
 * Count the games that the library plays.
 *
 * Returns: The count.
 *
 * See: wg_game_name, wg_catalog
 */
WG_API int32_t wg_game_count(void);

/**
 * Name one of the library's games.
 *
 * A game keeps its index in later releases.
 *
 * Returns: A constant string for use in a spec, or NULL if `index` is out of range.
 *
 * See: wg_game_count, wg_scenario_name
 */
WG_API const char *wg_game_name(int32_t index);

/**
 * Count the scenarios shipped for a game.
 *
 * Returns: The count, or WG_INVALID for an unknown game.
 *
 * See: wg_scenario_name
 */
WG_API int32_t wg_scenario_count(const char *game);

/**
 * Name one of a game's scenarios.
 *
 * Scenario 0 is the game's default.
 *
 * Returns: A constant string for use in a spec, or NULL for an unknown game or index.
 *
 * Example:
 *     for (int32_t at = 0; at < wg_scenario_count("1815"); at++)
 *         puts(wg_scenario_name("1815", at));
 *
 * See: wg_scenario_count, wg_catalog
 */
WG_API const char *wg_scenario_name(const char *game, int32_t index);

/**
 * Make up a fair scenario from a seed.
 *
 * `game` is "battle-cry" or "travelbattle". The text is for wg_builder_set_scenario, and is shorter
 * than 4096 bytes. A game and a seed give the same bytes on every platform, and in every later 1.x
 * release. All such scenarios have the board, the action numbers and the size of observation of
 * the game's default scenario.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: WG_ERROR_SPEC for any other game.
 *
 * Example:
 *     char text[4096];
 *     if (wg_scenario_generate("battle-cry", 7, text, sizeof text, &err) > 0)
 *         fputs(text, stdout);
 *
 * Since: 1.1.0
 *
 * See: wg_builder_set_scenario, wg_scenario_name
 */
WG_API size_t wg_scenario_generate(const char *game, uint64_t seed, char *buf, size_t capacity,
                                   wg_error *err);

/**
 * Describe every game, scenario, variant, preset and parameter, as JSON.
 *
 * The shape is given in wargame-json(5).
 *
 * Returns: The length needed, or 0 if memory ran out.
 *
 * Example:
 *     const size_t size = wg_catalog(NULL, 0) + 1;
 *     char *json = malloc(size);
 *     if (json != NULL && wg_catalog(json, size) > 0)
 *         puts(json);
 *     free(json);
 *
 * See: wg_game_name, wg_rules_describe
 */
WG_API size_t wg_catalog(char *buf, size_t capacity);

/**
 * Get the text of one rule, with its provenance.
 *
 * `id` is a rule id such as "BC-54", in any letter case. The text is the reference's, in Markdown,
 * with any table that belongs to the rule. Since 1.1.0 a game's name gives its whole reference.
 *
 * Returns: The length needed, or 0 if there is no such rule.
 *
 * Example:
 *     char text[4096];
 *     if (wg_rule_text("BC-54", text, sizeof text) > 0)
 *         puts(text);
 */
WG_API size_t wg_rule_text(const char *id, char *buf, size_t capacity);

/**
 * Tell whether a text is a scenario, a position or a record.
 *
 * Only the text's encoding, quoting and version line are checked, and its size and its scenario's.
 *
 * Returns: WG_OK, with WG_TEXT_SCENARIO, WG_TEXT_POSITION or WG_TEXT_RECORD in `kind`.
 *
 * Errors: WG_ERROR_TEXT if it is none of them. WG_ERROR_VERSION if its format is newer than the
 * library. WG_ERROR_LIMIT if it is too large.
 *
 * See: wg_builder_load
 */
WG_API wg_status wg_text_kind(const char *text, size_t length, int32_t *kind, wg_error *err);

/* ---- Rules ---------------------------------------------------------------------------------- */

/**
 * Build rules from a spec.
 *
 * A spec is GAME[:SCENARIO][+VARIANT[=VALUE]]..., such as "battle-cry:antietam+facing". The value
 * "off" switches off what the game, the scenario or a preset switches on. A variant that takes a
 * set of values is named once for each. Parameters are set the same way, as in "+turn-cap=400".
 * Order and letter case do not matter.
 *
 * Returns: WG_OK, with rules in `out` that the caller frees with wg_rules_free.
 *
 * Errors: WG_ERROR_SPEC for an unknown name, with the nearest known one, or for variants that
 * conflict. WG_ERROR_MEMORY.
 *
 * Example:
 *     wg_rules *rules = NULL;
 *     if (wg_rules_new("battle-cry+turn-cap=400", &rules, &err) != WG_OK)
 *         fprintf(stderr, "%s\n", err.message);
 *     wg_rules_free(rules);
 *
 * See: wg_rules_free, wg_builder_build, wg_state_new
 */
WG_API wg_status wg_rules_new(const char *spec, wg_rules **out, wg_error *err);

/**
 * Build rules again, with some options changed.
 *
 * `options` is what may follow a "+" in a spec, such as "facing=off+turn-cap=9". What it sets, by
 * name or through a preset, takes the place of the rules' own setting. The scenario, the allocator
 * and the caller's variants, on or off, stay the same.
 *
 * Returns: WG_OK, with rules in `out` that the caller frees with wg_rules_free.
 *
 * Errors: Those of wg_builder_build. A column is one of `options`, and a line is one of
 * wg_rules_scenario_text.
 *
 * Example:
 *     wg_rules *shorter = NULL;
 *     if (wg_rules_amend(rules, "turn-cap=20", &shorter, &err) == WG_OK)
 *         puts(wg_rules_spec(shorter));
 *     wg_rules_free(shorter);
 *
 * Since: 1.1.0
 *
 * See: wg_rules_new, wg_rules_describe
 */
WG_API wg_status wg_rules_amend(const wg_rules *rules, const char *options, wg_rules **out,
                                wg_error *err);

/**
 * Take a new reference to rules, such as those borrowed from wg_state_rules.
 *
 * Returns: The same handle, which the caller frees with wg_rules_free; NULL for NULL.
 *
 * See: wg_rules_free, wg_state_rules
 */
WG_API wg_rules *wg_rules_hold(const wg_rules *rules);

/**
 * Release the caller's reference to rules.
 *
 * States and records keep their rules alive, so handles may be freed in any order and on any
 * thread. NULL is ignored.
 *
 * See: wg_rules_new
 */
WG_API void wg_rules_free(wg_rules *rules);

/**
 * Get the canonical spec of rules.
 *
 * It names the game and the scenario, then, in order of name, each variant and parameter that
 * differs from the scenario's own settings. Presets are spelled out.
 *
 * Returns: A string that lasts as long as the rules.
 *
 * See: wg_rules_new
 */
WG_API const char *wg_rules_spec(const wg_rules *rules);

/**
 * Get the revision of the game's rules.
 *
 * It rises when a correction changes how the game plays. New games are played by this revision, and
 * a saved game by the one that it began under.
 *
 * Returns: The revision, from 1.
 *
 * See: wg_part_version, wg_record_divergence
 */
WG_API int32_t wg_rules_revision(const wg_rules *rules);

/**
 * Get the version of one part of the library, as it applies to the game of these rules.
 *
 * It is what wg_part_version gave when that part last changed for this game; a new shipped variant
 * may change the actions and the observation. Store it beside anything that depends on the part,
 * such as a trained policy or a table of hashes.
 *
 * Returns: The version, or WG_INVALID for an unknown part.
 *
 * See: wg_part_version, wg_rules_revision
 */
WG_API int32_t wg_rules_part_version(const wg_rules *rules, int32_t part);

/**
 * Count the action numbers of rules.
 *
 * Every action of a player is below this count. In a given scenario it stays the same, and each
 * action keeps its number, whichever shipped variants are on, unless one defines new cards.
 *
 * Returns: The count.
 *
 * See: wg_rules_decode, wg_state_mask
 */
WG_API int32_t wg_rules_action_count(const wg_rules *rules);

/**
 * Get the greatest number of outcomes of a chance step.
 *
 * Every outcome's id is below this count.
 *
 * Returns: The count.
 *
 * See: wg_state_outcomes
 */
WG_API int32_t wg_rules_outcome_count(const wg_rules *rules);

/**
 * Tell what an action's number stands for.
 *
 * Each kind of action has its own block of numbers. The action's index in its block is put in
 * `value`, which may be NULL: that is the cell, piece, direction, number, card or choice.
 *
 * Returns: One of the WG_ACTION_ kinds, or WG_INVALID if `action` is out of range.
 *
 * Example:
 *     int32_t cell;
 *     if (wg_rules_decode(rules, action, &cell) == WG_ACTION_CELL)
 *         puts(wg_rules_cell_label(rules, cell));
 *
 * See: wg_rules_describe, wg_state_action_text
 */
WG_API int32_t wg_rules_decode(const wg_rules *rules, wg_action action, int32_t *value);

/**
 * Count the cells of the board.
 *
 * Returns: The count. Cells are numbered from 0.
 *
 * See: wg_rules_cell_label
 */
WG_API int32_t wg_rules_cell_count(const wg_rules *rules);

/**
 * Get the printed label of a cell.
 *
 * Returns: A string such as "12,4" that lasts as long as the rules, or NULL for a bad cell.
 *
 * See: wg_rules_cell_count
 */
WG_API const char *wg_rules_cell_label(const wg_rules *rules, int32_t cell);

/**
 * Find the cell that a user has typed.
 *
 * `name` is its label, or whatever else the game takes for one: "r4h7" in Battle Cry, or a town's
 * name in 1776. Letter case does not matter.
 *
 * Returns: The cell, or WG_INVALID.
 *
 * Since: 1.1.0
 *
 * See: wg_rules_cell_label
 */
WG_API int32_t wg_rules_cell_named(const wg_rules *rules, const char *name);

/**
 * Name a player's side.
 *
 * Returns: A string such as "Union" that lasts as long as the rules, or NULL unless `player` is 0
 * or 1.
 */
WG_API const char *wg_rules_side_name(const wg_rules *rules, int32_t player);

/**
 * Get the number of bytes that copying a state moves.
 *
 * Returns: The size, which is the same for every state of these rules.
 *
 * See: wg_state_copy
 */
WG_API int32_t wg_rules_state_size(const wg_rules *rules);

/**
 * Get the allocator used by rules and everything made from them.
 *
 * Returns: An allocator that lasts as long as the rules.
 *
 * See: wg_builder_new
 */
WG_API const wg_allocator *wg_rules_allocator(const wg_rules *rules);

/**
 * Get the text of any rule that these rules' errors and events can cite.
 *
 * It is as wg_rule_text, and also finds the `rule_text` of a caller's variants.
 *
 * Returns: The length needed, or 0 if there is no such rule.
 *
 * Since: 1.1.0
 *
 * See: wg_rule_text, wg_builder_rule_text
 */
WG_API size_t wg_rules_rule_text(const wg_rules *rules, const char *id, char *buf, size_t capacity);

/**
 * Tell whether a variant from wg_builder_add_variant is on.
 *
 * Only then does play run code from outside the library, which may fail a legal action or have
 * effects of its own.
 *
 * Returns: 1 or 0.
 *
 * Since: 1.1.0
 *
 * See: wg_builder_add_variant, wg_rules_describe
 */
WG_API int32_t wg_rules_has_callers_variant(const wg_rules *rules);

/**
 * Get the scenario as text, for a user to edit.
 *
 * The text is self-contained: anything that the scenario includes is written out, with any lines
 * that it amends, replaces or drops as they then stand.
 *
 * Returns: The length needed.
 *
 * See: wg_builder_set_scenario
 */
WG_API size_t wg_rules_scenario_text(const wg_rules *rules, char *buf, size_t capacity);

/**
 * Get a warning about the text that the rules were built from.
 *
 * A warning is about a line of a scenario that is valid, but is unlikely to do what its author
 * meant; wargame(5) lists the kinds. Its message says what to write instead, and its status is
 * WG_OK. Warnings are numbered from 0, in order of line. A shipped scenario has none.
 *
 * Returns: The warning, which lasts as long as the rules; or NULL after the last.
 *
 * Example:
 *     const wg_error *warning;
 *     for (int32_t at = 0; (warning = wg_rules_warning(rules, at)) != NULL; at++)
 *         printf("%d:%d: %s\n", warning->line, warning->column, warning->message);
 *
 * Since: 1.1.0
 *
 * See: wg_builder_set_scenario, wg_builder_load
 */
WG_API const wg_error *wg_rules_warning(const wg_rules *rules, int32_t index);

/**
 * Describe rules as JSON: titles, sides, variants, parameters and blocks of actions.
 *
 * The shape is given in wargame-json(5).
 *
 * Returns: The length needed.
 *
 * See: wg_catalog, wg_rules_decode
 */
WG_API size_t wg_rules_describe(const wg_rules *rules, char *buf, size_t capacity);

/**
 * Describe the map as JSON: the board, the cells as they are at the start, and the fixed edges.
 *
 * A client gets it once, and lays each wg_state_view_without_map over it. The shape is given in
 * wargame-json(5).
 *
 * Returns: The length needed.
 *
 * Since: 1.1.0
 *
 * See: wg_state_view_without_map
 */
WG_API size_t wg_rules_map(const wg_rules *rules, char *buf, size_t capacity);

/**
 * Make a builder of rules.
 *
 * `allocator` is copied, and is used for the builder, its rules, and their states and records. NULL
 * means malloc and free.
 *
 * Returns: WG_OK, with a builder in `out` that the caller frees with wg_builder_free.
 *
 * Errors: WG_ERROR_ARGUMENT if the allocator lacks a function. WG_ERROR_MEMORY.
 *
 * See: wg_builder_set_scenario, wg_builder_add_variant, wg_builder_build
 */
WG_API wg_status wg_builder_new(const wg_allocator *allocator, wg_builder **out, wg_error *err);

/**
 * Free a builder.
 *
 * Rules that it built stay valid. NULL is ignored.
 *
 * See: wg_builder_new
 */
WG_API void wg_builder_free(wg_builder *builder);

/**
 * Give a builder a scenario to use in place of a shipped one.
 *
 * The text is copied. Its meaning is checked when rules are built. NULL goes back to the shipped
 * scenarios. The format is given in wargame(5).
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_TEXT, with line and column, if it is not a scenario. WG_ERROR_VERSION.
 * WG_ERROR_LIMIT. WG_ERROR_MEMORY.
 *
 * Example:
 *     const char *text = "wargame scenario 1\n"
 *                        "game battle-cry\n"
 *                        "include antietam\n"
 *                        "hand-size union 6\n";
 *     wg_rules *bolder = NULL;
 *     if (wg_builder_set_scenario(builder, text, strlen(text), &err) == WG_OK)
 *         wg_builder_build(builder, "battle-cry+facing", &bolder, &err);
 *     wg_rules_free(bolder);
 *
 * See: wg_builder_build, wg_rules_scenario_text
 */
WG_API wg_status wg_builder_set_scenario(wg_builder *builder, const char *text, size_t length,
                                         wg_error *err);

/**
 * Build rules from a spec and what a builder holds.
 *
 * A scenario given to the builder takes the place of the one in `spec`, which may then be NULL.
 *
 * Returns: WG_OK, with rules in `out` that the caller frees with wg_rules_free.
 *
 * Errors: Those of wg_rules_new. WG_ERROR_TEXT, with line and column, for an error in the scenario.
 * WG_ERROR_LIMIT. WG_ERROR_VARIANT.
 *
 * See: wg_builder_new, wg_builder_load
 */
WG_API wg_status wg_builder_build(const wg_builder *builder, const char *spec, wg_rules **out,
                                  wg_error *err);

/**
 * Build the rules that a scenario, position or record was written for.
 *
 * `builder` supplies the allocator and the caller's variants, and may be NULL.
 *
 * Returns: WG_OK, with rules in `out` that the caller frees with wg_rules_free.
 *
 * Errors: Those of wg_builder_build. WG_ERROR_SPEC names a variant that the text uses and that is
 * missing. WG_ERROR_VERSION names one that is older than the text.
 *
 * See: wg_state_load, wg_record_load, wg_text_kind
 */
WG_API wg_status wg_builder_load(const wg_builder *builder, const char *text, size_t length,
                                 wg_rules **out, wg_error *err);

/* ---- States --------------------------------------------------------------------------------- */

/**
 * Start a game.
 *
 * Any seed will do. The same rules, seed and actions give the same game on every platform. Cards
 * are dealt, and the state waits at the first decision.
 *
 * Returns: WG_OK, with a state in `out` that the caller frees with wg_state_free.
 *
 * Errors: WG_ERROR_MEMORY. WG_ERROR_VARIANT.
 *
 * Example:
 *     wg_state *game;
 *     if (wg_state_new(rules, 1862, &game, &err) == WG_OK) {
 *         puts(wg_state_prompt(game, WG_SPECTATOR));
 *         wg_state_free(game);
 *     }
 *
 * See: wg_state_new_in_mode, wg_state_legal, wg_state_apply, wg_record_new
 */
WG_API wg_status wg_state_new(const wg_rules *rules, uint64_t seed, wg_state **out, wg_error *err);

/**
 * Start a game in a given mode.
 *
 * With WG_EXPLICIT_CHANCE the caller picks even the first cards dealt.
 *
 * Returns: WG_OK, with a state in `out` that the caller frees with wg_state_free.
 *
 * Errors: WG_ERROR_ARGUMENT for an unknown flag. Those of wg_state_new.
 *
 * See: wg_state_new, wg_state_set_mode
 */
WG_API wg_status wg_state_new_in_mode(const wg_rules *rules, uint64_t seed, int32_t mode,
                                      wg_state **out, wg_error *err);

/**
 * Start a new game in an existing state, without allocating.
 *
 * The state keeps its mode.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_VARIANT.
 *
 * See: wg_state_new
 */
WG_API wg_status wg_state_reset(wg_state *state, uint64_t seed, wg_error *err);

/**
 * Make a new state that is a copy of another.
 *
 * Returns: WG_OK, with a state in `out` that the caller frees with wg_state_free.
 *
 * Errors: WG_ERROR_MEMORY.
 *
 * See: wg_state_copy
 */
WG_API wg_status wg_state_clone(const wg_state *state, wg_state **out, wg_error *err);

/**
 * Copy one state over another, without allocating.
 *
 * The generator and the mode are copied too, so both states continue identically.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT unless both states belong to the same wg_rules handle.
 *
 * See: wg_state_clone, wg_state_resample
 */
WG_API wg_status wg_state_copy(wg_state *dst, const wg_state *src, wg_error *err);

/**
 * Free a state.
 *
 * NULL is ignored.
 *
 * See: wg_state_new
 */
WG_API void wg_state_free(wg_state *state);

/**
 * Get the rules of a state.
 *
 * Returns: Rules that last as long as the state. The caller does not free them.
 */
WG_API const wg_rules *wg_state_rules(const wg_state *state);

/**
 * Tell who is to act.
 *
 * A turn is a sequence of small decisions, so one player often acts many times in a row, and may
 * have to decide in the other's turn.
 *
 * Returns: 0, 1, WG_CHANCE or WG_GAME_OVER.
 *
 * See: wg_state_legal, wg_state_result
 */
WG_API int32_t wg_state_player(const wg_state *state);

/**
 * Say what the pending step asks, as a viewer's view would.
 *
 * Returns: A sentence that lasts as long as the state's rules.
 *
 * See: wg_state_view
 */
WG_API const char *wg_state_prompt(const wg_state *state, int32_t viewer);

/**
 * List the legal actions, in ascending order.
 *
 * At most `capacity` are written. At a chance step the list is of the possible outcomes. It is
 * empty only when the game is over.
 *
 * Returns: How many there are, which may exceed `capacity`.
 *
 * Example:
 *     const int32_t count = wg_state_legal(state, NULL, 0);
 *     wg_action *legal = calloc((size_t)count, sizeof *legal);
 *     if (legal != NULL && wg_state_legal(state, legal, count) > 0)
 *         printf("%d actions, from %d to %d\n", (int)count, (int)legal[0], (int)legal[count - 1]);
 *     free(legal);
 *
 * See: wg_state_mask, wg_state_apply, wg_state_outcomes
 */
WG_API int32_t wg_state_legal(const wg_state *state, wg_action *out, int32_t capacity);

/**
 * Mark the legal actions in an array of bytes.
 *
 * All `capacity` bytes are written: 1 for a legal action and 0 for any other. `capacity` must be at
 * least wg_rules_action_count, or at a chance step wg_rules_outcome_count.
 *
 * Returns: How many are legal, or WG_INVALID if the array is too short.
 *
 * See: wg_state_legal
 */
WG_API int32_t wg_state_mask(const wg_state *state, uint8_t *mask, int32_t capacity);

/**
 * Apply an action, and play on to the next decision.
 *
 * Exactly the actions listed by wg_state_legal are accepted. The call does not allocate.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ILLEGAL, with the rule that forbids the action. WG_ERROR_VARIANT, with the name
 * of the variant at fault. Either way the state and its generator are unchanged.
 *
 * Example:
 *     wg_action first;
 *     while (wg_state_legal(state, &first, 1) > 0)
 *         wg_state_apply(state, first, NULL);
 *
 * See: wg_state_legal, wg_state_apply_and_listen, wg_state_parse_action
 */
WG_API wg_status wg_state_apply(wg_state *state, wg_action action, wg_error *err);

/**
 * Apply an action, and receive the events that it causes.
 *
 * `listener` is called for each event that `viewer` may see, in order. The shape of an event is
 * given in wargame-json(5). If the call fails, disregard the events received during it.
 *
 * Returns: WG_OK.
 *
 * Errors: Those of wg_state_apply. WG_ERROR_ARGUMENT for a bad viewer.
 *
 * See: wg_state_apply, wg_record_event
 */
WG_API wg_status wg_state_apply_and_listen(wg_state *state, wg_action action, int32_t viewer,
                                           wg_listener listener, void *user, wg_error *err);

/**
 * March the piece that is moving to a far hex, by a cheapest path.
 *
 * It serves games whose pieces move a hex at a time. `place` is a label, or a name as an action may
 * give it. The path is the one in the answer to the question "reach", so it follows from what the
 * mover knows. Its steps are applied in turn, and the first `capacity` of them are put in `steps`,
 * which may be NULL. The call does not allocate.
 *
 * The march stops early if the move ends, anything else is asked, a die is rolled or a secret is
 * revealed. But it passes over a variant's question that has WG_STEP_IN_PASSING, such as whether to
 * screen in 1776, until its last hex: each "done" that declines one counts among its steps.
 *
 * `why` may be NULL. If not, it is always written: with WG_OK if every step was taken, and
 * otherwise with the rule that stopped the march.
 *
 * Returns: The number of steps taken. With 0 the call has failed, and nothing has changed.
 *
 * Errors: WG_ERROR_ILLEGAL if the hex is out of reach. WG_ERROR_TEXT if there is no such hex, or
 * nothing is moving a hex at a time. WG_ERROR_ARGUMENT. WG_ERROR_LIMIT. WG_ERROR_VARIANT.
 *
 * Example:
 *     wg_error why;
 *     const int32_t taken = wg_state_march(state, "1946", NULL, 0, &why);
 *     if (why.status != WG_OK)
 *         printf("After %d steps: %s\n", (int)taken, why.message);
 *
 * Since: 1.1.0
 *
 * See: wg_record_march, wg_state_query, wg_state_apply
 */
WG_API int32_t wg_state_march(wg_state *state, const char *place, wg_action *steps,
                              int32_t capacity, wg_error *why);

/**
 * Write an action of the pending step as text, such as "retreat 11,3".
 *
 * At a chance step, `action` is an outcome.
 *
 * Returns: The length needed, or 0 if the game is over or the number stands for nothing.
 *
 * See: wg_state_parse_action
 */
WG_API size_t wg_state_action_text(const wg_state *state, wg_action action, char *buf,
                                   size_t capacity);

/**
 * Read the text of an action of the pending step.
 *
 * Letter case and extra spaces do not matter, nor does the order of dice. The action need not be
 * legal: applying it then says which rule forbids it.
 *
 * An error may name an action of the player to act, and so one of that player's secrets. For text
 * that anyone could have sent, use wg_record_submit.
 *
 * Returns: WG_OK, with the action in `out`.
 *
 * Errors: WG_ERROR_TEXT, with the nearest legal action, if the text is not an action of this step.
 * WG_ERROR_ILLEGAL if the game is over, or, with that variant's rule, if the text is a variant's
 * action for another step.
 *
 * Example:
 *     wg_action typed;
 *     wg_error why;
 *     if (wg_state_parse_action(state, "play probe-left", &typed, &why) != WG_OK ||
 *         wg_state_apply(state, typed, &why) != WG_OK)
 *         printf("%s %s\n", why.rule, why.message);
 *
 * See: wg_state_action_text, wg_state_apply
 */
WG_API wg_status wg_state_parse_action(const wg_state *state, const char *text, wg_action *out,
                                       wg_error *err);

/**
 * Get the mode of a state.
 *
 * Returns: Any of the flags WG_EXPLICIT_CHANCE, WG_ASK_FORCED and WG_WHOLE_MOVES.
 *
 * See: wg_state_set_mode
 */
WG_API int32_t wg_state_mode(const wg_state *state);

/**
 * Choose what the engine stops for.
 *
 * `mode` is 0, or any of WG_EXPLICIT_CHANCE, WG_ASK_FORCED and WG_WHOLE_MOVES. It may change at any
 * time, so a copy of a live game gives exact odds. If the new mode does not stop for the pending
 * step, the game plays on at once.
 *
 * WG_WHOLE_MOVES matters only while a piece is moving a hex at a time, and its player has a choice.
 * Every action that is legal without it stays legal, and does the same. It adds the cell action of
 * each other hex that the question "reach" lists, up to 2,048 of them. Such a whole move takes the
 * steps of the path that "reach" gives, and then "done" if the only other choice is a further step.
 * It stops early if the move ends or is turned aside, anything else is asked, chance comes up or a
 * secret is revealed. It is one action of a record.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT for an unknown flag. WG_ERROR_VARIANT.
 *
 * See: wg_state_mode, wg_state_outcomes, wg_state_march
 */
WG_API wg_status wg_state_set_mode(wg_state *state, int32_t mode, wg_error *err);

/**
 * List the outcomes of the pending chance step, with their exact weights.
 *
 * At most `capacity` of each are written, in ascending order; either array may be NULL. An
 * outcome's chance is its weight over the sum of all. Dice whose order does not matter are one
 * outcome. Pass an outcome to wg_state_apply. The weights of a card draw tell what the deck holds,
 * so show them to a player only from a resampled state.
 *
 * Returns: How many there are; 0 unless the player is WG_CHANCE.
 *
 * Example:
 *     wg_state *deal;
 *     if (wg_state_new_in_mode(rules, 0, WG_EXPLICIT_CHANCE, &deal, &err) == WG_OK) {
 *         wg_action first;
 *         uint64_t weight;
 *         while (wg_state_outcomes(deal, &first, &weight, 1) > 0)
 *             wg_state_apply(deal, first, &err);
 *         wg_state_free(deal);
 *     }
 *
 * See: wg_state_set_mode, wg_state_roll, wg_rules_outcome_count
 */
WG_API int32_t wg_state_outcomes(const wg_state *state, wg_action *outcomes, uint64_t *weights,
                                 int32_t capacity);

/**
 * Let the state's own generator resolve the pending chance step.
 *
 * The outcome is the one that the state would have had without WG_EXPLICIT_CHANCE. It is applied,
 * and put in `outcome`, which may be NULL.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ILLEGAL unless the player is WG_CHANCE. WG_ERROR_VARIANT.
 *
 * See: wg_state_outcomes
 */
WG_API wg_status wg_state_roll(wg_state *state, wg_action *outcome, wg_error *err);

/**
 * Get a player's result.
 *
 * Returns: 1 if `player` has won, -1 if `player` has lost, and otherwise 0, as for a bad argument.
 *
 * See: wg_state_ending, wg_state_score
 */
WG_API int32_t wg_state_result(const wg_state *state, int32_t player);

/**
 * Tell how a game ended.
 *
 * Returns: WG_PLAYING, WG_WON, WG_DRAWN or WG_CUT_SHORT; for a game kept in a record, also
 * WG_RESIGNED or WG_TIMED_OUT.
 *
 * See: wg_state_result, wg_record_concede
 */
WG_API int32_t wg_state_ending(const wg_state *state);

/**
 * Get a player's public score so far, in the game's own measure, such as victory flags.
 *
 * Returns: The score, which is never negative.
 *
 * See: wg_state_result
 */
WG_API int32_t wg_state_score(const wg_state *state, int32_t player);

/**
 * Hash a position, secrets included.
 *
 * The generator and the mode are left out. The hash is the same on every platform.
 *
 * Returns: The hash; 0 for NULL.
 *
 * See: wg_rules_part_version
 */
WG_API uint64_t wg_state_hash(const wg_state *state);

/**
 * Redraw everything that is hidden from a viewer, the generator included.
 *
 * The view of `viewer`, who is 0, 1 or (since 1.1.0) WG_SPECTATOR, stays as it was. The result
 * depends only on that view and `seed`, so a bot that is given a resampled copy can learn neither
 * the cards nor the next roll.
 *
 * For WG_REFEREE only the generator is redrawn, so that copies of one position roll different dice.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT for a bad viewer. WG_ERROR_VARIANT.
 *
 * Example:
 *     wg_state *guess;
 *     if (wg_state_clone(state, &guess, &err) == WG_OK) {
 *         wg_state_resample(guess, wg_state_player(state), 42, &err);
 *         wg_state_free(guess);
 *     }
 *
 * See: wg_state_copy, wg_state_view
 */
WG_API wg_status wg_state_resample(wg_state *state, int32_t viewer, uint64_t seed, wg_error *err);

/**
 * Tell whether a state is a guess, and whose.
 *
 * A state that comes from a viewer's own file is true as far as that viewer can see, and the rest
 * is a guess. Its copies, views and saved text keep that mark. wg_state_resample, for the same
 * viewer, guesses again from another seed.
 *
 * Returns: That viewer; or WG_REFEREE for any other state.
 *
 * Since: 1.1.0
 *
 * See: wg_record_export, wg_state_resample
 */
WG_API int32_t wg_state_known_to(const wg_state *state);

/**
 * Describe what a viewer can see, as JSON.
 *
 * `viewer` is 0, 1, WG_SPECTATOR or WG_REFEREE. All games share one shape, which is given in
 * wargame-json(5).
 *
 * Returns: The length needed; 0 for a bad argument, or if a variant fails or memory runs out.
 *
 * Example:
 *     const size_t size = wg_state_view(state, player, NULL, 0) + 1;
 *     char *json = malloc(size);
 *     if (json != NULL && wg_state_view(state, player, json, size) > 0)
 *         puts(json);
 *     free(json);
 *
 * See: wg_state_view_without_map, wg_state_query, wg_state_resample
 */
WG_API size_t wg_state_view(const wg_state *state, int32_t viewer, char *buf, size_t capacity);

/**
 * Describe what a viewer can see, without what wg_rules_map gives.
 *
 * In place of the board, the cells and the edges, it has the cells that differ from the map and the
 * edges that the map lacks. Pieces have no notes. On a large map that is a tenth of the whole view.
 *
 * Returns: As wg_state_view.
 *
 * Since: 1.1.0
 *
 * See: wg_rules_map, wg_state_view
 */
WG_API size_t wg_state_view_without_map(const wg_state *state, int32_t viewer, char *buf,
                                        size_t capacity);

/**
 * Ask a question about a position, and get the answer as JSON.
 *
 * Asking changes nothing, and tells `viewer` only what that viewer may know. Each game has its own
 * questions, such as "attack 13,5 12,4" for the dice of an attack with every modifier. They are
 * listed by wg_rules_describe.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: WG_ERROR_TEXT for a question that cannot be read. WG_ERROR_ILLEGAL, with the rule, for a
 * question about something forbidden. WG_ERROR_MEMORY. WG_ERROR_VARIANT.
 *
 * See: wg_state_view
 */
WG_API size_t wg_state_query(const wg_state *state, int32_t viewer, const char *question, char *buf,
                             size_t capacity, wg_error *err);

/**
 * Save a position as text.
 *
 * The text holds the scenario, the variants, every secret and the generator, so a loaded state
 * continues exactly like this one. Do not show it to a player. The format is given in wargame(5).
 *
 * Returns: The length needed.
 *
 * See: wg_state_load, wg_record_save
 */
WG_API size_t wg_state_save(const wg_state *state, char *buf, size_t capacity);

/**
 * Load a position from text.
 *
 * If `rules` is NULL they are built from the text. So they are if it was saved under an earlier
 * revision and its scenario has been corrected since. wg_state_rules gives those that it has.
 *
 * Returns: WG_OK, with a state in `out` that the caller frees with wg_state_free.
 *
 * Errors: WG_ERROR_TEXT, with line and column, for text that cannot be read or a position that
 * cannot arise. WG_ERROR_SPEC if it was saved under other rules. WG_ERROR_VERSION. WG_ERROR_LIMIT.
 * WG_ERROR_MEMORY.
 *
 * Example:
 *     const char *text = "wargame position 1\n"
 *                        "rules battle-cry:antietam\n"
 *                        "unit union infantry 13,5\n"
 *                        "unit confederate cavalry 12,4\n";
 *     wg_state *typed = NULL;
 *     if (wg_state_load(NULL, text, strlen(text), &typed, &err) != WG_OK)
 *         fprintf(stderr, "%d:%d: %s\n", (int)err.line, (int)err.column, err.message);
 *     wg_state_free(typed);
 *
 * See: wg_state_save, wg_builder_load
 */
WG_API wg_status wg_state_load(const wg_rules *rules, const char *text, size_t length,
                               wg_state **out, wg_error *err);

/**
 * Check that a state keeps its game's invariants.
 *
 * Every state that the library hands out does. This is for tests, and for authors of variants.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ILLEGAL, with what is wrong.
 */
WG_API wg_status wg_state_check(const wg_state *state, wg_error *err);

/* ---- Records -------------------------------------------------------------------------------- */

/**
 * Start a game that keeps its history.
 *
 * `mode` is as for wg_state_set_mode, and holds for the whole record.
 *
 * Returns: WG_OK, with a record in `out` that the caller frees with wg_record_free.
 *
 * Errors: Those of wg_state_new_in_mode.
 *
 * See: wg_record_from_state, wg_record_apply, wg_record_save
 */
WG_API wg_status wg_record_new(const wg_rules *rules, uint64_t seed, int32_t mode, wg_record **out,
                               wg_error *err);

/**
 * Start a record from a copy of a position.
 *
 * Returns: WG_OK, with a record in `out` that the caller frees with wg_record_free.
 *
 * Errors: WG_ERROR_MEMORY.
 *
 * See: wg_record_new
 */
WG_API wg_status wg_record_from_state(const wg_state *state, wg_record **out, wg_error *err);

/**
 * Make a new record that is a copy of another, with its log and cursor.
 *
 * It takes time and memory proportional to the length of the log.
 *
 * Returns: WG_OK, with a record in `out` that the caller frees with wg_record_free.
 *
 * Errors: WG_ERROR_MEMORY.
 *
 * See: wg_record_from_state, wg_state_clone
 */
WG_API wg_status wg_record_clone(const wg_record *record, wg_record **out, wg_error *err);

/**
 * Free a record.
 *
 * NULL is ignored.
 *
 * See: wg_record_new
 */
WG_API void wg_record_free(wg_record *record);

/**
 * Get the position at a record's cursor.
 *
 * Returns: A state that lasts as long as the record, and changes with it. The caller does not free
 * it.
 *
 * See: wg_record_cursor, wg_state_clone
 */
WG_API const wg_state *wg_record_state(const wg_record *record);

/**
 * Apply an action at a record's cursor.
 *
 * Actions past the cursor are dropped.
 *
 * Returns: WG_OK.
 *
 * Errors: Those of wg_state_apply. WG_ERROR_LIMIT if the log is full. WG_ERROR_MEMORY.
 *
 * See: wg_record_undo, wg_record_event
 */
WG_API wg_status wg_record_apply(wg_record *record, wg_action action, wg_error *err);

/**
 * March to a far hex, as wg_state_march does, with each step an action of the record.
 *
 * Returns: The number of steps taken. With 0 the call has failed, and nothing has changed.
 *
 * Errors: Those of wg_state_march and wg_record_apply.
 *
 * Since: 1.1.0
 *
 * See: wg_state_march, wg_record_apply
 */
WG_API int32_t wg_record_march(wg_record *record, const char *place, wg_error *why);

/**
 * End a game because a player resigned or ran out of time.
 *
 * `ending` is WG_RESIGNED or WG_TIMED_OUT. `player` loses, and need not be the one to act. It
 * counts as an action of the record, and even a full log has room for it.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ILLEGAL if the game is over. WG_ERROR_MEMORY.
 *
 * See: wg_state_ending
 */
WG_API wg_status wg_record_concede(wg_record *record, int32_t player, int32_t ending,
                                   wg_error *err);

/**
 * Tell whether the player to act may undo the last action.
 *
 * An action cannot be undone once it has led to a die roll, a card draw, a revealed secret or a
 * change of player, since the player has then seen what came next.
 *
 * Returns: 1 if so; otherwise 0, also for NULL.
 *
 * See: wg_record_undo
 */
WG_API int32_t wg_record_can_undo(const wg_record *record);

/**
 * Take back the last action, as a player may.
 *
 * Its events are taken back with it.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ILLEGAL, with the reason, if wg_record_can_undo says no.
 *
 * Example:
 *     if (wg_record_apply(record, action, &err) == WG_OK && wg_record_can_undo(record))
 *         wg_record_undo(record, &err);
 *
 * See: wg_record_can_undo, wg_record_redo, wg_record_seek
 */
WG_API wg_status wg_record_undo(wg_record *record, wg_error *err);

/**
 * Play the action after the cursor again, with the same dice.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ILLEGAL if the cursor is at the end. Those of wg_record_seek.
 *
 * See: wg_record_undo, wg_record_seek
 */
WG_API wg_status wg_record_redo(wg_record *record, wg_error *err);

/**
 * Move a record's cursor anywhere, as a referee or a replay may.
 *
 * `cursor` counts actions, from 0 to wg_record_length. No action is dropped.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT if it is out of range. WG_ERROR_ILLEGAL if it lies in a part of the log
 * that no longer replays. WG_ERROR_VARIANT.
 *
 * See: wg_record_cursor, wg_record_divergence
 */
WG_API wg_status wg_record_seek(wg_record *record, int32_t cursor, wg_error *err);

/**
 * Count the actions in a record, those past the cursor included.
 *
 * Rolls and forced choices that the engine made are not counted.
 *
 * Returns: The count.
 *
 * See: wg_record_cursor, wg_record_action_text
 */
WG_API int32_t wg_record_length(const wg_record *record);

/**
 * Count the actions that lead to a record's present state.
 *
 * Secret actions count too, so give a player wg_record_serial instead.
 *
 * Returns: The count.
 *
 * See: wg_record_seek, wg_record_length, wg_record_serial
 */
WG_API int32_t wg_record_cursor(const wg_record *record);

/**
 * Tell who took one of a record's actions.
 *
 * Returns: 0, 1 or WG_CHANCE; WG_INVALID if `index` is out of range.
 *
 * See: wg_record_action_text
 */
WG_API int32_t wg_record_player(const wg_record *record, int32_t index);

/**
 * Get the number of one of a record's actions.
 *
 * Returns: The action, or the outcome if WG_CHANCE took it. WG_INVALID if `index` is out of range,
 * if a player conceded there, or if that part of the log no longer replays.
 *
 * See: wg_record_player, wg_record_action_text
 */
WG_API wg_action wg_record_action(const wg_record *record, int32_t index);

/**
 * Get the text of one of a record's actions.
 *
 * An action may be a secret of the player who took it. Show the other player only events.
 *
 * Returns: The length needed, or 0 if `index` is out of range.
 *
 * See: wg_record_player, wg_record_event
 */
WG_API size_t wg_record_action_text(const wg_record *record, int32_t index, char *buf,
                                    size_t capacity);

/**
 * Count the events that a viewer has seen up to a record's cursor.
 *
 * Each viewer's events are numbered separately, so no gap reveals a secret one. An undo lowers the
 * count, so to keep a client in step use wg_record_catch_up.
 *
 * Returns: The count.
 *
 * See: wg_record_event
 */
WG_API int32_t wg_record_event_count(const wg_record *record, int32_t viewer);

/**
 * Get one of a viewer's events, as JSON.
 *
 * The shape is given in wargame-json(5).
 *
 * Returns: The length needed, or 0 unless `index` is below wg_record_event_count.
 *
 * Example:
 *     for (int32_t at = 0; at < wg_record_event_count(record, player); at++) {
 *         char json[8192];
 *         wg_record_event(record, player, at, json, sizeof json);
 *         puts(json);
 *     }
 *
 * See: wg_record_event_count, wg_state_apply_and_listen
 */
WG_API size_t wg_record_event(const wg_record *record, int32_t viewer, int32_t index, char *buf,
                              size_t capacity);

/**
 * Save a record as text.
 *
 * The text is self-contained: scenario, variants, tags, seed, actions, chance outcomes, cursor and
 * final position. It holds every secret. The format is given in wargame(5).
 *
 * A record that was loaded from a viewer's own file is saved as one again. Actions that have been
 * played on it join its history, unless they lie past the cursor.
 *
 * Returns: The length needed; for a viewer's own file, 0 where wg_record_export would fail.
 *
 * Example:
 *     const size_t size = wg_record_save(record, NULL, 0) + 1;
 *     char *text = malloc(size);
 *     if (text != NULL)
 *         fwrite(text, 1, wg_record_save(record, text, size), stdout);
 *     free(text);
 *
 * See: wg_record_load, wg_record_export
 */
WG_API size_t wg_record_save(const wg_record *record, char *buf, size_t capacity);

/**
 * Load a record from text, and replay it.
 *
 * `rules` is as for wg_state_load. If the log does not lead to the stored position,
 * because a rule was corrected or the file was edited, the record still opens, at that position and
 * with its log readable. wg_record_divergence then says where the replay diverges.
 *
 * The text may also be a viewer's own file, from wg_record_export.
 *
 * Returns: WG_OK, with a record in `out` that the caller frees with wg_record_free.
 *
 * Errors: Those of wg_state_load.
 *
 * See: wg_record_save, wg_record_divergence, wg_builder_load
 */
WG_API wg_status wg_record_load(const wg_rules *rules, const char *text, size_t length,
                                wg_record **out, wg_error *err);

/**
 * Tell where a loaded record's log stopped replaying.
 *
 * If it did, `why` is filled with the line and the reason. It may be NULL.
 *
 * Returns: The number of actions that did replay, or -1 if the whole record replays.
 *
 * Example:
 *     wg_error why;
 *     if (wg_record_divergence(record, &why) >= 0)
 *         fprintf(stderr, "the log stops replaying at line %d: %s\n", (int)why.line, why.message);
 *
 * See: wg_record_load
 */
WG_API int32_t wg_record_divergence(const wg_record *record, wg_error *why);

/**
 * Set one of a record's tags, such as a player's name or a date.
 *
 * Tags are the caller's own notes. They are cloned, saved and loaded with the record, and have no
 * effect on play. `name` has up to 47 lower-case letters, digits and hyphens. `value` is one line
 * of UTF-8, of up to 1,024 bytes; NULL removes the tag. A record holds up to 256.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT for a bad name or value. WG_ERROR_LIMIT. WG_ERROR_MEMORY.
 *
 * Example:
 *     if (wg_record_set_tag(record, "event", "Autumn ladder", &err) == WG_OK)
 *         puts(wg_record_tag(record, "event"));
 *
 * Since: 1.1.0
 *
 * See: wg_record_tag, wg_record_tag_name
 */
WG_API wg_status wg_record_set_tag(wg_record *record, const char *name, const char *value,
                                   wg_error *err);

/**
 * Get the value of one of a record's tags.
 *
 * Returns: A string that lasts until a tag is set or the record is freed; NULL if there is none.
 *
 * Since: 1.1.0
 *
 * See: wg_record_set_tag, wg_record_tag_name
 */
WG_API const char *wg_record_tag(const wg_record *record, const char *name);

/**
 * List a record's tags, in order of name.
 *
 * Returns: A name that lasts until a tag is set or the record is freed; NULL if `index` is out of
 * range.
 *
 * Since: 1.1.0
 *
 * See: wg_record_tag
 */
WG_API const char *wg_record_tag_name(const wg_record *record, int32_t index);

/* ---- Seats: what a server may pass on, since it depends only on what one viewer knows -------- */

/**
 * Get a viewer's serial, which names the present moment of a game as that viewer sees it.
 *
 * It rises when the viewer sees an event or takes an action, when the other player comes to act,
 * and when any of those is taken back. It never falls, and the other player's secret steps and
 * undos leave it alone. A half-made choice of the other player's may change the view without it.
 *
 * Serials survive saving and loading. Only what wg_record_seek adds to them is lost, and only while
 * no move of the record has been submitted, undone or replaced.
 *
 * Returns: The serial, from 0.
 *
 * Since: 1.1.0
 *
 * See: wg_record_submit, wg_record_catch_up
 */
WG_API int32_t wg_record_serial(const wg_record *record, int32_t viewer);

/**
 * Take a move from a player's client.
 *
 * `serial` is the one that the client last saw, so a move that is sent twice, or was chosen before
 * something else happened, is refused. `move` is the text of an action; or "undo"; or "resign",
 * which a player may send at any time; or "march to" and a place, as for wg_record_march. Any error
 * may be shown to that player.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_STALE unless `serial` is wg_record_serial. WG_ERROR_ILLEGAL if the decision is
 * not the player's, or the rules forbid the move. WG_ERROR_TEXT, with the nearest legal action, if
 * it cannot be read. Those of wg_record_apply.
 *
 * Example:
 *     const int32_t serial = wg_record_serial(record, player);
 *     wg_error why;
 *     if (wg_record_submit(record, player, serial, "play probe-left", &why) != WG_OK)
 *         printf("%s %s\n", why.rule, why.message);
 *
 * Since: 1.1.0
 *
 * See: wg_record_serial, wg_record_catch_up
 */
WG_API wg_status wg_record_submit(wg_record *record, int32_t player, int32_t serial,
                                  const char *move, wg_error *err);

/**
 * Tell a viewer's client what has happened since a serial, as JSON.
 *
 * The client keeps the first "keep" of the events that it has; any others were taken back. To
 * those it adds "events". "serial" is the one to send next, and "can-undo" tells whether "undo"
 * would be taken. A new client gives the serial 0. One that the record has not reached, as after a
 * restore from a backup, counts as 0.
 *
 * Returns: The length needed.
 *
 * Example:
 *     const size_t size = wg_record_catch_up(record, player, 0, NULL, 0) + 1;
 *     char *json = malloc(size);
 *     if (json != NULL && wg_record_catch_up(record, player, 0, json, size) > 0)
 *         puts(json);
 *     free(json);
 *
 * Since: 1.1.0
 *
 * See: wg_record_serial, wg_record_submit, wg_state_view_without_map
 */
WG_API size_t wg_record_catch_up(const wg_record *record, int32_t viewer, int32_t serial, char *buf,
                                 size_t capacity);

/**
 * Write a viewer's own file: the game up to the cursor, as that viewer saw it.
 *
 * `viewer` is 0, 1 or WG_SPECTATOR. The file has the viewer's events and actions, and the position
 * after each. It has no seed, no secret and no tag, and two games that differ only in what is
 * hidden from the viewer give the same bytes. The format is given in wargame(5).
 *
 * wg_record_load opens it as a record that has an action for each moment at which the viewer saw
 * something. The other player's have the text "(unseen)", and none has a number. Only the viewer
 * and the referee have events. Each state is a guess, as wg_state_known_to tells, and can be played
 * on to plan a turn. It has WG_EXPLICIT_CHANCE only if chance is to act.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: WG_ERROR_ARGUMENT for the referee, or if the record is another viewer's guess.
 * WG_ERROR_LIMIT if the file would be too large to load. WG_ERROR_VARIANT. WG_ERROR_MEMORY.
 *
 * Example:
 *     const size_t size = wg_record_export(record, player, NULL, 0, &err) + 1;
 *     char *text = malloc(size);
 *     if (text != NULL)
 *         fwrite(text, 1, wg_record_export(record, player, text, size, &err), stdout);
 *     free(text);
 *
 * Since: 1.1.0
 *
 * See: wg_record_load, wg_state_known_to
 */
WG_API size_t wg_record_export(const wg_record *record, int32_t viewer, char *buf, size_t capacity,
                               wg_error *err);

/* ---- Random numbers for the caller ---------------------------------------------------------- */

/**
 * Seed a generator.
 *
 * Any seed will do; it is spread over the generator's words by SplitMix64.
 *
 * See: wg_rng_next, wg_rng_below
 */
WG_API void wg_rng_seed(wg_rng *rng, uint64_t seed);

/**
 * Draw 64 random bits.
 *
 * The generator is xoshiro256**, by David Blackman and Sebastiano Vigna. It is not cryptographic.
 *
 * Returns: The bits; 0 for NULL.
 *
 * See: wg_rng_seed, wg_rng_below
 */
WG_API uint64_t wg_rng_next(wg_rng *rng);

/**
 * Draw a number below a bound, without bias.
 *
 * Returns: A number from 0 to `bound` - 1, or WG_INVALID if `bound` is below 1.
 *
 * Example:
 *     wg_rng rng;
 *     wg_rng_seed(&rng, 7);
 *     printf("%d\n", (int)wg_rng_below(&rng, 6) + 1);
 *
 * See: wg_rng_seed
 */
WG_API int32_t wg_rng_below(wg_rng *rng, int32_t bound);

#ifdef __cplusplus
}
#endif

#endif
