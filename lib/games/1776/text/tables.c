/* Reading the tables, T1 to T11. */
#include <string.h>

#include "games/1776/text/text.h"

void *wgi_ar_tables_record(void *builder)
{
    return ar_built_tables(builder);
}

static char read_letter(wgi_reader *in)
{
    const char *word = wgi_read_word(in, "letter");
    if (strlen(word) != 1 || *word == '-')
        wgi_read_fail(in, "expected one character other than \"-\", not \"%.40s\"", word);
    return *word;
}

static uint8_t read_cost(wgi_reader *in, int32_t least)
{
    return (uint8_t)(wgi_read_if(in, "none") ? AR_IMPASSABLE
                                             : wgi_read_int(in, "cost", least, AR_MAX_MP));
}

static void read_terrain_letter(void *terrain, wgi_reader *in)
{
    ((ar_terrain *)terrain)->letter = read_letter(in);
}

static void read_terrain_cost(void *terrain, wgi_reader *in)
{
    ((ar_terrain *)terrain)->cost = read_cost(in, 1);
}

static void read_terrain(void *self, wgi_reader *in)
{
    static const wgi_keyword settings[] = {
        {"letter", .read = read_terrain_letter},
        {"cost", .read = read_terrain_cost},
        {"cover", WGI_AT(ar_terrain, cover), WGI_INTEGER("modifier", -20, 20)},
        {"entrench", WGI_AT(ar_terrain, may_entrench), WGI_YES_OR_NO}};
    ar_tables *tables = ar_built_tables(self);
    ar_terrain *terrain =
        &tables->terrains[wgi_ar_declare(in, ar_built_rules(self), "terrain", tables->terrain_names,
                                         &tables->terrain_count, AR_MAX_TERRAINS)];
    terrain->cost = (uint8_t)wgi_max(terrain->cost, 1);
    wgi_read_properties(in, "setting", settings, WGI_COUNT(settings), terrain);
}

static void read_area(void *self, wgi_reader *in)
{
    ar_tables *tables = ar_built_tables(self);
    ar_area *area =
        &tables->areas[wgi_ar_declare(in, ar_built_rules(self), "area", tables->area_names,
                                      &tables->area_count, WG_AR_MAX_AREAS)];
    if (wgi_read_if(in, "letter"))
        area->letter = read_letter(in);
}

enum {
    BOTH_MP,
    BRITISH_MP,
    AMERICAN_MP,
    DEFENCE
};

static int32_t read_kind_setting(wgi_reader *in)
{
    static const char *const settings[] = {"mp", "british-mp", "american-mp", "unsupplied-defence"};
    return wgi_read_name(in, "setting", settings, WGI_COUNT(settings));
}

static void read_kind(void *self, wgi_reader *in)
{
    static const char *const defences[] = {"half", "full"};
    ar_tables *tables = ar_built_tables(self);
    const int32_t kind = wgi_ar_read_kind(in, AR_NONE);
    while (wgi_read_more(in)) {
        const int32_t setting = read_kind_setting(in);
        if (setting == DEFENCE) {
            tables->defends_unsupplied[kind] = wgi_read_name(in, "defence", defences, 2);
            continue;
        }
        const int32_t mp = wgi_read_int(in, "allowance", 0, AR_MAX_MP);
        for (int32_t side = 0; side < 2; side++)
            if (setting == BOTH_MP || setting == BRITISH_MP + side)
                tables->allowances[side][kind] = (uint8_t)mp;
    }
}

static void review_kind(const void *rules, wgi_reader *in)
{
    (void)rules;
    const int32_t kind = wgi_ar_read_kind(in, AR_NONE);
    for (; wgi_read_more(in); in->next++) {
        const int32_t setting = read_kind_setting(in);
        if (setting == DEFENCE && !ar_kind_passes(kind, WG_AR_SP))
            wgi_read_warn(in, "this has no effect, as only SP defend; leave it out");
        else if (setting != DEFENCE && setting != BOTH_MP &&
                 !ar_may_own(setting - BRITISH_MP, kind))
            wgi_read_warn(in, "this has no effect, as only the other side has \"%s\"; write \"mp\"",
                          wgi_ar_kind_names[kind]);
    }
}

