/* What a game gives the core. docs/architecture.md tells how the parts fit. */
#ifndef WGI_GAME_H
#define WGI_GAME_H

#include "board/paths.h"
#include "core/state/effect_kind.h"
#include "core/state/step.h"
#include "text/json.h"
#include "text/keywords.h"

/* A text that is compiled into the library. */
typedef struct wgi_file {
    const char *name;
    const char *text;
    size_t length;
} wgi_file;

typedef struct wgi_preset {
    const char *name, *summary;
    const char *options; /* as in a spec, without the first "+" */
} wgi_preset;

typedef struct wgi_parameter {
    const char *name, *summary;
    int32_t min, max, usual;
} wgi_parameter;

typedef struct wgi_query {
    const char *name;
    const char *usage, *summary;

    /* Reads the rest of the question, and writes the members of the answer. */
    wg_status (*answer)(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json);
} wgi_query;

/* The lines that rules are compiled from. Tables are read from each in this order. */
typedef struct wgi_sources {
    wgi_text defaults;    /* the game's `defaults` part */
    wgi_text definitions; /* from variants' wg_define */
    wgi_text scenario;    /* without the lines that the core and variants read */
    wgi_text amendments;  /* from variants' wg_define, without the word "amend" */
} wgi_sources;

typedef struct wgi_game_ai wgi_game_ai;     /* see core/observe/game_ai.h */
typedef struct wgi_game_odds wgi_game_odds; /* see core/odds/game_odds.h */

