/* Compiling a scenario: its tables, then its map and counters. load.c reads the position. */
#include "games/1815/text/text.h"

#include "text/locate.h"

enum {
    TABLES_PASS,
    MAP_PASS,
    POSITION_PASS
};

static const char *const range_names[W15_RANGES] = {"supply", "entry", "old-guard", "hold"};
static const char *const rule_names[W15_RULES] = {"retreats-cross-brooks",
                                                  "bombardment-spares-guns",
                                                  "bombarding-is-safe",
                                                  "cover-blocks-sight",
                                                  "sight-along-hexsides",
                                                  "heights-block-sight",
                                                  "partial-ground-is-high",
                                                  "night-stops-bombardment",
                                                  "supply-ignores-zones",
                                                  "best-terrain-defends",
                                                  "towns-cancel-brooks",
                                                  "towns-cancel-edge-brooks",
                                                  "secret-moves"};

static void *tables_in(void *rules)
{
    return w15_tables_in(rules);
}

#define IN_TABLES(member) .record = tables_in, WGI_AT(w15_tables, member)

static bool has_nation(const void *self, const char *name)
{
    const wg_rules *rules = self;
    const w15_tables *tables = rules->tables;
    for (int32_t piece = 0; piece < rules->piece_count; piece++)
        if (wgi_same_name(tables->nation_names[tables->counters[piece].nation], name))
            return true;
    return false;
}

static bool is_placed(const void *self, const char *id)
{
    const wg_rules *rules = self;
    return w15_piece_of(rules->start, wgi_w15_piece_named(rules, id))->status != WG_W15_ABSENT;
}

static void review_turns(const void *rules, wgi_reader *in)
{
    w15_warn_if_late(in, ((const wg_rules *)rules)->tables, w15_read_turn(in));
}

#define IS_PLACED .is_used = is_placed, .used_by = "piece reputation", .is_piece = true
#define PLACING                                                                                    \
    "at:1 |due:2 |absent:0 |eliminated:0 |exited:0 |away:0 reduced:0 disrupted:0 "                 \
    "out-of-command:0 out-of-supply:0 blown:1 held:1 moved:0 been-away:0"

static const wgi_keyword keywords[] = {
    {"clock", TABLES_PASS, .read = wgi_w15_read_clock, WGI_SETS("date month hour day:1 night:1")},
    {"day", TABLES_PASS, .read = wgi_w15_read_day_or_night,
     WGI_LISTS("first last", .review = review_turns)},
    {"night", TABLES_PASS, .read = wgi_w15_read_day_or_night,
     WGI_ADDS("first last", .review = review_turns)},
    {"turns", TABLES_PASS, .read = wgi_w15_read_turns, WGI_SETS("first last")},
    {"allowance", TABLES_PASS, IN_TABLES(allowances[0]),
     WGI_FOR_EACH("type", wgi_w15_type_names, W15_TYPES), WGI_INTEGER("allowance", 1, 99)},
    {"stacking", TABLES_PASS, IN_TABLES(stacking[0]),
     WGI_FOR_EACH("army", wgi_w15_army_names, W15_ARMIES + 1),
     WGI_INTEGER("stacking limit", 1, 99)},
    {"nation", TABLES_PASS, .read = wgi_w15_read_nation,
     WGI_SETS("+name recovers:0", .is_used = has_nation)},
    {"terrain", TABLES_PASS, .read = wgi_w15_read_terrain,
     WGI_SETS("*terrain costs:3 shift:1 blocks-sight:0 stops-charges:0")},
    {"odds", TABLES_PASS, .read = wgi_w15_read_odds,
     WGI_SETS("ratios...", .clears = "result", .needs_rows = true)},
    {"result", TABLES_PASS, .read = wgi_w15_read_result, WGI_SETS("*roll results...")},
    {"charge-threshold", TABLES_PASS, .read = wgi_w15_read_charge_threshold, WGI_SETS("ratio")},
    {"range", TABLES_PASS, IN_TABLES(ranges[0]), WGI_FOR_EACH("range", range_names, W15_RANGES),
     WGI_INTEGER("number of hexes", 0, 99)},
    {"margin", TABLES_PASS, IN_TABLES(margin), WGI_INTEGER("margin", 1, 9999)},
    {"handicap", TABLES_PASS, IN_TABLES(handicap), WGI_INTEGER("handicap", -9999, 9999)},
    {"rule", TABLES_PASS, IN_TABLES(rules[0]), WGI_FOR_EACH("rule", rule_names, W15_RULES),
     WGI_YES_OR_NO},
    {"map", TABLES_PASS, .read = wgi_w15_read_map, WGI_SETS("columns rows")},
    {"hexes", MAP_PASS, .read = wgi_w15_read_hexes, WGI_LISTS("*terrain items...")},
    {"road", MAP_PASS, .read = wgi_w15_read_road, WGI_LISTS("hexes...", .is_reversible = true)},
    {"brook", MAP_PASS, .read = wgi_w15_read_hexsides, WGI_LISTS("items...")},
    {"unbridged", MAP_PASS, .read = wgi_w15_read_hexsides,
     WGI_LISTS("items...", .review = wgi_w15_review_unbridged)},
    {"place", MAP_PASS, .read = wgi_w15_read_place, WGI_SETS("*hex !name", .may_repeat = true)},
    {"gate", MAP_PASS, .read = wgi_w15_read_gate, WGI_SETS("+name hex army rim:1")},
    {"objective", MAP_PASS, .read = wgi_w15_read_objective, WGI_SETS("*hex points")},
    {"exit", MAP_PASS, .read = wgi_w15_read_exit, WGI_ADDS("items...")},
    {"unit", MAP_PASS, .read = wgi_w15_read_counter,
     WGI_SETS("+id army type value nation:1 morale:1 shock:1 defence:1 reduced-values:2 "
              "old-guard:0 name:1 ~" PLACING,
              IS_PLACED)},
    {"leader", MAP_PASS, .read = wgi_w15_read_counter,
     WGI_SETS("+id army radius:1 activation:1 name:1 ~" PLACING, IS_PLACED)},
    {"piece", POSITION_PASS, .read = NULL, WGI_SETS("*id " PLACING)},
    {"turn", POSITION_PASS, .read = NULL, WGI_SETS("value")},
    {"active", POSITION_PASS, .read = NULL, WGI_SETS("side")},
    {"phase", POSITION_PASS, .read = NULL, WGI_SETS("value")},
    {"points", POSITION_PASS, .read = NULL, WGI_SETS("*side value")},
    {"control", POSITION_PASS, .read = NULL, WGI_LISTS("*side items...")},
};

