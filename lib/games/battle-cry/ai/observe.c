/* A player's view as planes of bytes. wargame-battle-cry(5) describes them. */
#include <string.h>

#include "games/battle-cry/ai/ai.h"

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
    PENDING,
    ORDERS_LEFT,
    SPENT,
    DECK,
    OTHER_HAND,
    SPARE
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
    [SECTION] = {"section", BC_SECTIONS, WGI_BOARD, .max = 1, WGI_STATIC},
    [TERRAIN] = {"terrain", 1, WGI_BOARD, .max = BC_MAX_TERRAINS, WGI_STATIC},
    [OPEN] = {"open", BC_ARMS, WGI_BOARD, .max = 1, WGI_STATIC},
    [STOPS] = {"stops", 1, WGI_BOARD, .max = 1, WGI_STATIC},
    [OBSTACLE] = {"obstacle", 1, WGI_BOARD, .max = 1, WGI_STATIC},
    [HILL] = {"hill", 1, WGI_BOARD, .max = 1, WGI_STATIC},
    [DICE] = {"cover", 1, WGI_BOARD, .max = 9, WGI_STATIC},
    [FENCE] = {"fence", 6, WGI_BOARD, .max = 1, WGI_STATIC},
    [FIELDWORKS] = {"fieldworks", 6, WGI_BOARD, .max = 1},
    [OBJECTIVE] = {"objective", 2, WGI_BOARD, .max = 1, WGI_STATIC},
    [FIGURES] = {"figures", 2 * WG_BC_GENERAL, WGI_BOARD, .max = 12},
    [FULL] = {"full-strength", 1, WGI_BOARD, .max = 12},
    [KIND] = {"kind", 1, WGI_BOARD, .max = BC_MAX_KINDS},
    [GENERAL] = {"general", 2, WGI_BOARD, .max = 1},
    [MARKS] = {"marks", 2 * 7, WGI_BOARD, .max = 1},
    [SELECTED] = {"selected", 2, WGI_BOARD, .max = 1},
    [PLACES] = {"places", BUILT + 1, WGI_BOARD, .max = 1},
    [CARDS] = {"cards", CARD_LAYERS, WG_BC_CARDS, .max = BC_MAX_HAND},
    [COUNTS] = {"counts", 1, 4, .max = 100},
    [TURN] = {"turn", 1, 4, .max = UINT8_MAX},
    [ORDERS] = {"orders", 1, 2, .max = UINT8_MAX, WGI_NOT_FOR_OBSERVERS},
    [SECTIONS] = {"order-sections", 1, BC_SECTIONS, .max = 1},
    [FLAGS] = {"victory-flags", 2, 2, .max = 100},
    [ROLL] = {"roll", 1, BC_MAX_DIE_TYPES + WG_BC_FACES + 2, .max = BC_MAX_DICE},
    [PENDING] = {"pending", 1, BC_STEPS, .max = 1},
    [ORDERS_LEFT] = {"orders", 1, 1, .max = UINT8_MAX, WGI_OBSERVERS_ONLY},
    [SPENT] = {"spent-sections", 1, 1 << BC_SECTIONS, .max = 1, WGI_OBSERVERS_ONLY},
    [DECK] = {"deck", 1, WG_BC_CARDS, .max = BC_MAX_HAND, WGI_OBSERVERS_ONLY | WGI_STATIC},
    [OTHER_HAND] = {"other-hand", 1, WG_BC_CARDS, .max = BC_MAX_HAND,
                    WGI_OBSERVERS_ONLY | WGI_FULL_ONLY},
    [SPARE] = {"spare", 1, WGI_BOARD, .max = 1, WGI_OBSERVERS_ONLY},
};

static bool is_of_cards(int32_t plane)
{
    return plane == CARDS || plane == DECK || plane == OTHER_HAND;
}

/* New cards, faces and kinds of marker take room only in the rules that define them. */
static void fit_plane(const wg_rules *rules, int32_t plane, wgi_plane_kind *kind)
{
    const bc_tables *tables = rules->tables;
    if (is_of_cards(plane))
        kind->width = tables->card_count;
    else if (plane == ROLL)
        kind->width += tables->face_count - WG_BC_FACES;
    else if (plane == FIELDWORKS)
        kind->max = tables->marker_kind_count;
}

