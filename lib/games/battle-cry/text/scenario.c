/* Compiling a scenario (BC-13): tables, terms of play, map, and then the starting position. */
#include <string.h>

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

static void read_south(void *self, wgi_reader *in)
{
    bc_tables_in(self)->south = wgi_read_side(in, self);
}

static void read_first(void *self, wgi_reader *in)
{
    bc_tables_in(self)->first = wgi_read_side(in, self);
}

static void read_hand_size(void *self, wgi_reader *in)
{
    const int32_t side = wgi_read_side(in, self);
    bc_tables_in(self)->hand_size[side] = wgi_read_int(in, "hand size", 1, BC_MAX_HAND);
}

static void read_victory(void *self, wgi_reader *in)
{
    const int32_t side = wgi_read_side(in, self);
    bc_tables_in(self)->victory[side] = wgi_read_int(in, "number of victory flags", 1, 100);
}

/* A "marker-kind" line can set it too. */
static void note_fieldworks_cover(void *self, wgi_reader *in)
{
    const bc_cited *cover = &bc_tables_in(self)->marker_covers[0];
    wgi_read_sets(in, cover, cover->value);
}

static bool has_terrain(const void *self, const char *name)
{
    const wg_rules *rules = self;
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        if (strcmp(bc_terrain_name(rules->tables, cell), name) == 0)
            return true;
    return false;
}

static void *tables_in(void *rules)
{
    return bc_tables_in(rules);
}

#define IN_TABLES(member) BC_TABLES_PASS, .record = tables_in, WGI_AT(bc_tables, member)

static const wgi_keyword keywords[] = {
    {"board", BC_TABLES_PASS, .read = wgi_bc_read_board, WGI_MERGES("")},
    {"box", BC_TABLES_PASS, .read = wgi_bc_read_box, WGI_MERGES("")},
    {"kind", BC_TABLES_PASS, .read = wgi_bc_read_kind,
     WGI_MERGES("+name hill-dice<dice", .used_by = "unit")},
    {"generals", BC_TABLES_PASS, .read = wgi_bc_read_generals, WGI_MERGES("")},
    {"die", BC_TABLES_PASS, .read = wgi_bc_read_die, WGI_SETS("+name faces...", .used_by = "")},
    {"terrain", BC_TABLES_PASS, .read = wgi_bc_read_terrain,
     WGI_MERGES("+name general-cover<cover &closed-to &silences", .is_used = has_terrain,
                .used_by = "hexes")},
    {"fieldworks-cover", IN_TABLES(marker_covers[0].value), WGI_INTEGER("cover", -9, 0),
     .read = note_fieldworks_cover},
    {"card", BC_TABLES_PASS, .read = wgi_bc_read_card, WGI_SETS("*card count")},
    {"deck", BC_TABLES_PASS, .read = wgi_bc_read_deck, WGI_SETS("", .clears = "card")},
    {"spare-units", IN_TABLES(has_spare_units), WGI_SWITCH},
    {"south", BC_TABLES_PASS, .read = read_south, WGI_SETS("side")},
    {"first", BC_TABLES_PASS, .read = read_first, WGI_SETS("side")},
    {"hand-size", BC_TABLES_PASS, .read = read_hand_size, WGI_SETS("*side cards")},
    {"victory", BC_TABLES_PASS, .read = read_victory, WGI_SETS("*side flags")},
    {"limit", BC_TABLES_PASS, .read = read_limit, WGI_SETS("*side *arm count")},
    {"unfordable", BC_MAP_PASS, .read = wgi_bc_read_unfordable, WGI_SETS("")},
    {"row", BC_MAP_PASS, .read = wgi_bc_read_row,
     WGI_SETS("*row letters...", .is_background = true)},
    {"hexes", BC_MAP_PASS, .read = wgi_bc_read_hexes, WGI_LISTS("*terrain items...")},
    {"sides", BC_MAP_PASS, .read = wgi_bc_read_sides, WGI_SETS("*hex directions...")},
    {"place", BC_MAP_PASS, .read = wgi_bc_read_place, WGI_SETS("*hex !name", .may_repeat = true)},
    {"objective", BC_MAP_PASS, .read = wgi_bc_read_objective,
     WGI_ADDS("*side at-turn-start:0 items...")},
    {"unit", BC_PIECES_PASS, .read = wgi_bc_read_unit,
     WGI_ADDS("side kind *hex id:1 full:1 figures:1")},
    {"general", BC_PIECES_PASS, .read = wgi_bc_read_general, WGI_ADDS("side *hex id:1")},
    {"fieldworks", BC_PIECES_PASS, .read = wgi_bc_read_fieldworks, WGI_ADDS("*hex directions...")},
    {"hand", BC_PIECES_PASS, .read = wgi_bc_read_hand, WGI_ADDS("*side cards...")},
    {"discards", BC_PIECES_PASS, .read = wgi_bc_read_discards, WGI_ADDS("cards...")},
    {"flags", BC_PIECES_PASS, .read = wgi_bc_read_flags, WGI_SETS("*side count")},
    {"order-card", BC_TABLES_PASS, .read = wgi_bc_read_order_card,
     WGI_MERGES("+name", .used_by = "card deck hand discards")},
    {"face", BC_TABLES_PASS, .read = wgi_bc_read_face,
     WGI_SETS("+name effects...", .used_by = "die")},
    {"marker-kind", BC_TABLES_PASS, .read = wgi_bc_read_marker_kind,
     WGI_MERGES("+name", .used_by = "marker", .built_in = "fieldworks")},
    {"marker", BC_PIECES_PASS, .read = wgi_bc_read_marker, WGI_ADDS("kind *hex directions...")},
    {"revises-tables", IN_TABLES(is_revised), WGI_SWITCH},
};

