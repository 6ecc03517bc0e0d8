/*
 * A position. Identical units in a hex form a group, and the groups are kept sorted and merged. So
 * a position has only one form, and no unit has a number that could give a concealed stack away.
 */
#ifndef WGI_AR_POSITION_H
#define WGI_AR_POSITION_H

#include "games/1776/tables.h"

/* AR-12 */
enum {
    AR_FIELD,
    AR_TRENCH,
    AR_FORT,
    AR_POSTURES
};

/* Marks. All but the last go when the player turn ends. */
enum {
    AR_PICKED = 1, /* into the force that is acting */
    AR_STOPPED = 2,
    AR_LANDED = 4,
    AR_RETREATED = 8,
    AR_DUG_IN = 16,
    AR_LEFT = 32, /* a fort or entrenchment, since its last step */
    AR_ENTERED = 64,
    AR_WAITING = 128,
    AR_MARKS = 8
};

/* More filters. As in wargame/1776.h, those joined by | pass the units that pass each of them. */
#define AR_EXCEPT(kind) (1 << (kind))

enum {
    AR_MARKS_SHIFT = 16,
    AR_THE_FORCE = WG_AR_PICKED,
    AR_SUPPLIES = WG_AR_NOBODY & ~(1 << WG_AR_SUP | 1 << WG_AR_MAG),
    AR_STACK = WG_AR_AMERICAN_ONLY | WG_AR_OUTSIDE /* AR-71 */
};

/*
 * The cells at sea. Reinforcements wait in the first if any port will do. Below it is a cell for
 * those bound for each port, and below those one for the units that have sailed to each sea zone.
 */
#define AR_AT_SEA (-2)
#define AR_LAST_BOUND (AR_AT_SEA - AR_MAX_PORTS)
#define AR_PAST_THE_END INT16_MAX

static inline bool ar_is_on_map(int32_t cell)
{
    return cell >= 0;
}

/* The cell at sea of units bound for a port, which is a place among the ports, or AR_NONE. */
static inline int32_t ar_bound_for(int32_t port)
{
    return AR_AT_SEA - 1 - port;
}

/* The reverse. It is negative for any other cell. */
static inline int32_t ar_port_awaited(int32_t cell)
{
    return cell >= AR_LAST_BOUND ? AR_AT_SEA - 1 - cell : AR_NONE;
}

static inline int32_t ar_open_sea(int32_t zone)
{
    return AR_LAST_BOUND - zone;
}

static inline bool ar_is_open_sea(int32_t cell)
{
    return cell < AR_LAST_BOUND;
}

/* Whether a cell is one in which reinforcements wait. */
static inline bool ar_is_reinforcement(int32_t cell)
{
    return !ar_is_on_map(cell) && !ar_is_open_sea(cell);
}

/* The reverse of ar_open_sea. It is 0 for any other cell. */
static inline int32_t ar_zone_at(int32_t cell)
{
    return wgi_max(0, AR_LAST_BOUND - cell);
}

/* AR-7: SP split and merge freely. AR-11: a hex holds any number of either side. */
typedef struct ar_group {
    int16_t cell, count;
    uint8_t side, posture, kind;
    uint8_t which; /* militia's home area (AR-9), or the leader */
    uint8_t spent; /* MP */
    uint8_t marks;
} ar_group;

enum {
    AR_NO_BATTLE,
    AR_BATTLE,
    AR_ASSAULT,
    AR_COUNTERATTACK,
    AR_BATTLE_KINDS
};

/* All zero between battles. */
typedef struct ar_battle {
    int16_t kind, cell, attacker;
    int16_t supplied, round;
    int16_t cards[2]; /* see ar_card_of */
    int16_t british_lost;
} ar_battle;

#define AR_MOST_BONUS 1000

/* Numbers of 16 bits only, so that they can be hashed as an array. */
typedef struct ar_facts {
    int16_t turn; /* from 0 */
    int16_t lift_used, fleet;
    int16_t french_entered, successes;
    int16_t losses[2]; /* SP, in sight of both sides */
    int16_t british_counts[WG_AR_MAX_AREAS];
    int16_t statuses[WG_AR_MAX_AREAS][2]; /* see ar_status_of */
    ar_battle battle;
} ar_facts;

/* A summary of a set of hexes has a bit for each word of the set that may have any. */
#define AR_SUMMARY_WORDS (AR_MAX_PLACES / 64 / 64)