/* A set of sections, with west and east swapped. */
static uint32_t reversed(uint32_t sections)
{
    return (sections & BC_ONLY(BC_CENTRE)) | (sections >> BC_EAST & 1) | (sections & 1) << BC_EAST;
}

static uint32_t seen_sections(const wgi_observation *out, uint32_t sections)
{
    return out->is_turned ? reversed(sections) : sections;
}

static uint32_t seen_sides(const wgi_observation *out, uint32_t sides)
{
    return out->is_turned ? sides >> 3 | (sides & 7) << 3 : sides;
}

static wgi_plane_value mirror_entry(const wg_rules *rules, const wgi_flip *flip, int32_t plane,
                                    wgi_plane_value entry)
{
    if (plane == SECTION)
        entry.layer = BC_EAST - entry.layer;
    else if (plane == FENCE || plane == FIELDWORKS)
        entry.layer = flip->directions[entry.layer];
    else if (plane == SECTIONS)
        entry.column = BC_EAST - entry.column;
    else if (plane == SPENT)
        entry.column = (int32_t)reversed((uint32_t)entry.column);
    else if (is_of_cards(plane))
        entry.column = wgi_flip_card(rules, flip, entry.column);
    return entry;
}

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
    observe_bits(out, SECTION, 0, cell, seen_sections(out, hex->sections));
    observe_bits(out, FENCE, 0, cell, seen_sides(out, hex->covered_sides));
    observe_bits(out, OPEN, 0, cell,
                 terrain->enter.value == BC_NEVER ? 0 : ~(uint32_t)terrain->closed_to.value & 15);
    if (hex->terrain != 0) {
        wgi_observe_cell(out, TERRAIN, 0, cell, hex->terrain);
        wgi_observe_cell(out, STOPS, 0, cell, terrain->enter.value == BC_STOP);
        wgi_observe_cell(out, OBSTACLE, 0, cell, terrain->blocks_sight);
        wgi_observe_cell(out, HILL, 0, cell, terrain->is_hill);
        wgi_observe_cell(out, DICE, 0, cell, -terrain->cover.value);
    }
}

static WGI_INLINE void observe_objectives(const bc_tables *tables, const wgi_observation *out)
{
    uint8_t *own = wgi_layer(out, OBJECTIVE, 0);
    uint8_t *others = wgi_layer(out, OBJECTIVE, 1);
    const int32_t *places = out->cell_places;
    const bc_map_word *end = tables->map + tables->words;
    for (const bc_map_word *word = tables->map; word < end; word++, places += 64) {
        const uint64_t sets[] = {word->objectives[out->player], word->objectives[1 - out->player]};
        WGI_EACH_BIT (bit, sets[0] | sets[1]) {
            own[places[bit]] = sets[0] >> bit & 1;
            others[places[bit]] = sets[1] >> bit & 1;
        }
    }
}

static void draw_map(const wgi_observation *out)
{
    const bc_tables *tables = out->rules->tables;
    for (int32_t cell = 0; cell < out->rules->grid.count; cell++)
        observe_hex(tables, cell, out);
    if (!out->is_observers)
        return;
    observe_objectives(tables, out);
    for (int32_t card = 0; card < tables->card_count; card++)
        wgi_observe(out, DECK, 0, card, tables->deck[card]);
}

static void observe_ground(const wg_state *state, const wgi_observation *out)
{
    if (bc_tables_of(state)->has_objectives && !out->is_observers)
        observe_objectives(bc_tables_of(state), out);

    const size_t area = (size_t)out->planes[FIELDWORKS].layer_size;
    uint8_t *works = wgi_layer(out, FIELDWORKS, 0);
    const bc_marker *end = bc_markers(state) + bc_position_of(state)->marker_count;
    for (const bc_marker *marker = bc_markers(state); marker < end; marker++) {
        uint8_t *first = works + out->cell_places[marker->cell];
        WGI_EACH_BIT (side, seen_sides(out, marker->sides))
            first[side * area] = marker->kind + 1;
    }
}

