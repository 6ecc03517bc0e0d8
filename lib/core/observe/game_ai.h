/* What a game gives for learning and search: observations and heuristics. */
#ifndef WGI_GAME_AI_H
#define WGI_GAME_AI_H

#include <wargame/ai.h>

#include "core/state/state.h"

typedef struct wgi_flip wgi_flip;       /* see flips.h */
typedef struct wgi_meaning wgi_meaning; /* see meanings.h */

/* The width of a plane, when it is not a fixed number. */
enum {
    WGI_BOARD = -1, /* a picture of the board: see wgi_place_of */
    WGI_PIECES = -2 /* the game's `observed_pieces` */
};

/* The traits of a plane. With none, it is in wg_state_observe and in an observer's
 * WG_ARRAY_DYNAMIC. */
enum {
    WGI_STATIC = 1, /* `draw_map` draws it for an observer, and `observe` does not */
    WGI_NOT_FOR_OBSERVERS = 2,
    WGI_OBSERVERS_ONLY = 4,
    WGI_FULL_ONLY = 8 /* with WGI_OBSERVERS_ONLY */
};

/* Who observes, who is to act, the pending step, and the variants that are on. */
#define WGI_CORE_PLANES 4

typedef struct wgi_plane_kind {
    const char *name;
    int32_t layers;
    int32_t width;
    int32_t max; /* at most 255; larger bytes are cut down to it */
    uint32_t traits;
} wgi_plane_kind;

/* One value of a plane. A picture has only column 0, for all of its cells. */
typedef struct wgi_plane_value {
    int32_t layer, column;
} wgi_plane_value;

/* Where a piece is drawn. */
typedef struct wgi_spot {
    int32_t cell, sort;
} wgi_spot;

/*
 * What `observe` writes into. The planes hold what `draw_map` drew, and 0 elsewhere.
 * A byte written might be part of anything, so compilers read pointers again after each. Hence the
 * copies of the rules' pointers, which stay in registers where `out` is `restrict`.
 */
typedef struct wgi_observation {
    const wg_rules *rules;
    const wgi_plane_place *planes;
    const int32_t *cell_places;
    int32_t player;
    int32_t viewer;    /* the player, or WG_REFEREE if secrets are to be written */
    bool is_observers; /* not wg_state_observe's */
    bool is_turned;    /* `cell_places` turn the cells; the game turns all else as it writes */
    uint8_t *bytes;
} wgi_observation;

static inline wgi_observation wgi_observation_in(const wg_rules *rules, int32_t player,
                                                 uint8_t *bytes)
{
    return (wgi_observation){rules,  rules->game_planes, rules->cell_places, player,
                             player, .bytes = bytes};
}

struct wgi_game_ai {
    const wgi_plane_kind *planes;
    int32_t plane_count;

    /* Optional: fits a copy of one of `planes` to what the scenario defines. */
    void (*fit_plane)(const wg_rules *rules, int32_t plane, wgi_plane_kind *kind);

    /* The width of WGI_PIECES planes. It must not depend on which shipped variants are on. */
    int32_t (*observed_pieces)(const wg_rules *rules);

    int32_t piece_room; /* an observer's least width, so that it serves every shipped scenario */

    /*
     * Optional, where no piece is hidden: observers draw what variants keep of a piece at its spot,
     * with a picture for each sort of piece. The cell is WGI_NO_CELL for one that is off the board.
     */
    int32_t piece_sorts;
    wgi_spot (*piece_spot)(const wg_state *state, int32_t piece);

    /* Of the numbers of shipped variants whose declarations do not tell. */
    const wgi_meaning *meanings;
    int32_t meaning_count;

    /* Where variants' fields for a piece go in such a plane; -1 if `player` cannot see it. */
    int32_t (*piece_place)(const wg_state *state, int32_t player, int32_t piece);

    /*
     * Optional: writes what all observations start from, above all the map. It runs once. For an
     * observer it writes only the WGI_STATIC planes, as the player sees them.
     */
    void (*draw_map)(const wgi_observation *out);

    /*
     * Writes all that the player's view holds and that bears on play. The core adds who is to act,
     * the kind of the pending step, and variants' steps and fields, but not the args of the game's.
     */
    void (*observe)(const wg_state *state, const wgi_observation *out);

    /*
     * For a game whose sides each have an edge of the board: who sits at the north one, and what a
     * flip makes of an action that is no cell.
     */
    int32_t (*north_player)(const wg_rules *rules);
    wg_action (*flip_action)(const wg_rules *rules, const wgi_flip *flip, wg_action action);

    /*
     * Optional: whether play in a mirror is play of the mirrored scenario, under these rules and
     * their shipped variants; and which entry of a plane takes the place of another there.
     */
    bool (*can_mirror)(const wg_rules *rules);
    wgi_plane_value (*mirror_entry)(const wg_rules *rules, const wgi_flip *flip, int32_t plane,
                                    wgi_plane_value entry);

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

    const struct wgi_game_tokens *tokens; /* see game_tokens.h */
    const struct wgi_game_expert *expert; /* optional; see game_expert.h */
};

/* Where a cell lies in a layer of a WGI_BOARD plane. */
static inline int32_t wgi_place_of(const wg_rules *rules, int32_t cell)
{
    return rules->cell_places[cell];
}

/* The bytes of a layer of one of the game's planes, by its index in `planes`. */
static inline uint8_t *wgi_layer(const wgi_observation *out, int32_t plane, int32_t layer)
{
    const wgi_plane_place *place = &out->planes[plane];
    return out->bytes + place->offset + layer * place->layer_size;
}

/* Writes a value at a place in such a layer, cut down to the plane's range. */
static inline void wgi_observe(const wgi_observation *out, int32_t plane, int32_t layer,
                               int32_t place, int32_t value)
{
    wgi_layer(out, plane, layer)[place] =
        (uint8_t)wgi_max(0, wgi_min(value, out->planes[plane].max));
}

static inline void wgi_observe_cell(const wgi_observation *out, int32_t plane, int32_t layer,
                                    int32_t cell, int32_t value)
{
    wgi_observe(out, plane, layer, out->cell_places[cell], value);
}

/* Writes 1 for each cell of a set. */
static inline void wgi_observe_cells(const wgi_observation *out, int32_t plane, int32_t layer,
                                     const uint64_t *cells)
{
    uint8_t *bytes = wgi_layer(out, plane, layer);
    const int32_t *places = out->cell_places;
    const uint64_t *end = cells + out->rules->grid.words;
    for (; cells < end; cells++, places += 64)
        WGI_EACH_BIT (bit, *cells)
            bytes[places[bit]] = 1;
}

/* Adds to the value of a cell, up to the plane's range. */
static inline void wgi_observe_more(const wgi_observation *out, int32_t plane, int32_t layer,
                                    int32_t cell, int32_t amount)
{
    uint8_t *value = wgi_layer(out, plane, layer) + out->cell_places[cell];
    *value = (uint8_t)wgi_min(*value + amount, out->planes[plane].max);
}

/* The layer of a side: 0 for the observer's own. */
static inline int32_t wgi_layer_of(const wgi_observation *out, int32_t side)
{
    return side != out->player;
}

#endif
