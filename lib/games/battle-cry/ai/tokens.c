/* A player's view as tokens. docs/tokens.md describes them. */
#include "core/observe/game_tokens.h"
#include "games/battle-cry/ai/ai.h"

/* The types of row. A piece's is PIECE plus its arm. */
enum {
    PIECE = WGI_GAME_TYPES,
    MARKER = PIECE + BC_ARMS,
    ATTACKER,
    TARGET,
    TYPES
};

/* Columns of a token. */
enum {
    FULL = WGI_GAME_COLUMNS,
    MARKS,
    DIRECTIONS
};

/* Columns of a cell. */
enum {
    SECTION = sizeof(wgi_place),
    TERRAIN = SECTION + BC_SECTIONS,
    OPEN,
    STOPS = OPEN + BC_ARMS,
    OBSTACLE,
    HILL,
    COVER,
    FENCE,
    OBJECTIVE = FENCE + BC_SIDES
};

/* Parts of the global vector. */
enum {
    ACTIVE,
    AT_TOP,
    TURNS_LEFT,
    FLAGS,
    FLAGS_NEEDED,
    MARKERS_LEFT,
    DECK,
    HAND_SIZES,
    ORDERS_LEFT,
    ORDER_SECTIONS,
    SECTIONS_SPENT,
    DICE,
    FACES,
    RETREATS,
    HAND,
    KNOWN_OF_OWN,
    KNOWN_OF_OTHER,
    DISCARDS,
    PLAYED,
    ACTS_AS,
    OWN_LAST,
    OTHERS_LAST,
    OTHERS_HAND
};

static int32_t flip_section(const wg_rules *rules, const wgi_flip *flip, int32_t section)
{
    (void)rules;
    return flip->kind != WGI_UNFLIPPED ? BC_EAST - section : section;
}

static int32_t flip_sections(const wg_rules *rules, const wgi_flip *flip, int32_t sections)
{
    int32_t flipped = 0;
    WGI_EACH_BIT (section, (uint32_t)sections)
        flipped |= BC_ONLY(flip_section(rules, flip, (int32_t)section));
    return flipped;
}

static const wgi_token_part columns[] = {
    {"full-strength", 1, 12, NULL},
    {"marks", 1, UINT8_MAX, NULL},
    {"directions", BC_SIDES, 1, wgi_flip_by_direction},
};

static const wgi_token_part cell_columns[] = {
    {"section", BC_SECTIONS, 1, flip_section},
    {"terrain", 1, BC_MAX_TERRAINS, NULL},
    {"open", BC_ARMS, 1, NULL},
    {"stops", 1, 1, NULL},
    {"obstacle", 1, 1, NULL},
    {"hill", 1, 1, NULL},
    {"cover", 1, 9, NULL},
    {"fence", BC_SIDES, 1, wgi_flip_by_direction},
    {"objective", 2, 2, NULL},
};

static const wgi_token_part globals[] = {
    [ACTIVE] = {"active", 1, 2, NULL},
    [AT_TOP] = {"at-top", 1, 1, NULL},
    [TURNS_LEFT] = {"turns-left", 2, UINT8_MAX, NULL},
    [FLAGS] = {"flags", 2, UINT8_MAX, NULL},
    [FLAGS_NEEDED] = {"flags-needed", 2, UINT8_MAX, NULL},
    [MARKERS_LEFT] = {"markers-left", 1, UINT8_MAX, NULL},
    [DECK] = {"deck", 1, UINT8_MAX, NULL},
    [HAND_SIZES] = {"hand-sizes", 2, BC_MAX_HAND, NULL},
    [ORDERS_LEFT] = {"orders-left", 1, UINT8_MAX, NULL},
    [ORDER_SECTIONS] = {"order-sections", BC_SECTIONS, 1, flip_section},
    [SECTIONS_SPENT] = {"sections-spent", 1 << BC_SECTIONS, 1, flip_sections},
    [DICE] = {"dice", BC_MAX_DIE_TYPES, BC_MAX_DICE, NULL},
    [FACES] = {"faces", BC_MAX_FACES, BC_MAX_DICE, NULL},
    [RETREATS] = {"retreats", 1, BC_MAX_DICE, NULL},
    [HAND] = {"hand", 0, BC_MAX_HAND, wgi_flip_by_card},
    [KNOWN_OF_OWN] = {"known-of-own", 0, BC_MAX_HAND, wgi_flip_by_card},
    [KNOWN_OF_OTHER] = {"known-of-other", 0, BC_MAX_HAND, wgi_flip_by_card},
    [DISCARDS] = {"discards", 0, UINT8_MAX, wgi_flip_by_card},
    [PLAYED] = {"played", 0, 1, wgi_flip_by_card},
    [ACTS_AS] = {"acts-as", 0, 1, wgi_flip_by_card},
    [OWN_LAST] = {"own-last", 0, 1, wgi_flip_by_card},
    [OTHERS_LAST] = {"others-last", 0, 1, wgi_flip_by_card},
    [OTHERS_HAND] = {"others-hand", 0, BC_MAX_HAND, wgi_flip_by_card},
};

