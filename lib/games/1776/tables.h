/* What a scenario is compiled into: tables, map, schedule and terms of victory. */
#ifndef WGI_AR_TABLES_H
#define WGI_AR_TABLES_H

#include <wargame/1776.h>

#include "board/odds.h"
#include "core/state/state.h"

enum {
    AR_NONE = -1,
    AR_MAX_PLACES = 8192,
    AR_BANDS = 64,    /* equal runs of hexes, by which groups are looked up */
    AR_MAX_SETS = 12, /* of hexes, in a position */
    AR_MAX_TERRAINS = 16,
    AR_MAX_PORTS = 64,
    AR_MAX_ZONES = 16,
    AR_MAX_LEADERS = 32,
    AR_MAX_ROWS = 16, /* of a small table */
    AR_MAX_MP = 100,
    AR_FEW_MP = 14,   /* below this, the steps that they pay for are looked up */
    AR_NUMBERS = 256, /* that an action can name, from 0 */
    AR_IMPASSABLE = 255,
    AR_ALL_SIDES = (1 << WG_AR_DIRECTIONS) - 1,
    AR_ALL_AREAS = (1 << WG_AR_MAX_AREAS) - 1,
    AR_SEASONS = 4
};

/* The parameters. */
enum {
    AR_BID
};

/* The numbers in the rules. */
enum {
    AR_OVERRUN_RATIO,
    AR_FORT_MULTIPLIER,
    AR_ARTILLERY_LIMIT,
    AR_ENTRENCHED_MODIFIER,
    AR_ASSAULT_MODIFIER,
    AR_LANDING_MODIFIER,
    AR_MILITIA_PENALTY,
    AR_WINTER_MARCH_MODIFIER,
    AR_STRAGGLER_PERCENT,
    AR_MAGAZINE_COST,
    AR_SEA_RANGE,
    AR_FLEET_ROLL,
    AR_SUCCESS_LOSSES,
    AR_SUCCESS_MODIFIER,
    AR_SUCCESSES_COUNTED,
    AR_FRENCH_ROLL,
    AR_ATTACKER_SUPPLY_ROUNDS,
    AR_DEFENDER_SUPPLY_ROUNDS,
    AR_LANDING_MP_PERCENT,
    AR_CONSTANTS
};

/* T3: each loss is a number of SP, WG_AR_LOSE_HALF or WG_AR_LOSE_ALL. */
typedef struct ar_result {
    uint8_t attacker_loss, defender_loss;
} ar_result;

#define AR_BREAK_OFF INT8_MIN /* in the table of cards */

typedef struct ar_terrain {
    char letter;
    uint8_t cost;
    int8_t cover;
    bool may_entrench;
} ar_terrain;

typedef struct ar_hex {
    uint8_t costs[WG_AR_DIRECTIONS]; /* of a step out of it */
    uint8_t sides[WG_AR_DIRECTIONS];
    uint8_t to_land, to_play, passable; /* sets of hexsides */
    uint8_t dearest;                    /* the highest cost of a passable step */
    uint8_t terrain;
    int8_t area;
    uint8_t zone; /* 0 if it is no port */
    int8_t port;  /* its place among the ports */
    bool in_play, is_strategic;
    uint8_t dearer_than[AR_FEW_MP]; /* see ar_steps_dearer_than */
    int16_t last_neighbour;         /* the highest numbered */
    const char *town;
} ar_hex;

/* T10: units that an area gives in each interphase. */
typedef struct ar_levy {
    int16_t by_season[AR_SEASONS];
    int16_t fewest, most; /* the British counts at which it is given */
    bool less_count;
} ar_levy;

typedef struct ar_area {
    char letter;
    bool in_play;
    uint8_t winter_slowing; /* the percentage of MP that winter takes away */
    uint8_t winter[6];      /* T7 */
    int16_t militia[2][3];  /* T9 */
    ar_levy levies[WG_AR_KINDS][2];
} ar_area;

typedef struct ar_march_result {
    uint8_t mp;
    bool straggles;
} ar_march_result;

/* So many units of a kind. */
typedef struct ar_lot {
    int16_t kind, count;
    int16_t which; /* as in ar_group; AR_NONE until militia are given a home */
} ar_lot;

typedef struct ar_lots {
    ar_lot at[AR_MAX_ROWS];
    int32_t count;
} ar_lots;

typedef enum ar_way {
    AR_FREELY, /* at set-up */
    AR_BY_LAND,
    AR_BY_SEA,
    AR_RECALLED
} ar_way;

/* A line of the schedule. */
typedef struct ar_entry {
    ar_way way;
    int32_t side, date;
    int32_t cell, radius;
    ar_lots lots;
} ar_entry;

/* A leader's date is a month, or one of these. */
enum {
    AR_AT_SET_UP = 0,
    AR_WITH_THE_FRENCH = INT32_MAX - 1,
    AR_NEVER = INT32_MAX
};

typedef struct ar_leader {
    int32_t side, rating, date;
} ar_leader;

typedef enum ar_test {
    AR_TOWNS,
    AR_HOLDS,
    AR_COMMERCE,
    AR_RATIO
} ar_test;

typedef struct ar_condition {
    ar_test test;
    int32_t side;
    bool is_sudden;
    int32_t number, area;
    int32_t enemy_number, radius; /* of a ratio */
    int32_t cells[AR_MAX_ROWS], cell_count;
} ar_condition;

