/*
 * What a game gives the core. docs/architecture.md tells how the parts fit.
 *
 * Play is a stack of pending steps. The engine asks the top step what it needs, gets that from a
 * player or from chance, hands the answer back, and asks again.
 */
#ifndef WGI_GAME_H
#define WGI_GAME_H

#include <wargame/variant.h>

#include "text/json.h"
#include "text/reader.h"

typedef struct wgi_step {
    uint8_t kind;  /* a place in the game's steps; variants' steps follow them */
    int8_t player; /* who decides or rolls: 0 or 1 */
    int16_t args[3];
} wgi_step;

/* What a step needs. */
typedef enum wgi_need {
    WGI_NOTHING,       /* it did some work and changed the stack or its own args: ask again */
    WGI_DECISION,      /* it offered at least one action */
    WGI_SECRET_CHOICE, /* the same, but to skip a single answer would tell something hidden */
    WGI_ROLL           /* chance, as its `urn` describes */
} wgi_need;

enum {
    WGI_DICE_STREAM,
    WGI_CARD_STREAM
};

/* The one way to ask for chance: a weighted draw, or several like dice whose order is no matter. */
typedef struct wgi_urn {
    const uint16_t *weights;  /* may point to `own` */
    const char *const *names; /* of the faces; NULL numbers them from 1 */
    int32_t faces;            /* at most WGI_MAX_OUTCOMES; at most 6 for dice */
    int32_t total;            /* of the weights: at least 1; at most 1,000 for dice */
    int32_t dice; /* 0: the answer is a face. 1 to WG_MAX_DICE: a tally, see wgi_tally. */
    int32_t stream;
    int32_t seen_by; /* set only for a variant's roll */
    uint16_t own[WG_MAX_FACES];
} wgi_urn;

/* What a view says of a legal action, beside its text. */
typedef struct wgi_note {
    int32_t cell; /* that it touches; already set for a cell action */
    wgi_writer hint;
} wgi_note;

typedef struct wgi_step_kind {
    const char *name;   /* as saved */
    const char *args;   /* a letter for each in use: c a cell, C a cell or none, n any number */
    const char *rule;   /* cited by a refusal that `refuse` does not explain */
    const char *prompt; /* a sentence */
    const char *verb;   /* opens the text of its actions, other than named choices */
    bool veiled;        /* other viewers see only that the player is deciding */

    /*
     * Required. Unless it returns WGI_NOTHING it must leave the position alone, and may only offer
     * actions: it is called again after a load, a resample or a change of mode.
     */
    wgi_need (*ask)(wg_state *state, wgi_step *step);

    /* Takes a legal action, or chance's answer. The step is still on the stack. */
    void (*answer)(wg_state *state, wgi_step *step, int32_t answer);

    /* Describes the roll that `ask` called for. */
    void (*urn)(const wg_state *state, const wgi_step *step, wgi_urn *urn);

    /* The rest are optional. `action` is any action of the rules, except for `annotate`. */

    /* Says why an action is illegal, with wgi_forbid. WG_OK leaves it to `rule` and `prompt`. */
    wg_status (*refuse)(const wg_state *state, const wgi_step *step, wg_action action,
                        wg_error *err);

    /* Writes an action's text and returns true, or leaves it to `verb` and the action's name. */
    bool (*describe)(const wg_state *state, const wgi_step *step, wg_action action,
                     wgi_writer *out);

    /* Adds to what a view says of a legal action. */
    void (*annotate)(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note);
} wgi_step_kind;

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

typedef struct wgi_research wgi_research; /* see research.h */

typedef struct wgi_game {
    const char *name, *title, *summary, *credit;
    const char *sides[2]; /* one word each */
    int32_t revision;     /* of its rules: raise it when a correction changes play */
    struct {
        int32_t actions, hash, observation;
    } versions; /* when one of these changes, set it to one more than wg_part_version gives */

    const wgi_file *files;  /* its scenarios, their parts and its rules reference; ends with NULL */
    const char *defaults;   /* the part that is read before every scenario, or NULL */
    const char *needs_rule; /* the id that refuses a scenario whose variants are off, or NULL */
    const char *ending_rules[WG_TIMED_OUT + 1]; /* the ids behind WG_WON, WG_DRAWN, WG_CUT_SHORT */

    const char *const *scenarios;      /* the default first */
    const wg_variant *const *variants; /* only ever appended to, as it numbers their actions */
    const wgi_preset *presets;
    const wgi_parameter *parameters;
    const char *const *choices; /* its named actions, numbered from 0; the first is "done" */
    const wgi_step_kind *const *steps;
    const wgi_query *queries;
    int32_t scenario_count, variant_count, preset_count, parameter_count, choice_count, step_count,
        query_count;
    size_t hooks_size; /* of its public hook table */
    const wgi_research *research;

    /* Fills in the rules' grid, tables, piece_count and game_bytes, and adds blocks of actions. */
    wg_status (*compile)(wg_rules *rules, const wgi_sources *sources, wg_error *err);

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

    /* Checks every invariant, steps included. A state that passes must be safe to play on. */
    wg_status (*check)(const wg_state *state, wg_error *err);

    /* Hashes all that `save` writes, and nothing else. */
    uint64_t (*hash)(const wg_state *state, uint64_t hash);

    /* Redraws what `viewer` cannot know. NULL if the game hides nothing. */
    void (*resample)(wg_state *state, int32_t viewer, wg_rng *rng);

    /* Optional: whether the pending steps, of whatever kind, are veiled just now. */
    bool (*is_veiled)(const wg_state *state);

    int32_t (*score)(const wg_state *state, int32_t player);
    int32_t (*piece_side)(const wg_state *state, int32_t piece); /* who sees its secret fields */

    /* Optional: the name of a piece in an action's text, in place of its number. */
    void (*piece_name)(const wg_state *state, int32_t piece, wgi_writer *out);

    /* Optional: the cell of a place, whose name may then be typed for its label; or WGI_NO_CELL. */
    int32_t (*cell_called)(const wg_rules *rules, const char *name);

    /* A view, in three parts: a cell's terrain and features; its `info` lines; and the rest. */
    void (*view_cell)(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
    void (*view_info)(const wg_state *state, int32_t viewer, wgi_json *json);
    void (*view)(const wg_state *state, int32_t viewer, wgi_json *json);
} wgi_game;

/* The table of games, in lib/games/games.c. */
extern const wgi_game *const wgi_games[];
extern const int32_t wgi_game_count;

#endif
