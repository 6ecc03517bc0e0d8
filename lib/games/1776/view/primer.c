/* The game in brief, for a reader who has not seen the rules. */
#include "core/view/view.h"
#include "games/1776/view/view.h"

static void explain_goal(const wg_rules *rules, wgi_json *json)
{
    const ar_tables *tables = rules->tables;
    char text[500];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_writef(&out, "%s wins if its needs are met after the last turn, and otherwise %s wins.",
               rules->sides[tables->contender], rules->sides[1 - tables->contender]);
    for (int32_t side = 0; side < 2; side++) {
        char terms[160];
        wgi_writer sudden = wgi_writer_on(terms, sizeof terms);
        for (int32_t at = 0; at < tables->condition_count; at++)
            if (tables->conditions[at].is_sudden && tables->conditions[at].side == side)
                wgi_ar_write_condition(rules, &tables->conditions[at], &sudden);
        if (sudden.length > 0)
            wgi_writef(&out, " %s wins after any turn by holding %s.", rules->sides[side], terms);
    }
    wgi_view_info(json, "Goal",
                  "%s A town is held by regulars in it, if no enemy SP are there or they are in "
                  "its fort. The British score is the strategic towns that they hold.",
                  text);
}

static void explain_cost(const char *name, const char *sign, int32_t cost, wgi_json *json)
{
    if (cost == AR_IMPASSABLE)
        wgi_view_info(json, name, "impassable");
    else
        wgi_view_info(json, name, "%s%d MP", sign, (int)cost);
}

void wgi_ar_primer(const wg_rules *rules, wgi_json *json)
{
    static const char *const terms[][2] = {
        {"SP", "strength points, of br (British regulars), tm (Tory militia), in (Indians), ca "
               "(Continental regulars), rm (rebel militia) or fr (French regulars)"},
        {"art", "artillery"},
        {"sup", "supply units, for their own hex"},
        {"mag", "magazines, which supply adjacent hexes too"},
        {"dec", "decoys"},
        {"stack", "American units that the British cannot see; perhaps only decoys"}};
    const ar_tables *tables = rules->tables;
    explain_goal(rules, json);
    wgi_view_info(json, "Map",
                  "hex C,R is in column C from the west and row R from the north. It touches "
                  "columns C-1 and C+1 of its row; in the rows above and below, column C, and also "
                  "C-1 if R is even or C+1 if it is odd. Each named place is a town.");
    wgi_view_info(json, "Play",
                  "each month, build, sail, move, force march, then fight. To move, select a hex, "
                  "pick its units and step them. Troops are counted in SP. Entering an enemy's hex "
                  "ends a move, and battles are fought within a hex, in rounds, by odds and secret "
                  "cards. A force with no supply fights at half strength.");
    for (int32_t at = 0; at < WGI_COUNT(terms); at++)
        wgi_view_info(json, terms[at][0], "%s", terms[at][1]);
    for (int32_t at = 0; at < tables->terrain_count; at++)
        explain_cost(tables->terrain_names[at], "", tables->terrains[at].cost, json);
    for (int32_t kind = WG_AR_PLAIN + 1; kind < WG_AR_HEXSIDES; kind++)
        explain_cost(wgi_ar_hexside_names[kind], "+", tables->hexside_costs[kind], json);
}
