/* The inside of a wg_rules: written while it is built, and only read after that. */
#ifndef WGI_RULES_H
#define WGI_RULES_H

#include <wargame/ai.h>

#include "base/atomic.h"
#include "base/bits.h"
#include "base/network.h"
#include "board/grid.h"
#include "core/state/game.h"
#include "core/state/releases.h"
#include "edit/warnings.h"

#define WGI_MAX_BLOCKS 12
#define WGI_MAX_HOOKS 48
#define WGI_MAX_PARAMETERS 8
#define WGI_MAX_CALLERS_VARIANTS 32
#define WGI_MAX_VARIANTS 96 /* of one game, with the caller's */
#define WGI_MAX_STEP_KINDS 256

#define WGI_DONE 0 /* the action "done" */

/* A run of action numbers of one kind. */
typedef struct wgi_block {
    const char *name;
    int32_t kind;
    wg_action first;
    int32_t count;
    const char *const *names; /* of choices, cards and directions */
    const char *prefix;       /* a word before each name, or NULL */
} wgi_block;

/* A variant's field, with its place in a state. */
typedef struct wgi_field {
    wg_field def;
    wgi_names value_names;
    int32_t length;                  /* in values */
    bool wide;                       /* a value takes four bytes, not one */
    size_t offset;                   /* 0 if it is borrowed from a variant that is off */
    const wg_plane *plane;           /* of observations, in a variant's own copy; or NULL */
    const struct wgi_variant *owner; /* the first that declares it */
} wgi_field;

#define WGI_BYTE_FIELDS 16

/*
 * A variant's first fields again, packed for wg_field_get and wg_field_set. One whose values are
 * not bytes of a state has a length of 0 here, and so is looked up in full.
 */
typedef struct wgi_byte_fields {
    uint32_t length[WGI_BYTE_FIELDS], offset[WGI_BYTE_FIELDS];
    uint32_t span[WGI_BYTE_FIELDS]; /* max - min */
    int32_t min[WGI_BYTE_FIELDS];
} wgi_byte_fields;

/* A variant that these rules know, whether it is on or off. */
typedef struct wgi_variant {
    wg_variant def;
    const wg_variant *original;
    bool is_callers;
    bool keeps_its_place; /* it is from 1.0, and has its actions and planes even while it is off */
    uint32_t values;      /* 0 if it is off */
    wgi_names value_names, choice_names, rule_ids;
    wg_action first_choice;
    const wg_plane *step_plane; /* of observations */
    const char *steps_name;
    const char *first_rule; /* of `def.rules`, or "" */

    /* Only if it is on. */
    void *config;
    const void *hooks; /* a table of the size that this release has */
    wgi_field *fields; /* its own copies: a shared field has the same offset in each */
    int32_t first_step;
    wgi_byte_fields bytes;
} wgi_variant;

/* Whether actions and observations have room for a variant. */
static inline bool wgi_is_laid_out(const wgi_variant *variant)
{
    return variant->keeps_its_place || variant->values != 0;
}

typedef struct wgi_variant_step {
    wg_step def;
    const wgi_variant *variant;
    wgi_names faces;
    const struct wgi_variant_step *next_joiner; /* of the same step of the game's */
    wg_pending blank;                           /* what its callbacks are given starts as this */

    /* For each kind of action, those that it may offer. "Done" is apart. */
    struct {
        wg_action first;
        int32_t count;
    } offers[WG_ACTION_UNUSED];
} wgi_variant_step;

/* A kind of step, the game's or a variant's. */
typedef struct wgi_step_entry {
    wgi_step_kind kind;
    const wgi_variant_step *own;     /* NULL for the game's */
    const wgi_variant_step *joiners; /* variants' steps that add choices to the game's */
} wgi_step_entry;

/* Where one of the game's planes lies in an observation. */
typedef struct wgi_plane_place {
    int32_t offset, layer_size, max;
} wgi_plane_place;

typedef struct wgi_static_run wgi_static_run;

struct wg_rules {
    /* Set by the game's `compile`. */
    void *tables;
    wgi_grid grid;
    int32_t piece_count;
    size_t game_bytes;