static void read_hexside(void *self, wgi_reader *in)
{
    const int32_t kind = wgi_read_name(in, "hexside", wgi_ar_hexside_names, WG_AR_HEXSIDES);
    ar_built_tables(self)->hexside_costs[kind] = read_cost(in, 0);
}

static void read_rule(void *self, wgi_reader *in)
{
    static const char *const names[AR_CONSTANTS] = {"overrun-ratio",
                                                    "fort-multiplier",
                                                    "artillery-limit",
                                                    "entrenched-modifier",
                                                    "assault-modifier",
                                                    "landing-modifier",
                                                    "militia-penalty",
                                                    "winter-march-modifier",
                                                    "straggler-percent",
                                                    "magazine-cost",
                                                    "sea-range",
                                                    "fleet-roll",
                                                    "success-losses",
                                                    "success-modifier",
                                                    "successes-counted",
                                                    "french-roll",
                                                    "attacker-supply-rounds",
                                                    "defender-supply-rounds",
                                                    "landing-mp-percent"};
    const int32_t which = wgi_read_name(in, "rule", names, AR_CONSTANTS);
    const bool is_signed = strstr(names[which], "modifier") != NULL;
    const bool is_positive = which == AR_OVERRUN_RATIO || which == AR_FORT_MULTIPLIER ||
                             which == AR_MAGAZINE_COST || which == AR_SUCCESS_LOSSES;
    ar_built_tables(self)->constants[which] =
        wgi_read_int(in, "number", is_signed ? -100 : is_positive, 100);
}

/* The rest of a line, as a set of numbers from 1 to `last`. The number 1 has the bit `shift`. */
static uint32_t read_set(wgi_reader *in, const char *what, int32_t last, int32_t shift)
{
    uint32_t set = 0;
    while (wgi_read_more(in))
        set |= 1U << (wgi_read_int(in, what, 1, last) - 1 + shift);
    return set;
}

static void read_winter(void *self, wgi_reader *in)
{
    ar_built_tables(self)->winter_months = read_set(in, "month", 12, 0);
}

static void read_fleet_months(void *self, wgi_reader *in)
{
    ar_built_tables(self)->fleet_months = read_set(in, "month", 12, 0);
}

static void read_fleet_zones(void *self, wgi_reader *in)
{
    ar_built_tables(self)->fleet_zones = read_set(in, "sea zone", AR_MAX_ZONES - 1, 1);
}

static void read_ice(void *self, wgi_reader *in)
{
    const int32_t zone = wgi_read_int(in, "sea zone", 1, AR_MAX_ZONES - 1);
    ar_built_tables(self)->ice[zone] = read_set(in, "month", 12, 0);
}

/* One side of a result such as "1/h", up to `end`. AR_NONE if it is no loss. */
static int32_t parse_loss(const char *text, const char *end)
{
    if (end - text == 1 && (*text == 'h' || *text == 'e'))
        return *text == 'h' ? WG_AR_LOSE_HALF : WG_AR_LOSE_ALL;
    if (end == text || end - text > 2 || text + strspn(text, "0123456789") != end)
        return AR_NONE;
    return end - text == 1 ? *text - '0' : 10 * (*text - '0') + text[1] - '0';
}

static int32_t read_result(wgi_reader *in)
{
    if (wgi_read_if(in, "ne"))
        return 0;
    const char *word = wgi_read_word(in, "result");
    const char *slash = strchr(word, '/');
    const int32_t attacker = slash != NULL ? parse_loss(word, slash) : AR_NONE;
    const int32_t defender = slash != NULL ? parse_loss(slash + 1, word + strlen(word)) : AR_NONE;
    if (attacker != AR_NONE && defender != AR_NONE)
        return WG_AR_RESULT(attacker, defender);
    wgi_read_fail(in, "expected a result such as 1/2, 0/H, E/0 or NE, not \"%.40s\"", word);
    return 0;
}

static void read_odds(void *self, wgi_reader *in)
{
    wgi_read_odds_columns(in, &ar_built_rules(self)->arena, &ar_built_tables(self)->results);
}

static void read_results(void *self, wgi_reader *in)
{
    wgi_read_odds_row(in, &ar_built_rules(self)->arena, &ar_built_tables(self)->results,
                      read_result);
}

