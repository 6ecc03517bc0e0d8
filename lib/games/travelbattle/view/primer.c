/* The game in brief, for a reader who has not seen the rules. */
#include "core/view/view.h"
#include "games/travelbattle/view/view.h"

static void explain_kind(const tb_kind *kind, const char *name, wgi_json *json)
{
    char text[160];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_writef(&out, "moves %d", kind->move);
    if (kind->range > 0)
        wgi_writef(&out, "; fires up to %d cells", kind->range);
    wgi_write(&out, kind->re_rolls ? "; may re-roll in a fight" : "");
    wgi_write(&out, kind->enters_woods ? "; may enter woods" : "");
    wgi_view_info(json, name, "%s", text);
}

void wgi_tb_primer(const wg_rules *rules, wgi_json *json)
{
    static const char *const terms[][2] = {
        {"square", "cannot move; rolls two dice against cavalry alone, which then rolls one"},
        {"turned", "cannot move in its next move phase"},
        {"out-of-command", "cannot move, as no chain of its brigade joins it to its brigadier"},
        {"second", "the later in the list of two pieces in a cell"},
        {"road", "one more step for a move that starts and ends on a road"},
        {"hill", "blocks sight, unless the gun or its target is on a hill"},
        {"woods", "blocks sight, and gives cover from guns"},
        {"built-up", "blocks sight, gives cover from guns, and a second die to defending infantry"},
        {"field", "no effect"}};
    const tb_tables *tables = rules->tables;
    wgi_view_info(
        json, "Goal",
        "break enemy brigades, by destroying all their units. %s must break %d, and %s %d.",
        rules->sides[0], (int)tables->victory[0], rules->sides[1], (int)tables->victory[1]);
    wgi_view_info(json, "Map",
                  "squares, which touch at corners too. Columns run east from a, and rows north "
                  "from 1. %s is at home on row 1, and %s on row %d.",
                  rules->sides[0], rules->sides[1], (int)tables->rows);
    wgi_view_info(json, "Play",
                  "move, fire guns that stood still, fight, then rally. Adjacent enemies must "
                  "fight. Each unit rolls "
                  "a die, or cavalry two against infantry, and the best of each side are compared: "
                  "by 1 a loser is pushed back, by 2 it retreats, by 3 it is destroyed. Keep each "
                  "brigade in a chain of adjacent pieces with its brigadier.");
    for (int32_t at = 0; at < tables->kind_count; at++)
        explain_kind(&tables->kinds[at], tables->kind_names[at], json);
    for (int32_t at = 0; at < WGI_COUNT(terms); at++)
        wgi_view_info(json, terms[at][0], "%s", terms[at][1]);
}
