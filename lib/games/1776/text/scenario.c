/* Compiling a scenario: names, tables, map and schedule, and then the starting position. */
#include "games/1776/text/text.h"
#include "text/locate.h"

#define MOST_TURNS 1200
#define MOST_ENTRIES 1000
#define SPARE_UNITS 64 /* so that a position typed by hand may have more than the scenario */

typedef struct vocabulary {
    wgi_keyword at[80];
    int32_t count;
} vocabulary;

const wgi_keywords *const wgi_ar_keywords[] = {&wgi_ar_table_keywords, &wgi_ar_map_keywords,
                                               &wgi_ar_term_keywords, &wgi_ar_position_keywords,
                                               NULL};

static vocabulary all_keywords(void)
{
    vocabulary all = {.count = 0};
    for (const wgi_keywords *const *part = wgi_ar_keywords; *part != NULL; part++)
        for (int32_t at = 0; at < (*part)->count && all.count < WGI_COUNT(all.at); at++)
            all.at[all.count++] = (*part)->at[at];
    return all;
}

static wg_status read_passes(ar_builder *builder, int32_t first, int32_t last)
{
    const vocabulary all = all_keywords();
    wg_status status = WG_OK;
    for (int32_t pass = first; pass <= last; pass++)
        for (int32_t layer = 0; status == WG_OK && layer < WGI_COUNT(builder->layers); layer++)
            status = wgi_read_pass(builder->layers[layer], all.at, all.count, pass, builder,
                                   builder->err);
    return status;
}

static wg_status locate(const ar_builder *builder, const char *keywords, wg_status status)
{
    return wgi_put_error_at_words(builder->scenario, WGI_WORDS(keywords), status, builder->err);
}

/* Looks for misspelt new names. One with a letter is left alone, as the map's rows may use it. */
static wg_status check_new_names(const ar_builder *builder)
{
    const ar_tables *tables = builder->tables;
    wg_status status = WG_OK;
    for (int32_t at = 0; status == WG_OK && at < tables->terrain_count; at++)
        if (tables->terrains[at].letter == '\0')
            status = wgi_check_new_name(builder->scenario, "terrain", tables->terrain_names, at,
                                        builder->err);
    for (int32_t at = 0; status == WG_OK && at < tables->area_count; at++)
        if (tables->areas[at].letter == '\0')
            status =
                wgi_check_new_name(builder->scenario, "area", tables->area_names, at, builder->err);
    return status;
}

static wg_status read_tables(ar_builder *builder)
{
    const wg_status status = read_passes(builder, AR_NAMES_PASS, AR_TABLES_PASS);
    const ar_tables *tables = builder->tables;
    if (status != WG_OK)
        return status;
    if (tables->results.rows == 0)
        return locate(builder, "odds",
                      wgi_fail(builder->err, WG_ERROR_TEXT,
                               "an \"odds\" line needs \"results\" lines after it"));
    if (tables->start == 0 || tables->end == 0)
        return wgi_text_lacks(builder->scenario, builder->err,
                              "the scenario needs \"start\" and \"end\" lines");
    if (!wgi_below(tables->end - tables->start, MOST_TURNS))
        return locate(builder, "start|end",
                      wgi_fail(builder->err, WG_ERROR_TEXT, "a scenario lasts from 1 to %d months",
                               MOST_TURNS));
    return check_new_names(builder);
}

static wg_status read_map(ar_builder *builder)
{
    wg_status status = wgi_ar_start_map(builder);
    if (status == WG_OK)
        status = read_passes(builder, AR_FILL_PASS, AR_GROUND_PASS);
    const wgi_rows rows = {.keyword = "row", .has_column = true, .last = builder->rows - 1};
    if (status == WG_OK)
        status = wgi_check_rows(builder->scenario, rows, builder->err);
    if (status == WG_OK)
        status = wgi_ar_lay_out_map(builder);
    if (status == WG_OK)
        status = read_passes(builder, AR_TOWNS_PASS, AR_BORDERS_PASS);
    return status == WG_OK ? wgi_ar_fold_map(builder) : status;
}

static wg_status read_schedule(ar_builder *builder)
{
    size_t count = 0;
    for (int32_t layer = 0; layer < WGI_COUNT(builder->layers); layer++)
        WGI_EACH_LINE (line, builder->layers[layer])
            count += wgi_line_is(line, "arrive") || wgi_line_is(line, "withdraw") ||
                     wgi_line_is(line, "free");
    if (count > MOST_ENTRIES)
        return locate(builder, "arrive|withdraw|free",
                      wgi_fail(builder->err, WG_ERROR_LIMIT, "a schedule has at most %d lines",
                               MOST_ENTRIES));
    builder->tables->schedule = wgi_rules_take(builder->rules, count, sizeof(ar_entry));
    if (builder->tables->schedule == NULL)
        return wgi_out_of_memory(builder->err);
    return read_passes(builder, AR_SCHEDULE_PASS, AR_SCHEDULE_PASS);
}

static int64_t count_lots(const ar_lots *lots)
{
    int64_t count = 0;
    for (int32_t at = 0; at < lots->count; at++)
        count += lots->at[at].count;
    return count;
}