static int32_t global_width(const wg_observer *observer, int32_t part)
{
    const bc_tables *tables = observer->rules->tables;
    const bool is_full = (observer->flags & WG_OBSERVE_FULL) != 0;
    return part != OTHERS_HAND || is_full ? tables->card_count : 0;
}

static int32_t added_rows(const wg_rules *rules)
{
    return ((const bc_tables *)rules->tables)->markers + 2;
}

static void put_bits(uint8_t *bytes, uint32_t bits)
{
    WGI_EACH_BIT (bit, bits)
        bytes[bit] = 1;
}

static void write_cell(const wg_rules *rules, const wgi_outlook *outlook, int32_t cell,
                       uint8_t *row)
{
    const bc_tables *tables = rules->tables;
    const bc_hex *hex = &tables->hexes[cell];
    const bc_terrain *terrain = bc_terrain_of(tables, cell);
    const bc_map_word *map = &tables->map[wgi_word_of(cell)];
    put_bits(row + SECTION, (uint32_t)flip_sections(rules, outlook->flip, hex->sections));
    row[TERRAIN] = hex->terrain;
    for (int32_t arm = 0; arm < BC_ARMS; arm++)
        row[OPEN + arm] = (map->open[arm] & wgi_bit_of(cell)) != 0;
    row[STOPS] = terrain->enter.value == BC_STOP;
    row[OBSTACLE] = terrain->blocks_sight;
    row[HILL] = terrain->is_hill;
    row[COVER] = wgi_byte(-terrain->cover.value);
    wgi_put_directions(row + FENCE, outlook->flip, hex->covered_sides);
    for (int32_t side = 0; side < 2; side++)
        row[OBJECTIVE + (side ^ outlook->player)] =
            (uint8_t)(((map->objectives[side] & wgi_bit_of(cell)) != 0) +
                      ((map->turn_start_objectives[side] & wgi_bit_of(cell)) != 0));
}

static void write_pieces(const wg_state *state, const wgi_sheet *restrict sheet)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *end = bc_pieces(state) + state->rules->piece_count;
    uint8_t *row = sheet->table;
    for (const bc_piece *next = bc_pieces(state); next < end; next++, row += sheet->width) {
        const bc_piece piece = *next;
        if (piece.cell == WGI_NO_CELL)
            continue;
        wgi_start_row(sheet, row, PIECE + bc_arm_of(tables, &piece), piece.side, piece.cell);
        row[WGI_KIND] = (uint8_t)(piece.kind + 1);
        row[WGI_VALUE] = piece.figures;
        row[FULL] = piece.full;
        row[MARKS] = piece.marks;
    }
}

static void write_markers(const wg_state *state, wgi_sheet *sheet)
{
    const bc_marker *end = bc_markers(state) + bc_position_of(state)->marker_count;
    for (const bc_marker *marker = bc_markers(state); marker < end; marker++) {
        uint8_t *row = wgi_add_row(sheet, MARKER, WGI_NO_SIDE, marker->cell);
        row[WGI_KIND] = marker->kind + 1;
        wgi_put_directions(row + DIRECTIONS, sheet->outlook.flip, marker->sides);
    }
}

static void write_battle(const wg_state *state, wgi_sheet *sheet)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    wgi_add_row(sheet, ATTACKER, bc_attacking_side(state), battle->from);
    wgi_add_row(sheet, TARGET, 1 - bc_attacking_side(state), battle->to);
    memcpy(wgi_global(sheet, DICE), battle->pool, sizeof battle->pool);
    for (int32_t face = 0; face < bc_tables_of(state)->face_count; face++)
        wgi_global(sheet, FACES)[face] = *bc_dice_showing(state, face);
    *wgi_global(sheet, RETREATS) = battle->flags;
}