/* In a state the groups are followed by the sets of hexes, and then by the sightings. */
typedef struct ar_position {
    ar_facts facts;
    uint64_t used_words;                     /* see ar_add_to_set */
    uint64_t shared_words[AR_SUMMARY_WORDS]; /* a summary of the hexes that both sides hold */
    uint64_t stale_words[AR_SUMMARY_WORDS];  /* and of AR_STALE_SET */
    uint32_t fallen;                         /* leaders */
    int32_t bonus; /* strategic towns that variants have given the British, less the American's */
    int32_t group_count;
    int32_t decoy_count;           /* follows from the groups */
    int16_t band_starts[AR_BANDS]; /* the number of groups before each band */
    bool is_winter;                /* follows from the turn */
    bool are_towns_noted;          /* see hooks/towns.c */
    wgi_step listed_for;           /* see hex_cache.c */
    ar_group groups[];             /* then one that is AR_PAST_THE_END */
} ar_position;

/* Sets of hexes. The first two are each side's forts. */
enum {
    AR_COMMERCE_SET = 2,
    AR_FOUGHT_SET,
    AR_SETS,

    /* The rest only save work, and are neither saved nor hashed. */
    AR_HELD_SET = AR_SETS,           /* for each side, where it has any unit */
    AR_LISTED_SET = AR_HELD_SET + 2, /* see hex_cache.c */
    AR_STALE_SET,
    AR_FACED_SET,
    AR_BRITISH_TOWNS_SET, /* see hooks/towns.c */
    AR_ALL_SETS
};

_Static_assert((int)AR_ALL_SETS < AR_MAX_SETS, "each set has an offset, and so have the sightings");

static inline ar_position *ar_position_of(const wg_state *state)
{
    return (ar_position *)(void *)state->game;
}

static inline ar_facts *ar_facts_of(const wg_state *state)
{
    return &ar_position_of(state)->facts;
}

static inline ar_battle *ar_battle_of(const wg_state *state)
{
    return &ar_facts_of(state)->battle;
}

static inline uint64_t *ar_set(const wg_state *state, int32_t set)
{
    return (uint64_t *)(void *)((char *)state->game + ar_tables_of(state)->set_at[set]);
}

/*
 * The only way to add to one of the first AR_SETS. They are nearly empty, so `used_words` has a bit
 * for each word, modulo 64, that may have a hex in any of them. It is neither saved nor hashed.
 */
static inline void ar_add_to_set(wg_state *state, int32_t set, int32_t cell)
{
    wgi_cells_add(ar_set(state, set), cell);
    ar_position_of(state)->used_words |= wgi_bit_of((int32_t)wgi_word_of(cell));
}

void wgi_ar_clear_set(wg_state *state, int32_t set);

/* For each hex, the SP that the British last saw in its concealed stack. */
static inline uint8_t *ar_sightings(const wg_state *state)
{
    return (uint8_t *)ar_set(state, AR_ALL_SETS);
}

/* Sightings, cards and statuses are stored plus 1, so that a zeroed state has AR_NONE for each. */
static inline int32_t ar_sighted_sp(const wg_state *state, int32_t cell)
{
    return ar_sightings(state)[cell] - 1;
}

static inline void ar_set_sighted_sp(wg_state *state, int32_t cell, int32_t sp)
{
    ar_sightings(state)[cell] = (uint8_t)(sp < UINT8_MAX ? sp + 1 : 0);
}

static inline int32_t ar_card_of(const wg_state *state, int32_t side)
{
    return ar_battle_of(state)->cards[side] - 1;
}

static inline void ar_set_card(wg_state *state, int32_t side, int32_t card)
{
    ar_battle_of(state)->cards[side] = (int16_t)(card + 1);
}

static inline int32_t ar_status_of(const wg_state *state, int32_t side, int32_t area)
{
    return ar_facts_of(state)->statuses[area][side] - 1;
}

static inline void ar_set_status(wg_state *state, int32_t side, int32_t area, int32_t status)
{
    ar_facts_of(state)->statuses[area][side] = (int16_t)(status + 1);
}

static inline uint64_t *ar_forts(const wg_state *state, int32_t side)
{
    return ar_set(state, side);
}

static inline void ar_add_fort(wg_state *state, int32_t side, int32_t cell)
{
    ar_add_to_set(state, side, cell);
}

static inline bool ar_has_fort(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_cells_has(ar_forts(state, side), cell);
}

/* Whether a side has any unit in a hex of the map. */
static inline bool ar_holds(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_cells_has(ar_set(state, AR_HELD_SET + side), cell);
}

/* Tells the hex cache that the units or the fort in a cell have changed. */
static inline void ar_touch(wg_state *state, int32_t cell)
{
    if (cell < 0)
        return;
    wgi_cells_add(ar_set(state, AR_STALE_SET), cell);
    wgi_cells_add(ar_position_of(state)->stale_words, (int32_t)wgi_word_of(cell));
}

