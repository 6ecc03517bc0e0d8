/* Compiling a scenario (BC-13): tables, terms of play, map, and then the starting position. */
#include "games/battle-cry/rules/rules.h"
#include "games/battle-cry/text/text.h"
#include "text/locate.h"

#define UNSET (-1)

static void read_limit(void *self, wgi_reader *in)
{
    const int32_t side = wgi_read_side(in, self);
    const int32_t arm = wgi_read_name(in, "arm", wgi_bc_arm_names, BC_ARMS);
    bc_tables_in(self)->limits[side][arm] = wgi_read_int(in, "limit", 0, BC_MAX_PIECES);
}

static void *tables_in(void *rules)
{
    return bc_tables_in(rules);
}

#define IN_TABLES(member) BC_TABLES_PASS, .record = tables_in, WGI_AT(bc_tables, member)

static const wgi_keyword keywords[] = {
    {"board", BC_TABLES_PASS, .read = wgi_bc_read_board},
    {"box", BC_TABLES_PASS, .read = wgi_bc_read_box},
    {"kind", BC_TABLES_PASS, .read = wgi_bc_read_kind},
    {"generals", BC_TABLES_PASS, .read = wgi_bc_read_generals},
    {"die", BC_TABLES_PASS, .read = wgi_bc_read_die},
    {"terrain", BC_TABLES_PASS, .read = wgi_bc_read_terrain},
    {"fieldworks-cover", IN_TABLES(fieldworks_cover), WGI_INTEGER("cover", -9, 0)},
    {"card", BC_TABLES_PASS, .read = wgi_bc_read_card},
    {"deck", BC_TABLES_PASS, .read = wgi_bc_read_deck},
    {"spare-units", IN_TABLES(has_spare_units), WGI_SWITCH},
    {"south", IN_TABLES(south), BC_A_SIDE},
    {"first", IN_TABLES(first), BC_A_SIDE},
    {"hand-size", IN_TABLES(hand_size[0]), BC_FOR_EACH_SIDE, WGI_INTEGER("hand size", 1, 30)},
    {"victory", IN_TABLES(victory[0]), BC_FOR_EACH_SIDE,
     WGI_INTEGER("number of victory flags", 1, 100)},
    {"limit", BC_TABLES_PASS, .read = read_limit},
    {"unfordable", BC_MAP_PASS, .read = wgi_bc_read_unfordable},
    {"row", BC_MAP_PASS, .read = wgi_bc_read_row},
    {"hexes", BC_MAP_PASS, .read = wgi_bc_read_hexes},
    {"sides", BC_MAP_PASS, .read = wgi_bc_read_sides},
    {"place", BC_MAP_PASS, .read = wgi_bc_read_place},
    {"objective", BC_MAP_PASS, .read = wgi_bc_read_objective},
    {"unit", BC_PIECES_PASS, .read = wgi_bc_read_unit},
    {"general", BC_PIECES_PASS, .read = wgi_bc_read_general},
    {"fieldworks", BC_PIECES_PASS, .read = wgi_bc_read_fieldworks},
    {"hand", BC_PIECES_PASS, .read = wgi_bc_read_hand},
    {"discards", BC_PIECES_PASS, .read = wgi_bc_read_discards},
    {"flags", BC_PIECES_PASS, .read = wgi_bc_read_flags},
};

static wg_status read_pass(wgi_text text, int32_t pass, void *self, wg_error *err)
{
    return wgi_read_pass(text, keywords, WGI_COUNT(keywords), pass, self, err);
}

static wg_status check_terms(const wg_rules *rules, wgi_text scenario, wg_error *err)
{
    const bc_tables *tables = rules->tables;
    if (tables->south == UNSET || tables->first == UNSET)
        return wgi_text_lacks(scenario, err, "the scenario needs a \"%s\" line",
                              tables->south == UNSET ? "south" : "first");
    for (int32_t side = 0; side < 2; side++)
        if (tables->hand_size[side] == 0 || tables->victory[side] == 0)
            return wgi_text_lacks(scenario, err, "the scenario needs a \"%s\" line for the %s side",
                                  tables->hand_size[side] == 0 ? "hand-size" : "victory",
                                  rules->game->sides[side]);

    int32_t cards = 0;
    for (int32_t card = 0; card < WG_BC_CARDS; card++)
        cards += tables->deck[card];
    if (cards < tables->hand_size[0] + tables->hand_size[1])
        return wgi_put_error_at_words(
            scenario, WGI_WORDS("deck|card|hand-size"),
            wgi_fail(err, WG_ERROR_TEXT, "the deck's %d cards do not fill both hands", (int)cards),
            err);
    return WG_OK;
}