const wgi_keywords *const wgi_bc_keywords[] = {&(const wgi_keywords){keywords, WGI_COUNT(keywords)},
                                               NULL};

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
                                  rules->sides[side]);

    int32_t cards = 0;
    for (int32_t card = 0; card < tables->card_count; card++)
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

/* Gives the place of the next part of a position. */
static uint32_t take(size_t *at, int32_t count, size_t size)
{
    const size_t start = *at;
    *at += (size_t)count * size;
    return (uint32_t)start;
}

/* The parts that need the most alignment come first. */
static void lay_out_position(wg_rules *rules)
{
    bc_tables *tables = rules->tables;
    size_t at = offsetof(wg_state, game) + sizeof(bc_position) +
                (size_t)tables->words * sizeof(bc_board_word);
    tables->pieces_at = take(&at, rules->piece_count, sizeof(bc_piece));
    tables->markers_at = take(&at, tables->markers, sizeof(bc_marker));
    tables->objectives_at = take(&at, tables->has_turn_start_objectives ? 2 : 0, sizeof(uint16_t));
    tables->deck_at = take(&at, tables->card_count, sizeof(uint16_t));
    for (int32_t side = 0; side < 2; side++)
        tables->hands_at[side] = take(&at, tables->card_count, 1);
    for (int32_t side = 0; side < 2; side++)
        tables->known_at[side] = take(&at, tables->card_count, 1);
    tables->new_faces_at = take(&at, tables->face_count - WG_BC_FACES, 1);
    tables->units_at = take(&at, rules->grid.count, 1);
    rules->game_bytes = at - offsetof(wg_state, game);
}

static void add_actions(wg_rules *rules)
{
    const wgi_grid *grid = &rules->grid;
    bc_tables *tables = rules->tables;
    wgi_add_block(rules, (wgi_block){.name = "card",
                                     .kind = WG_ACTION_CARD,
                                     .count = tables->card_count,
                                     .names = tables->card_names});
    tables->first_direction_action =
        wgi_add_block(rules, (wgi_block){.name = "side",
                                         .kind = WG_ACTION_DIRECTION,
                                         .count = grid->directions,
                                         .names = grid->direction_names});
    wgi_add_block(rules, (wgi_block){.name = "hex", .kind = WG_ACTION_CELL, .count = grid->count});
    tables->first_general_action = wgi_add_block(rules, (wgi_block){.name = "general",
                                                                    .kind = WG_ACTION_CELL,
                                                                    .count = grid->count,
                                                                    .prefix = "general"});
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

static bool is_same_line(const wgi_line *a, const wgi_line *b)
{
    for (int32_t at = 0; a->count == b->count && at < a->count; at++)
        if (strcmp(a->words[at].text, b->words[at].text) != 0)
            return false;
    return a->count == b->count;
}

static const wgi_line *next_statement(const wgi_line *line, wgi_text text)
{
    while (line < text.lines + text.count && line->count == 0)
        line++;
    return line < text.lines + text.count ? line : NULL;
}

/*
 * A copy of the standard tables in a scenario would undo a variant's revision of them. So only
 * those of its lines are read that have been edited. A copy starts with their first line.
 */
static wg_status read_all_but_standard(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    const wgi_line *first = next_statement(sources->defaults.lines, sources->defaults);
    const wgi_line *standard = NULL;
    wg_status status = WG_OK;
    for (int32_t at = 0; status == WG_OK && at < sources->scenario.count; at++) {
        wgi_line *line = &sources->scenario.lines[at];
        if (line->count == 0)
            continue;
        const wgi_line *match = is_same_line(line, first) ? first : standard;
        while (match != NULL && !is_same_line(line, match))
            match = next_statement(match + 1, sources->defaults);
        if (match != NULL)
            standard = next_statement(match + 1, sources->defaults);
        else
            status = read_pass((wgi_text){line, 1}, BC_TABLES_PASS, rules, err);
    }
    return status;
}

static wg_status read_tables(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    const bc_tables *tables = rules->tables;
    wg_status status = read_pass(sources->defaults, BC_TABLES_PASS, rules, err);
    if (status == WG_OK)
        status = read_pass(sources->definitions, BC_TABLES_PASS, rules, err);
    int32_t die = tables->die_count;
    int32_t kind = tables->kind_count;
    int32_t card = tables->card_count;
    if (status == WG_OK)
        status = tables->is_revised ? read_all_but_standard(rules, sources, err)
                                    : read_pass(sources->scenario, BC_TABLES_PASS, rules, err);
    for (; status == WG_OK && card < tables->card_count; card++)
        status = wgi_check_new_name(sources->scenario, "order-card", tables->card_names, card, err);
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
    wgi_bc_start_cards(tables);
    wgi_bc_start_faces(tables);
    tables->marker_names[tables->marker_kind_count++] = "fieldworks";
    tables->marker_covers[0].rule = "BC-64";
    tables->general_dice = 1;
    tables->south = tables->first = UNSET;
    for (int32_t arm = 0; arm < BC_ARMS; arm++)
        tables->limits[0][arm] = tables->limits[1][arm] = UNSET;

    const wgi_text layers[] = {sources->defaults, sources->definitions, sources->scenario,
                               sources->amendments};
    wg_status status = read_tables(rules, sources, err);
    if (status == WG_OK)
        status = wgi_bc_pair_cards(tables, sources->scenario, err);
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
        wgi_bc_weigh_dice(tables);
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
