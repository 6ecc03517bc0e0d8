/* Reading a scenario's terms: its dates, its schedule, its leaders and how it is won. */
#include "games/1776/text/text.h"

static void read_start(void *self, wgi_reader *in)
{
    ar_built_tables(self)->start = wgi_ar_read_date(in);
}

static void read_end(void *self, wgi_reader *in)
{
    ar_built_tables(self)->end = wgi_ar_read_date(in);
}

static void read_leader(void *self, wgi_reader *in)
{
    ar_tables *tables = ar_built_tables(self);
    const int32_t side = wgi_read_side(in, ar_built_rules(self));
    ar_leader *leader =
        &tables->leaders[wgi_ar_declare(in, ar_built_rules(self), "leader", tables->leader_names,
                                        &tables->leader_count, AR_MAX_LEADERS)];
    leader->side = side;
    leader->rating = wgi_read_int(in, "rating", 0, 10);
    leader->date = !wgi_read_more(in)               ? AR_AT_SET_UP
                   : wgi_read_if(in, "with-french") ? AR_WITH_THE_FRENCH
                   : wgi_read_if(in, "unplaced")    ? AR_NEVER
                                                    : wgi_ar_read_date(in);
}

static void review_leader(const void *rules, wgi_reader *in)
{
    in->next = 4; /* past his side, name and rating */
    if (wgi_is_digit(*wgi_ar_peek(in)))
        wgi_ar_warn_if_late(in, ((const wg_rules *)rules)->tables, wgi_ar_read_date(in));
}

/* A date after the end is ignored, so that a shorter scenario can include a longer one. */
static int32_t read_date_in_play(wgi_reader *in, const ar_tables *tables)
{
    const int32_t date = wgi_ar_read_date(in);
    if (date < tables->start)
        wgi_read_fail(in, "that is before the scenario starts");
    wgi_ar_warn_if_late(in, tables, date);
    return date;
}

static void read_fleet(void *self, wgi_reader *in)
{
    ar_tables *tables = ar_built_tables(self);
    const int32_t turns = tables->end - tables->start + 1;
    const int32_t turn = read_date_in_play(in, tables) - tables->start;
    const int32_t zone = wgi_read_int(in, "sea zone", 0, AR_MAX_ZONES - 1);
    if (tables->fleet_plan == NULL)
        tables->fleet_plan = wgi_rules_take(ar_built_rules(self), (size_t)turns, 1);
    if (tables->fleet_plan == NULL)
        wgi_read_adopt(in, wgi_out_of_memory(in->err));
    else if (wgi_below(turn, turns))
        tables->fleet_plan[turn] = (uint8_t)zone;
}

/* ---- The schedule, which has room for an entry from every such line -------------------------- */

static ar_entry *add_entry(void *self, wgi_reader *in, ar_way way)
{
    ar_tables *tables = ar_built_tables(self);
    ar_entry *entry = &tables->schedule[tables->entry_count++];
    entry->way = way;
    entry->cell = WGI_NO_CELL;
    entry->date = way != AR_FREELY ? read_date_in_play(in, tables) : 0;
    entry->side = wgi_read_side(in, ar_built_rules(self));
    return entry;
}

static void read_units(void *self, wgi_reader *in, ar_entry *entry)
{
    wgi_ar_read_lots(in, ar_built_tables(self), entry->side, &entry->lots);
    for (int32_t at = 0; at < entry->lots.count; at++)
        if (entry->lots.at[at].kind >= WG_AR_DEC)
            wgi_read_fail(in, "decoys and leaders come by their own lines");
}

static void read_arrive(void *self, wgi_reader *in)
{
    static const char *const ways[] = {"at", "by-sea"};
    ar_entry *entry = add_entry(self, in, AR_BY_LAND);
    if (wgi_read_name(in, "way to arrive", ways, 2) == 0) {
        entry->cell = wgi_ar_read_hex_in_play(in, ar_built_rules(self));
        read_units(self, in, entry);
        return;
    }
    entry->way = AR_BY_SEA;
    if (wgi_read_if(in, "to"))
        entry->cell = wgi_ar_read_port(in, ar_built_rules(self));
    read_units(self, in, entry);
    wgi_ar_check_afloat(in, ar_built_tables(self), entry->cell, &entry->lots);
}

static void read_withdraw(void *self, wgi_reader *in)
{
    ar_entry *entry = add_entry(self, in, AR_RECALLED);
    read_units(self, in, entry);
    if (entry->lots.count != 1 || !ar_kind_passes(entry->lots.at->kind, WG_AR_SP))
        wgi_read_fail(in, "a line withdraws SP of one kind");
}

static void read_free(void *self, wgi_reader *in)
{
    ar_entry *entry = add_entry(self, in, AR_FREELY);
    if (wgi_read_if(in, "within")) {
        entry->radius = wgi_read_int(in, "distance", 0, 999);
        entry->cell = wgi_ar_read_hex(in, ar_built_rules(self));
    }
    read_units(self, in, entry);
}

