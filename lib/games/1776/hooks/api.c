/* What a variant can ask and do. A guard that returns false has failed the call in progress. */
#include "games/1776/rules/rules.h"
#include "kit/guards.h"

static bool is_in_play(const wg_context *context)
{
    return wgi_is_in_game(context, &wgi_1776, "1776");
}

static bool is_hex(const wg_context *context, int32_t cell)
{
    return is_in_play(context) && wgi_is_cell(context, cell);
}

static bool is_player(const wg_context *context, int32_t player)
{
    return is_in_play(context) && wgi_is_index(context, "player", player, 2);
}

/* False while the rules are being prepared: there is a board, but no list of units yet. */
static bool has_units(const wg_context *context)
{
    const ar_position *position = ar_position_of(context->state);
    return position->groups[position->group_count].cell == AR_PAST_THE_END;
}

static wg_state *changeable(const wg_context *context)
{
    if (!ar_is_mid_change(context))
        return has_units(context) ? wgi_writable(context) : NULL;
    wgi_variant_fault(context, "moved units from a hook that may only write its fields");
    return NULL;
}

static int32_t sp_at_sea(const wg_state *state, int32_t side)
{
    int32_t sp = 0;
    for (const ar_group *group = ar_position_of(state)->groups; !ar_is_on_map(group->cell); group++)
        sp += ar_passes(group, WG_AR_OF(side) | WG_AR_SP) ? group->count : 0;
    return sp;
}

static int32_t interphase_area(const wg_state *state)
{
    if (state->depth == 0 || ar_phase(state) != AR_STEP_INTERPHASE)
        return WG_AR_NONE;
    return wgi_ar_interphase(state).is_in_area ? wgi_ar_interphase(state).area : WG_AR_NONE;
}

int32_t wg_ar_game(wg_context *context, int32_t what)
{
    if (!is_in_play(context) || !wgi_is_index(context, "question", what, WG_AR_AMERICAN_AT_SEA + 1))
        return 0;
    const wg_state *state = context->state;
    const ar_tables *tables = ar_tables_of(state);
    const ar_facts *facts = ar_facts_of(state);
    const bool fights = facts->battle.kind != AR_NO_BATTLE;
    switch (what) {
    case WG_AR_ACTIVE:
        return state->depth > 0 ? state->steps[0].player : WG_AR_BRITISH;
    case WG_AR_FLEET_ZONE:
        return facts->fleet;
    case WG_AR_AREA_COUNT:
        return tables->area_count;
    case WG_AR_HEX_COUNT:
        return state->rules->grid.count;
    case WG_AR_BATTLE_HEX:
        return fights ? facts->battle.cell : WG_AR_NONE;
    case WG_AR_ATTACKER:
        return fights ? facts->battle.attacker : WG_AR_NONE;
    case WG_AR_BATTLE_KIND:
        return fights ? facts->battle.kind - AR_BATTLE : WG_AR_NONE;
    case WG_AR_ROUND:
        return facts->battle.round;
    case WG_AR_DREW_SUPPLY:
        return facts->battle.supplied;
    case WG_AR_YEAR:
        return ar_date(state) / 12;
    case WG_AR_MONTH:
        return ar_month(state) + 1;
    case WG_AR_IS_WINTER:
        return ar_is_winter(state);
    case WG_AR_TURN:
        return facts->turn + 1;
    case WG_AR_TURNS_LEFT:
        return tables->end - ar_date(state);
    case WG_AR_PHASE:
        return state->depth > 0 ? ar_phase(state) : WG_AR_NONE;
    case WG_AR_INTERPHASE_AREA:
        return interphase_area(state);
    case WG_AR_HAS_FRANCE:
        return wgi_ar_has_france(state);
    case WG_AR_SUCCESSES:
        return facts->successes;
    case WG_AR_LIFT_LEFT:
        return wgi_ar_lift_left(state);
    case WG_AR_DECOYS_LEFT:
        return has_units(context) ? wgi_ar_decoys_left(state) : 0;
    case WG_AR_CONTENDER:
        return tables->contender;
    case WG_AR_BRITISH_LOSSES:
    case WG_AR_AMERICAN_LOSSES:
        return facts->losses[what - WG_AR_BRITISH_LOSSES];
    case WG_AR_BRITISH_SCORE:
    case WG_AR_AMERICAN_SCORE:
        return has_units(context) ? wgi_ar_score(state, what - WG_AR_BRITISH_SCORE) : 0;
    default:
        return sp_at_sea(state, what - WG_AR_BRITISH_AT_SEA);
    }
}