static void observe_generals(const wg_state *state, const wgi_observation *out)
{
    const bc_piece *end = bc_pieces(state) + bc_tables_of(state)->general_slots;
    const int32_t area = out->planes[GENERAL].layer_size;
    uint8_t *generals = wgi_layer(out, GENERAL, 0);
    for (const bc_piece *general = bc_pieces(state); general < end; general++)
        if (general->cell != WGI_NO_CELL)
            generals[(general->side ^ out->player) * area + out->cell_places[general->cell]] = 1;
}

/* A unit, and where it goes: in a layer, and in the plane of figures. */
typedef struct placed_unit {
    const bc_piece *piece;
    size_t place, figures_at;
} placed_unit;

/* This writes straight to the planes: no value can pass their maxima. */
static inline void draw_unit(placed_unit unit, uint8_t *figures, uint8_t *full, uint8_t *kinds)
{
    figures[unit.figures_at] = unit.piece->figures;
    full[unit.place] = unit.piece->full;
    kinds[unit.place] = (uint8_t)(unit.piece->kind + 1);
}

/* Each unit is drawn once the next is looked up, so that no write waits for its address. */
WGI_NOINLINE static void observe_units(const wg_state *state, const wgi_observation *restrict out)
{
    static const bc_piece blank = {.kind = BC_NONE};
    const bc_tables *tables = bc_tables_of(state);
    const size_t area = (size_t)out->planes[FIGURES].layer_size;
    uint8_t *figures = wgi_layer(out, FIGURES, 0);
    uint8_t *full = wgi_layer(out, FULL, 0);
    uint8_t *kinds = wgi_layer(out, KIND, 0);
    const bc_piece *end = bc_pieces(state) + state->rules->piece_count;
    const int32_t *places = out->cell_places;
    const size_t observer = (size_t)out->player;
    placed_unit last = {.piece = &blank};
    WGI_UNROLL(4)
    for (const bc_piece *unit = bc_pieces(state) + tables->general_slots; unit < end; unit++) {
        if (unit->cell == WGI_NO_CELL)
            continue;
        const size_t place = (size_t)places[unit->cell];
        const size_t layer =
            (size_t)tables->kinds[unit->kind].arm + WG_BC_GENERAL * (unit->side ^ observer);
        draw_unit(last, figures, full, kinds);
        last = (placed_unit){unit, place, layer * area + place};
    }
    draw_unit(last, figures, full, kinds);
}

static void observe_marks(const wg_state *state, const wgi_observation *out)
{
    const size_t area = (size_t)out->planes[MARKS].layer_size;
    uint8_t *marks = wgi_layer(out, MARKS, 0);
    const bc_piece *pieces = bc_pieces(state);
    for (size_t at = bc_position_of(state)->first_marked; at != BC_NONE;) {
        const bc_piece piece = pieces[at];
        uint8_t *first = marks + 7 * area * bc_is_general(&piece) + out->cell_places[piece.cell];
        WGI_UNROLL(7)
        for (size_t mark = 0; mark < 7; mark++)
            first[mark * area] = piece.marks >> mark & 1;
        at = piece.next_marked;
    }
}

static void observe_spares(const wg_state *state, const wgi_observation *out)
{
    BC_EACH_ENTRY (piece, state)
        if (bc_is_marked(piece, BC_SPARE) && piece->cell != WGI_NO_CELL)
            wgi_observe_cell(out, SPARE, 0, piece->cell, 1);
}

/* Sixteen cards at a time, a loop that compilers turn into vector instructions. */
static inline void count_discards(const wg_state *state, int32_t first, uint8_t *counts)
{
    const uint16_t *deck = bc_deck(state);
    const uint8_t *hands[] = {bc_hand(state, 0), bc_hand(state, 1)};
    const uint16_t *all = bc_tables_of(state)->deck;
    const int16_t played = bc_position_of(state)->played;
    uint8_t block[16];
    for (int32_t at = 0; at < WGI_COUNT(block); at++) {
        const int32_t card = first + at;
        const int16_t gone = (int16_t)(all[card] - deck[card] - hands[0][card] - hands[1][card] -
                                       ((int16_t)card == played));
        block[at] = (uint8_t)(gone < BC_MAX_HAND ? gone : BC_MAX_HAND);
    }
    memcpy(counts + first, block, sizeof block);
}