/* ---- Victory -------------------------------------------------------------------------------- */

static void read_test(void *self, wgi_reader *in, ar_condition *condition)
{
    static const char *const tests[] = {"towns", "holds", "commerce", "ratio"};
    static const char *const within[] = {"within"};
    condition->test = (ar_test)wgi_read_name(in, "condition", tests, WGI_COUNT(tests));
    if (condition->test == AR_COMMERCE)
        return;
    condition->number = condition->test == AR_TOWNS && wgi_read_if(in, "bid")
                            ? ar_built_rules(self)->parameters[AR_BID]
                            : wgi_read_int(in, "number", 0, 999);
    if (condition->test == AR_TOWNS) {
        condition->area =
            wgi_read_if(in, "in") ? wgi_ar_read_area(in, ar_built_tables(self)) : AR_NONE;
    } else if (condition->test == AR_RATIO) {
        condition->enemy_number = wgi_read_int(in, "number", 0, 999);
        wgi_read_name(in, "word", within, 1);
        condition->radius = wgi_read_int(in, "distance", 0, 999);
    } else {
        do
            condition->cells[condition->cell_count++] =
                wgi_ar_read_hex_in_play(in, ar_built_rules(self));
        while (wgi_read_more(in) && condition->cell_count < WGI_COUNT(condition->cells));
    }
}

static void read_condition(void *self, wgi_reader *in, bool is_sudden)
{
    ar_tables *tables = ar_built_tables(self);
    const int32_t side = wgi_read_side(in, ar_built_rules(self));
    for (int32_t at = 0; at < tables->condition_count && !is_sudden; at++)
        if (!tables->conditions[at].is_sudden && tables->conditions[at].side != side)
            wgi_read_forbid(in, "AR-97", "only one side has terms to meet at the end");
    if (tables->condition_count == WGI_COUNT(tables->conditions)) {
        wgi_read_limit(in, "there can be at most %d conditions", WGI_COUNT(tables->conditions));
        return;
    }
    ar_condition *condition = &tables->conditions[tables->condition_count++];
    *condition = (ar_condition){.side = side, .is_sudden = is_sudden};
    read_test(self, in, condition);
    if (!is_sudden)
        tables->contender = side;
}

static void read_victory(void *self, wgi_reader *in)
{
    read_condition(self, in, false);
}

static void read_sudden_victory(void *self, wgi_reader *in)
{
    read_condition(self, in, true);
}

#define CONDITION "*!side !test number !hexes... !in:1"

static const char *const french_parts[] = {"out", "rolls", "in"};

static const wgi_keyword keywords[] = {
    {"start", AR_NAMES_PASS, .read = read_start, WGI_SETS("date")},
    {"end", AR_NAMES_PASS, .read = read_end, WGI_SETS("date")},
    {"leader", AR_NAMES_PASS, .read = read_leader,
     WGI_SETS("side +name rating date", .review = review_leader)},
    {"first", AR_TABLES_PASS, AR_IN_TABLES(first), WGI_ONE_OF("side", wgi_1776.sides, 2)},
    {"interphases", AR_TABLES_PASS, AR_IN_TABLES(has_interphases), WGI_YES_OR_NO},
    {"lift", AR_TABLES_PASS, AR_IN_TABLES(lift[0]), AR_FOR_EACH_SIDE,
     WGI_INTEGER("lift", 0, WG_AR_MAX_UNITS)},
    {"decoys", AR_TABLES_PASS, AR_IN_TABLES(decoys), WGI_INTEGER("number of decoys", 0, 100)},
    {"extra-room", AR_TABLES_PASS, AR_IN_TABLES(extra_room),
     WGI_INTEGER("number of units", 0, WG_AR_MAX_UNITS)},
    {"france", AR_TABLES_PASS, AR_IN_TABLES(france),
     WGI_ONE_OF("part for France", french_parts, 3)},
    {"fleet", AR_SCHEDULE_PASS, .read = read_fleet, WGI_SETS("*date zone")},
    {"arrive", AR_SCHEDULE_PASS, .read = read_arrive,
     WGI_ADDS("*date *side *at:1 *|by-sea:0 *to:1 counts...")},
    {"withdraw", AR_SCHEDULE_PASS, .read = read_withdraw, WGI_ADDS("*date *side counts...")},
    {"free", AR_SCHEDULE_PASS, .read = read_free, WGI_ADDS("*side *within:2 counts...")},
    {"victory", AR_SCHEDULE_PASS, .read = read_victory, WGI_ADDS(CONDITION)},
    {"sudden-victory", AR_SCHEDULE_PASS, .read = read_sudden_victory, WGI_ADDS(CONDITION)},
};

const wgi_keywords wgi_ar_term_keywords = {keywords, WGI_COUNT(keywords)};
