/* Reading the tables: the turn track, movement, stacking, terrain, combat and victory. */
#include <string.h>

#include "games/1815/text/text.h"

const char *const wgi_w15_army_names[] = {"french", "anglo-allied", "prussian", "mixed"};
const char *const wgi_w15_type_names[] = {"infantry", "cavalry", "foot-artillery",
                                          "horse-artillery", "leader"};
const char *const wgi_w15_terrain_names[] = {
    "clear",       "town", "woods", "level", "partial-high-ground",
    "high-ground", "road", "brook", "bridge"};
const char *const wgi_w15_result_names[] = {"NE", "EX", "AR", "AL", "AE", "DR", "DL", "DE"};

void wgi_w15_read_short_name(wgi_reader *in, const char *what, char *name, size_t capacity)
{
    const char *word = wgi_read_typed(in, what);
    const size_t length = strlen(word);
    if (length >= capacity)
        wgi_read_limit(in, "the %s is longer than %d bytes", what, (int)capacity - 1);
    else if (!wgi_is_bare_word(word) || strcspn(word, "\"#,\\") < length)
        wgi_read_fail(in, "the %s must be one plain word", what);
    else
        memcpy(name, word, length + 1);
}

/* W-1: how long a turn is. */
void wgi_w15_read_clock(void *self, wgi_reader *in)
{
    static const char *const kinds[] = {"day", "night"};
    w15_clock *clock = &w15_tables_in(self)->clock;
    clock->day = wgi_read_int(in, "day of the month", 1, 31);
    wgi_w15_read_short_name(in, "month", clock->month, sizeof clock->month);
    clock->hour = wgi_read_int(in, "hour", 0, 23);
    clock->hours[0] = clock->hours[1] = 1;
    while (wgi_read_more(in)) {
        const int32_t kind = wgi_read_name(in, "kind of turn", kinds, WGI_COUNT(kinds));
        clock->hours[kind] = wgi_read_int(in, "number of hours", 1, 24);
    }
}

static void read_turn_range(wgi_reader *in, int32_t *first, int32_t *last)
{
    *first = w15_read_turn(in);
    *last = wgi_read_int(in, "last turn", *first, WG_W15_MAX_TURN);
}

/* W-10 */
void wgi_w15_read_day_or_night(void *self, wgi_reader *in)
{
    int32_t turn;
    int32_t last;
    for (read_turn_range(in, &turn, &last); turn <= last; turn++) {
        bool *is_night = &w15_tables_in(self)->is_night[turn];
        *is_night = wgi_line_is(in->line, "night");
        wgi_read_sets(in, is_night, *is_night);
    }
}

void wgi_w15_read_turns(void *self, wgi_reader *in)
{
    w15_tables *tables = w15_tables_in(self);
    read_turn_range(in, &tables->first_turn, &tables->last_turn);
}

void wgi_w15_read_nation(void *self, wgi_reader *in)
{
    w15_tables *tables = w15_tables_in(self);
    char name[WGI_MAX_NAME] = "";
    wgi_w15_read_short_name(in, "nation", name, sizeof name);
    const int32_t known = wgi_find_name(name, tables->nation_names, tables->nation_count);
    if (known < 0 && tables->nation_count == W15_MAX_NATIONS) {
        wgi_read_limit(in, "a scenario has at most %d nations", W15_MAX_NATIONS);
        return;
    }
    const int32_t nation = known >= 0 ? known : tables->nation_count++;
    tables->nation_names[nation] = wgi_keep_text(in, &((wg_rules *)self)->arena, name);
    tables->nation_recovers[nation] = wgi_read_if(in, "recovers");
}

