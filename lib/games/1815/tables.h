/* What a scenario of 1815 fixes: its tables, its map and its counters. */
#ifndef WGI_W15_TABLES_H
#define WGI_W15_TABLES_H

#include <wargame/1815.h>

#include "board/odds.h"
#include "board/set.h"
#include "core/state/state.h"

enum {
    W15_ARMIES = 3,
    W15_TYPES = 5,
    W15_PHASES = 4,
    W15_DIRECTIONS = 6,
    W15_MAX_SPAN = 99, /* W-4: a column and a row have two digits each */
    W15_MAX_CELLS = W15_MAX_SPAN * W15_MAX_SPAN,
    W15_MAX_WORDS = (W15_MAX_CELLS + 63) / 64,
    W15_MAX_NATIONS = 16,
    W15_MAX_OBJECTIVES = 32,
    W15_MAX_ALLOWANCE = 99,
    W15_MAX_POINTS = 1000000,
    W15_NAME_BYTES = 16,
    W15_TITLE_BYTES = 48
};

/* The rows of the terrain table. The first three are the covers (W-6). */
enum {
    W15_CLEAR = WG_W15_CLEAR,
    W15_TOWN = WG_W15_TOWN,
    W15_WOODS = WG_W15_WOODS,
    W15_LEVEL, /* and the other heights, in the order of the public header */
    W15_PARTIAL_HIGH_GROUND,
    W15_HIGH_GROUND,
    W15_ROAD,
    W15_BROOK,
    W15_BRIDGE,
    W15_NO_BROOK,
    W15_TERRAINS
};

/* Its columns: how a piece travels. */
enum {
    W15_ON_FOOT,
    W15_MOUNTED,
    W15_WHEELED,
    W15_GAITS
};

/* A cost that stays beyond every allowance whatever is added to it. */
#define W15_FORBIDDEN 1000

typedef struct w15_terrain {
    int32_t costs[W15_GAITS];
    int32_t shift;
    bool blocks_sight, stops_charges;
} w15_terrain;

enum {
    W15_NE = WG_W15_NO_EFFECT,
    W15_EX = WG_W15_EXCHANGE,
    W15_AR = WG_W15_ATTACKER_RETREATS,
    W15_AL = WG_W15_ATTACKER_LOSES,
    W15_AE = WG_W15_ATTACKER_ELIMINATED,
    W15_DR = WG_W15_DEFENDER_RETREATS,
    W15_DL = WG_W15_DEFENDER_LOSES,
    W15_DE = WG_W15_DEFENDER_ELIMINATED,
    W15_RESULTS
};

/* The points on which the errata and the options change the printed rules. */
enum {
    W15_RETREATS_CROSS_BROOKS,
    W15_BOMBARDMENT_SPARES_GUNS,
    W15_BOMBARDING_IS_SAFE,
    W15_COVER_BLOCKS_SIGHT,
    W15_SIGHT_ALONG_HEXSIDES,
    W15_HEIGHTS_BLOCK_SIGHT,
    W15_PARTIAL_GROUND_IS_HIGH,
    W15_NIGHT_STOPS_BOMBARDMENT,
    W15_SUPPLY_IGNORES_ZONES,
    W15_BEST_TERRAIN_DEFENDS,
    W15_TOWNS_CANCEL_BROOKS,
    W15_TOWNS_CANCEL_EDGE_BROOKS,
    W15_SECRET_MOVES,
    W15_RULES
};

enum {
    W15_SUPPLY_RANGE,
    W15_ENTRY_RANGE,
    W15_OLD_GUARD_RANGE,
    W15_HOLD_RANGE,
    W15_RANGES
};

/* W-24, worked out once: what each step out of a hex costs one gait. */
typedef struct w15_step_costs {
    uint8_t costs[W15_DIRECTIONS]; /* UINT8_MAX, which no allowance reaches, if it is forbidden */
    uint8_t cheapest;              /* a direction */
} w15_step_costs;

/* W-6. Hexsides are bits by direction, and are set in the hexes on both sides. */
typedef struct w15_hex {
    uint8_t cover, height; /* rows of the terrain table */
    uint8_t roads, brooks, unbridged;
    uint8_t live_brooks; /* those that count in play */
    uint8_t objective;   /* its number plus 1, or 0 */
    bool is_edge, is_exit;
    w15_step_costs steps[W15_GAITS];
    const char *name; /* or NULL */
} w15_hex;

typedef struct w15_gate {
    char name[W15_NAME_BYTES];
    int32_t cell, army, rim;
} w15_gate;

typedef struct w15_objective {
    int32_t cell, points;
} w15_objective;

/* W-2, W-7: what is printed on a unit or a leader. */
typedef struct w15_counter {
    char id[W15_NAME_BYTES];
    const char *title;
    uint8_t side, army, type, gait, nation;
    uint8_t attack[2], defence[2]; /* at full strength, and reduced */
    uint8_t morale, shock;
    uint8_t radius, activation; /* of a leader; an army leader's activation is 0 */
    bool is_old_guard;
} w15_counter;