static WGI_INLINE void observe_cards_of(const wg_state *state, const wgi_observation *out,
                                        size_t kinds)
{
    const bc_position *position = bc_position_of(state);
    const int32_t own = out->player;
    uint8_t *layers = wgi_layer(out, CARDS, 0);
    memcpy(layers + HAND * kinds, bc_hand(state, own), kinds);
    memcpy(layers + KNOWN_OF_OWN * kinds, bc_known(state, own), kinds);
    memcpy(layers + KNOWN_OF_OTHER * kinds, bc_known(state, 1 - own), kinds);
    for (size_t first = 0; first + 16 < kinds; first += 16)
        count_discards(state, (int32_t)first, layers + DISCARDS * kinds);
    count_discards(state, (int32_t)kinds - 16, layers + DISCARDS * kinds);

    const uint8_t singles[] = {position->played, position->card, position->last_card[own],
                               position->last_card[1 - own]};
    WGI_UNROLL(4)
    for (int32_t at = 0; at < WGI_COUNT(singles); at++)
        if (singles[at] != BC_NONE)
            layers[(size_t)(PLAYED + at) * kinds + singles[at]] = 1;
}

/* The standard cards get a copy of the code in which every size is a constant. */
static void observe_cards(const wg_state *state, const wgi_observation *out)
{
    if (bc_tables_of(state)->card_count == WG_BC_CARDS)
        observe_cards_of(state, out, WG_BC_CARDS);
    else
        observe_cards_of(state, out, (size_t)bc_tables_of(state)->card_count);
    if (out->viewer == WG_REFEREE)
        memcpy(wgi_layer(out, OTHER_HAND, 0), bc_hand(state, 1 - out->player),
               (size_t)bc_tables_of(state)->card_count);
}

static WGI_INLINE void observe_row(const wgi_observation *out, int32_t plane, int32_t layer,
                                   const int32_t *values, int32_t count)
{
    uint8_t *row = wgi_layer(out, plane, layer);
    WGI_UNROLL(4)
    for (int32_t at = 0; at < count; at++)
        row[at] = (uint8_t)wgi_min(values[at], planes[plane].max);
}

/* An observer has a byte for each set of sections that may be spent, so that a mirror can swap
 * them. */
static void observe_orders(const bc_position *position, const wgi_observation *out)
{
    WGI_EACH_BIT (section, seen_sections(out, position->sections & BC_ALL_SECTIONS))
        wgi_layer(out, SECTIONS, 0)[section] = 1;
    if (!out->is_observers) {
        const int32_t orders[] = {position->orders_left, position->spent};
        observe_row(out, ORDERS, 0, orders, WGI_COUNT(orders));
        return;
    }
    *wgi_layer(out, ORDERS_LEFT, 0) = position->orders_left;
    WGI_EACH_BIT (set, position->spent)
        wgi_layer(out, SPENT, 0)[seen_sections(out, (uint32_t)set)] = 1;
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
                            UINT8_MAX * (tables->south == own || out->is_turned), turns_left % 256,
                            turns_left / 256};
    observe_row(out, COUNTS, 0, counts, WGI_COUNT(counts));
    observe_row(out, TURN, 0, turn, WGI_COUNT(turn));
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

static void observe_battle(const wg_state *state, const wgi_observation *out)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    observe_place(out, BATTLE_FROM, battle->from);
    observe_place(out, BATTLE_TO, battle->to);
    for (int32_t die = 0; die < BC_MAX_DIE_TYPES; die++)
        wgi_observe(out, ROLL, 0, die, battle->pool[die]);
    for (int32_t face = 0; face < WG_BC_FACES; face++)
        wgi_observe(out, ROLL, 0, BC_MAX_DIE_TYPES + face, battle->faces[face]);
    wgi_observe(out, ROLL, 0, BC_MAX_DIE_TYPES + WG_BC_FACES, battle->flags);
    for (int32_t face = WG_BC_FACES; face < bc_tables_of(state)->face_count; face++)
        wgi_observe(out, ROLL, 0, planes[ROLL].width + face - WG_BC_FACES,
                    *bc_dice_showing(state, face));
}

