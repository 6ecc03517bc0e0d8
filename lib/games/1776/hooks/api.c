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

int32_t wg_ar_game(wg_context *context, int32_t what)
{
    if (!is_in_play(context) || !wgi_is_index(context, "question", what, WG_AR_ATTACKER + 1))
        return 0;
    const wg_state *state = context->state;
    const ar_battle *battle = ar_battle_of(state);
    const int32_t answers[] = {
        [WG_AR_ACTIVE] = state->depth > 0 ? state->steps[0].player : WG_AR_BRITISH,
        [WG_AR_FLEET_ZONE] = ar_facts_of(state)->fleet,
        [WG_AR_AREA_COUNT] = ar_tables_of(state)->area_count,
        [WG_AR_HEX_COUNT] = state->rules->grid.count,
        [WG_AR_BATTLE_HEX] = battle->kind != AR_NO_BATTLE ? battle->cell : WG_AR_NONE,
        [WG_AR_ATTACKER] = battle->kind != AR_NO_BATTLE ? battle->attacker : WG_AR_NONE};
    return answers[what];
}

int32_t wg_ar_hex(wg_context *context, int32_t cell, int32_t what)
{
    if (!is_hex(context, cell) || !wgi_is_index(context, "question", what, WG_AR_IS_CONCEALED + 1))
        return 0;
    const ar_hex *hex = ar_hex_of(context->state, cell);
    switch (what) {
    case WG_AR_AREA:
        return hex->area;
    case WG_AR_SEA_ZONE:
        return hex->zone;
    case WG_AR_IS_ICEBOUND:
        return wgi_ar_is_icebound(context->state, hex->zone);
    default:
        return has_units(context) && wgi_ar_is_concealed(context->state, cell);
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
        wgi_ar_retreat(state, player, to);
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