void wgi_w15_read_terrain(void *self, wgi_reader *in)
{
    static const wgi_keyword properties[] = {
        {"costs", .read = NULL},
        {"shift", WGI_AT(w15_terrain, shift), WGI_INTEGER("shift", 0, 30)},
        {"blocks-sight", WGI_AT(w15_terrain, blocks_sight), WGI_SWITCH},
        {"stops-charges", WGI_AT(w15_terrain, stops_charges), WGI_SWITCH},
    };
    const int32_t row = wgi_read_name(in, "terrain", wgi_w15_terrain_names, W15_NO_BROOK);
    w15_terrain *terrain = &w15_tables_in(self)->terrains[row];

    /* A step always costs something, so that every move ends. */
    const int32_t least = row < W15_LEVEL || row == W15_ROAD;
    *terrain = (w15_terrain){.costs = {least, least, least}};
    bool has_costs = false;
    while (wgi_read_more(in)) {
        if (wgi_read_property(in, "property", properties, WGI_COUNT(properties), terrain) !=
            properties)
            continue;
        has_costs = true;
        for (int32_t gait = 0; gait < W15_GAITS; gait++)
            terrain->costs[gait] =
                wgi_read_if(in, "no") ? W15_FORBIDDEN : wgi_read_int(in, "cost", least, 30);
    }
    if (!has_costs)
        wgi_read_fail(in, "the line replaces the terrain's whole row, so it needs its \"costs\"");
}

void wgi_w15_read_odds(void *self, wgi_reader *in)
{
    wgi_read_odds_columns(in, &((wg_rules *)self)->arena, &w15_tables_in(self)->odds);
}

static int32_t read_result(wgi_reader *in)
{
    const char *word = wgi_read_typed(in, "result");
    const int32_t result = wgi_find_name(word, wgi_w15_result_names, W15_RESULTS);
    if (result < 0)
        wgi_read_fail(in, "a result is NE, EX, AR, AL, AE, DR, DL or DE, not \"%.40s\"", word);
    return wgi_max(result, 0);
}

void wgi_w15_read_result(void *self, wgi_reader *in)
{
    wgi_read_odds_row(in, &((wg_rules *)self)->arena, &w15_tables_in(self)->odds, read_result);
}

void wgi_w15_read_charge_threshold(void *self, wgi_reader *in)
{
    w15_tables_in(self)->charge_threshold = wgi_read_ratio(in);
}

wg_status wgi_w15_check_tables(const w15_tables *tables, wgi_text scenario, wg_error *err)
{
    const struct {
        const char *line;
        int32_t value;
    } needs[] = {
        {"clock", tables->clock.day},
        {"allowance infantry", tables->allowances[WG_W15_INFANTRY]},
        {"allowance cavalry", tables->allowances[WG_W15_CAVALRY]},
        {"allowance foot-artillery", tables->allowances[WG_W15_FOOT_ARTILLERY]},
        {"allowance horse-artillery", tables->allowances[WG_W15_HORSE_ARTILLERY]},
        {"allowance leader", tables->allowances[WG_W15_LEADER]},
        {"stacking french", tables->stacking[WG_W15_FRENCH_ARMY]},
        {"stacking anglo-allied", tables->stacking[WG_W15_ANGLO_ALLIED_ARMY]},
        {"stacking prussian", tables->stacking[WG_W15_PRUSSIAN_ARMY]},
        {"stacking mixed", tables->stacking[W15_ARMIES]},
        {"nation", tables->nation_count},
        {"terrain clear", tables->terrains[W15_CLEAR].costs[0]},
        {"terrain town", tables->terrains[W15_TOWN].costs[0]},
        {"terrain woods", tables->terrains[W15_WOODS].costs[0]},
        {"terrain road", tables->terrains[W15_ROAD].costs[0]},
        {"result", tables->odds.rows},
        {"charge-threshold", tables->charge_threshold.attack},
        {"margin", tables->margin},
    };
    for (int32_t at = 0; at < WGI_COUNT(needs); at++)
        if (needs[at].value == 0)
            return wgi_text_lacks(scenario, err,
                                  "the scenario needs a \"%s\" line; \"include tables\" gives ours",
                                  needs[at].line);
    if (tables->columns == 0 || tables->first_turn == 0)
        return wgi_text_lacks(scenario, err, "the scenario needs a \"%s\" line",
                              tables->columns == 0 ? "map" : "turns");
    return WG_OK;
}