/* Adds up the numbers in "unit" lines, which is at least their units. They are checked later. */
static int64_t count_set_up(wgi_text scenario)
{
    int64_t count = 0;
    WGI_EACH_LINE (line, scenario) {
        int32_t number;
        for (int32_t word = 1; wgi_line_is(line, "unit") && word < line->count; word++)
            if (wgi_parse_int(line->words[word].text, &number) &&
                wgi_below(number, WG_AR_MAX_UNITS + 1))
                count += number;
    }
    return count;
}

/* The most militia and replacements that an area can ever have given. */
static int64_t count_levies(const ar_tables *tables, const ar_area *area)
{
    int64_t count = 0;
    for (int32_t side = 0; side < 2; side++) {
        const int16_t *militia = area->militia[side];
        count += wgi_max(militia[WG_AR_STATUS_MIN],
                         wgi_max(militia[WG_AR_STATUS_AVG], militia[WG_AR_STATUS_MAX]));
        for (int32_t date = tables->start; date <= tables->end; date++)
            for (int32_t kind = 0; date % 3 == 0 && kind < WG_AR_KINDS; kind++)
                count += area->levies[kind][side].by_season[date % 12 / 3];
    }
    return count;
}

/* A state has room for every unit that could be in play at once, in a group of its own. */
static wg_status lay_out_position(ar_builder *builder)
{
    wg_rules *rules = builder->rules;
    ar_tables *tables = builder->tables;
    int64_t units = count_set_up(builder->scenario) + tables->decoys + tables->leader_count +
                    count_lots(&tables->french_force);
    for (int32_t at = 0; at < tables->entry_count; at++)
        units += count_lots(&tables->schedule[at].lots);
    for (int32_t area = 0; tables->has_interphases && area < tables->area_count; area++)
        units += tables->areas[area].in_play ? count_levies(tables, &tables->areas[area]) : 0;
    if (units > WG_AR_MAX_UNITS)
        return locate(builder, "unit|arrive|free|replacements|militia",
                      wgi_fail(builder->err, WG_ERROR_LIMIT,
                               "the scenario can field more than %d units", WG_AR_MAX_UNITS));

    tables->capacity = wgi_min((int32_t)units + SPARE_UNITS + tables->extra_room, WG_AR_MAX_UNITS);
    while (rules->grid.count >> tables->band_shift >= AR_BANDS)
        tables->band_shift++;
    const size_t groups_end =
        sizeof(ar_position) + (size_t)(tables->capacity + 1) * sizeof(ar_group);
    const size_t sets_at =
        (groups_end + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    for (int32_t set = 0; set <= AR_ALL_SETS; set++)
        tables->set_at[set] = sets_at + (size_t)(set * rules->grid.words) * sizeof(uint64_t);
    rules->game_bytes = tables->set_at[AR_ALL_SETS] + (size_t)rules->grid.count;
    return WG_OK;
}

static wg_action add_block(wg_rules *rules, const char *name, int32_t kind, int32_t count,
                           const char *const *names)
{
    return wgi_add_block(rules, (wgi_block){name, kind, .count = count, .names = names});
}

static wg_status add_actions(ar_builder *builder)
{
    wg_rules *rules = builder->rules;
    ar_tables *tables = builder->tables;
    tables->first_card = add_block(rules, "card", WG_ACTION_CARD, WG_AR_CARDS, wgi_ar_card_names);
    tables->first_kind = add_block(rules, "kind", WG_ACTION_PIECE, WG_AR_KINDS, wgi_ar_kind_names);
    add_block(rules, "side", WG_ACTION_DIRECTION, WG_AR_DIRECTIONS, rules->grid.direction_names);
    tables->first_number = add_block(rules, "number", WG_ACTION_NUMBER, AR_NUMBERS, NULL);
    tables->first_hex = add_block(rules, "hex", WG_ACTION_CELL, rules->grid.count, NULL);
    return WG_OK;
}

wg_status wgi_ar_compile(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    static wg_status (*const stages[])(ar_builder *) = {read_tables, read_map, read_schedule,
                                                        lay_out_position, add_actions};
    if ((rules->tables = wgi_rules_take(rules, 1, sizeof(ar_tables))) == NULL)
        return wgi_out_of_memory(err);
    ar_builder builder = {
        .rules = rules,
        .tables = rules->tables,
        .layers = {sources->defaults, sources->definitions, sources->scenario, sources->amendments},
        .scenario = sources->scenario,
        .err = err};
    wg_status status = WG_OK;
    for (int32_t stage = 0; status == WG_OK && stage < WGI_COUNT(stages); stage++)
        status = stages[stage](&builder);
    return status;
}

wg_status wgi_ar_set_up(wg_state *state, wgi_text scenario, wg_error *err)
{
    const vocabulary all = all_keywords();
    const wg_status status =
        wgi_ar_read_position(state, scenario, &(wgi_keywords){all.at, all.count}, false, err);
    ar_tables *tables = state->rules->tables;
    for (int32_t kind = 0; kind < WG_AR_KINDS; kind++)
        tables->american_start[kind] = ar_count_all(state, WG_AR_AMERICAN_ONLY | WG_AR_ONLY(kind));
    return status;
}