typedef struct wgi_game {
    const char *name, *title, *summary, *credit;
    const char *sides[2];  /* one word each */
    bool takes_side_names; /* from a `side-names` line; such a game uses only `rules->sides` */
    int32_t revision;      /* of its rules: raise it when a correction changes play */
    struct {
        int32_t actions, hash, observation, bots;
    } versions; /* when one of these changes, set it to one more than wg_part_version gives */

    const wgi_file *files;  /* its scenarios, their parts and its rules reference; ends with NULL */
    const char *defaults;   /* the part that is read before every scenario, or NULL */
    const char *needs_rule; /* the id that refuses a scenario whose variants are off, or NULL */
    const char *steps_rule; /* the id that refuses a step which cannot be pending */
    const char *ending_rules[WG_TIMED_OUT + 1]; /* the ids behind WG_WON, WG_DRAWN, WG_CUT_SHORT */

    const wgi_keywords *const *keywords; /* every table of a scenario's; ends with NULL */

    const char *const *scenarios;      /* the default first */
    const wg_variant *const *variants; /* only ever appended to, as it numbers their actions */
    const wgi_preset *presets;
    const wgi_parameter *parameters;
    const char *const *choices; /* its named actions, numbered from 0; the first is "done" */
    const wgi_step_kind *const *steps;
    const wgi_query *queries;
    int32_t scenario_count, variant_count, preset_count, parameter_count, choice_count, step_count,
        query_count;
    int32_t later_variant_count;    /* the last of `variants`, which were added after 1.0 */
    const wgi_effect_kind *effects; /* WGI_EFFECT_TYPES of them, by type; the core has the end */
    size_t hooks_size;              /* of its public hook table */
    const wgi_game_ai *ai;
    const wgi_game_odds *odds;

    /* Fills in the rules' grid, tables, piece_count and game_bytes, and adds blocks of actions. */
    wg_status (*compile)(wg_rules *rules, const wgi_sources *sources, wg_error *err);

    /* Optional: writes a scenario that follows from a seed, from its `summary` line on. */
    void (*generate)(uint64_t seed, wgi_writer *out);

    /* Makes a zeroed state an empty board, which variants can ask about as they prepare. */
    void (*clear)(wg_state *state);

    /* Makes the starting position on that board, and pushes its steps. It may not roll. */
    wg_status (*set_up)(wg_state *state, wgi_text scenario, wg_error *err);

    /* Writes the game's lines of a position; the core writes steps, fields and generators. */
    void (*save)(const wg_state *state, wgi_writer *out);

    /*
     * Reads those lines into a zeroed state. If the text gave no steps or ending, it is a position
     * typed by hand at the start of a turn: `resumed` is false, and the game pushes its steps.
     */
    wg_status (*load)(wg_state *state, wgi_text lines, bool resumed, wg_error *err);

    /* Checks every invariant, and calls wgi_check_steps. What passes must be safe to play on. */
    wg_status (*check)(const wg_state *state, wg_error *err);

    /* Hashes all that `save` writes, and nothing else. */
    uint64_t (*hash)(const wg_state *state, uint64_t hash);

    /* Redraws what a player or a spectator cannot know. NULL if the game hides nothing. */
    void (*resample)(wg_state *state, int32_t viewer, wg_rng *rng);

    /* Optional: whether it hides anything under this state's rules, if under some it does not. */
    bool (*has_secrets)(const wg_state *state);

    /*
     * Optional: the steps in which a piece moves a cell at a time. For one of them, `reach`
     * searches from the piece, by what its player knows. `step_to` gives the action, legal or not,
     * that takes it to a cell, or -1 if that is more than a step away. `marching_from` gives its
     * cell, or WGI_NO_CELL if it has yet to enter the map. In WG_WHOLE_MOVES the step's `describe`
     * and `annotate`, and the game's ratings, also meet the action of any cell in reach.
     */
    wgi_step_set marching_steps;
    void (*reach)(const wg_state *state, const wgi_step *step, wgi_paths *paths);
    wg_action (*step_to)(const wg_state *state, const wgi_step *step, int32_t cell);
    int32_t (*marching_from)(const wg_state *state, const wgi_step *step);

    /* Optional: tells of effects that no one step makes. Called before each `ask`, if any hear. */
    void (*watch)(wg_state *state);

    /* Optional: whether the pending steps, of whatever kind, are veiled just now. */
    bool (*is_veiled)(const wg_state *state);

    /* Whose turn it is. The second is for a game whose steps declare `phases`: a number below 32.
     */
    int32_t (*active_player)(const wg_state *state);
    int32_t (*phase)(const wg_state *state);

    int32_t (*score)(const wg_state *state, int32_t player);
    int32_t (*piece_side)(const wg_state *state, int32_t piece); /* who owns it */

    /* Optional: whether a piece's number is free again, so that `piece_side` means nothing. */
    bool (*is_gone)(const wg_state *state, int32_t piece);

    /* Optional: the name of a piece in an action's text, in place of its number. */
    void (*piece_name)(const wg_state *state, int32_t piece, wgi_writer *out);

    /* Optional: the cell of a place, whose name may then be typed for its label; or WGI_NO_CELL. */
    int32_t (*cell_called)(const wg_rules *rules, const char *name);

    /* Optional: the name that a cell has and no other shares, for sentences; or NULL. */
    const char *(*place_name)(const wg_rules *rules, int32_t cell);

    /*
     * Optional: writes what people call an id, such as a card's or a piece's, and returns true. It
     * is given each text in a sentence with its key, and each word of a default label with "".
     */
    bool (*write_name)(const wg_rules *rules, const char *key, const char *id, wgi_writer *out);

    /*
     * Optional: finishes the note on any legal action, a variant's too, after variants have had
     * their say. `is_last` tells of a card or a named choice that the turn then passes, with no die
     * rolled and no other choice made. To such a "done" the core adds that it ends the turn.
     */
    void (*finish_note)(const wg_state *state, wg_action action, bool is_last, wgi_note *note);

    /* Optional: the members of a description's `legend`. */
    void (*legend)(const wg_rules *rules, wgi_json *json);

    /* The lines of a description's `primer`: "Goal", "Map", "Play", and then one for each term. */
    void (*primer)(const wg_rules *rules, wgi_json *json);

    const wgi_cell_spelling *spelling; /* optional; its grid has it too */

    /* A view, in three parts: a cell's terrain and features; its `info` lines; and the rest. */
    void (*view_cell)(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
    void (*view_info)(const wg_state *state, int32_t viewer, wgi_json *json);
    void (*view)(const wg_state *state, int32_t viewer, wgi_json *json);

    /* Optional: the elements of a view's `edges` that never change, and then those that may. */
    void (*view_map_edges)(const wg_state *state, wgi_json *json);
    void (*view_edges)(const wg_state *state, wgi_json *json);
} wgi_game;

/* How many of a game's variants have their actions and planes even while they are off. */
static inline int32_t wgi_placed_variant_count(const wgi_game *game)
{
    return game->variant_count - game->later_variant_count;
}

#endif