const wgi_keywords *const wgi_w15_scenario_keywords[] = {
    &(const wgi_keywords){keywords, WGI_COUNT(keywords)}, NULL};

static wg_status read_pass(wg_rules *rules, const wgi_sources *sources, int32_t pass, wg_error *err)
{
    const wgi_text layers[] = {sources->definitions, sources->scenario, sources->amendments};
    wg_status status = WG_OK;
    for (int32_t layer = 0; status == WG_OK && layer < WGI_COUNT(layers); layer++)
        status = wgi_read_pass(layers[layer], keywords, WGI_COUNT(keywords), pass, rules, err);
    return status;
}

static void lay_out_position(wg_rules *rules)
{
    const size_t word = sizeof(uint64_t);
    const size_t pieces_end =
        offsetof(w15_position, pieces) + (size_t)rules->piece_count * sizeof(w15_piece);
    const size_t forces_at = (pieces_end + word - 1) / word * word;
    w15_tables_in(rules)->forces_at = (uint32_t)(offsetof(wg_state, game) + forces_at);
    rules->game_bytes = forces_at + W15_HEX_SETS * (size_t)rules->grid.words * word;
}

static void add_actions(wg_rules *rules)
{
    wgi_add_block(rules, (wgi_block){.name = "direction",
                                     .kind = WG_ACTION_DIRECTION,
                                     .count = W15_DIRECTIONS,
                                     .names = rules->grid.direction_names});
    wgi_add_block(rules,
                  (wgi_block){.name = "number", .kind = WG_ACTION_NUMBER, .count = WG_W15_NUMBERS});
    wgi_add_block(
        rules, (wgi_block){.name = "piece", .kind = WG_ACTION_PIECE, .count = rules->piece_count});
    w15_tables_in(rules)->first_hex_action = wgi_add_block(
        rules, (wgi_block){.name = "hex", .kind = WG_ACTION_CELL, .count = rules->grid.count});
}

wg_status wgi_w15_compile(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    rules->tables = wgi_rules_take(rules, 1, sizeof(w15_tables));
    if (rules->tables == NULL)
        return wgi_out_of_memory(err);

    const w15_tables *tables = rules->tables;
    wg_status status = read_pass(rules, sources, TABLES_PASS, err);
    if (status == WG_OK)
        status = wgi_w15_check_tables(tables, sources->scenario, err);
    for (int32_t at = 0; status == WG_OK && at < tables->nation_count; at++)
        status = wgi_check_new_name(sources->scenario, "nation", tables->nation_names, at, err);
    if (status == WG_OK)
        status = wgi_w15_lay_out_map(rules, err);
    if (status == WG_OK)
        status = read_pass(rules, sources, MAP_PASS, err);
    if (status != WG_OK)
        return status;
    lay_out_position(rules);
    add_actions(rules);
    wgi_w15_finish_map(rules);
    return WG_OK;
}
