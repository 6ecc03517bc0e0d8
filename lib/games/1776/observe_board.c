/* The map and the units, as planes. The British are shown only the sign of a concealed stack. */
#include "games/1776/observe.h"

/* Of the planes of units, "mp" is for SP that may still move. */
#define MOBILE (WG_AR_SP | AR_NOT_STOPPED | AR_NOT_DUG_IN)

static uint8_t value_at(const wgi_observation *out, int32_t plane, int32_t layer, int32_t cell)
{
    const wg_plane *from = out->rules->game_planes[plane];
    return out
        ->bytes[from->offset + layer * from->rows * from->columns + wgi_place_of(out->rules, cell)];
}

static void add_at(const wgi_observation *out, int32_t plane, int32_t layer, int32_t cell,
                   int32_t amount)
{
    wgi_observe_cell(out, plane, layer, cell, value_at(out, plane, layer, cell) + amount);
}

static bool is_hidden(const wg_state *state, int32_t player, int32_t cell)
{
    return player == WG_AR_BRITISH && wgi_ar_is_unseen(state, WG_AR_AMERICAN, cell);
}

/* ---- The map -------------------------------------------------------------------------------- */

static void observe_hex(const ar_hex *hex, int32_t cell, const wgi_observation *out)
{
    wgi_observe_cell(out, AR_PLANE_TERRAIN, 0, cell, hex->terrain + 1);
    wgi_observe_cell(out, AR_PLANE_AREA, 0, cell, hex->area + 1);
    WGI_EACH_BIT (direction, hex->passable & hex->to_play)
        wgi_observe_cell(out, AR_PLANE_COST, (int32_t)direction, cell, hex->costs[direction]);
}

/* AR-85: outside a fort, American control would betray that a stack has regulars. */
static void observe_town(const wg_state *state, int32_t cell, const wgi_observation *out)
{
    const ar_hex *hex = ar_hex_of(state, cell);
    wgi_observe_cell(out, AR_PLANE_TOWN, 0, cell, 1 + hex->is_strategic);
    wgi_observe_cell(out, AR_PLANE_PORT, 0, cell, hex->zone);
    const bool is_shown = !is_hidden(state, out->player, cell) ||
                          ar_any(state, cell, WG_AR_AMERICAN_ONLY | WG_AR_REGULARS | WG_AR_IN_FORT);
    for (int32_t side = 0; side < 2; side++)
        if ((side == WG_AR_BRITISH || is_shown) && wgi_ar_controls(state, side, cell))
            wgi_observe_cell(out, AR_PLANE_CONTROL, wgi_layer_of(out, side), cell, 1);
}

static void observe_terms(const ar_tables *tables, const ar_condition *terms,
                          const wgi_observation *out)
{
    const int32_t layer = wgi_layer_of(out, terms->side);
    for (int32_t at = 0; terms->test == AR_HOLDS && at < terms->cell_count; at++)
        wgi_observe_cell(out, AR_PLANE_OBJECTIVE, layer, terms->cells[at], 1);
    for (int32_t at = 0; terms->test == AR_TOWNS && at < tables->town_count; at++) {
        const ar_hex *hex = &tables->hexes[tables->towns[at]];
        if (hex->is_strategic && (terms->area == AR_NONE || terms->area == hex->area))
            wgi_observe_cell(out, AR_PLANE_OBJECTIVE, layer, tables->towns[at], 1);
    }
}

static void observe_set(const wg_state *state, int32_t set, int32_t plane, int32_t layer,
                        const wgi_observation *out)
{
    WGI_EACH_CELL (cell, ar_set(state, set), state->rules->grid.words)
        wgi_observe_cell(out, plane, layer, cell, 1);
}

static void observe_map(const wg_state *state, const wgi_observation *out)
{
    const ar_tables *tables = ar_tables_of(state);
    for (int32_t cell = 0; cell < state->rules->grid.count; cell++)
        if (tables->hexes[cell].in_play)
            observe_hex(&tables->hexes[cell], cell, out);
    for (int32_t at = 0; at < tables->town_count; at++)
        observe_town(state, tables->towns[at], out);
    for (int32_t at = 0; at < tables->condition_count; at++)
        observe_terms(tables, &tables->conditions[at], out);
    for (int32_t side = 0; side < 2; side++)
        observe_set(state, side, AR_PLANE_FORT, wgi_layer_of(out, side), out);
    observe_set(state, AR_COMMERCE_SET, AR_PLANE_COMMERCE, 0, out);
    observe_set(state, AR_FOUGHT_SET, AR_PLANE_FOUGHT, 0, out);
}

/* ---- The units ------------------------------------------------------------------------------ */