/* The side that passes a test in a hex, or WG_AR_NONE. */
static int32_t side_that(bool (*test)(const wg_state *state, int32_t side, int32_t cell),
                         const wg_state *state, int32_t cell)
{
    for (int32_t side = 0; side < 2; side++)
        if (test(state, side, cell))
            return side;
    return WG_AR_NONE;
}

int32_t wg_ar_hex(wg_context *context, int32_t cell, int32_t what)
{
    if (!is_hex(context, cell) ||
        !wgi_is_index(context, "question", what, WG_AR_STEP_COST + WG_AR_DIRECTIONS))
        return 0;
    const wg_state *state = context->state;
    const ar_hex *hex = ar_hex_of(state, cell);
    const ar_terrain *terrain = &ar_tables_of(state)->terrains[hex->terrain];
    switch (what) {
    case WG_AR_AREA:
        return hex->area;
    case WG_AR_SEA_ZONE:
        return hex->zone;
    case WG_AR_IS_ICEBOUND:
        return wgi_ar_is_icebound(state, hex->zone);
    case WG_AR_IS_CONCEALED:
        return has_units(context) && wgi_ar_is_concealed(state, cell);
    case WG_AR_SIGHTED_SP:
        return ar_sighted_sp(state, cell);
    case WG_AR_IS_IN_PLAY:
        return hex->in_play;
    case WG_AR_TERRAIN:
        return hex->terrain;
    case WG_AR_COVER:
        return terrain->cover;
    case WG_AR_MAY_ENTRENCH:
        return terrain->may_entrench;
    case WG_AR_IS_TOWN:
        return hex->town != NULL;
    case WG_AR_IS_STRATEGIC:
        return hex->is_strategic;
    case WG_AR_HAS_COMMERCE:
        return wgi_cells_has(ar_set(state, AR_COMMERCE_SET), cell);
    case WG_AR_WAS_FOUGHT:
        return wgi_cells_has(ar_set(state, AR_FOUGHT_SET), cell);
    case WG_AR_FORT_OWNER:
        return side_that(ar_has_fort, state, cell);
    case WG_AR_CONTROLLER:
        return has_units(context) ? side_that(wgi_ar_controls, state, cell) : WG_AR_NONE;
    case WG_AR_BRITISH_SUPPLY:
    case WG_AR_AMERICAN_SUPPLY:
        return has_units(context) && wgi_ar_has_source(state, what - WG_AR_BRITISH_SUPPLY, cell);
    default:
        return ar_is_in(hex->passable, what - WG_AR_STEP_COST) ? hex->costs[what - WG_AR_STEP_COST]
                                                               : WG_AR_NONE;
    }
}

int32_t wg_ar_hexside(wg_context *context, int32_t cell, int32_t direction)
{
    if (!is_hex(context, cell) || !wgi_is_index(context, "direction", direction, WG_AR_DIRECTIONS))
        return WG_AR_PLAIN;
    return ar_hex_of(context->state, cell)->sides[direction];
}

int32_t wg_ar_area_named(wg_context *context, const char *name)
{
    if (!is_in_play(context) || name == NULL)
        return WG_AR_NONE;
    const ar_tables *tables = ar_tables_of(context->state);
    return wgi_find_name(name, tables->area_names, tables->area_count);
}

int32_t wg_ar_terrain_named(wg_context *context, const char *name)
{
    if (!is_in_play(context) || name == NULL)
        return WG_AR_NONE;
    const ar_tables *tables = ar_tables_of(context->state);
    return wgi_find_name(name, tables->terrain_names, tables->terrain_count);
}

int32_t wg_ar_area(wg_context *context, int32_t area, int32_t what)
{
    if (!is_in_play(context) ||
        !wgi_is_index(context, "area", area, ar_tables_of(context->state)->area_count) ||
        !wgi_is_index(context, "question", what, WG_AR_BRITISH_COUNT + 1))
        return 0;
    return what == WG_AR_BRITISH_COUNT
               ? ar_facts_of(context->state)->british_counts[area]
               : ar_status_of(context->state, what - WG_AR_TORY_STATUS, area);
}

int32_t wg_ar_count(wg_context *context, int32_t cell, int32_t units)
{
    return is_hex(context, cell) && has_units(context) ? wgi_ar_count(context->state, cell, units)
                                                       : 0;
}

int32_t wg_ar_next_hex(wg_context *context, int32_t from, int32_t units)
{
    if (!is_in_play(context) || !has_units(context) || from >= context->rules->grid.count)
        return WG_AR_NONE;
    return wgi_ar_next_hex(context->state, wgi_max(from, 0), units);
}

