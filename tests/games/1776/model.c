/* The index of groups and the hexes that each phase offers, against plain searches of every group.
 */
#include "core/state/fields.h"
#include "games/1776/rules/rules.h"
#include "games/1776/trial.h"

/* ---- The model ------------------------------------------------------------------------------ */

static bool passes(const ar_group *group, int filter)
{
    int traits = 1 << group->kind | 1 << (WG_AR_KINDS + group->posture) | WG_AR_OF(!group->side) |
                 group->marks << AR_MARKS_SHIFT | (group->marks & AR_PICKED ? 0 : AR_THE_FORCE);
    return (traits & filter) == 0;
}

static int count(const wg_state *state, int side, int cell, int filter)
{
    int units = 0;
    AR_EACH_GROUP (group, state)
        if (group->cell == cell && group->side == side && passes(group, filter))
            units += group->count;
    return units;
}

static bool has_sp(const wg_state *state, int side, int cell)
{
    return count(state, side, cell, WG_AR_SP) > 0;
}

static bool is_on(const wg_state *state, const char *variant)
{
    return wgi_find_variant(state->rules, variant)->values != 0;
}

static int decoys_placed(const wg_state *state)
{
    int decoys = 0;
    AR_EACH_GROUP (group, state)
        decoys += group->kind == WG_AR_DEC ? group->count : 0;
    return decoys;
}

/* AR-E35: entrenched SP let equipment pass, if it is known that there are no others. */
static bool may_pass(const wg_state *state, int side, int cell, bool is_concealed)
{
    int entrenched = count(state, !side, cell, WG_AR_ENTRENCHED);
    return count(state, !side, cell, WG_AR_SP) == entrenched &&
           (!is_concealed || (entrenched > 0 && ar_tables_of(state)->entrenchments_hold_all)) &&
           is_on(state, "entrenched-no-block");
}

/* AR-25, AR-76 */
static bool needs_escort(const wg_state *state, int side, int cell)
{
    bool is_concealed = ar_has_secrets(state, !side) && count(state, !side, cell, WG_AR_OUTSIDE);
    return !has_sp(state, side, cell) && (is_concealed || has_sp(state, !side, cell)) &&
           !may_pass(state, side, cell, is_concealed);
}

/* AR-E1, AR-E40 */
static bool is_kept_in(const wg_state *state, const ar_group *group, int way)
{
    int area = ar_hex_of(state, ar_neighbour(state, group->cell, way))->area;
    if (passes(group, WG_AR_MILITIA) && area != group->which && is_on(state, "militia-stay-home"))
        return true;
    const wgi_field *screen =
        wgi_find_field(state->rules, group->side ? "british-screen" : "american-screen");
    return screen != NULL && wgi_field_get(state, screen, group->cell) == way;
}

/* AR-19, AR-22, AR-62, AR-68 */
static bool can_step(const wg_state *state, const ar_group *group)
{
    const ar_hex *hex = ar_hex_of(state, group->cell);
    if (group->kind == WG_AR_MAG || (group->marks & (AR_STOPPED | AR_DUG_IN | AR_WAITING)))
        return false;
    for (int way = 0; way < WG_AR_DIRECTIONS; way++) {
        int to = ar_neighbour(state, group->cell, way);
        if (hex->costs[way] > ar_mp_left(state, group) || !ar_hex_of(state, to)->in_play ||
            is_kept_in(state, group, way))
            continue;
        if (passes(group, WG_AR_SP) || group->kind == WG_AR_DEC ||
            !needs_escort(state, group->side, to))
            return true;
    }
    return false;
}

/* AR-26 */
static bool can_change_posture(const wg_state *state, const ar_group *group)
{
    if (group->posture != AR_FIELD)
        return !(group->marks & (AR_LEFT | AR_DUG_IN));
    if ((group->marks & AR_ENTERED) || group->kind == WG_AR_IN || group->kind == WG_AR_DEC)
        return false;
    return ar_has_fort(state, group->side, group->cell) ||
           (passes(group, WG_AR_SP) && count(state, group->side, group->cell, WG_AR_ENTRENCHED));
}

/* AR-57, AR-58 */
static bool has_source(const wg_state *state, int side, int cell)
{
    for (int way = 0; way < WG_AR_DIRECTIONS; way++) {
        int next = ar_neighbour(state, cell, way);
        if (ar_hex_of(state, cell)->costs[way] != AR_IMPASSABLE &&
            count(state, side, next, WG_AR_ONLY(WG_AR_MAG)) && !has_sp(state, !side, next))
            return true;
    }
    return count(state, side, cell, AR_SUPPLIES) > 0;
}

