/* A player's view as planes of bytes. wargame-battle-cry(5) describes them. */
#include "games/battle-cry/research.h"

enum {
    SECTION,
    TERRAIN,
    OPEN,
    STOPS,
    OBSTACLE,
    HILL,
    DICE,
    FENCE,
    FIELDWORKS,
    OBJECTIVE,
    FIGURES,
    FULL,
    KIND,
    GENERAL,
    MARKS,
    SELECTED,
    PLACES,
    CARDS,
    COUNTS,
    TURN,
    ORDERS,
    SECTIONS,
    FLAGS,
    ROLL,
    PENDING
};
enum {
    BATTLE_FROM,
    BATTLE_TO,
    CAME_FROM,
    BUILDING,
    BUILT
}; /* layers of PLACES */
enum {
    HAND,
    KNOWN_OF_OWN,
    KNOWN_OF_OTHER,
    DISCARDS,
    PLAYED,
    ACTS_AS,
    LAST,
    CARD_LAYERS = LAST + 2
};

static const wgi_plane_kind planes[] = {
    [SECTION] = {"section", BC_SECTIONS, WGI_BOARD, 1},
    [TERRAIN] = {"terrain", 1, WGI_BOARD, BC_MAX_TERRAINS},
    [OPEN] = {"open", BC_ARMS, WGI_BOARD, 1},
    [STOPS] = {"stops", 1, WGI_BOARD, 1},
    [OBSTACLE] = {"obstacle", 1, WGI_BOARD, 1},
    [HILL] = {"hill", 1, WGI_BOARD, 1},
    [DICE] = {"cover", 1, WGI_BOARD, 9},
    [FENCE] = {"fence", 6, WGI_BOARD, 1},
    [FIELDWORKS] = {"fieldworks", 6, WGI_BOARD, 1},
    [OBJECTIVE] = {"objective", 2, WGI_BOARD, 1},
    [FIGURES] = {"figures", 2 * WG_BC_GENERAL, WGI_BOARD, 12},
    [FULL] = {"full-strength", 1, WGI_BOARD, 12},
    [KIND] = {"kind", 1, WGI_BOARD, BC_MAX_KINDS},
    [GENERAL] = {"general", 2, WGI_BOARD, 1},
    [MARKS] = {"marks", 2 * 7, WGI_BOARD, 1},
    [SELECTED] = {"selected", 2, WGI_BOARD, 1},
    [PLACES] = {"places", BUILT + 1, WGI_BOARD, 1},
    [CARDS] = {"cards", CARD_LAYERS, WG_BC_CARDS, 30},
    [COUNTS] = {"counts", 1, 4, 100},
    [TURN] = {"turn", 1, 4, UINT8_MAX},
    [ORDERS] = {"orders", 1, 2, UINT8_MAX},
    [SECTIONS] = {"order-sections", 1, BC_SECTIONS, 1},
    [FLAGS] = {"victory-flags", 2, 2, 100},
    [ROLL] = {"roll", 1, BC_MAX_DIE_TYPES + WG_BC_FACES + 2, BC_MAX_DICE},
    [PENDING] = {"pending", 1, BC_STEPS, 1},
};

static void observe_bits(const wgi_observation *out, int32_t plane, int32_t first_layer,
                         int32_t cell, uint32_t bits)
{
    WGI_EACH_BIT (bit, bits)
        wgi_observe_cell(out, plane, first_layer + (int32_t)bit, cell, 1);
}

static void observe_hex(const bc_tables *tables, int32_t cell, const wgi_observation *out)
{
    const bc_hex *hex = &tables->hexes[cell];
    const bc_terrain *terrain = &tables->terrains[hex->terrain];
    const bc_map_word *map = &tables->map[wgi_word_of(cell)];
    observe_bits(out, SECTION, 0, cell, hex->sections);
    observe_bits(out, FENCE, 0, cell, hex->covered_sides);
    observe_bits(out, OPEN, 0, cell,
                 terrain->enter.value == BC_NEVER ? 0 : ~(uint32_t)terrain->closed_to.value & 15);
    if (hex->terrain != 0) {
        wgi_observe_cell(out, TERRAIN, 0, cell, hex->terrain);
        wgi_observe_cell(out, STOPS, 0, cell, terrain->enter.value == BC_STOP);
        wgi_observe_cell(out, OBSTACLE, 0, cell, terrain->blocks_sight);
        wgi_observe_cell(out, HILL, 0, cell, terrain->is_hill);
        wgi_observe_cell(out, DICE, 0, cell, -terrain->cover.value);
    }
    for (int32_t side = 0; tables->has_objectives && side < 2; side++)
        wgi_observe_cell(out, OBJECTIVE, wgi_layer_of(out, side), cell,
                         (map->objectives[side] & wgi_bit_of(cell)) != 0);
}

