/* The game in brief, for a reader who has not seen the rules. */
#include "core/view/view.h"
#include "games/1815/view/view.h"

static void explain_terrain(const w15_tables *tables, int32_t row, wgi_json *json)
{
    static const char *const gaits[W15_GAITS] = {"infantry", "cavalry", "artillery"};
    const w15_terrain *terrain = &tables->terrains[row];
    const int32_t on_foot = terrain->costs[W15_ON_FOOT];
    char text[200];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    if (on_foot > 0 && on_foot < W15_FORBIDDEN)
        wgi_writef(&out, "%s%d MP", row > W15_WOODS && row != W15_ROAD ? "+" : "", (int)on_foot);
    for (int32_t gait = 0; gait < W15_GAITS; gait++)
        if (terrain->costs[gait] >= W15_FORBIDDEN)
            wgi_writef(&out, "%s%s by road only", out.length > 0 ? ", " : "", gaits[gait]);
        else if (terrain->costs[gait] != on_foot)
            wgi_writef(&out, "%s%s %d MP", out.length > 0 ? ", " : "", gaits[gait],
                       (int)terrain->costs[gait]);
    if (terrain->shift != 0)
        wgi_writef(&out, "%sodds against it shift by %d", out.length > 0 ? "; " : "",
                   (int)-terrain->shift);
    if (out.length > 0)
        wgi_view_info(json, wgi_w15_terrain_names[row], "%s", text);
}

void wgi_w15_primer(const wg_rules *rules, wgi_json *json)
{
    static const char *const terms[][2] = {
        {"out-of-command", "beyond its leaders' radius; cannot attack, or move next to the enemy"},
        {"disrupted", "half strength and MP; cannot attack, or move next to the enemy"},
        {"blown", "has charged; half strength, and cannot move in the next turn"},
        {"out-of-supply", "attacks at half strength"},
        {"gate", "where pieces and supplies enter the map"},
        {"exit", "French units may leave here, and score their strength"}};
    const w15_tables *tables = rules->tables;
    wgi_view_info(json, "Goal",
                  "have the margin in your favour after the last turn. A side scores the strength "
                  "that the enemy loses, and each objective that it was the last to enter. The "
                  "margin is the French score less the Allied, and a handicap of %+d.",
                  (int)tables->handicap);
    wgi_view_info(json, "Map",
                  "hex CCRR is in column CC from the west and row RR from the north. It touches "
                  "rows RR-1 and RR+1 of its column; in the columns beside it, row RR, and also "
                  "RR-1 if CC is odd or RR+1 if it is even. Units show strength-morale-shock.");
    wgi_view_info(json, "Play",
                  "move pieces one at a time, declare all attacks, then roll for each by its odds. "
                  "A unit stops next to an enemy, and by day must attack; only mounted units can "
                  "move away again. Guns bombard at 2 hexes. A hex holds %d French, %d "
                  "Anglo-Allied or %d Prussian units without disruption.",
                  (int)tables->stacking[0], (int)tables->stacking[1], (int)tables->stacking[2]);
    for (int32_t type = 0; type < W15_TYPES; type++)
        wgi_view_info(json, wgi_w15_type_names[type], "%d MP", (int)tables->allowances[type]);
    for (int32_t row = 0; row < W15_NO_BROOK; row++)
        if (row != W15_LEVEL)
            explain_terrain(tables, row, json);
    for (int32_t at = 0; at < WGI_COUNT(terms); at++)
        wgi_view_info(json, terms[at][0], "%s", terms[at][1]);
}
