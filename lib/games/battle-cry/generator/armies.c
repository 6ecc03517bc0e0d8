/* The armies of a generated battle: what they have, where they stand, and what they need to win. */
#include "games/battle-cry/generator/generator.h"

static void recruit(bc_draft *draft, int32_t edge, int32_t *counts)
{
    wgi_sketch *map = &draft->map;
    if (draft->is_cavalry) {
        counts[BC_HORSE] = wgi_sketch_roll(map, 4, 6);
        counts[BC_FOOT] = wgi_sketch_roll(map, 2, 5);
        counts[BC_HORSE_GUNS] = wgi_sketch_roll(map, 1, 2);
        return;
    }
    const int32_t fewest = draft->is_assault && edge == draft->first ? 7 : 6;
    counts[BC_CADETS] = wgi_sketch_chance(map, 6);
    counts[BC_FOOT] = wgi_sketch_roll(map, fewest, 10) - counts[BC_CADETS];
    counts[BC_HORSE] = wgi_sketch_roll(map, 1, 6) / 2;
    counts[BC_HORSE_GUNS] = wgi_sketch_chance(map, 15);
    counts[BC_GUNS] = wgi_sketch_roll(map, 3, 7) / 2 - counts[BC_HORSE_GUNS];
}

/* Whether both hexes of a retreat are water or rocks. */
static bool is_cornered(const wgi_sketch *map, int32_t edge, int32_t cell)
{
    const int32_t behind = cell - bc_row_forward(edge);
    return wgi_sketch_is(map, behind - 1, "~x") && wgi_sketch_is(map, behind + 1, "~x");
}

/* How well a hex suits a unit whose place in the line is at `x`, with the front at `front`. */
static int32_t suitability(const bc_draft *draft, int32_t edge, bc_troops troops, int32_t x,
                           int32_t front, int32_t cell)
{
    const wgi_sketch *map = &draft->map;
    const int32_t depth = bc_depth_of(edge, cell);
    if (depth > front || wgi_sketch_is(map, cell, "~=x") || is_cornered(map, edge, cell) ||
        bc_holds(&draft->armies[edge], cell))
        return 0;

    const bool is_mounted = troops == BC_HORSE || troops == BC_HORSE_GUNS;
    int32_t halvings = abs(wgi_sketch_x(cell) - x) + (depth == 0 ? 4 : 0);
    halvings += is_mounted ? 2 * wgi_sketch_is(map, cell, "wb") : front - depth;
    if (troops == BC_GUNS)
        halvings += map->ground[cell] == BC_HILL ? -4 : 2 * wgi_sketch_is(map, cell, "wb");
    else if (!is_mounted && bc_defends(draft, edge))
        halvings -= bc_draft_cover(draft, cell) > 0 ? 3 : 0;
    return 1 << wgi_max(16 - halvings, 0);
}

/* Each arm is spread evenly along the line, but a few horsemen go to its ends. */
static int32_t place_in_line(wgi_sketch *map, bc_troops troops, int32_t rank, int32_t count,
                             int32_t west, int32_t east)
{
    if (troops == BC_HORSE && count <= 3)
        return wgi_sketch_chance(map, 50) ? west : east;
    return wgi_sketch_roll(map, west + (east - west) * rank / count,
                           west + (east - west) * (rank + 1) / count);
}

static void deploy(bc_draft *draft, int32_t edge, const int32_t *counts, int32_t front)
{
    wgi_sketch *map = &draft->map;
    bc_draft_army *army = &draft->armies[edge];
    const int32_t west = wgi_sketch_roll(map, 1, 5);
    const int32_t east = BC_DRAFT_WIDTH - 1 - wgi_sketch_roll(map, 1, 5);
    for (bc_troops troops = 0; troops < BC_TROOPS; troops++) {
        for (int32_t rank = 0; rank < counts[troops]; rank++) {
            const int32_t x = place_in_line(map, troops, rank, counts[troops], west, east);
            wgi_pick site = {0};
            WGI_EACH_SKETCHED (cell, map)
                wgi_sketch_offer(map, &site, cell,
                                 suitability(draft, edge, troops, x, front, cell));
            if (site.choice != 0)
                army->units[army->unit_count++] =
                    (bc_draft_unit){troops, site.choice, false, false};
        }
    }
}