/* What is said of a piece. A prompt must last as long as the rules, so each has its own ready. */
typedef struct w15_words {
    char name[W15_TITLE_BYTES];
    char duty[W15_TITLE_BYTES + 112];
} w15_words;

typedef struct w15_clock {
    char month[W15_NAME_BYTES];
    int32_t day, hour;
    int32_t hours[2]; /* in a day turn and in a night turn */
} w15_clock;

typedef struct w15_tables {
    w15_hex *hexes;
    uint32_t forces_at; /* where a state keeps the sides' hexes and zones */
    wg_action first_hex_action;
    bool rules[W15_RULES];

    w15_terrain terrains[W15_TERRAINS];
    int32_t allowances[W15_TYPES];
    int32_t stacking[W15_ARMIES + 1]; /* the last is for a mixed hex */
    int32_t ranges[W15_RANGES];
    wgi_odds odds;
    wgi_ratio charge_threshold;

    int32_t first_turn, last_turn, margin, handicap;
    w15_clock clock;
    bool is_night[WG_W15_MAX_TURN + 1];

    int32_t columns, rows;
    uint8_t *road_ranges; /* of each hex: the steps to the nearest road or gate */
    uint8_t *marches;     /* for bots: see ai/goals.c */
    int16_t edge_hexes[4 * W15_MAX_SPAN];
    int32_t edge_count, gate_count, objective_count, nation_count;
    w15_gate gates[WG_W15_MAX_GATES];
    w15_objective objectives[W15_MAX_OBJECTIVES];
    const char *nation_names[W15_MAX_NATIONS];
    bool nation_recovers[W15_MAX_NATIONS];

    w15_words *words; /* by piece */
    wgi_set sides[2], leaders;
    w15_counter counters[WG_W15_MAX_PIECES];
} w15_tables;

extern const wgi_game wgi_1815;
extern const char *const wgi_w15_result_names[W15_RESULTS];

static inline const w15_tables *w15_tables_of(const wg_state *state)
{
    return state->tables;
}

static inline bool w15_rule(const wg_state *state, int32_t rule)
{
    return w15_tables_of(state)->rules[rule];
}

static inline const w15_hex *w15_hex_at(const wg_state *state, int32_t cell)
{
    return &w15_tables_of(state)->hexes[cell];
}

static inline const w15_terrain *w15_terrain_of(const wg_state *state, int32_t row)
{
    return &w15_tables_of(state)->terrains[row];
}

static inline const w15_counter *w15_counter_of(const wg_state *state, int32_t piece)
{
    return &w15_tables_of(state)->counters[piece];
}

static inline const char *w15_column_name(const wg_state *state, int32_t column)
{
    return w15_tables_of(state)->odds.ratios[column].text;
}

static inline int32_t w15_gate_at(const wg_state *state, int32_t cell)
{
    const w15_tables *tables = w15_tables_of(state);
    for (int32_t gate = 0; gate < tables->gate_count; gate++)
        if (tables->gates[gate].cell == cell)
            return gate;
    return WG_W15_NONE;
}

static inline bool w15_has_road(const w15_hex *hex, int32_t direction)
{
    return (hex->roads >> direction & 1) != 0;
}

/* W15_BROOK, W15_BRIDGE or W15_NO_BROOK. W-80: where a road meets a brook there is a bridge. */
static inline int32_t w15_crossing(const w15_hex *hex, int32_t direction)
{
    if ((hex->live_brooks >> direction & 1) == 0)
        return W15_NO_BROOK;
    return ((hex->roads & ~hex->unbridged) >> direction & 1) != 0 ? W15_BRIDGE : W15_BROOK;
}

/* W-24: a step follows a road unless an unbridged brook cuts it. */
static inline bool w15_is_road_step(const w15_hex *hex, int32_t direction)
{
    return w15_has_road(hex, direction) && w15_crossing(hex, direction) != W15_BROOK;
}

/* The terrain of the hexside between two hexes: none if they are not neighbours. */
static inline const w15_terrain *w15_between(const wg_state *state, int32_t from, int32_t to)
{
    const int32_t direction = wgi_direction_to(&state->rules->grid, from, to);
    return w15_terrain_of(state, direction >= 0 ? w15_crossing(w15_hex_at(state, from), direction)
                                                : W15_NO_BROOK);
}

/* W-E7: a non-high ground hex has no high ground in it at all. */
static inline bool w15_is_low(const wg_state *state, int32_t cell)
{
    const int32_t height = w15_hex_at(state, cell)->height;
    return height == W15_LEVEL ||
           (height == W15_PARTIAL_HIGH_GROUND && !w15_rule(state, W15_PARTIAL_GROUND_IS_HIGH));
}

#endif