#define WITH_DETAILS                                                                               \
    (BC_RETREAT_STEPS | WGI_STEP(BC_STEP_ARRIVE) | WGI_STEP(BC_STEP_COVER) |                       \
     WGI_STEP(BC_STEP_BUILD))

static void observe_step(const wgi_step *step, const wgi_observation *out)
{
    if (wgi_is_among(step, BC_RETREAT_STEPS)) {
        wgi_observe(out, ROLL, 0, BC_MAX_DIE_TYPES + WG_BC_FACES, bc_flags_left(step));
        observe_place(out, CAME_FROM, step->args[RETREAT_CAME_FROM]);
    } else if (step->kind == BC_STEP_ARRIVE) {
        wgi_observe(out, ROLL, 0, BC_MAX_DIE_TYPES + WG_BC_FACES + 1, step->args[ARRIVE_ARM] + 1);
    } else if (step->kind == BC_STEP_COVER) {
        observe_place(out, BUILDING, step->args[COVER_HEX]);
    } else if (step->kind == BC_STEP_BUILD) {
        observe_place(out, BUILT, step->args[BUILD_FIRST_HEX]);
        observe_place(out, BUILT, step->args[BUILD_SECOND_HEX]);
    }
}

static void observe_selected(const wg_state *state, int32_t piece, const wgi_observation *out)
{
    if (piece != BC_NONE && !bc_is_gone(state, piece))
        wgi_observe_cell(out, SELECTED, bc_is_general(&bc_pieces(state)[piece]),
                         bc_pieces(state)[piece].cell, 1);
}

static void observe(const wg_state *state, const wgi_observation *restrict out)
{
    const bc_position *position = bc_position_of(state);
    observe_ground(state, out);
    observe_generals(state, out);
    observe_units(state, out);
    observe_marks(state, out);
    if (out->is_observers)
        observe_spares(state, out);
    observe_cards(state, out);
    observe_turn(state, out);
    observe_orders(position, out);
    if (position->battle.is_on)
        observe_battle(state, out);
    observe_selected(state, bc_selected_piece(state), out);
    observe_selected(state, bc_variants_piece(state), out);

    uint8_t *pending = wgi_layer(out, PENDING, 0);
    const wgi_step *end = state->steps + state->depth;
    for (const wgi_step *step = state->steps; step < end; step++) {
        if (step->kind >= BC_STEPS)
            continue;
        pending[step->kind] = 1;
        if (wgi_is_among(step, WITH_DETAILS))
            observe_step(step, out);
    }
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

/* BC-9 */
static wgi_spot piece_spot(const wg_state *state, int32_t id)
{
    const bc_piece *piece = &bc_pieces(state)[id];
    return (wgi_spot){piece->cell, bc_is_general(piece) ? BC_GENERALS : BC_UNITS};
}

/* A turn counts as two stages, so that a search stops at its end and estimates the reply. */
static int32_t turns_played(const wg_state *state)
{
    return 2 * bc_position_of(state)->turn;
}

static int32_t attack_stage(const wg_state *state)
{
    return bc_position_of(state)->battle.is_on ? WG_IN_ATTACK : WG_OUTSIDE_ATTACK;
}

const wgi_game_ai wgi_bc_ai = {
    .planes = planes,
    .plane_count = WGI_COUNT(planes),
    .fit_plane = fit_plane,
    .observed_pieces = observed_pieces,
    .piece_sorts = BC_LAYERS,
    .piece_spot = piece_spot,
    .meanings = wgi_bc_meanings,
    .meaning_count = WGI_COUNT(wgi_bc_meanings),
    .piece_place = piece_place,
    .draw_map = draw_map,
    .observe = observe,
    .north_player = wgi_bc_north_player,
    .flip_action = wgi_bc_flip_action,
    .can_mirror = wgi_bc_can_mirror,
    .mirror_entry = mirror_entry,
    .rate = wgi_bc_rate,
    .evaluate = wgi_bc_evaluate,
    .clock = turns_played,
    .attack_stage = attack_stage,
    .search_budget = 600,
    .tokens = &wgi_bc_tokens,
    .expert = &wgi_bc_expert,
};
