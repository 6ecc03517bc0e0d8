/*
 * A position of 1815, as it lies in a state: a w15_position, its pieces, and then for each side the
 * set of hexes that its units hold and the set that is in their zones of control. Last comes the
 * set of hexes that may have several units.
 */
#ifndef WGI_W15_POSITION_H
#define WGI_W15_POSITION_H

#include "board/zones.h"
#include "games/1815/tables.h"

enum {
    W15_STATUSES = WG_W15_ELIMINATED + 1,
    W15_HEX_SETS = 5, /* that follow the pieces */
    W15_MARKS = 14,
    W15_LASTING_MARKS = WG_W15_MOVED - 1,
    W15_STATUS_MARKS = WG_W15_OUT_OF_COMMAND | WG_W15_OUT_OF_SUPPLY,
    W15_SECRET_MARKS = WG_W15_HIDDEN | W15_STATUS_MARKS /* of a hidden unit */
};

typedef struct w15_piece {
    int16_t cell;   /* if it is on the map or hidden */
    int16_t origin; /* where it stood when the die was rolled for its attack */
    uint16_t marks;
    uint8_t status;
    uint8_t attack; /* the number of the attack that it makes or meets, or 0 */
    uint8_t blown;  /* the turn in which it was blown, or 0 */
    uint8_t due;    /* the first turn in which it may enter or move, or 0 */
    uint8_t gate;   /* of a reinforcement */

    /* Only variants bring these about. */
    bool is_excused;    /* from its declared attack or, once that is fought, from moving after it */
    uint8_t aside;      /* its declared attack, while it fights one that a variant caused */
    uint8_t aside_role; /* its part in that one: see hooks/caused_attacks.c */
} w15_piece;

/* The attack that is being fought. It is kept only if a variant caused it or is to hear of it. */
typedef struct w15_fight {
    int16_t from, to;
    int16_t result; /* or WG_W15_NONE */
    uint8_t piece;
    uint8_t caused; /* its number if a variant caused it, or 0 */
    bool is_on;
} w15_fight;

typedef struct w15_position {
    wgi_set units[2];           /* that are on the map */
    uint32_t french_objectives; /* as bits */
    int32_t points[2];          /* for losses and exits */
    uint8_t turn, active, phase;
    w15_fight fight;

    /*
     * Some of the pieces that wgi_w15_unhindered would give. They are noted as a Movement phase
     * starts, and forgotten at any change that could hinder them. A loaded position has none.
     */
    wgi_set unhindered;

    w15_piece pieces[];
} w15_position;

static inline w15_position *w15_position_of(const wg_state *state)
{
    return (w15_position *)(void *)((wg_state *)state)->game;
}

static inline w15_piece *w15_piece_of(const wg_state *state, int32_t piece)
{
    return &w15_position_of(state)->pieces[piece];
}

static inline wgi_force w15_force_of(const wg_state *state, int32_t side)
{
    const size_t words = (size_t)state->rules->grid.words;
    uint64_t *sets = (uint64_t *)(void *)((char *)state + w15_tables_of(state)->forces_at);
    return (wgi_force){sets + 2 * words * (size_t)side, sets + 2 * words * (size_t)side + words};
}

static inline uint64_t *w15_stacked_hexes(const wg_state *state)
{
    return w15_force_of(state, WG_W15_ALLIED).zone + state->rules->grid.words;
}

/* Whether a side has units in a hex. */
static inline bool w15_holds(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_cells_has(w15_force_of(state, side).held, cell);
}

/* W-28: whether a hex is in the zone of control of a side's enemy. */
static inline bool w15_in_enemy_zone(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_cells_has(w15_force_of(state, 1 - side).zone, cell);
}

static inline int32_t w15_active(const wg_state *state)
{
    return w15_position_of(state)->active;
}

static inline int32_t w15_phase(const wg_state *state)
{
    return w15_position_of(state)->phase;
}

/* The side that controls an objective. */
static inline int32_t w15_controller(const wg_state *state, int32_t objective)
{
    const bool is_french = (w15_position_of(state)->french_objectives >> objective & 1) != 0;
    return is_french ? WG_W15_FRENCH : WG_W15_ALLIED;
}

static inline void w15_change_controller(wg_state *state, int32_t objective)
{
    w15_position_of(state)->french_objectives ^= (uint32_t)1 << objective;
}