static void write_cards(const wg_state *state, const wgi_sheet *restrict sheet)
{
    const bc_position *position = bc_position_of(state);
    const size_t kinds = (size_t)bc_tables_of(state)->card_count;
    const int32_t own = sheet->outlook.player;
    const uint8_t *hands[] = {bc_hand(state, own), bc_hand(state, 1 - own)};
    memcpy(wgi_global(sheet, HAND), hands[0], kinds);
    memcpy(wgi_global(sheet, KNOWN_OF_OWN), bc_known(state, own), kinds);
    memcpy(wgi_global(sheet, KNOWN_OF_OTHER), bc_known(state, 1 - own), kinds);
    if (sheet->outlook.viewer == WG_REFEREE)
        memcpy(wgi_global(sheet, OTHERS_HAND), hands[1], kinds);

    const uint16_t *all = bc_tables_of(state)->deck;
    const uint16_t *deck = bc_deck(state);
    const size_t played = position->played;
    uint8_t *discards = wgi_global(sheet, DISCARDS);
    for (size_t card = 0; card < kinds; card++)
        discards[card] = (uint8_t)wgi_min(
            all[card] - deck[card] - hands[0][card] - hands[1][card] - (card == played), UINT8_MAX);

    const uint8_t singles[] = {position->played, position->card, position->last_card[own],
                               position->last_card[1 - own]};
    for (int32_t at = 0; at < WGI_COUNT(singles); at++)
        if (singles[at] != BC_NONE)
            wgi_global(sheet, PLAYED + at)[singles[at]] = 1;
}

static void write_turn(const wg_state *state, const wgi_sheet *restrict sheet)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_position *position = bc_position_of(state);
    const int32_t own = sheet->outlook.player;
    *wgi_global(sheet, AT_TOP) = own != tables->south && sheet->outlook.flip->kind != WGI_TURNED;
    *wgi_global(sheet, ACTIVE) = wgi_side_seen(&sheet->outlook, position->active);
    wgi_put_wide(wgi_global(sheet, TURNS_LEFT),
                 wgi_max(state->rules->parameters[BC_TURN_CAP] - position->turn, 0));
    for (int32_t side = 0; side < 2; side++) {
        wgi_global(sheet, FLAGS)[side ^ own] = wgi_byte(wgi_bc_score(state, side));
        wgi_global(sheet, FLAGS_NEEDED)[side ^ own] = wgi_byte(tables->victory[side]);
        wgi_global(sheet, HAND_SIZES)[side ^ own] = position->cards.hand_count[side];
    }
    *wgi_global(sheet, MARKERS_LEFT) = wgi_byte(tables->markers - position->marker_count);
    *wgi_global(sheet, DECK) = wgi_byte(position->cards.deck_size);
    *wgi_global(sheet, ORDERS_LEFT) = position->orders_left;
    put_bits(wgi_global(sheet, ORDER_SECTIONS), position->sections);
    put_bits(wgi_global(sheet, SECTIONS_SPENT), position->spent);
}

static void write_position(const wg_state *state, wgi_sheet *sheet)
{
    write_pieces(state, sheet);
    write_markers(state, sheet);
    if (bc_position_of(state)->battle.is_on)
        write_battle(state, sheet);
    write_cards(state, sheet);
    write_turn(state, sheet);
}

/* A step is about a card only while that is the one in play, so the lower of two mirrors will do.
 */
static bool show_step(const wg_state *state, const wgi_outlook *outlook, wgi_token_step *shown)
{
    (void)outlook;
    const wgi_variant_step *own = state->rules->steps[shown->step->kind].own;
    const char *name = own != NULL && !own->variant->is_callers ? own->def.args[0].name : NULL;
    const bc_tables *tables = bc_tables_of(state);
    int16_t *card = &shown->values[0];
    if (name != NULL && strcmp(name, "card") == 0 && wgi_below(*card, tables->card_count))
        *card = (int16_t)wgi_min(*card, tables->cards[*card].mirror);
    return true;
}

/* Generals' rows come first, but in the first block of hexes a unit goes before its general. */
static void link_actions(const wg_rules *rules, const uint8_t *table, int32_t rows, size_t width,
                         int32_t *tokens)
{
    const bc_tables *tables = rules->tables;
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        tokens[tables->first_general_action + cell] = -1;
    for (int32_t number = 0; number < rows; number++, table += width) {
        const int32_t arm = table[WGI_TYPE] - PIECE;
        const int32_t cell = wgi_cell_of_row(rules, table);
        if (cell != WGI_NO_CELL && wgi_below(arm, BC_ARMS))
            tokens[(arm == WG_BC_GENERAL ? tables->first_general_action : BC_FIRST_HEX) + cell] =
                number;
    }
}

const wgi_game_tokens wgi_bc_tokens = {
    .globals = globals,
    .global_count = WGI_COUNT(globals),
    .columns = columns,
    .column_count = WGI_COUNT(columns),
    .cell_columns = cell_columns,
    .cell_column_count = WGI_COUNT(cell_columns),
    .type_count = TYPES,
    .rows = 176, /* "seven-days" can have 134 pieces and 18 markers */
    .cells = 347,
    .global_width = global_width,
    .added_rows = added_rows,
    .write_cell = write_cell,
    .write = write_position,
    .show_step = show_step,
    .link_actions = link_actions,
};
