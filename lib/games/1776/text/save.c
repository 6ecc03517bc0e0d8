/* Writing a position, and hashing the same facts. */
#include "base/hash.h"
#include "games/1776/text/text.h"

static void save_facts(const wg_state *state, wgi_writer *out)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_facts *facts = ar_facts_of(state);
    wgi_writef(out, "date %04d-%02d\n", (int)(ar_date(state) / 12), (int)(ar_month(state) + 1));
    wgi_write_lines(out, wgi_ar_position_keywords.at, wgi_ar_position_keywords.count,
                    &(ar_loader){.state = (wg_state *)state});
    for (int32_t area = 0; area < tables->area_count; area++) {
        if (facts->british_counts[area] != 0)
            wgi_writef(out, "british-count %s %d\n", tables->area_names[area],
                       facts->british_counts[area]);
        for (int32_t side = 0; side < 2; side++) {
            if (ar_status_of(state, side, area) == AR_NONE)
                continue;
            wgi_write_side(out, state->rules, "status", side);
            wgi_writef(out, " %s %s\n", tables->area_names[area],
                       wgi_ar_status_names[ar_status_of(state, side, area)]);
        }
    }
    WGI_EACH_BIT (leader, ar_position_of(state)->fallen)
        wgi_writef(out, "fallen %s\n", tables->leader_names[leader]);
    if (ar_position_of(state)->bonus != 0)
        wgi_writef(out, "town-bonus %d\n", (int)ar_position_of(state)->bonus);
}

static void save_battle(const wg_state *state, wgi_writer *out)
{
    const ar_battle *battle = ar_battle_of(state);
    wgi_write(out, "battle ");
    wgi_write_side(out, state->rules, wgi_ar_battle_names[battle->kind], battle->attacker);
    wgi_writef(out, " %s round %d british-lost %d%s",
               wgi_cell_label(&state->rules->grid, battle->cell), battle->round,
               battle->british_lost, battle->supplied ? " supplied" : "");
    for (int32_t side = 0; side < 2; side++) {
        if (ar_card_of(state, side) != AR_NONE) {
            wgi_write_side(out, state->rules, " card", side);
            wgi_write_word(out, wgi_ar_card_names[ar_card_of(state, side)]);
        }
    }
    wgi_write(out, "\n");
}

static void save_hexes(const wg_state *state, wgi_writer *out)
{
    static const char *const keywords[AR_SETS] = {"fort british", "fort american", "commerce",
                                                  "fought"};
    const wgi_grid *grid = &state->rules->grid;
    for (int32_t set = 0; set < AR_SETS; set++)
        WGI_EACH_CELL (cell, ar_set(state, set), grid->words)
            wgi_writef(out, "%s %s\n", keywords[set], wgi_cell_label(grid, cell));
    for (int32_t cell = 0; cell < grid->count; cell++)
        if (ar_sighted_sp(state, cell) != AR_NONE)
            wgi_writef(out, "sighted %s %d\n", wgi_cell_label(grid, cell),
                       (int)ar_sighted_sp(state, cell));
}

static void save_group(const wg_state *state, const ar_group *group, wgi_writer *out)
{
    const ar_tables *tables = ar_tables_of(state);
    const wgi_grid *grid = &state->rules->grid;
    wgi_write_side(out, state->rules, "unit", group->side);
    if (ar_port_awaited(group->cell) >= 0)
        wgi_writef(out, " sea-to %s",
                   wgi_cell_label(grid, tables->ports[ar_port_awaited(group->cell)]));
    else if (ar_is_open_sea(group->cell))
        wgi_writef(out, " sea-zone %d", (int)ar_zone_at(group->cell));
    else
        wgi_write_word(out, ar_is_on_map(group->cell) ? wgi_cell_label(grid, group->cell) : "sea");

    if (group->kind == WG_AR_LEADER)
        wgi_write_word(out, tables->leader_names[group->which]);
    else
        wgi_writef(out, " %d %s", group->count, wgi_ar_kind_names[group->kind]);
    if (ar_home_of(group) != AR_NONE)
        wgi_writef(out, " home %s", tables->area_names[group->which]);
    if (group->posture != AR_FIELD)
        wgi_write_word(out, wgi_ar_posture_names[group->posture]);
    if (group->spent != 0)
        wgi_writef(out, " spent %d", group->spent);
    wgi_write_names(out, group->marks, wgi_ar_mark_names);
    wgi_write(out, "\n");
}

void wgi_ar_save(const wg_state *state, wgi_writer *out)
{
    save_facts(state, out);
    save_hexes(state, out);
    AR_EACH_GROUP (group, state)
        save_group(state, group, out);
    if (ar_battle_of(state)->kind != AR_NO_BATTLE)
        save_battle(state, out);
}

uint64_t wgi_ar_hash(const wg_state *state, uint64_t hash)
{
    const wgi_grid *grid = &state->rules->grid;
    hash = wgi_hash_shorts(hash, ar_facts_of(state), sizeof(ar_facts) / sizeof(int16_t));
    hash = wgi_hash(hash, ar_position_of(state)->fallen);
    if (ar_position_of(state)->bonus != 0)
        hash = wgi_hash(hash, (uint32_t)ar_position_of(state)->bonus);
    for (int32_t set = 0; set < AR_SETS; set++)
        WGI_EACH_CELL (cell, ar_set(state, set), grid->words)
            hash = wgi_hash(hash, (uint64_t)cell * AR_SETS + (uint64_t)set);

    /* Only a hex with a stack has a sighting. */
    const uint8_t *sightings = ar_sightings(state);
    AR_EACH_GROUP (group, state) {
        const int16_t facts[] = {
            group->cell, group->count,
            (int16_t)(group->which << 8 | (ar_is_on_map(group->cell) ? sightings[group->cell] : 0)),
            (int16_t)(group->spent << 8 | group->marks),
            (int16_t)(group->kind << 4 | group->posture << 1 | group->side)};
        hash = wgi_hash_shorts(hash, facts, WGI_COUNT(facts));
    }
    return hash;
}
