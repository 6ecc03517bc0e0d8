/* Terrain (BC-60 to BC-68): entering a hex, and its cover. Values are in scenarios/tables.txt. */
#include "games/battle-cry/rules/rules.h"

/* BC-60: some terrain is impassable. BC-38: other pieces close a hex too. */
wg_status wgi_bc_why_closed(const wg_state *state, bc_mover mover, int32_t cell, wg_error *err)
{
    if (bc_may_enter(state, mover, cell))
        return WG_OK;
    const bc_tables *tables = bc_tables_of(state);
    const bc_terrain *terrain = bc_terrain_of(tables, cell);
    const char *name = bc_terrain_name(tables, cell);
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
static bool is_exposed(const bc_tables *tables, int32_t from, int32_t to,
                       const wgi_sight_line *line)
{
    const bc_exposure open_to = bc_terrain_of(tables, to)->open_to;
    return open_to != BC_TO_NONE && tables->hexes[from].terrain == tables->hexes[to].terrain &&
           (open_to == BC_TO_ANY || line->distance == 1);
}

/* BC-62, BC-63: cover holds for lone generals too, and against every attacker. */
bc_cover wgi_bc_cover(const wg_state *state, int32_t from, int32_t to, bool is_unit)
{
    const bc_tables *tables = bc_tables_of(state);
    const wgi_sight_line *line = wgi_line_between(&tables->sight, from, to);
    const bc_hex *hex = &tables->hexes[to];
    const bc_terrain *terrain = &tables->terrains[hex->terrain];
    const bc_cited *cover = is_unit ? &terrain->cover : &terrain->general_cover;

    /* BC-64: fences and fieldworks protect only where the line enters by a side that they cover. */
    const bool is_covered = (!terrain->is_sided || (hex->covered_sides & line->entry_sides) != 0) &&
                            !is_exposed(tables, from, to, line);
    const int32_t by_terrain = is_covered ? cover->value : 0;

    /* BC-67: fieldworks and terrain do not add up. */
    if (tables->fieldworks_cover < by_terrain &&
        (bc_fieldworks_at(state, to) & line->entry_sides) != 0)
        return (bc_cover){tables->fieldworks_cover, "BC-64", "fieldworks"};
    return (bc_cover){by_terrain, cover->rule, bc_terrain_name(tables, to)};
}