static void attach_generals(bc_draft *draft, bc_draft_army *army)
{
    static const int32_t weights[BC_TROOPS] = {[BC_FOOT] = 4, [BC_HORSE] = 2};
    for (int32_t count = wgi_sketch_roll(&draft->map, 3, 7) / 2; count > 0; count--) {
        wgi_pick unit = {0};
        for (int32_t at = 0; at < army->unit_count; at++)
            if (!army->units[at].has_general)
                wgi_sketch_offer(&draft->map, &unit, at, weights[army->units[at].troops]);
        army->units[unit.choice].has_general = true;
    }
}

static void dig_in(bc_draft *draft, int32_t edge)
{
    bc_draft_army *army = &draft->armies[edge];
    for (int32_t count = wgi_sketch_roll(&draft->map, -3, 4); count > 0; count--) {
        wgi_pick unit = {0};
        for (int32_t at = 0; at < army->unit_count; at++) {
            const bc_draft_unit *each = &army->units[at];
            if (each->troops <= BC_CADETS && !each->has_fieldworks &&
                wgi_sketch_is(&draft->map, each->cell, ".hw"))
                wgi_sketch_offer(&draft->map, &unit, at, bc_depth_of(edge, each->cell));
        }
        army->units[unit.choice].has_fieldworks |= unit.total > 0;
    }
}

/* Landmarks in the enemy's half of the field, with room between them. */
static void set_objectives(bc_draft *draft, int32_t edge, int32_t count)
{
    wgi_sketch *map = &draft->map;
    bc_draft_army *army = &draft->armies[edge];
    for (; count > 0; count--) {
        wgi_pick site = {0};
        WGI_EACH_SKETCHED (cell, map) {
            bool fits = bc_depth_of(edge, cell) > 4 && bc_depth_of(edge, cell) < 8 &&
                        wgi_sketch_is(map, cell, "hbs=");
            for (int32_t at = 0; at < army->objective_count; at++)
                fits &= abs(wgi_sketch_x(cell) - wgi_sketch_x(army->objectives[at])) > 3;
            wgi_sketch_offer(map, &site, cell, fits);
        }
        if (site.choice != 0)
            army->objectives[army->objective_count++] = site.choice;
    }
}

void wgi_bc_draft_armies(bc_draft *draft)
{
    static const int32_t hands[] = {4, 4, 4, 5, 5, 5, 6};
    static const int32_t objectives[] = {0, 0, 1, 1, 1, 2, 3};
    wgi_sketch *map = &draft->map;
    const int32_t flags = wgi_sketch_roll(map, 11, 14) / 2;
    for (int32_t edge = BC_NORTH; edge <= BC_SOUTH; edge++) {
        bc_draft_army *army = &draft->armies[edge];
        *army = (bc_draft_army){.hand = hands[wgi_sketch_roll(map, 0, WGI_COUNT(hands) - 1)]};
        int32_t counts[BC_TROOPS] = {0};
        recruit(draft, edge, counts);
        const bool is_forward = bc_defends(draft, edge) || wgi_sketch_chance(map, 25);
        deploy(draft, edge, counts, is_forward ? 3 : 2);
        attach_generals(draft, army);
        army->flags = flags;
        if (bc_defends(draft, edge))
            dig_in(draft, edge);
        else if (draft->is_assault)
            set_objectives(draft, edge,
                           objectives[wgi_sketch_roll(map, 0, WGI_COUNT(objectives) - 1)]);
        else
            set_objectives(draft, edge, wgi_sketch_chance(map, 30));
    }
    if (wgi_sketch_chance(map, 25))
        draft->armies[wgi_sketch_roll(map, BC_NORTH, BC_SOUTH)].flags += flags < 7 ? 1 : -1;

    /* No side has to destroy nearly all of the other. */
    for (int32_t edge = BC_NORTH; edge <= BC_SOUTH; edge++)
        draft->armies[edge].flags =
            wgi_min(draft->armies[edge].flags, draft->armies[1 - edge].unit_count - 2);
}