int32_t wg_ar_militia(wg_context *context, int32_t player, int32_t area)
{
    if (!is_player(context, player) || !has_units(context) ||
        !wgi_is_index(context, "area", area, ar_tables_of(context->state)->area_count))
        return 0;
    return wgi_ar_count_militia(context->state, player, area);
}

int32_t wg_ar_mp_left(wg_context *context, int32_t cell, int32_t units)
{
    return is_hex(context, cell) && has_units(context)
               ? wgi_ar_fewest_mp(context->state, cell, units)
               : 0;
}

int32_t wg_ar_rating(wg_context *context, int32_t cell, int32_t units)
{
    int32_t best = 0;
    if (is_hex(context, cell) && has_units(context))
        AR_EACH_IN (group, context->state, cell)
            if (ar_passes(group, units | WG_AR_ONLY(WG_AR_LEADER)))
                best = wgi_max(best, ar_tables_of(context->state)->leaders[group->which].rating);
    return best;
}

int32_t wg_ar_exits(wg_context *context, int32_t player, int32_t cell)
{
    return is_player(context, player) && is_hex(context, cell)
               ? wgi_ar_exits(context->state, player, cell)
               : 0;
}

int32_t wg_ar_confined(wg_context *context, int32_t cell, int32_t units, int32_t to)
{
    int32_t count = 0;
    if (is_hex(context, cell) && is_hex(context, to) && has_units(context))
        AR_EACH_IN (group, context->state, cell)
            if (ar_passes(group, units | WG_AR_SP) && !wgi_ar_may_enter(context->state, group, to))
                count += group->count;
    return count;
}

int32_t wg_ar_force(wg_context *context, int32_t player)
{
    return is_player(context, player) ? wgi_ar_battle_force(context->state, player) : WG_AR_NOBODY;
}

int32_t wg_ar_card(wg_context *context, int32_t player)
{
    return is_player(context, player) ? ar_card_of(context->state, player) : WG_AR_NONE;
}

int32_t wg_ar_odds(wg_context *context, int32_t player, int32_t cell, int32_t what)
{
    if (!is_player(context, player) || !is_hex(context, cell) ||
        !wgi_is_index(context, "question", what, WG_AR_MODIFIER + 1) || !has_units(context))
        return 0;
    const wg_state *state = context->state;
    const ar_clash clash = ar_is_battle_at(state, cell) && ar_battle_of(state)->attacker == player
                               ? wgi_ar_present_clash(state)
                               : wgi_ar_likely_clash(state, player, cell);
    if (what == WG_AR_MODIFIER) {
        wgi_modifiers modifiers;
        wgi_start_modifiers(&modifiers, 0, false);
        wgi_ar_battle_modifiers(state, &clash, &modifiers);
        return modifiers.total;
    }
    const ar_odds odds = wgi_ar_odds(state, &clash);
    if (what == WG_AR_COLUMN)
        return odds.column != WGI_BELOW_THE_ODDS ? odds.column : WG_AR_NONE;
    return what == WG_AR_ATTACK_STRENGTH ? odds.attack : odds.defence;
}

int32_t wg_ar_result(wg_context *context, int32_t column, int32_t total)
{
    if (!is_in_play(context))
        return 0;
    const wgi_odds *results = &ar_tables_of(context->state)->results;
    return wgi_is_index(context, "column", column, results->columns)
               ? wgi_odds_cell(results, column, wgi_max(INT16_MIN, wgi_min(total, INT16_MAX)))
               : 0;
}

void wg_ar_retreat(wg_context *context, int32_t player, int32_t to)
{
    wg_state *state = is_player(context, player) ? changeable(context) : NULL;
    if (state == NULL || (to != WG_AR_NONE && !is_hex(context, to)))
        return;
    const ar_battle *battle = ar_battle_of(state);
    if (battle->kind == AR_NO_BATTLE)
        wgi_variant_fault(context, "made a force retreat when there was no battle");
    else if (to != WG_AR_NONE && (!ar_hex_of(state, to)->in_play ||
                                  wgi_direction_to(&state->rules->grid, battle->cell, to) < 0))
        wgi_variant_fault(context,
                          "made a force retreat to a hex that is not adjacent land in play");
    else
        wgi_ar_retreat(state, player, battle->cell, wgi_ar_battle_force(state, player), to, NULL);
}

void wg_ar_expose(wg_context *context, int32_t cell)
{
    wg_state *state = is_hex(context, cell) ? changeable(context) : NULL;
    if (state == NULL || !wgi_ar_is_concealed(state, cell))
        return;
    wgi_reveal(state);
    if (ar_any(state, cell, AR_STACK | WG_AR_SP))
        return;
    wgi_ar_remove_decoys(state, cell);
    wgi_ar_settle(state, cell);
    wgi_ar_sight(state, cell);
}
