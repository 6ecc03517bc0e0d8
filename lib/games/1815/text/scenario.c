/* Compiling a scenario: its tables, then its map and counters. load.c reads the position. */
#include "games/1815/text/text.h"

#include "core/build/variants.h"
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

static const wgi_keyword keywords[] = {
    {"clock", TABLES_PASS, .read = wgi_w15_read_clock},
    {"day", TABLES_PASS, .read = wgi_w15_read_day_or_night},
    {"night", TABLES_PASS, .read = wgi_w15_read_day_or_night},
    {"turns", TABLES_PASS, .read = wgi_w15_read_turns},
    {"allowance", TABLES_PASS, IN_TABLES(allowances[0]),
     WGI_FOR_EACH("type", wgi_w15_type_names, W15_TYPES), WGI_INTEGER("allowance", 1, 99)},
    {"stacking", TABLES_PASS, IN_TABLES(stacking[0]),
     WGI_FOR_EACH("army", wgi_w15_army_names, W15_ARMIES + 1),
     WGI_INTEGER("stacking limit", 1, 99)},
    {"nation", TABLES_PASS, .read = wgi_w15_read_nation},
    {"terrain", TABLES_PASS, .read = wgi_w15_read_terrain},
    {"odds", TABLES_PASS, .read = wgi_w15_read_odds},
    {"result", TABLES_PASS, .read = wgi_w15_read_result},
    {"charge-threshold", TABLES_PASS, .read = wgi_w15_read_charge_threshold},
    {"range", TABLES_PASS, IN_TABLES(ranges[0]), WGI_FOR_EACH("range", range_names, W15_RANGES),
     WGI_INTEGER("number of hexes", 0, 99)},
    {"margin", TABLES_PASS, IN_TABLES(margin), WGI_INTEGER("margin", 1, 9999)},
    {"handicap", TABLES_PASS, IN_TABLES(handicap), WGI_INTEGER("handicap", -9999, 9999)},
    {"rule", TABLES_PASS, IN_TABLES(rules[0]), WGI_FOR_EACH("rule", rule_names, W15_RULES),
     WGI_YES_OR_NO},
    {"map", TABLES_PASS, .read = wgi_w15_read_map},
    {"hexes", MAP_PASS, .read = wgi_w15_read_hexes},
    {"road", MAP_PASS, .read = wgi_w15_read_road},
    {"brook", MAP_PASS, .read = wgi_w15_read_hexsides},
    {"unbridged", MAP_PASS, .read = wgi_w15_read_hexsides},
    {"place", MAP_PASS, .read = wgi_w15_read_place},
    {"gate", MAP_PASS, .read = wgi_w15_read_gate},
    {"objective", MAP_PASS, .read = wgi_w15_read_objective},
    {"exit", MAP_PASS, .read = wgi_w15_read_exit},
    {"unit", MAP_PASS, .read = wgi_w15_read_counter},
    {"leader", MAP_PASS, .read = wgi_w15_read_counter},
    {"piece", POSITION_PASS, .read = NULL},
    {"turn", POSITION_PASS, .read = NULL},
    {"active", POSITION_PASS, .read = NULL},
    {"phase", POSITION_PASS, .read = NULL},
    {"points", POSITION_PASS, .read = NULL},
    {"control", POSITION_PASS, .read = NULL},
};

/* Takes "with VARIANT" or "without VARIANT" off the front of a line, or strikes the whole line. */
static wg_status apply_condition(const wg_rules *rules, wgi_text text, wgi_line *line,
                                 wg_error *err)
{
    wgi_reader in = wgi_reader_on(line, err);
    const char *name = wgi_read_word(&in, "variant");
    const wgi_variant *variant = wgi_find_variant(rules, name);
    if (variant == NULL)
        wgi_read_fail(&in, "there is no variant \"%.40s\"", name);
    (void)wgi_read_word(&in, "line that depends on it");
    if (variant == NULL || in.status != WG_OK)
        return in.status;

    if ((variant->values != 0) == wgi_line_is(line, "with")) {
        line->words += 2;
        line->count -= 2;
    } else {
        wgi_strike_line(text, line);
    }
    return WG_OK;
}

static wg_status apply_conditions(const wg_rules *rules, wgi_text text, wg_error *err)
{
    wg_status status = WG_OK;
    for (int32_t at = 0; at < text.count; at++) {
        wgi_line *line = &text.lines[at];
        while (status == WG_OK && (wgi_line_is(line, "with") || wgi_line_is(line, "without")))
            status = apply_condition(rules, text, line, err);
    }
    return status;
}

static wg_status read_pass(wg_rules *rules, const wgi_sources *sources, int32_t pass, wg_error *err)
{
    const wgi_text layers[] = {sources->definitions, sources->scenario, sources->amendments};
    wg_status status = WG_OK;
    for (int32_t layer = 0; status == WG_OK && layer < WGI_COUNT(layers); layer++) {
        status = apply_conditions(rules, layers[layer], err);
        if (status == WG_OK)
            status = wgi_read_pass(layers[layer], keywords, WGI_COUNT(keywords), pass, rules, err);
    }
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