static void observe_piece(const bc_tables *tables, const bc_piece *piece,
                          const wgi_observation *out)
{
    const int32_t layer = wgi_layer_of(out, piece->side);
    observe_bits(out, MARKS, 7 * bc_is_general(piece), piece->cell, piece->marks & ~BC_SPARE);
    if (bc_is_general(piece)) {
        wgi_observe_cell(out, GENERAL, layer, piece->cell, 1);
        return;
    }
    wgi_observe_cell(out, FIGURES, layer * WG_BC_GENERAL + bc_arm_of(tables, piece), piece->cell,
                     piece->figures);
    wgi_observe_cell(out, FULL, 0, piece->cell, piece->full);
    wgi_observe_cell(out, KIND, 0, piece->cell, piece->kind + 1);
}

static void observe_cards(const wg_state *state, const wgi_observation *out)
{
    const bc_position *position = bc_position_of(state);
    const bc_cards *cards = &position->cards;
    const int32_t own = out->player;
    for (int32_t card = 0; card < WG_BC_CARDS; card++) {
        wgi_observe(out, CARDS, HAND, card, cards->hand[own][card]);
        wgi_observe(out, CARDS, KNOWN_OF_OWN, card, cards->known[own][card]);
        wgi_observe(out, CARDS, KNOWN_OF_OTHER, card, cards->known[1 - own][card]);
        wgi_observe(out, CARDS, DISCARDS, card, wgi_bc_discarded(state, card));
    }
    const uint8_t singles[] = {position->played, position->card, position->last_card[own],
                               position->last_card[1 - own]};
    for (int32_t at = 0; at < WGI_COUNT(singles); at++)
        if (singles[at] != BC_NONE)
            wgi_observe(out, CARDS, PLAYED + at, singles[at], 1);
}

static void observe_row(const wgi_observation *out, int32_t plane, int32_t layer,
                        const int32_t *values, int32_t count)
{
    for (int32_t at = 0; at < count; at++)
        wgi_observe(out, plane, layer, at, values[at]);
}

static void observe_turn(const wg_state *state, const wgi_observation *out)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_position *position = bc_position_of(state);
    const int32_t own = out->player;
    const int32_t turns_left = wgi_max(state->rules->parameters[BC_TURN_CAP] - position->turn, 0);
    const int32_t counts[] = {position->cards.hand_count[own], position->cards.hand_count[1 - own],
                              position->cards.deck_size, tables->markers - position->marker_count};
    const int32_t turn[] = {UINT8_MAX * (position->active == own),
                            UINT8_MAX * (tables->south == own), turns_left % 256, turns_left / 256};
    const int32_t orders[] = {position->orders_left, position->spent};
    observe_row(out, COUNTS, 0, counts, WGI_COUNT(counts));
    observe_row(out, TURN, 0, turn, WGI_COUNT(turn));
    observe_row(out, ORDERS, 0, orders, WGI_COUNT(orders));
    WGI_EACH_BIT (section, position->sections)
        wgi_observe(out, SECTIONS, 0, (int32_t)section, 1);
    for (int32_t side = 0; side < 2; side++) {
        const int32_t flags[] = {wgi_bc_score(state, side), tables->victory[side]};
        observe_row(out, FLAGS, wgi_layer_of(out, side), flags, WGI_COUNT(flags));
    }
}

static void observe_place(const wgi_observation *out, int32_t layer, int32_t cell)
{
    if (cell != WGI_NO_CELL)
        wgi_observe_cell(out, PLACES, layer, cell, 1);
}