static inline bool w15_is_night(const wg_state *state)
{
    return w15_tables_of(state)->is_night[w15_position_of(state)->turn];
}

static inline int32_t w15_cell_of(const wg_state *state, int32_t piece)
{
    return w15_piece_of(state, piece)->cell;
}

static inline int32_t w15_side_of(const wg_state *state, int32_t piece)
{
    return w15_counter_of(state, piece)->side;
}

static inline bool w15_is_caused(const wg_state *state, int32_t number)
{
    return number != 0 && number == w15_position_of(state)->fight.caused;
}

/* The side that makes an attack. */
static inline int32_t w15_attacker(const wg_state *state, int32_t number)
{
    return w15_is_caused(state, number) ? w15_side_of(state, w15_position_of(state)->fight.piece)
                                        : w15_active(state);
}

static inline bool w15_is_leader(const wg_state *state, int32_t piece)
{
    return w15_counter_of(state, piece)->type == WG_W15_LEADER;
}

static inline bool w15_is_artillery(const wg_state *state, int32_t piece)
{
    return w15_counter_of(state, piece)->gait == W15_WHEELED;
}

static inline bool w15_is_marked(const wg_state *state, int32_t piece, uint32_t any_of)
{
    return (w15_piece_of(state, piece)->marks & any_of) != 0;
}

static inline bool w15_is_bombarding(const wg_state *state, int32_t unit)
{
    return w15_is_marked(state, unit, WG_W15_BOMBARDING);
}

static inline void w15_may_be_hindered(wg_state *state, int32_t piece)
{
    wgi_set_remove(&w15_position_of(state)->unhindered, piece);
}

static inline void w15_set_marks(wg_state *state, int32_t piece, uint32_t marks, bool on)
{
    w15_piece *marked = w15_piece_of(state, piece);
    marked->marks = (uint16_t)(on ? marked->marks | marks : marked->marks & ~marks);
    if ((marks & WG_W15_MOVED) != 0)
        w15_may_be_hindered(state, piece);
}

/* Whether a piece has yet to come on to the map, as far as the enemy knows. */
static inline bool w15_is_waiting(const w15_piece *piece)
{
    return piece->status == WG_W15_DUE || piece->status == WG_W15_ABSENT;
}

static inline bool w15_is_on_map(const wg_state *state, int32_t piece)
{
    return w15_piece_of(state, piece)->status == WG_W15_ON_MAP;
}

/* Whether a piece is waiting, and has not been picked to enter. */
static inline bool w15_is_in_reserve(const wg_state *state, int32_t piece)
{
    return w15_is_waiting(w15_piece_of(state, piece)) && !w15_is_marked(state, piece, WG_W15_MOVED);
}

static inline bool w15_is_hidden(const wg_state *state, int32_t piece)
{
    return w15_is_marked(state, piece, WG_W15_HIDDEN);
}

/* W-8: a unit's current combat value, as victory points count it (W-7). */
static inline int32_t w15_strength(const wg_state *state, int32_t unit)
{
    return w15_counter_of(state, unit)->attack[w15_is_marked(state, unit, WG_W15_REDUCED)];
}

static inline int32_t w15_distance(const wg_state *state, int32_t from, int32_t to)
{
    return wgi_distance(&state->rules->grid, from, to);
}

/* The distance from a piece to a hex. */
static inline int32_t w15_range(const wg_state *state, int32_t piece, int32_t cell)
{
    return wgi_distance(&state->rules->grid, w15_piece_of(state, piece)->cell, cell);
}

static inline int32_t w15_neighbour(const wg_state *state, int32_t cell, int32_t direction)
{
    return wgi_neighbour(&state->rules->grid, cell, direction);
}

static inline const char *w15_label(const wg_state *state, int32_t cell)
{
    return wgi_cell_label(&state->rules->grid, cell);
}

static inline const char *w15_id(const wg_state *state, int32_t piece)
{
    return w15_counter_of(state, piece)->id;
}

wgi_set wgi_w15_units_at(const wg_state *state, int32_t side, int32_t cell);

/* These put a piece in a hex or take it off the map, with none of the rules' effects. */
void wgi_w15_put(wg_state *state, int32_t piece, int32_t cell);
void wgi_w15_lift(wg_state *state, int32_t piece, int32_t status);

#endif
