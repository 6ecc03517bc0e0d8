/* Terrain (BC-60 to BC-68): entering a hex, and its cover. Values are in scenarios/tables.txt. */
#include "games/battle-cry/rules/rules.h"

/* BC-60: some terrain is impassable. BC-38: other pieces close a hex too. */
wg_status wgi_bc_why_closed(const wg_state *state, bc_mover mover, int32_t cell, wg_error *err)
{
    if (bc_may_enter(state, mover, cell))
        return WG_OK;
    const bc_tables *tables = bc_tables_of(state);
    const bc_terrain *terrain = bc_terrain_of(tables, cell);
    const char *name = bc_terrain_words(tables, cell);
    const char *label = bc_label(state, cell);
    if (terrain->enter.value == BC_NEVER)
        return wgi_forbid(err, terrain->enter.rule, "the %s at %s is impassable", name, label);

    const int32_t closed_to = terrain->closed_to.value;
    const int32_t arm =
        mover.has_general && !bc_is_in(mover.arm, closed_to) ? WG_BC_GENERAL : mover.arm;
    if (bc_is_in(arm, closed_to))
        return wgi_forbid(err, terrain->closed_to.rule, "the %s at %s is closed to %s", name, label,
                          wgi_bc_arm_names[arm]);
    const bool is_enemy = bc_pieces(state)[bc_defender_at(state, cell)].side != mover.side;
    const bool is_unit = mover.arm != WG_BC_GENERAL && bc_unit_at(state, cell) != BC_NONE;
    return wgi_forbid(err, "BC-38", "%s holds %s", label,
                      is_enemy  ? "an enemy piece"
                      : is_unit ? "another unit"
                                : "another general");
}

/* BC-68: a sunken road gives no cover against the next hex of it. */
static bool is_exposed(const bc_tables *tables, int32_t from, int32_t to)
{
    const bc_exposure open_to = bc_terrain_of(tables, to)->open_to;
    return open_to != BC_TO_NONE && tables->hexes[from].terrain == tables->hexes[to].terrain &&
           (open_to == BC_TO_ANY || bc_distance(tables, from, to) == 1);
}

/* BC-64: fences and fieldworks protect only where the line enters by a side that they cover. */
static bool shields(const wg_state *state, int32_t from, int32_t to, int32_t sides)
{
    const bool does =
        (wgi_line_between(&bc_tables_of(state)->sight, from, to)->entry_sides & sides) != 0;
    return WGI_HOOKED(state, wg_bc_hooks, shields)
               ? wgi_bc_ask_shields(state, from, to, sides, does)
               : does;
}

int32_t wgi_bc_marker_against(const wg_state *state, int32_t from, int32_t to)
{
    const bc_cited *covers = bc_tables_of(state)->marker_covers;
    const bc_marker *end = bc_markers(state) + bc_position_of(state)->marker_count;
    int32_t best = BC_NONE;
    for (const bc_marker *marker = bc_markers(state); marker < end; marker++)
        if (marker->cell == to && shields(state, from, to, marker->sides) &&
            (best == BC_NONE || covers[marker->kind].value < covers[best].value))
            best = marker->kind;
    return best;
}

/* BC-67: fieldworks and terrain do not add up. */
WGI_NOINLINE static bc_cover cover_against(const wg_state *state, int32_t from, int32_t to,
                                           const bc_cited *of_terrain)
{
    const bc_tables *tables = bc_tables_of(state);
    const bool is_covered = (!bc_terrain_of(tables, to)->is_sided ||
                             shields(state, from, to, tables->hexes[to].covered_sides)) &&
                            !is_exposed(tables, from, to);
    const int32_t by_terrain = is_covered ? of_terrain->value : 0;
    const int32_t marker =
        bc_has_fieldworks(state, to) ? wgi_bc_marker_against(state, from, to) : BC_NONE;
    if (marker != BC_NONE && tables->marker_covers[marker].value < by_terrain)
        return (bc_cover){tables->marker_covers[marker].value, tables->marker_covers[marker].rule,
                          tables->marker_names[marker]};
    return (bc_cover){by_terrain, of_terrain->rule, bc_terrain_words(tables, to)};
}

/* BC-62, BC-63: cover holds for lone generals too, and most of it against every attacker. */
bc_cover wgi_bc_cover(const wg_state *state, int32_t from, int32_t to, bool is_unit)
{
    const bc_terrain *terrain = bc_terrain_of(bc_tables_of(state), to);
    const bc_cited *cover = is_unit ? &terrain->cover : &terrain->general_cover;
    if (terrain->is_sided || terrain->open_to != BC_TO_NONE || bc_has_fieldworks(state, to))
        return cover_against(state, from, to, cover);
    return (bc_cover){cover->value, cover->rule, bc_terrain_words(bc_tables_of(state), to)};
}