    const wgi_game *game;
    const char *sides[2]; /* the game's, unless the scenario or a variant names them */
    int32_t (*attack_stage)(const wg_state *state); /* the game's, for the engine */
    int32_t parameters[WGI_MAX_PARAMETERS];         /* in the order of the game's list */

    wgi_step_entry *steps;
    int32_t step_count;

    wgi_block blocks[WGI_MAX_BLOCKS];
    const wgi_block *first_blocks[WG_ACTION_UNUSED]; /* of each kind, or NULL */
    int32_t block_count, action_count;
    wg_action first_variant_choice;

    wgi_variant *variants; /* the shipped ones, then the caller's */
    wgi_variant **on;      /* in the order that hooks run; ends with NULL */
    int32_t variant_count, on_count;
    bool hears_effects, rates_effects, advises_bots; /* a variant that is on has such callbacks */
    bool has_callers_variant;                        /* a caller's variant is on */
    const wgi_variant *const *hooks[WGI_MAX_HOOKS];  /* those that fill each; NULL if none does */
    wgi_field *fields;
    int32_t field_count;

    /* In a state the fields lie together, and those that last only a turn come first. */
    size_t fields_offset, field_bytes, turn_field_bytes;
    const uint8_t *initial_fields;

    wg_plane *planes;
    wgi_plane_place *game_planes; /* in the order of the game's list */
    const wg_plane *core_planes;
    int32_t *cell_places;
    int32_t plane_count;
    int64_t observation_size;
    wgi_static_run *static_runs;
    const wgi_simd *simd;
    wgi_network network; /* of the learned bots; the trainer puts its own weights here */

    size_t state_bytes, legal_offset;
    wg_state *start; /* set up, but not yet seeded or dealt */

    const char *spec, *name, *title, *summary, *scenario_text;
    uint64_t scenario_digest;
    bool is_shipped; /* the scenario was named, not given */
    wgi_warnings warnings;

    wgi_arena arena; /* holds all of this, and the struct itself */
    wgi_releases *releases;
    wgi_atomic holders;

    /* How the engine asks and answers each of `steps`, with any variants' steps that join it. */
    wgi_need (*asks[WGI_MAX_STEP_KINDS])(wg_state *state, wgi_step *step);
    void (*answers[WGI_MAX_STEP_KINDS])(wg_state *state, wgi_step *step, int32_t answer);
};

static inline void *wgi_rules_take(wg_rules *rules, size_t count, size_t size)
{
    return wgi_arena_take(&rules->arena, count, size);
}

/*
 * Adds the next block of actions, from a game's `compile`; its `first` is ignored. The game's named
 * choices are block 0. A block of cells starts at a multiple of 64, so that a set can be offered
 * whole: add those last. Returns its first action.
 */
wg_action wgi_add_block(wg_rules *rules, wgi_block block);

/* The block that holds an action, or NULL. */
const wgi_block *wgi_block_of(const wg_rules *rules, wg_action action);

/* Reads a side by its name, or by the game's own name for it. */
static inline int32_t wgi_read_side(wgi_reader *in, const wg_rules *rules)
{
    const int32_t side = wgi_read_name_if(in, rules->game->sides, 2);
    return side >= 0 ? side : wgi_read_name(in, "side", rules->sides, 2);
}

/* A variant that the rules know, on or off, or NULL. */
wgi_variant *wgi_find_variant(const wg_rules *rules, const char *name);

/* The variant, on or off, that has an action among its named choices, or NULL. */
const wgi_variant *wgi_variant_of_choice(const wg_rules *rules, wg_action action);

static inline int32_t wgi_variant_version(const wg_variant *variant)
{
    return wgi_max(variant->version, 1);
}

/* Writes a word and then a side, as in "hand union". */
static inline void wgi_write_side(wgi_writer *out, const wg_rules *rules, const char *word,
                                  int32_t side)
{
    wgi_writef(out, "%s ", word);
    wgi_write_lower(out, rules->sides[side]);
}

#endif