/* BC-12, BC-65: the box limits pieces and markers. BC-M44: each set joined brings its own. */
static wg_status count_pieces(wg_rules *rules, wgi_text scenario, wg_error *err)
{
    bc_tables *tables = rules->tables;
    for (int32_t side = 0; side < 2; side++) {
        for (int32_t arm = 0; arm < BC_ARMS; arm++) {
            if (tables->limits[side][arm] == UNSET)
                tables->limits[side][arm] = tables->box[arm] * tables->sets;
            rules->piece_count += tables->limits[side][arm];
        }
        tables->general_slots += tables->limits[side][WG_BC_GENERAL];
    }
    tables->markers = tables->box[BC_ARMS] * tables->sets;
    if (rules->piece_count > BC_MAX_PIECES) {
        wgi_fail(err, WG_ERROR_LIMIT, "the limits allow %d pieces, and a game holds up to %d",
                 (int)rules->piece_count, BC_MAX_PIECES);
        return wgi_put_error_at_words(scenario, WGI_WORDS("limit|box|board"), WG_ERROR_LIMIT, err);
    }
    if (tables->has_spare_units)
        rules->piece_count =
            wgi_min(rules->piece_count + tables->victory[0] + tables->victory[1], BC_MAX_PIECES);
    return WG_OK;
}

static void lay_out_position(wg_rules *rules)
{
    bc_tables *tables = rules->tables;
    size_t at = offsetof(wg_state, game) + sizeof(bc_position) +
                (size_t)tables->words * sizeof(bc_board_word);
    tables->pieces_at = (uint32_t)at;
    at += (size_t)rules->piece_count * sizeof(bc_piece);
    tables->markers_at = (uint32_t)at;
    at += (size_t)tables->markers * sizeof(bc_marker);
    tables->units_at = (uint32_t)at;
    rules->game_bytes = at + (size_t)rules->grid.count - offsetof(wg_state, game);
}

static void add_actions(wg_rules *rules)
{
    const wgi_grid *grid = &rules->grid;
    wgi_add_block(rules, (wgi_block){.name = "card",
                                     .kind = WG_ACTION_CARD,
                                     .count = WG_BC_CARDS,
                                     .names = wgi_bc_card_names});
    wgi_add_block(rules, (wgi_block){.name = "side",
                                     .kind = WG_ACTION_DIRECTION,
                                     .count = grid->directions,
                                     .names = grid->direction_names});
    wgi_add_block(rules, (wgi_block){.name = "hex", .kind = WG_ACTION_CELL, .count = grid->count});
    bc_tables_in(rules)->first_general_action = wgi_add_block(
        rules,
        (wgi_block){
            .name = "general", .kind = WG_ACTION_CELL, .count = grid->count, .prefix = "general"});
}

/* The rules roll one die, so any other is of use only to a variant that knows of it. */
static wg_status check_new_die(const wg_rules *rules, wgi_text scenario, int32_t die, wg_error *err)
{
    const bc_tables *tables = rules->tables;
    for (int32_t at = 0; at < rules->on_count; at++)
        if (rules->on[at]->is_callers)
            return wgi_check_new_name(scenario, "die", tables->die_names, die, err);
    const char *name = tables->die_names[die];
    wgi_fail(err, WG_ERROR_TEXT, "no rule or variant that is on rolls a die named \"%s\"", name);
    wgi_suggest(err, name, tables->die_names, die);
    return wgi_put_error_at_words(scenario, WGI_WORDS("die", name), WG_ERROR_TEXT, err);
}

static wg_status read_tables(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    const bc_tables *tables = rules->tables;
    wg_status status = read_pass(sources->defaults, BC_TABLES_PASS, rules, err);
    if (status == WG_OK)
        status = read_pass(sources->definitions, BC_TABLES_PASS, rules, err);
    int32_t die = tables->die_count;
    int32_t kind = tables->kind_count;
    if (status == WG_OK)
        status = read_pass(sources->scenario, BC_TABLES_PASS, rules, err);
    for (; status == WG_OK && die < tables->die_count; die++)
        status = check_new_die(rules, sources->scenario, die, err);
    for (; status == WG_OK && kind < tables->kind_count; kind++)
        status = wgi_check_new_name(sources->scenario, "kind", tables->kind_names, kind, err);
    return status == WG_OK ? read_pass(sources->amendments, BC_TABLES_PASS, rules, err) : status;
}

wg_status wgi_bc_compile(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    bc_tables *tables = rules->tables = wgi_rules_take(rules, 1, sizeof *tables);
    if (tables == NULL)
        return wgi_out_of_memory(err);
    tables->south = tables->first = UNSET;
    for (int32_t arm = 0; arm < BC_ARMS; arm++)
        tables->limits[0][arm] = tables->limits[1][arm] = UNSET;

    const wgi_text layers[] = {sources->defaults, sources->definitions, sources->scenario,
                               sources->amendments};
    wg_status status = read_tables(rules, sources, err);
    if (status == WG_OK)
        status = check_terms(rules, sources->scenario, err);
    if (status == WG_OK)
        status = count_pieces(rules, sources->scenario, err);
    if (status == WG_OK)
        status = wgi_bc_lay_out_board(rules, sources->scenario, err);
    for (int32_t layer = 0; status == WG_OK && layer < WGI_COUNT(layers); layer++)
        status = read_pass(layers[layer], BC_MAP_PASS, rules, err);
    if (status == WG_OK)
        status = wgi_bc_fold_map(rules, sources->scenario, err);
    if (status == WG_OK) {
        lay_out_position(rules);
        add_actions(rules);
    }
    return status;
}

wg_status wgi_bc_set_up(wg_state *state, wgi_text scenario, wg_error *err)
{
    const wg_status status = read_pass(scenario, BC_PIECES_PASS, state, err);
    wgi_bc_begin(state);
    return status;
}
