/* What a game gives to those who learn and search: observations, and rules of thumb. */
#ifndef WGI_RESEARCH_H
#define WGI_RESEARCH_H

#include <wargame/ai.h>

#include "core/state.h"

/* The width of a plane, when it is not a fixed number. */
enum {
    WGI_BOARD = -1, /* a picture of the board: see wgi_place_of */
    WGI_PIECES = -2 /* the game's `observed_pieces` */
};

typedef struct wgi_plane_kind {
    const char *name;
    int32_t layers;
    int32_t width;
    int32_t max; /* at most 255; larger bytes are cut down to it */
} wgi_plane_kind;

/* What `observe` writes into. The planes are zeroed. */
typedef struct wgi_observation {
    const wg_rules *rules;
    int32_t player;
    uint8_t *bytes;
} wgi_observation;

struct wgi_research {
    const wgi_plane_kind *planes;
    int32_t plane_count;

    /* The width of WGI_PIECES planes. It must not depend on which shipped variants are on. */
    int32_t (*observed_pieces)(const wg_rules *rules);

    /* Where variants' fields for a piece go in such a plane; -1 if `player` cannot see it. */
    int32_t (*piece_place)(const wg_state *state, int32_t player, int32_t piece);

    /*
     * Writes all that the player's view holds and that bears on play. The core adds who is to act,
     * the kind of the pending step, and variants' steps and fields, but not the args of the game's.
     */
    void (*observe)(const wg_state *state, const wgi_observation *out);

    /*
     * Rates the legal actions of the pending step, which may be a variant's; the ratings start at
     * 0. "Done" is worth 0, and an attack worth making about 100. To take the best each time must
     * end the turn. It must be quick, as playouts are made of it.
     */
    void (*rate)(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings);

    /* How player 0 stands in a game that is not over. It is cut down to less than WG_WIN_VALUE. */
    int32_t (*evaluate)(const wg_state *state);

    int32_t (*clock)(const wg_state *state);        /* as wg_state_clock */
    int32_t (*attack_stage)(const wg_state *state); /* as wg_state_attack_stage; not when over */
    int32_t search_budget;
};

/* Where a cell lies in a layer of a WGI_BOARD plane. */
static inline int32_t wgi_place_of(const wg_rules *rules, int32_t cell)
{
    return rules->cell_places[cell];
}

/* Writes a value at a place in a layer of one of the game's planes, by its index in `planes`. */
static inline void wgi_observe(const wgi_observation *out, int32_t plane, int32_t layer,
                               int32_t place, int32_t value)
{
    const wg_plane *to = out->rules->game_planes[plane];
    out->bytes[to->offset + layer * to->rows * to->columns + place] =
        (uint8_t)wgi_max(0, wgi_min(value, to->max));
}

static inline void wgi_observe_cell(const wgi_observation *out, int32_t plane, int32_t layer,
                                    int32_t cell, int32_t value)
{
    wgi_observe(out, plane, layer, wgi_place_of(out->rules, cell), value);
}

/* The layer of a side: 0 for the observer's own. */
static inline int32_t wgi_layer_of(const wgi_observation *out, int32_t side)
{
    return side != out->player;
}

/* Lays out the planes, while rules are built. */
wg_status wgi_lay_out_planes(wg_rules *rules, wg_error *err);

#endif