/* AR-27 to AR-30, in halves of an SP. */
static bool can_overrun(const wg_state *state, int side, int cell)
{
    if (!has_sp(state, !side, cell) || count(state, !side, cell, WG_AR_ENTRENCHED))
        return false;
    int attack = count(state, side, cell, WG_AR_SP | WG_AR_IN_FIELD | WG_AR_NOT_STOPPED) *
                 (has_source(state, side, cell) ? 2 : 1);
    int defence = 0;
    for (int kind = 0; kind < WG_AR_ART; kind++) {
        bool is_whole =
            has_source(state, !side, cell) || ar_tables_of(state)->defends_unsupplied[kind];
        defence += count(state, !side, cell, WG_AR_ONLY(kind) | WG_AR_OUTSIDE) * (is_whole ? 2 : 1);
    }
    return defence > 0 && attack >= defence * ar_constant(state, AR_OVERRUN_RATIO);
}

/* AR-62, AR-64, AR-68, AR-75 */
static bool can_build(const wg_state *state, int side, int cell)
{
    const ar_tables *tables = ar_tables_of(state);
    if (tables->terrains[ar_hex_of(state, cell)->terrain].may_entrench &&
        count(state, side, cell, WG_AR_SP | WG_AR_IN_FIELD | 1 << WG_AR_IN))
        return true;
    if (!has_sp(state, side, cell) || has_sp(state, !side, cell))
        return false;
    int supplies = count(state, side, cell, WG_AR_ONLY(WG_AR_SUP));
    return supplies >= ar_constant(state, AR_MAGAZINE_COST) ||
           (ar_has_secrets(state, side) && decoys_placed(state) < tables->decoys) ||
           (supplies > 0 && count(state, side, cell, WG_AR_REGULARS) &&
            count(state, side, cell, WG_AR_ONLY(WG_AR_ART)));
}

static bool opens_its_hex(const wg_state *state, int phase, const ar_group *group)
{
    if (phase == AR_STEP_BUILD)
        return can_build(state, group->side, group->cell);
    if (phase == AR_STEP_MARCH) /* AR-31 */
        return passes(group, WG_AR_SP | WG_AR_IN_FIELD) &&
               !(group->marks & (AR_STOPPED | AR_WAITING));
    return can_step(state, group) || can_change_posture(state, group) ||
           can_overrun(state, group->side, group->cell);
}

/* ---- The comparison ------------------------------------------------------------------------- */

static void check_offers(const wg_state *state, const wgi_step *phase)
{
    bool expected[AR_MAX_PLACES] = {false};
    AR_EACH_GROUP (group, state)
        if (group->cell >= 0 && group->side == phase->player && !expected[group->cell])
            expected[group->cell] = opens_its_hex(state, phase->kind, group);
    for (int cell = 0; cell < state->rules->grid.count; cell++) {
        if (phase->kind == AR_STEP_BUILD && ar_has_fort(state, phase->player, cell)) /* AR-67 */
            expected[cell] |= !has_sp(state, !phase->player, cell);
        REQUIRE(wgi_is_offered(state, ar_tables_of(state)->first_hex + cell) == expected[cell],
                "in the %s phase, %s should%s be offered", wgi_top_entry(state)->kind.name,
                wg_rules_cell_label(state->rules, cell), expected[cell] ? "" : " not");
    }
}

static void check_index(const wg_state *state)
{
    const ar_group *group = ar_position_of(state)->groups;
    int shared = wgi_ar_next_shared(state, 0);
    for (int cell = 0; cell < state->rules->grid.count; cell++) {
        while (group->cell < cell)
            group++;
        REQUIRE(ar_first(state, cell) == group, "the groups of cell %d are elsewhere", cell);
        bool holds[2] = {false, false};
        for (; group->cell == cell; group++)
            holds[group->side] = true;
        REQUIRE(ar_holds(state, 0, cell) == holds[0] && ar_holds(state, 1, cell) == holds[1],
                "cell %d has other holders", cell);
        REQUIRE((cell == shared) == (holds[0] && holds[1]), "cell %d is wrongly shared, or not",
                cell);
        shared = cell == shared ? wgi_ar_next_shared(state, cell + 1) : shared;
    }
}