static void read_tactics(void *self, wgi_reader *in)
{
    int8_t *row =
        ar_built_tables(self)->tactics[wgi_read_name(in, "card", wgi_ar_card_names, WG_AR_CARDS)];
    for (int32_t card = 0; card < WG_AR_CARDS; card++)
        row[card] =
            (int8_t)(wgi_read_if(in, "x") ? AR_BREAK_OFF : wgi_read_int(in, "modifier", -20, 20));
}

/* Whether a row of a small table goes on. It has at least one entry. */
static bool has_entry(wgi_reader *in, int32_t count)
{
    if (count == AR_MAX_ROWS && wgi_read_more(in))
        wgi_read_limit(in, "the table can have at most %d entries", AR_MAX_ROWS);
    return count == 0 || wgi_read_more(in);
}

static void read_march(void *self, wgi_reader *in)
{
    static const char *const columns[] = {"native-born", "european"};
    ar_tables *tables = ar_built_tables(self);
    const int32_t column = wgi_read_name(in, "column", columns, 2);
    int32_t *rows = &tables->march_rows[column];
    for (*rows = 0; has_entry(in, *rows); ++*rows) {
        tables->marches[column][*rows].mp = (uint8_t)wgi_read_int(in, "MP", 0, AR_MAX_MP);
        tables->marches[column][*rows].straggles = wgi_read_if(in, "s");
    }
}

static void read_winter_loss(void *self, wgi_reader *in)
{
    ar_area *area = &ar_built_tables(self)->areas[wgi_ar_read_area(in, ar_built_tables(self))];
    for (int32_t face = 0; face < WGI_COUNT(area->winter); face++)
        area->winter[face] = (uint8_t)wgi_read_int(in, "percentage", 0, 100);
}

static void read_winter_mp(void *self, wgi_reader *in)
{
    ar_area *area = &ar_built_tables(self)->areas[wgi_ar_read_area(in, ar_built_tables(self))];
    area->winter_slowing = (uint8_t)(100 - wgi_read_int(in, "percentage", 0, 100));
}

static void read_statuses(void *self, wgi_reader *in)
{
    ar_tables *tables = ar_built_tables(self);
    const int32_t side = wgi_read_side(in, ar_built_rules(self));
    int32_t *rows = &tables->status_rows[side];
    for (*rows = 0; has_entry(in, *rows); ++*rows)
        tables->statuses[side][*rows] =
            (uint8_t)wgi_read_name(in, "status", wgi_ar_status_names, 3);
}

static void read_militia(void *self, wgi_reader *in)
{
    const int32_t side = wgi_read_side(in, ar_built_rules(self));
    ar_area *area = &ar_built_tables(self)->areas[wgi_ar_read_area(in, ar_built_tables(self))];
    for (int32_t status = WG_AR_STATUS_MIN; status <= WG_AR_STATUS_MAX; status++)
        area->militia[side][status] = (int16_t)wgi_read_int(in, "number of SP", 0, 100);
}

static void read_replacements(void *self, wgi_reader *in)
{
    const int32_t side = wgi_read_side(in, ar_built_rules(self));
    const int32_t kind = wgi_ar_read_kind(in, side);
    if (kind >= WG_AR_DEC)
        wgi_read_forbid(in, "AR-94", "decoys and leaders are not replacements");
    ar_area *area = &ar_built_tables(self)->areas[wgi_ar_read_area(in, ar_built_tables(self))];
    ar_levy *levy = &area->levies[kind][side];
    *levy = (ar_levy){.most = INT16_MAX};
    for (int32_t season = 0; season < AR_SEASONS; season++)
        levy->by_season[season] = (int16_t)wgi_read_int(in, "number of units", 0, 100);
    levy->less_count = wgi_read_if(in, "less-count");
    if (wgi_read_if(in, "count-at-least"))
        levy->fewest = (int16_t)wgi_read_int(in, "British count", 0, 100);
    if (wgi_read_if(in, "count-at-most"))
        levy->most = (int16_t)wgi_read_int(in, "British count", 0, 100);
}

static void read_french_entry(void *self, wgi_reader *in)
{
    ar_tables *tables = ar_built_tables(self);
    tables->french_from = wgi_ar_read_date(in);
    int32_t *count = &tables->french_year_count;
    for (*count = 0; has_entry(in, *count); ++*count)
        tables->french_years[*count] = wgi_read_int(in, "modifier", -20, 20);
}

