/* The game in brief, for a reader who has not seen the rules. */
#include "core/view/view.h"
#include "games/battle-cry/view/view.h"

static void explain_play(const wg_rules *rules, wgi_json *json)
{
    const bc_tables *tables = rules->tables;
    const int32_t *edges = tables->section_edges;
    wgi_view_info(json, "Goal", "score a flag for each enemy piece destroyed%s.",
                  tables->has_objectives ? " or objective held" : "");
    wgi_view_info(json, "Map",
                  "hex x,y touches those 2 off in x, or 1 in both. The centre section is x=%d to "
                  "%d. %s's home is the south row, y=%d; its left is west, x=0.",
                  (int)edges[0], (int)edges[1], rules->sides[tables->south], (int)tables->rows - 1);
    wgi_view_info(json, "Play",
                  "play a card, order pieces, move them, then battle. Each die that shows the "
                  "target's type or sabers takes 1 from its strength; a flag drives it back.");
}

static void explain_kind(const bc_kind *kind, const char *name, wgi_json *json)
{
    char text[160];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_writef(&out, "moves %d", (int)kind->move.value);
    if (kind->move_and_battle == 0 && kind->move.value > 0)
        wgi_write(&out, " or battles");
    else if (kind->move_and_battle < kind->move.value)
        wgi_writef(&out, ", or %d and battles", (int)kind->move_and_battle);
    wgi_write(&out, "; dice by range");
    for (int32_t range = 1; range <= kind->range[0]; range++)
        wgi_writef(&out, " %d", kind->dice[0][range]);
    wgi_view_info(json, name, "%s", text);
}

static void note(wgi_writer *out, bool applies, const char *words)
{
    if (applies)
        wgi_writef(out, "%s%s", out->length > 0 ? ", " : "", words);
}

static void note_dice(wgi_writer *out, int32_t dice, const char *whose)
{
    note(out, dice != 0, "");
    if (dice != 0)
        wgi_writef(out, "%+d %s %s", (int)dice, dice == 1 || dice == -1 ? "die" : "dice", whose);
}

static void explain_dice(const char *name, int32_t dice, const char *whose, wgi_json *json)
{
    char text[80];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    note_dice(&out, dice, whose);
    if (out.length > 0)
        wgi_view_info(json, name, "%s", text);
}

static void explain_general(const bc_tables *tables, wgi_json *json)
{
    char text[80];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_writef(&out, "moves %d", (int)tables->general_move);
    note_dice(&out, tables->general_dice, "to infantry or cavalry in its hex");
    wgi_view_info(json, "general", "%s", text);
}

static void explain_terrain(const bc_terrain *terrain, const char *name, wgi_json *json)
{
    char text[200];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    note_dice(&out, terrain->cover.value, terrain->is_sided ? "across its sides" : "against it");
    note_dice(&out, terrain->attack.value, "from it");
    note(&out, terrain->enter.value == BC_NEVER, "impassable");
    note(&out, terrain->enter.value == BC_STOP, "ends a move");
    note(&out, terrain->battle_on_entry.value == 0, "no battle on entry");
    note(&out, terrain->blocks_sight, "blocks sight");
    if (out.length > 0)
        wgi_view_info(json, name, "%s", text);
}

void wgi_bc_primer(const wg_rules *rules, wgi_json *json)
{
    const bc_tables *tables = rules->tables;
    explain_play(rules, json);
    for (int32_t card = 0; card < tables->card_count; card++) {
        char text[256];
        wgi_writer out = wgi_writer_on(text, sizeof text);
        wgi_bc_explain_card(tables, card, &out);
        if (tables->deck[card] > 0)
            wgi_view_info(json, tables->card_names[card], "%s", text);
    }
    for (int32_t at = 0; at < tables->kind_count; at++)
        explain_kind(&tables->kinds[at], tables->kind_names[at], json);
    explain_general(tables, json);
    for (int32_t at = 0; at < tables->terrain_count; at++)
        explain_terrain(&tables->terrains[at], tables->terrain_names[at], json);
    for (int32_t at = 0; at < tables->marker_kind_count; at++)
        explain_dice(tables->marker_names[at], tables->marker_covers[at].value, "across its sides",
                     json);
}