typedef enum ar_france {
    AR_FRANCE_OUT,
    AR_FRANCE_ROLLS,
    AR_FRANCE_IN
} ar_france;

/* A date counts months: 12 * year + month - 1. A set of months has bit 0 for January. */
typedef struct ar_tables {
    ar_hex *hexes;
    size_t set_at[AR_MAX_SETS]; /* the offset of each of a position's sets of hexes */
    int32_t extra_room;         /* for units, beyond the usual spare */
    int32_t capacity;           /* the most units that there can be */
    int32_t band_shift;         /* cell >> band_shift is its band */
    wg_action first_card, first_kind, first_number, first_hex;
    bool conceals, has_leaders, may_stay_at_sea, entrenchments_hold_all;

    uint8_t allowances[2][WG_AR_KINDS]; /* T1 */
    bool defends_unsupplied[WG_AR_KINDS];
    int32_t constants[AR_CONSTANTS];
    uint32_t winter_months, fleet_months, fleet_zones, ice[AR_MAX_ZONES];

    ar_terrain terrains[AR_MAX_TERRAINS]; /* T2 */
    const char *terrain_names[AR_MAX_TERRAINS];
    int32_t terrain_count;
    uint8_t hexside_costs[WG_AR_HEXSIDES];

    wgi_odds results;                         /* T3; see WG_AR_RESULT */
    int8_t tactics[WG_AR_CARDS][WG_AR_CARDS]; /* T4 */
    ar_march_result marches[2][AR_MAX_ROWS];  /* T5: native-born, then European */
    int32_t march_rows[2];
    uint8_t statuses[2][AR_MAX_ROWS]; /* T8 */
    int32_t status_rows[2];

    ar_area areas[WG_AR_MAX_AREAS];
    const char *area_names[WG_AR_MAX_AREAS];
    int32_t area_count;

    int32_t french_from, french_years[AR_MAX_ROWS], french_year_count; /* T11 */
    ar_lots french_force;

    int16_t ports[AR_MAX_PORTS];
    uint64_t ports_in_play, zone_ports[AR_MAX_ZONES];
    uint64_t
        open_seas[AR_MAX_ZONES];    /* after the ports, a bit for each zone that can be stayed in */
    uint64_t destinations;          /* those, and the ports in play */
    int32_t port_count, zone_count; /* zones are numbered from 1 to below this */
    int16_t *towns;                 /* in play */
    int16_t *strategic_towns;       /* among those */
    int32_t town_count, strategic_count;

    int32_t start, end, first, decoys, lift[2];
    bool has_interphases;
    ar_france france;
    uint8_t *fleet_plan; /* its zone in each turn, or NULL if it is rolled for */

    ar_entry *schedule;
    int32_t entry_count;
    ar_leader leaders[AR_MAX_LEADERS];
    const char *leader_names[AR_MAX_LEADERS];
    int32_t leader_count;
    ar_condition conditions[AR_MAX_ROWS];
    int32_t condition_count;
    int32_t contender; /* the side that must meet its terms at the end */

    int32_t american_start[WG_AR_KINDS]; /* as set up, which the British know */
    const struct ar_atlas *atlas;        /* for bots */
} ar_tables;

static inline const ar_tables *ar_tables_of(const wg_state *state)
{
    return state->tables;
}

static inline const ar_hex *ar_hex_of(const wg_state *state, int32_t cell)
{
    return &ar_tables_of(state)->hexes[cell];
}

static inline int32_t ar_constant(const wg_state *state, int32_t which)
{
    return ar_tables_of(state)->constants[which];
}

static inline int32_t ar_neighbour(const wg_state *state, int32_t cell, int32_t direction)
{
    return wgi_neighbour(&state->rules->grid, cell, direction);
}

/* All six, by direction. A loop that also writes to the state is faster with this. */
static inline const int16_t *ar_neighbours(const wg_state *state, int32_t cell)
{
    return wgi_neighbours(&state->rules->grid, cell);
}

/* Small sets, of directions, areas, ports, months or leaders, have a bit for each member. */
#define AR_SET_OF(member) ((uint64_t)1 << (member))

static inline bool ar_is_in(uint64_t set, int64_t member)
{
    return (set >> member & 1) != 0;
}

/* The passable directions in which a step costs more than `mp`. */
static inline uint32_t ar_steps_dearer_than(const ar_hex *hex, int32_t mp)
{
    if (wgi_below(mp, AR_FEW_MP))
        return hex->dearer_than[mp];
    uint32_t dear = 0;
    WGI_EACH_BIT (direction, mp < hex->dearest ? hex->passable : 0)
        dear |= (uint32_t)(hex->costs[direction] > mp) << direction;
    return dear;
}

static inline ar_result ar_unpack_result(int32_t packed)
{
    return (ar_result){(uint8_t)WG_AR_ATTACKER_LOSS(packed), (uint8_t)WG_AR_DEFENDER_LOSS(packed)};
}

static inline ar_result ar_combat_result(const wg_state *state, int32_t column, int32_t roll)
{
    return ar_unpack_result(wgi_odds_cell(&ar_tables_of(state)->results, column, roll));
}

extern const wgi_game wgi_1776;

extern const char *const wgi_ar_kind_names[WG_AR_KINDS];
extern const char *const wgi_ar_card_names[WG_AR_CARDS];
extern const char *const wgi_ar_hexside_names[WG_AR_HEXSIDES];
extern const char *const wgi_ar_status_names[3];

#endif
