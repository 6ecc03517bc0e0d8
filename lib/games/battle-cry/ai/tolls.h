/* What some dice can be expected to do to a piece, by the base rules. */
#ifndef WGI_BC_TOLLS_H
#define WGI_BC_TOLLS_H

#include "games/battle-cry/position.h"

#define BC_SURE 1024 /* a chance of 1, and a whole figure */
#define BC_DIE 8     /* dice are counted in eighths, since some are only likely to be rolled */
#define BC_MOST_DICE 15
#define BC_MOST_FIGURES 7 /* a larger unit is taken to have this many */

/* What lies behind a piece. After two free steps it is taken to be safe. */
typedef enum bc_way_back {
    BC_AT_EDGE,
    BC_NEAR_EDGE,
    BC_BLOCKED,
    BC_NEARLY_BLOCKED,
    BC_OPEN,
    BC_WAYS_BACK
} bc_way_back;

typedef struct bc_toll {
    int16_t loss; /* of figures, on average */
    int16_t kill; /* the chance of losing all */
} bc_toll;

/* What the learned bots work out once for a scenario. */
typedef struct bc_almanac {
    bc_toll tolls[BC_ARMS][BC_MOST_FIGURES + 1][BC_WAYS_BACK][BC_MOST_DICE + 1];
    uint64_t barred[WG_BC_MAX_WORDS];   /* the hexes that cost a unit its battle as it enters */
    uint64_t hampered[WG_BC_MAX_WORDS]; /* and those that cost it a die, as much as a step gains */
} bc_almanac;

wg_status wgi_bc_write_almanac(wg_rules *rules, wg_error *err);

/* From a list of tolls by whole dice. */
static inline bc_toll bc_toll_of(const bc_toll *tolls, int32_t dice)
{
    const uint32_t bounded = (uint32_t)wgi_max(0, wgi_min(dice, BC_MOST_DICE * BC_DIE - 1));
    const bc_toll *below = &tolls[bounded / BC_DIE];
    const uint32_t part = bounded % BC_DIE;
    return (bc_toll){
        (int16_t)(((uint32_t)below[0].loss * (BC_DIE - part) + (uint32_t)below[1].loss * part) /
                  BC_DIE),
        (int16_t)(((uint32_t)below[0].kill * (BC_DIE - part) + (uint32_t)below[1].kill * part) /
                  BC_DIE)};
}

#endif