/* The same for every cell. */
static inline void ar_touch_all(wg_state *state)
{
    ar_position_of(state)->listed_for = (wgi_step){0};
}

static inline int32_t ar_date(const wg_state *state)
{
    return ar_tables_of(state)->start + ar_facts_of(state)->turn;
}

/* From 0, for January. */
static inline int32_t ar_month(const wg_state *state)
{
    return ar_date(state) % 12;
}

/* AR-16 */
static inline void ar_set_turn(wg_state *state, int32_t turn)
{
    ar_facts_of(state)->turn = (int16_t)turn;
    ar_position_of(state)->is_winter =
        ar_is_in(ar_tables_of(state)->winter_months, ar_month(state));
}

static inline bool ar_is_winter(const wg_state *state)
{
    return ar_position_of(state)->is_winter;
}

static inline bool ar_is_battle_at(const wg_state *state, int32_t cell)
{
    return ar_battle_of(state)->kind != AR_NO_BATTLE && ar_battle_of(state)->cell == cell;
}

/* AR-8, AR-10: which kinds are regulars, militia or equipment is told by the filters. */
static inline bool ar_kind_passes(int32_t kind, int32_t filter)
{
    return (filter >> kind & 1) == 0;
}

/* AR-6 */
static inline bool ar_may_own(int32_t side, int32_t kind)
{
    if (kind == WG_AR_DEC)
        return side == WG_AR_AMERICAN;
    return kind >= WG_AR_ART || side == (kind >= WG_AR_CA);
}

/* Each bit of a filter excludes one side, kind, posture or mark. */
static inline bool ar_passes(const ar_group *group, int32_t filter)
{
    const int32_t postures = filter >> WG_AR_KINDS & ((1 << AR_POSTURES) - 1);
    const int32_t sides = filter & (WG_AR_BRITISH_ONLY | WG_AR_AMERICAN_ONLY);
    return (sides & WG_AR_AMERICAN_ONLY << group->side) == 0 &&
           ((filter & WG_AR_NOBODY) >> group->kind & 1) == 0 &&
           (postures >> group->posture & 1) == 0 &&
           (filter >> AR_MARKS_SHIFT & group->marks) == 0 &&
           ((filter & AR_THE_FORCE) == 0 || (group->marks & AR_PICKED) != 0);
}

static inline bool ar_has_mark(const ar_group *group, int32_t marks)
{
    return (group->marks & marks) != 0;
}

static inline ar_group ar_one_unit(int32_t side, int32_t kind, int32_t which, int32_t cell,
                                   int32_t posture)
{
    return (ar_group){(int16_t)cell,          1, (uint8_t)side, (uint8_t)posture, (uint8_t)kind,
                      .which = (uint8_t)which};
}

static inline int32_t ar_home_of(const ar_group *group)
{
    return ar_kind_passes(group->kind, WG_AR_MILITIA) ? group->which : AR_NONE;
}

static inline int32_t ar_winter_mp(const ar_area *area, int32_t mp)
{
    return mp - mp * area->winter_slowing / 100;
}

/*
 * AR-18: each unit has its own allowance, which winter may cut. AR-80: so does a landing, unless it
 * stops the unit. A cut is rounded down. AR-E49: the allowance is that of the present owner.
 */
static inline int32_t ar_allowance(const wg_state *state, const ar_group *group)
{
    const ar_tables *tables = ar_tables_of(state);
    int32_t mp = tables->allowances[group->side][group->kind];
    if (ar_is_winter(state) && ar_is_on_map(group->cell))
        mp = ar_winter_mp(&tables->areas[tables->hexes[group->cell].area], mp);
    if (WGI_RARELY(ar_has_mark(group, AR_LANDED)) && tables->constants[AR_LANDING_MP_PERCENT] > 0)
        mp -= mp * (100 - tables->constants[AR_LANDING_MP_PERCENT]) / 100;
    return mp;
}

static inline int32_t ar_mp_left(const wg_state *state, const ar_group *group)
{
    return wgi_max(0, ar_allowance(state, group) - group->spent);
}

/* ---- Groups. A function that adds, takes or tidies invalidates pointers to them. ------------ */

/* The first group that is not in a lower cell. The cell is on the map or at sea. */
static inline ar_group *ar_first(const wg_state *state, int32_t cell)
{
    ar_position *position = ar_position_of(state);
    ar_group *group = position->groups;
    if (cell >= 0)
        group += position->band_starts[cell >> ar_tables_of(state)->band_shift];
    while (group->cell < cell)
        group++;
    return group;
}