/* Plays at random, resampling now and then, and gives the number of lists that were compared. */
static long compare_in_play(const wg_rules *rules, long decisions)
{
    wg_error err;
    wg_rng rng;
    wg_rng_seed(&rng, 1776);
    wg_state *state = new_state(rules, 1, 0);
    long lists = 0;
    for (long decision = 0; decision < decisions; decision++) {
        if (play_randomly(state, &rng, 1) == 0)
            REQUIRE_OK(wg_state_reset(state, wg_rng_next(&rng), &err));
        if (decision % 500 == 0)
            REQUIRE_OK(wg_state_resample(state, WG_AR_BRITISH, wg_rng_next(&rng), &err));
        const int kind = state->depth > 0 ? wgi_top(state)->kind : AR_NONE;
        if (kind == AR_STEP_BUILD || kind == AR_STEP_MOVE || kind == AR_STEP_MARCH) {
            set_context("%s, decision %ld", wg_rules_spec(rules), decision);
            check_index(state);
            check_offers(state, wgi_top(state));
            lists++;
        }
    }
    wg_state_free(state);
    return lists;
}

#define HOUSE_RULES "+militia-stay-home+screening+entrenched-no-block"

static const char *const specs[] = {"1776:campaign+leaders", ("1776:campaign" HOUSE_RULES),
                                    "1776:greene", "1776:canada+inverted-counters=off"};

TEST_EACH(each_phase_offers_the_hexes_that_the_model_does, COUNT_OF(specs))
{
    wg_rules *rules = rules_from_spec(specs[_i]);
    ck_assert_int_gt(compare_in_play(rules, scaled(20000)), scaled(2000));
    wg_rules_free(rules);
}

/* The sides meet far more often there than on the real map. */
TEST(so_it_does_on_a_crowded_board)
{
    char *text = read_file("tests/games/1776/pins.txt");
    wg_rules *rules = rules_from_text(text);
    ck_assert_int_gt(compare_in_play(rules, scaled(100000)), scaled(10000));
    wg_rules_free(rules);
    free(text);
}

TEST(and_there_under_the_house_rules_that_limit_moves)
{
    char *text = read_file("tests/games/1776/pins.txt");
    append(&text, "include corrections\n");
    wg_rules *rules;
    wg_error err;
    REQUIRE_OK(try_rules("1776" HOUSE_RULES, text, NULL, &rules, &err));
    ck_assert_int_gt(compare_in_play(rules, scaled(50000)), scaled(4000));
    wg_rules_free(rules);
    free(text);
}

/* AR-19 */
TEST(steps_are_too_dear_exactly_if_they_cost_more)
{
    char *text = read_file("tests/games/1776/pins.txt");
    append(&text, "terrain swamp letter s cost %d\n", AR_FEW_MP + 2);
    wg_rules *rules = rules_from_text(text);
    const ar_hex *hexes = ((const ar_tables *)rules->tables)->hexes;
    for (const ar_hex *hex = hexes; hex < hexes + rules->grid.count; hex++)
        for (int mp = 0; mp < 2 * AR_FEW_MP; mp++)
            WGI_EACH_BIT (way, hex->passable)
                REQUIRE(ar_is_in(ar_steps_dearer_than(hex, mp), way) == (hex->costs[way] > mp),
                        "a step of %d MP is misjudged with %d", hex->costs[way], mp);
    wg_rules_free(rules);
    free(text);
}

enum {
    BAND,
    HELD,
    SHARED,
    DECOYS,
    LISTED,
    INDEXES
};

TEST_EACH(the_check_finds_an_index_that_is_out_of_date, INDEXES)
{
    ar_trial trial = ar_set_up("unit british 1,1 1 br\nunit american 1,1 1 ca");
    ar_position *position = ar_position_of(trial.state);
    const int cell = position->groups[0].cell;
    wg_error err;
    REQUIRE_OK(wg_state_check(trial.state, &err));
    if (_i == BAND)
        position->band_starts[AR_BANDS - 1]--;
    else if (_i == HELD)
        wgi_cells_add(ar_set(trial.state, AR_HELD_SET + WG_AR_AMERICAN), cell + 1);
    else if (_i == SHARED)
        position->shared_words[0] = 0;
    else if (_i == DECOYS)
        position->decoy_count++;
    else
        wgi_cells_remove(ar_set(trial.state, AR_LISTED_SET), cell);
    ck_assert_int_eq(wg_state_check(trial.state, &err), WG_ERROR_ILLEGAL);
    ck_assert_ptr_nonnull(strstr(err.message, "out of date"));
    ar_clear_away(&trial);
}