static void observe_battle(const bc_battle *battle, const wgi_observation *out)
{
    observe_place(out, BATTLE_FROM, battle->from);
    observe_place(out, BATTLE_TO, battle->to);
    for (int32_t die = 0; die < BC_MAX_DIE_TYPES; die++)
        wgi_observe(out, ROLL, 0, die, battle->pool[die]);
    for (int32_t face = 0; face < WG_BC_FACES; face++)
        wgi_observe(out, ROLL, 0, BC_MAX_DIE_TYPES + face, battle->faces[face]);
    wgi_observe(out, ROLL, 0, BC_MAX_DIE_TYPES + WG_BC_FACES, battle->flags);
}

static void observe_step(const wg_state *state, const wgi_step *step, const wgi_observation *out)
{
    wgi_observe(out, PENDING, 0, step->kind, 1);
    const bc_piece *selected = bc_is_about_piece(step) ? &bc_pieces(state)[step->args[0]] : NULL;
    if (selected != NULL && selected->cell != WGI_NO_CELL)
        wgi_observe_cell(out, SELECTED, bc_is_general(selected), selected->cell, 1);

    if (step->kind == BC_STEP_RETREAT || step->kind == BC_STEP_SCATTER) {
        wgi_observe(out, ROLL, 0, BC_MAX_DIE_TYPES + WG_BC_FACES, step->args[1]);
        observe_place(out, CAME_FROM, step->args[2]);
    } else if (step->kind == BC_STEP_ARRIVE) {
        wgi_observe(out, ROLL, 0, BC_MAX_DIE_TYPES + WG_BC_FACES + 1, step->args[0] + 1);
    } else if (step->kind == BC_STEP_COVER) {
        observe_place(out, BUILDING, step->args[0]);
    } else if (step->kind == BC_STEP_BUILD) {
        observe_place(out, BUILT, step->args[0]);
        observe_place(out, BUILT, step->args[1]);
    }
}

static void observe(const wg_state *state, const wgi_observation *out)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_position *position = bc_position_of(state);
    for (int32_t cell = 0; cell < state->rules->grid.count; cell++)
        observe_hex(tables, cell, out);
    for (const bc_marker *marker = bc_markers(state);
         marker < bc_markers(state) + position->marker_count; marker++)
        observe_bits(out, FIELDWORKS, 0, marker->cell, marker->sides);
    for (const bc_piece *piece = bc_pieces(state);
         piece < bc_pieces(state) + state->rules->piece_count; piece++)
        if (piece->cell != WGI_NO_CELL)
            observe_piece(tables, piece, out);

    observe_cards(state, out);
    observe_turn(state, out);
    if (position->battle.is_on)
        observe_battle(&position->battle, out);
    for (const wgi_step *step = state->steps; step < state->steps + state->depth; step++)
        if (step->kind < BC_STEPS)
            observe_step(state, step, out);
}

/* Pieces' fields are laid out as two pictures of the board: the units', then the generals'. */
static int32_t observed_pieces(const wg_rules *rules)
{
    const bc_tables *tables = rules->tables;
    return 2 * tables->rows * tables->columns;
}

static int32_t piece_place(const wg_state *state, int32_t player, int32_t id)
{
    (void)player;
    const bc_piece *piece = &bc_pieces(state)[id];
    if (piece->cell == WGI_NO_CELL)
        return -1;
    return wgi_place_of(state->rules, piece->cell) +
           (bc_is_general(piece) ? observed_pieces(state->rules) / 2 : 0);
}

/* Two stages to a turn, so that a search stops when the turn does and leaves the reply to an
 * estimate. */
static int32_t turns_played(const wg_state *state)
{
    return 2 * bc_position_of(state)->turn;
}

static int32_t attack_stage(const wg_state *state)
{
    return bc_position_of(state)->battle.is_on ? WG_IN_ATTACK : WG_OUTSIDE_ATTACK;
}

const wgi_research wgi_bc_research = {
    .planes = planes,
    .plane_count = WGI_COUNT(planes),
    .observed_pieces = observed_pieces,
    .piece_place = piece_place,
    .observe = observe,
    .rate = wgi_bc_rate,
    .evaluate = wgi_bc_evaluate,
    .clock = turns_played,
    .attack_stage = attack_stage,
    .search_budget = 600,
};