#define AR_EACH_GROUP(group, state)                                                                \
    for (ar_group * (group) = ar_position_of(state)->groups; (group)->cell != AR_PAST_THE_END;     \
         (group)++)

#define AR_EACH_IN(group, state, in_cell)                                                          \
    for (ar_group * (group) = ar_first(state, in_cell); (group)->cell == (in_cell); (group)++)

/* Visits the groups that have sailed to a sea zone. */
#define AR_EACH_ABOARD(group, state)                                                               \
    for (ar_group * (group) = ar_position_of(state)->groups; ar_is_open_sea((group)->cell);        \
         (group)++)

/* Visits each hex with a unit that passes a filter. The body may change anything. */
#define AR_EACH_HEX(cell, state, filter)                                                           \
    for (int32_t cell = wgi_ar_next_hex(state, 0, filter); (cell) >= 0;                            \
         (cell) = wgi_ar_next_hex(state, (cell) + 1, filter))

/* The same, for each hex with units of both sides. */
#define AR_EACH_SHARED_HEX(cell, state)                                                            \
    for (int32_t cell = wgi_ar_next_shared(state, 0); (cell) >= 0;                                 \
         (cell) = wgi_ar_next_shared(state, (cell) + 1))

int32_t wgi_ar_next_shared(const wg_state *state, int32_t from);
int32_t wgi_ar_next_hex(const wg_state *state, int32_t from, int32_t filter);
int32_t wgi_ar_count(const wg_state *state, int32_t cell, int32_t filter);
int32_t wgi_ar_count_militia(const wg_state *state, int32_t side, int32_t area);
int32_t wgi_ar_fewest_mp(const wg_state *state, int32_t cell, int32_t filter);

/* The first group in a cell that passes a filter, or NULL. */
static inline ar_group *ar_find(const wg_state *state, int32_t cell, int32_t filter)
{
    AR_EACH_IN (group, state, cell)
        if (ar_passes(group, filter))
            return group;
    return NULL;
}

/* Counts the units at sea too. */
static inline int32_t ar_count_all(const wg_state *state, int32_t filter)
{
    int32_t count = 0;
    AR_EACH_GROUP (group, state)
        count += ar_passes(group, filter) ? group->count : 0;
    return count;
}

/* How many more units there can be. */
static inline int32_t ar_room(const wg_state *state)
{
    return ar_tables_of(state)->capacity - ar_count_all(state, 0);
}

static inline bool ar_any(const wg_state *state, int32_t cell, int32_t filter)
{
    return ar_find(state, cell, filter) != NULL;
}

static inline bool ar_has_sp(const wg_state *state, int32_t side, int32_t cell)
{
    return (cell < 0 || ar_holds(state, side, cell)) &&
           ar_any(state, cell, WG_AR_OF(side) | WG_AR_SP);
}

/* The first takes units out of a group and returns them; the second puts such units back. */
ar_group wgi_ar_take(wg_state *state, ar_group *group, int32_t count);
void wgi_ar_add(wg_state *state, ar_group group);

/* Marks so many of a group as picked. It is not picked already. */
void wgi_ar_pick(wg_state *state, ar_group *group, int32_t count);

/* Puts the units that pass a filter in the field of `to`, and sets and clears marks. */
void wgi_ar_move(wg_state *state, int32_t from, int32_t filter, int32_t to, int32_t set,
                 int32_t clear);

/* Adds new units. False if some were left out for want of room. */
bool wgi_ar_create(wg_state *state, ar_group group);
bool wgi_ar_create_lots(wg_state *state, const ar_lots *lots, ar_group like);

/*
 * Restores the order of a hex, or of all, after groups were changed in place or emptied. Only the
 * first allows for a group that has changed sides.
 */
void wgi_ar_tidy(wg_state *state, int32_t cell);
void wgi_ar_tidy_all(wg_state *state);

void wgi_ar_mark(wg_state *state, int32_t cell, int32_t filter, int32_t set, int32_t clear);
void wgi_ar_repost(wg_state *state, int32_t cell, int32_t filter, int32_t posture);

/* Whether the bands, the held and shared hexes, and the count of decoys agree with the groups. */
bool wgi_ar_is_indexed(const wg_state *state);

extern const char *const wgi_ar_posture_names[AR_POSTURES];
extern const char *const wgi_ar_mark_names[AR_MARKS];
extern const char *const wgi_ar_battle_names[AR_BATTLE_KINDS];

#endif
