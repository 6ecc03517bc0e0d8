/*
 * Who is likely to win a generated battle. The weights are a logistic regression on games between
 * greedy bots. No game is played here, so a seed's scenario stays the same when a bot improves.
 */
#include "games/battle-cry/generator/generator.h"

/* What is counted for each army, after its units of each kind. */
enum {
    FIRST = BC_TROOPS,
    CARDS,
    FLAGS_NEEDED,
    OBJECTIVES,
    HEXES_TO_OBJECTIVES,
    LED_ON_FOOT,
    LED_MOUNTED,
    IN_CENTRE,
    SPREAD,
    ON_HOME_ROW,
    BESIDE_HOME_ROW,
    BLOCKED_RETREATS,
    DUG_IN,
    COVER_NEAR_ENEMY,
    GUNS_COVER,
    GUNS_MASKED,
    GUNS_DISTANCE,
    OTHERS_DISTANCE,
    WOODS_AHEAD,
    COVER_AHEAD,
    BARRIERS_AHEAD,
    SUNKEN_ROAD,
    OPENING_DICE,
    ANSWERING_DICE,
    FACTS
};

static const int32_t weights[FACTS] = {
    [BC_GUNS] = -80,
    [BC_FOOT] = 91,
    [BC_CADETS] = 3,
    [BC_HORSE_GUNS] = -79,
    [BC_HORSE] = 52,
    [FIRST] = 41,
    [CARDS] = 169,
    [FLAGS_NEEDED] = -514,
    [OBJECTIVES] = 140,
    [HEXES_TO_OBJECTIVES] = -23,
    [LED_ON_FOOT] = 152,
    [LED_MOUNTED] = 69,
    [IN_CENTRE] = 59,
    [SPREAD] = 43,
    [ON_HOME_ROW] = -68,
    [BESIDE_HOME_ROW] = -20,
    [BLOCKED_RETREATS] = -21,
    [DUG_IN] = 46,
    [COVER_NEAR_ENEMY] = 6,
    [GUNS_COVER] = 72,
    [GUNS_MASKED] = -21,
    [GUNS_DISTANCE] = 18,
    [OTHERS_DISTANCE] = -3,
    [WOODS_AHEAD] = -21,
    [COVER_AHEAD] = 17,
    [BARRIERS_AHEAD] = -9,
    [SUNKEN_ROAD] = 23,
    [OPENING_DICE] = 25,
    [ANSWERING_DICE] = 14,
};

/* BC-3. */
static int32_t distance(int32_t from, int32_t to)
{
    const int32_t dx = abs(wgi_sketch_x(from) - wgi_sketch_x(to));
    const int32_t dy = abs(wgi_sketch_y(from) - wgi_sketch_y(to));
    return dy + wgi_max(0, (dx - dy) / 2);
}

static int32_t distance_to_army(const bc_draft_army *army, int32_t cell)
{
    int32_t least = BC_DRAFT_WIDTH;
    for (int32_t at = 0; at < army->unit_count; at++)
        least = wgi_min(least, distance(cell, army->units[at].cell));
    return least;
}

static int32_t cover_of(const bc_draft *draft, const bc_draft_unit *unit)
{
    return unit->has_fieldworks ? 2 : bc_draft_cover(draft, unit->cell);
}

static bool is_gun(const bc_draft_unit *unit)
{
    return unit->troops == BC_GUNS || unit->troops == BC_HORSE_GUNS;
}

/* The most dice that a unit could roll from where it stands, if nothing were in the way. */
static int32_t best_shot(const bc_draft *draft, const bc_draft_army *enemy,
                         const bc_draft_unit *unit)
{
    static const int32_t reach[BC_TROOPS] = {
        [BC_GUNS] = 6, [BC_FOOT] = 5, [BC_CADETS] = 4, [BC_HORSE_GUNS] = 5};
    int32_t best = 0;
    for (const bc_draft_unit *target = enemy->units; target < enemy->units + enemy->unit_count;
         target++)
        best = wgi_max(best, reach[unit->troops] - distance(unit->cell, target->cell) -
                                 cover_of(draft, target));
    return best;
}

