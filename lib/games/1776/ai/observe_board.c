/* The map and the units, as planes. The British are shown only the sign of a concealed stack. */
#include "games/1776/ai/observe.h"

/* Of the planes of units, "mp" is for SP that may still move. */
#define MOBILE (WG_AR_SP | AR_NOT_STOPPED | AR_NOT_DUG_IN)

static uint8_t value_at(const wgi_observation *out, int32_t plane, int32_t layer, int32_t cell)
{
    return wgi_layer(out, plane, layer)[out->cell_places[cell]];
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

void wgi_ar_draw_map(const wgi_observation *out)
{
    const ar_tables *tables = out->rules->tables;
    for (int32_t cell = 0; cell < out->rules->grid.count; cell++)
        if (tables->hexes[cell].in_play)
            observe_hex(&tables->hexes[cell], cell, out);
    for (int32_t at = 0; at < tables->town_count; at++) {
        const int32_t cell = tables->towns[at];
        wgi_observe_cell(out, AR_PLANE_TOWN, 0, cell, 1 + tables->hexes[cell].is_strategic);
        wgi_observe_cell(out, AR_PLANE_PORT, 0, cell, tables->hexes[cell].zone);
    }
}

/* AR-85: outside a fort, American control would betray that a stack has regulars. */
static void observe_town(const wg_state *state, int32_t cell, const wgi_observation *out)
{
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
    uint8_t *objectives = wgi_layer(out, AR_PLANE_OBJECTIVE, layer);
    for (int32_t at = 0; terms->test == AR_TOWNS && at < tables->strategic_count; at++) {
        const int32_t town = tables->strategic_towns[at];
        if (terms->area == AR_NONE || terms->area == tables->hexes[town].area)
            objectives[out->cell_places[town]] = 1;
    }
}

static void observe_map(const wg_state *state, const wgi_observation *out)
{
    const ar_tables *tables = ar_tables_of(state);
    for (int32_t at = 0; at < tables->town_count; at++)
        if (ar_holds(state, 0, tables->towns[at]) || ar_holds(state, 1, tables->towns[at]))
            observe_town(state, tables->towns[at], out);
    for (int32_t at = 0; at < tables->condition_count; at++)
        observe_terms(tables, &tables->conditions[at], out);
    for (int32_t side = 0; side < 2; side++)
        wgi_observe_cells(out, AR_PLANE_FORT, wgi_layer_of(out, side), ar_set(state, side));
    wgi_observe_cells(out, AR_PLANE_COMMERCE, 0, ar_set(state, AR_COMMERCE_SET));
    wgi_observe_cells(out, AR_PLANE_FOUGHT, 0, ar_set(state, AR_FOUGHT_SET));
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
    wgi_observe_more(out, AR_PLANE_UNITS, layer_of_kind(group, out), cell, group->count);
    if (ar_passes(group, AR_THE_FORCE))
        wgi_observe_more(out, AR_PLANE_SELECTED, !is_sp, cell, group->count);
    if (!is_sp)
        return;

    wgi_observe_more(out, AR_PLANE_SP, layer * AR_POSTURES + group->posture, cell, group->count);
    if (ar_passes(group, MOBILE))
        wgi_observe_cell(
            out, AR_PLANE_MP, layer, cell,
            wgi_max(value_at(out, AR_PLANE_MP, layer, cell), ar_mp_left(state, group)));
    if (ar_holds(state, 1 - group->side, cell) && wgi_ar_shows_supply(state, cell) &&
        !wgi_ar_has_source(state, group->side, cell))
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
    const int32_t place = cell >= 0 ? out->cell_places[cell] + 1 : 0;
    const int32_t mp = ar_mp_left(state, group);
    const int32_t side = wgi_layer_of(out, group->side);
    const ptrdiff_t width = out->planes[AR_PLANE_GROUPS].layer_size;
    uint8_t *entry = wgi_layer(out, AR_PLANE_GROUPS, 0) + column;
    entry[AR_LIST_KIND * width] = (uint8_t)(group->kind + 1);
    entry[AR_LIST_SIDE * width] = (uint8_t)side;
    entry[AR_LIST_PLACE * width] = (uint8_t)place;
    entry[(AR_LIST_PLACE + 1) * width] = (uint8_t)(place >> 8);
    entry[AR_LIST_COUNT * width] = (uint8_t)group->count;
    entry[(AR_LIST_COUNT + 1) * width] = (uint8_t)(group->count >> 8);
    entry[AR_LIST_AFLOAT * width] = group->cell < 0;
    entry[AR_LIST_POSTURE * width] = group->posture;
    entry[AR_LIST_WHICH * width] = (uint8_t)(has_which ? group->which + 1 : 0);
    entry[AR_LIST_MP * width] = (uint8_t)mp;
    entry[AR_LIST_MARKS * width] = group->marks;
}

/* In a secret phase the British do not see a force being picked, even from units in sight. */
static void observe_units(const wg_state *state, const wgi_observation *out)
{
    const bool hides_picks = out->player == WG_AR_BRITISH && wgi_ar_is_secret_phase(state);
    int32_t column = 0;
    AR_EACH_GROUP (group, state) {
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

void wgi_ar_observe_board(const wg_state *state, const wgi_observation *restrict out)
{
    observe_map(state, out);
    observe_units(state, out);
}
