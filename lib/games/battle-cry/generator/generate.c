/* Draws a battle's ground, tries armies on it until they are evenly matched, and writes it out. */
#include <string.h>

#include "games/battle-cry/generator/generator.h"

#define EVEN 60 /* an advantage worth 1.5 games in 100 */
#define MOST_TRIES 200

static void match_armies(bc_draft *draft)
{
    bc_draft_army best[2];
    int32_t least = INT32_MAX;
    for (int32_t tries = 0; tries < MOST_TRIES && least > EVEN; tries++) {
        wgi_bc_draft_armies(draft);
        const int32_t advantage = abs(wgi_bc_draft_advantage(draft));
        if (advantage < least) {
            least = advantage;
            memcpy(best, draft->armies, sizeof best);
        }
    }
    memcpy(draft->armies, best, sizeof best);
}

static void write_hex(wgi_writer *out, int32_t cell)
{
    wgi_writef(out, " %d,%d", wgi_sketch_x(cell), wgi_sketch_y(cell));
}

/* A line for a fence or fieldworks that face away from an edge. */
static void write_cover(wgi_writer *out, const char *keyword, int32_t cell, int32_t edge)
{
    wgi_write(out, keyword);
    write_hex(out, cell);
    wgi_write(out, edge == BC_NORTH ? " se sw\n" : " nw ne\n");
}

static void write_ground(const bc_draft *draft, wgi_writer *out)
{
    const wgi_sketch *map = &draft->map;
    for (int32_t y = 0; y < BC_DRAFT_ROWS; y++) {
        wgi_writef(out, "\nrow %d %s", y, y % 2 == 0 ? "" : " ");
        for (int32_t x = y % 2; x < BC_DRAFT_WIDTH; x += 2)
            wgi_writef(out, " %c", map->ground[wgi_sketch_cell(x, y)]);
    }
    wgi_write(out, draft->is_unfordable ? "\nunfordable\n" : "\n");
    WGI_EACH_SKETCHED (cell, map)
        if (map->ground[cell] == BC_FENCE)
            write_cover(out, "sides", cell,
                        wgi_sketch_y(cell) < BC_DRAFT_ROWS / 2 ? BC_NORTH : BC_SOUTH);
}

static void write_army(const bc_draft *draft, int32_t edge, const char *side, wgi_writer *out)
{
    static const char *const kinds[BC_TROOPS] = {"artillery", "infantry", "cadets",
                                                 "horse-artillery", "cavalry"};
    const bc_draft_army *army = &draft->armies[edge];
    const bc_draft_unit *end = army->units + army->unit_count;
    wgi_writef(out, "\nhand-size %s %d\nvictory %s %d\n", side, army->hand, side, army->flags);
    if (army->objective_count > 0) {
        wgi_writef(out, "objective %s", side);
        for (int32_t at = 0; at < army->objective_count; at++)
            write_hex(out, army->objectives[at]);
        wgi_write(out, "\n");
    }
    if (draft->is_cavalry) /* as many pieces in all as the box allows */
        wgi_writef(out, "limit %s infantry 7\nlimit %s cavalry 6\n", side, side);
    for (const bc_draft_unit *unit = army->units; unit < end; unit++) {
        wgi_writef(out, "unit %s %s", side, kinds[unit->troops]);
        write_hex(out, unit->cell);
        wgi_write(out, "\n");
    }
    for (const bc_draft_unit *unit = army->units; unit < end; unit++) {
        if (unit->has_general) {
            wgi_writef(out, "general %s", side);
            write_hex(out, unit->cell);
            wgi_write(out, "\n");
        }
    }
    for (const bc_draft_unit *unit = army->units; unit < end; unit++)
        if (unit->has_fieldworks)
            write_cover(out, "fieldworks", unit->cell, edge);
}

void wgi_bc_generate(uint64_t seed, wgi_writer *out)
{
    static const char *const sides[] = {"union", "confederate"};
    bc_draft draft = {.first = 0};
    wgi_sketch_start(&draft.map, seed, WGI_HEX_POINTY, BC_DRAFT_WIDTH, BC_DRAFT_ROWS);
    const int32_t union_edge = wgi_sketch_roll(&draft.map, BC_NORTH, BC_SOUTH);
    draft.first = wgi_sketch_roll(&draft.map, BC_NORTH, BC_SOUTH);
    draft.is_assault = wgi_sketch_chance(&draft.map, 65);
    draft.is_cavalry = wgi_sketch_chance(&draft.map, 8);
    wgi_bc_draft_ground(&draft);
    match_armies(&draft);

    if (draft.is_assault)
        wgi_writef(out, "summary \"The %s %s attacks a position.\"\n",
                   draft.first == union_edge ? "Union" : "Confederate",
                   draft.is_cavalry ? "cavalry" : "army");
    else
        wgi_writef(out, "summary \"Two %s meet.\"\n",
                   draft.is_cavalry ? "cavalry corps" : "armies");
    wgi_writef(out, "include tables\n\nsouth %s\nfirst %s\n", sides[union_edge != BC_SOUTH],
               sides[union_edge != draft.first]);
    write_ground(&draft, out);
    write_army(&draft, union_edge, sides[0], out);
    write_army(&draft, 1 - union_edge, sides[1], out);
}