static void survey_surroundings(const bc_draft *draft, int32_t edge, const bc_draft_unit *unit,
                                int32_t *facts)
{
    const wgi_sketch *map = &draft->map;
    const bc_draft_army *army = &draft->armies[edge];
    const int32_t forward = bc_row_forward(edge);
    const int32_t depth = bc_depth_of(edge, unit->cell);
    for (int32_t aside = -1; aside <= 1; aside += 2) {
        const int32_t ahead = unit->cell + forward + aside;
        const int32_t behind = unit->cell - forward + aside;
        facts[WOODS_AHEAD] += map->ground[ahead] == BC_WOODS;
        facts[COVER_AHEAD] += wgi_sketch_is(map, ahead, "ofhes");
        facts[GUNS_MASKED] +=
            is_gun(unit) && (wgi_sketch_is(map, ahead, "wofhbx") || bc_holds(army, ahead));
        facts[BLOCKED_RETREATS] +=
            depth > 0 && (map->ground[behind] == '\0' || bc_holds(army, behind) ||
                          wgi_sketch_is(map, behind, bc_barriers(draft)));
    }
    for (int32_t rows = 1; rows <= 3 && depth + rows <= BC_DRAFT_ROWS / 2; rows++)
        for (int32_t aside = -rows; aside <= rows; aside += 2)
            facts[BARRIERS_AHEAD] += wgi_sketch_is(map, unit->cell + rows * forward + aside, "~x");
}

static void survey_unit(const bc_draft *draft, int32_t edge, const bc_draft_unit *unit,
                        int32_t *facts)
{
    const bc_draft_army *enemy = &draft->armies[1 - edge];
    const int32_t depth = bc_depth_of(edge, unit->cell);
    const int32_t gap = distance_to_army(enemy, unit->cell);
    facts[unit->troops]++;
    facts[unit->troops == BC_HORSE ? LED_MOUNTED : LED_ON_FOOT] += unit->has_general;
    facts[ON_HOME_ROW] += depth == 0;
    facts[BESIDE_HOME_ROW] += depth == 1;
    facts[DUG_IN] += unit->has_fieldworks;
    facts[COVER_NEAR_ENEMY] += cover_of(draft, unit) * wgi_max(6 - gap, 0);
    facts[GUNS_COVER] += is_gun(unit) * cover_of(draft, unit);
    facts[is_gun(unit) ? GUNS_DISTANCE : OTHERS_DISTANCE] += gap;
    facts[edge == draft->first ? OPENING_DICE : ANSWERING_DICE] += best_shot(draft, enemy, unit);
    survey_surroundings(draft, edge, unit, facts);
}

static void survey_army(const bc_draft *draft, int32_t edge, int32_t *facts)
{
    const bc_draft_army *army = &draft->armies[edge];
    int32_t west = 0;
    int32_t east = 0;
    for (const bc_draft_unit *unit = army->units; unit < army->units + army->unit_count; unit++) {
        const int32_t x = wgi_sketch_x(unit->cell); /* BC-5 */
        west += x <= 7;
        east += x >= 17;
        facts[IN_CENTRE] += x >= 7 && x <= 17;
        survey_unit(draft, edge, unit, facts);
    }
    facts[SPREAD] = wgi_min(west, 4) + wgi_min(facts[IN_CENTRE], 4) + wgi_min(east, 4);
    facts[FIRST] = edge == draft->first;
    facts[CARDS] = army->hand;
    facts[FLAGS_NEEDED] = army->flags;
    facts[OBJECTIVES] = army->objective_count;
    for (int32_t at = 0; at < army->objective_count; at++)
        facts[HEXES_TO_OBJECTIVES] += distance_to_army(army, army->objectives[at]);
    WGI_EACH_SKETCHED (cell, &draft->map)
        facts[SUNKEN_ROAD] +=
            draft->map.ground[cell] == BC_SUNKEN_ROAD && bc_depth_of(edge, cell) == 3;
}

int32_t wgi_bc_draft_advantage(const bc_draft *draft)
{
    int32_t facts[2][FACTS] = {{0}};
    survey_army(draft, draft->first, facts[0]);
    survey_army(draft, 1 - draft->first, facts[1]);
    int32_t advantage = 0;
    for (int32_t fact = 0; fact < FACTS; fact++)
        advantage += weights[fact] * (facts[0][fact] - facts[1][fact]);
    return advantage;
}