static void review_french_entry(const void *rules, wgi_reader *in)
{
    wgi_ar_warn_if_late(in, ((const wg_rules *)rules)->tables, wgi_ar_read_date(in));
}

static void read_french_force(void *self, wgi_reader *in)
{
    ar_tables *tables = ar_built_tables(self);
    wgi_ar_read_lots(in, tables, WG_AR_AMERICAN, &tables->french_force);
    wgi_ar_check_afloat(in, tables, WGI_NO_CELL, &tables->french_force);
}

static bool has_terrain(const void *self, const char *name)
{
    const wg_rules *rules = self;
    const ar_tables *tables = rules->tables;
    const int32_t terrain = wgi_find_name(name, tables->terrain_names, tables->terrain_count);
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        if (tables->hexes[cell].terrain == terrain)
            return true;
    return false;
}

static bool has_area(const void *self, const char *name)
{
    const wg_rules *rules = self;
    const ar_tables *tables = rules->tables;
    const int32_t area = wgi_find_name(name, tables->area_names, tables->area_count);
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        if (tables->hexes[cell].area == area)
            return true;
    return false;
}

static const wgi_keyword keywords[] = {
    {"terrain", AR_NAMES_PASS, .read = read_terrain, WGI_MERGES("+name", .is_used = has_terrain)},
    {"area", AR_NAMES_PASS, .read = read_area, WGI_MERGES("+name", .is_used = has_area)},
    {"odds", AR_TABLES_PASS, .read = read_odds,
     WGI_SETS("ratios...", .clears = "results", .needs_rows = true)},
    {"results", AR_TABLES_PASS, .read = read_results, WGI_SETS("*total results...")},
    {"kind", AR_TABLES_PASS, .read = read_kind,
     WGI_MERGES("*kind british-mp<mp american-mp<mp", .review = review_kind)},
    {"hexside", AR_TABLES_PASS, .read = read_hexside, WGI_SETS("*hexside mp")},
    {"rule", AR_TABLES_PASS, .read = read_rule, WGI_SETS("*name value")},
    {"winter", AR_TABLES_PASS, .read = read_winter, WGI_SETS("months...")},
    {"fleet-months", AR_TABLES_PASS, .read = read_fleet_months, WGI_SETS("months...")},
    {"fleet-zones", AR_TABLES_PASS, .read = read_fleet_zones, WGI_SETS("zones...")},
    {"ice", AR_TABLES_PASS, .read = read_ice, WGI_SETS("*zone months...")},
    {"tactics", AR_TABLES_PASS, .read = read_tactics, WGI_SETS("*card modifiers...")},
    {"forced-march", AR_TABLES_PASS, .read = read_march, WGI_SETS("*column mp...")},
    {"winter-loss", AR_TABLES_PASS, .read = read_winter_loss, WGI_SETS("*area percents...")},
    {"winter-mp-percent", AR_TABLES_PASS, .read = read_winter_mp, WGI_SETS("*area percent")},
    {"statuses", AR_TABLES_PASS, .read = read_statuses, WGI_SETS("*side statuses...")},
    {"militia", AR_TABLES_PASS, .read = read_militia, WGI_SETS("*side *area min avg max")},
    {"replacements", AR_TABLES_PASS, .read = read_replacements,
     WGI_SETS("*side *kind *area january april july october less-count:0 "
              "count-at-least:1 count-at-most:1")},
    {"french-entry", AR_TABLES_PASS, .read = read_french_entry,
     WGI_SETS("date modifiers...", .review = review_french_entry)},
    {"french-force", AR_TABLES_PASS, .read = read_french_force, WGI_SETS("counts...")},
    {"stay-at-sea", AR_TABLES_PASS, AR_IN_TABLES(may_stay_at_sea), WGI_YES_OR_NO},
    {"entrenchments-hold-all", AR_TABLES_PASS, AR_IN_TABLES(entrenchments_hold_all), WGI_YES_OR_NO},
    {"concealment", AR_TABLES_PASS, AR_IN_TABLES(conceals), WGI_YES_OR_NO},
    {"leaders", AR_TABLES_PASS, AR_IN_TABLES(has_leaders), WGI_YES_OR_NO},
};

const wgi_keywords wgi_ar_table_keywords = {keywords, WGI_COUNT(keywords)};