/* AR-71 */
static void observe_stack(const wg_state *state, int32_t cell, const wgi_observation *out)
{
    const wg_ar_sign sign = wgi_ar_sign(state, cell);
    wgi_observe_cell(out, AR_PLANE_STACK, 0, cell,
                     1 + ar_any(state, cell, AR_STACK | WG_AR_ENTRENCHED));
    wgi_observe_cell(out, AR_PLANE_STACK_SP, 0, cell, sign.fewest);
    wgi_observe_cell(out, AR_PLANE_STACK_SP, 1, cell, sign.most);
}

/* Kinds that only one side can own have one layer, and the others one for each side. */
static int32_t layer_of_kind(const ar_group *group, const wgi_observation *out)
{
    const int32_t layer = wgi_layer_of(out, group->side);
    if (group->kind == WG_AR_DEC)
        return WG_AR_ART;
    const int32_t shared = group->kind - WG_AR_ART - (group->kind > WG_AR_DEC);
    return group->kind < WG_AR_ART ? group->kind : WG_AR_ART + 1 + 2 * shared + layer;
}

static void draw_group(const wg_state *state, const ar_group *group, const wgi_observation *out)
{
    const int32_t cell = group->cell;
    const int32_t layer = wgi_layer_of(out, group->side);
    const bool is_sp = ar_passes(group, WG_AR_SP);
    add_at(out, AR_PLANE_UNITS, layer_of_kind(group, out), cell, group->count);
    if (ar_passes(group, AR_THE_FORCE))
        add_at(out, AR_PLANE_SELECTED, !is_sp, cell, group->count);
    if (!is_sp)
        return;

    add_at(out, AR_PLANE_SP, layer * AR_POSTURES + group->posture, cell, group->count);
    if (ar_passes(group, MOBILE))
        wgi_observe_cell(
            out, AR_PLANE_MP, layer, cell,
            wgi_max(value_at(out, AR_PLANE_MP, layer, cell), ar_mp_left(state, group)));
    if (wgi_ar_shows_supply(state, cell) && !wgi_ar_has_source(state, group->side, cell))
        wgi_observe_cell(out, AR_PLANE_UNSUPPLIED, layer, cell, 1);
}

/* The pictures add groups together, so the list keeps what tells them apart. */
static void list_group(const wg_state *state, const ar_group *group, int32_t column,
                       const wgi_observation *out)
{
    const int32_t cell = group->cell < AR_AT_SEA
                             ? ar_tables_of(state)->ports[ar_port_awaited(group->cell)]
                             : group->cell;
    const bool has_which = group->kind == WG_AR_LEADER || ar_home_of(group) != AR_NONE;
    wgi_observe(out, AR_PLANE_GROUPS, AR_LIST_KIND, column, group->kind + 1);
    wgi_observe(out, AR_PLANE_GROUPS, AR_LIST_SIDE, column, wgi_layer_of(out, group->side));
    ar_observe_wide(out, AR_PLANE_GROUPS, AR_LIST_PLACE, column,
                    cell >= 0 ? wgi_place_of(out->rules, cell) + 1 : 0);
    ar_observe_wide(out, AR_PLANE_GROUPS, AR_LIST_COUNT, column, group->count);
    wgi_observe(out, AR_PLANE_GROUPS, AR_LIST_AFLOAT, column, group->cell < 0);
    wgi_observe(out, AR_PLANE_GROUPS, AR_LIST_POSTURE, column, group->posture);
    wgi_observe(out, AR_PLANE_GROUPS, AR_LIST_WHICH, column, has_which ? group->which + 1 : 0);
    wgi_observe(out, AR_PLANE_GROUPS, AR_LIST_MP, column, ar_mp_left(state, group));
    wgi_observe(out, AR_PLANE_GROUPS, AR_LIST_MARKS, column, group->marks);
}

/* In a secret phase the British do not see a force being picked, even from units in sight. */
static void observe_units(const wg_state *state, const wgi_observation *out)
{
    const bool hides_picks = out->player == WG_AR_BRITISH && wgi_ar_is_secret_phase(state);
    int32_t column = 0;
    AR_EACH_GROUP(group, state)
    {
        if (ar_passes(group, AR_STACK) && is_hidden(state, out->player, group->cell)) {
            if (group->cell >= 0 && value_at(out, AR_PLANE_STACK, 0, group->cell) == 0)
                observe_stack(state, group->cell, out);
            continue;
        }
        ar_group shown = *group;
        if (hides_picks)
            group += wgi_ar_hide_pick(group, &shown);
        list_group(state, &shown, column++, out);
        if (shown.cell >= 0)
            draw_group(state, &shown, out);
    }
}

void wgi_ar_observe_board(const wg_state *state, const wgi_observation *out)
{
    observe_map(state, out);
    observe_units(state, out);
}
