/* What a variant can ask about a game. */
#include "games/battle-cry/ai/ai.h"
#include "games/battle-cry/hooks/api.h"

static int32_t ask_of_attack(const wg_state *state, int32_t what)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    if (what == WG_BC_FLAGS_DUE)
        return battle->flags;
    if (!battle->is_on)
        return WG_BC_NONE;
    if (what == WG_BC_ATTACKING)
        return bc_attacking_side(state);
    return what == WG_BC_ATTACK_FROM ? battle->from : battle->to;
}

int32_t wg_bc_game(wg_context *context, int32_t what)
{
    if (!bc_is_in_play(context) || !wgi_is_index(context, "question", what, WG_BC_CARD_KINDS + 1))
        return 0;
    const bc_position *position = bc_position_of(context->state);
    if (what == WG_BC_CARD) /* these two are most of what is asked */
        return bc_or_none(position->card);
    if (what == WG_BC_ACTIVE)
        return position->active;
    const bc_tables *tables = bc_tables_of(context->state);
    switch (what) {
    case WG_BC_TURN:
        return position->turn;
    case WG_BC_PIECES:
        return context->rules->piece_count;
    case WG_BC_WORDS:
        return context->rules->grid.words;
    case WG_BC_PLAYED:
        return bc_or_none(position->played);
    case WG_BC_ORDERS_LEFT:
        return position->orders_left != BC_ALL_ORDERS ? position->orders_left : WG_BC_NONE;
    case WG_BC_ORDER_SECTIONS:
        return position->sections;
    case WG_BC_DECK_SIZE:
        return position->cards.deck_size;
    case WG_BC_MARKERS_LEFT:
        return tables->markers - position->marker_count;
    case WG_BC_SOUTH:
        return tables->south;
    case WG_BC_CARD_KINDS:
        return tables->card_count;
    default:
        return ask_of_attack(context->state, what);
    }
}

int32_t wg_bc_side(wg_context *context, int32_t player, int32_t what)
{
    if (!bc_is_player(context, player) ||
        !wgi_is_index(context, "question", what, WG_BC_RESERVE + BC_ARMS))
        return 0;
    const wg_state *state = context->state;
    const bc_tables *tables = bc_tables_of(state);
    switch (what) {
    case WG_BC_VICTORY_FLAGS:
        return wgi_bc_score(state, player);
    case WG_BC_FLAGS_TO_WIN:
        return tables->victory[player];
    case WG_BC_HAND_SIZE:
        return tables->hand_size[player];
    case WG_BC_LAST_CARD:
        return bc_or_none(bc_position_of(state)->last_card[player]);
    default:
        return wgi_max(tables->limits[player][what - WG_BC_RESERVE] -
                           wgi_bc_count_arm(state, player, what - WG_BC_RESERVE, true),
                       0);
    }
}

int32_t wg_bc_hex(wg_context *context, int32_t cell, int32_t what)
{
    if (!bc_is_hex(context, cell) || !wgi_is_index(context, "question", what, WG_BC_HEX_Y + 1))
        return 0;
    const bc_tables *tables = bc_tables_of(context->state);
    const bc_terrain *terrain = bc_terrain_of(tables, cell);
    switch (what) {
    case WG_BC_HEX_SECTIONS:
        return tables->hexes[cell].sections;
    case WG_BC_HEX_OPEN_TO:
        return terrain->enter.value == BC_NEVER
                   ? 0
                   : (BC_ONLY(BC_ARMS) - 1) & ~terrain->closed_to.value;
    case WG_BC_HEX_STOPS:
        return terrain->enter.value == BC_STOP;
    case WG_BC_HEX_BARS_BATTLE:
        return terrain->battle_on_entry.value == 0;
    case WG_BC_HEX_SILENCES:
        return terrain->silences.value;
    case WG_BC_HEX_BLOCKS_SIGHT:
        return terrain->blocks_sight;
    case WG_BC_HEX_IS_HILL:
        return terrain->is_hill;
    case WG_BC_HEX_COVER:
        return terrain->cover.value;
    case WG_BC_HEX_FENCES:
        return tables->hexes[cell].covered_sides;
    case WG_BC_HEX_FIELDWORKS:
        return (int32_t)bc_fieldworks_at(context->state, cell);
    case WG_BC_HEX_X:
        return context->rules->grid.points[cell].x;
    default:
        return context->rules->grid.points[cell].y;
    }
}

int32_t wg_bc_attack_dice(wg_context *context, int32_t unit, int32_t from, int32_t target,
                          int32_t to)
{
    if (bc_piece_on_board(context, unit) == NULL || !bc_is_hex(context, from) ||
        bc_piece_on_board(context, target) == NULL || !bc_is_hex(context, to))
        return 0;
    wg_bc_attack attack = wgi_bc_attack_between(context->state, from, to);
    attack.attacker = unit;
    attack.target = target;
    return wgi_bc_suppose_dice(context->state, &attack);
}

int32_t wg_bc_discards(wg_context *context, int32_t card)
{
    if (!bc_is_card(context, card))
        return 0;
    return wgi_bc_discarded(context->state, card);
}

int32_t wg_bc_copies(wg_context *context, int32_t card)
{
    return bc_is_card(context, card) ? bc_tables_of(context->state)->deck[card] : 0;
}

int32_t wg_bc_marker_against(wg_context *context, int32_t from, int32_t to)
{
    if (!bc_is_hex(context, from) || !bc_is_hex(context, to))
        return WG_BC_NONE;
    return bc_or_none(wgi_bc_marker_against(context->state, from, to));
}

const char *wg_bc_side_name(wg_context *context, int32_t player)
{
    return bc_is_player(context, player) ? context->rules->sides[player] : "";
}

static int32_t range_of(const bc_tables *tables, const bc_piece *unit)
{
    return tables->kinds[unit->kind].range[bc_terrain_of(tables, unit->cell)->is_hill];
}

int32_t wg_bc_piece(wg_context *context, int32_t piece, int32_t what)
{
    if (!bc_is_in_play(context) ||
        !wgi_is_index(context, "piece", piece, context->rules->piece_count))
        return WG_BC_NONE;
    const wg_state *state = context->state;
    const bc_piece *asked = &bc_pieces(state)[piece];
    _Static_assert(WGI_NO_CELL == WG_BC_NONE, "a piece that is gone has none of anything");
    if (what == WG_BC_CELL || asked->cell == WGI_NO_CELL)
        return asked->cell;
    if (what == WG_BC_PARTNER) /* these two are most of what is asked */
        return bc_or_none(bc_is_general(asked) ? bc_unit_at(state, asked->cell)
                                               : bc_general_at(state, asked->cell));
    switch (what) {
    case WG_BC_SIDE:
        return asked->side;
    case WG_BC_ARM:
        return bc_arm_of(bc_tables_of(state), asked);
    case WG_BC_KIND:
        return bc_or_none(asked->kind);
    case WG_BC_FIGURES:
        return asked->figures;
    case WG_BC_FIGURES_LOST:
        return bc_is_general(asked)
                   ? 0
                   : bc_tables_of(state)->kinds[asked->kind].figures - asked->figures;
    case WG_BC_MARKS:
        return asked->marks & ~BC_SPARE;
    case WG_BC_FULL_STRENGTH:
        return asked->full;
    case WG_BC_ALLOWANCE:
        return wgi_bc_allowance(state, piece);
    case WG_BC_BATTLE_ALLOWANCE:
        return bc_is_general(asked) ? 0 : bc_tables_of(state)->kinds[asked->kind].move_and_battle;
    case WG_BC_RANGE:
        return bc_is_general(asked) ? 0 : range_of(bc_tables_of(state), asked);
    default:
        wgi_variant_fault(context, "asked question %d of a piece, which does not exist", (int)what);
        return WG_BC_NONE;
    }
}

int32_t wg_bc_next_ordered(wg_context *context, int32_t after)
{
    if (after == WG_BC_NONE ? !bc_is_in_play(context) : bc_piece_on_board(context, after) == NULL)
        return WG_BC_NONE;
    const bc_piece *pieces = bc_pieces(context->state);
    int32_t piece = bc_position_of(context->state)->first_marked;
    if (after != WG_BC_NONE)
        piece = (pieces[after].marks & WG_BC_ORDERED) != 0 ? pieces[after].next_marked : BC_NONE;
    while (piece != BC_NONE && (pieces[piece].marks & WG_BC_ORDERED) == 0)
        piece = pieces[piece].next_marked;
    return bc_or_none(piece);
}

int32_t wg_bc_unit_at(wg_context *context, int32_t cell)
{
    return bc_is_hex(context, cell) ? bc_or_none(bc_unit_at(context->state, cell)) : WG_BC_NONE;
}

int32_t wg_bc_general_at(wg_context *context, int32_t cell)
{
    return bc_is_hex(context, cell) ? bc_or_none(bc_general_at(context->state, cell)) : WG_BC_NONE;
}

int32_t wg_bc_terrain_at(wg_context *context, int32_t cell)
{
    return bc_is_hex(context, cell) ? bc_tables_of(context->state)->hexes[cell].terrain
                                    : WG_BC_NONE;
}

int32_t wg_bc_named(wg_context *context, int32_t table, const char *name)
{
    if (!bc_is_in_play(context) || !wgi_is_index(context, "table", table, WG_BC_MARKER_NAME + 1) ||
        name == NULL)
        return WG_BC_NONE;
    const bc_tables *tables = bc_tables_of(context->state);
    const struct {
        const char *const *names;
        int32_t count;
    } lists[] = {[WG_BC_TERRAIN_NAME] = {tables->terrain_names, tables->terrain_count},
                 [WG_BC_KIND_NAME] = {tables->kind_names, tables->kind_count},
                 [WG_BC_DIE_NAME] = {tables->die_names, tables->die_count},
                 [WG_BC_CARD_NAME] = {tables->card_names, tables->card_count},
                 [WG_BC_FACE_NAME] = {tables->face_names, tables->face_count},
                 [WG_BC_MARKER_NAME] = {tables->marker_names, tables->marker_kind_count}};
    return wgi_find_name(name, lists[table].names, lists[table].count);
}

static void add_cells_of_piece(wg_context *context, int32_t what, int32_t piece, wg_cells *cells)
{
    const bc_piece *asked = bc_piece_on_board(context, piece);
    uint64_t found[WG_BC_MAX_WORDS] = {0};
    if (asked != NULL && what == WG_BC_REACH)
        wgi_bc_reach(context->state, piece, found);
    else if (asked != NULL && !bc_is_general(asked))
        wgi_bc_find_targets(context->state, piece, found);
    for (int32_t word = 0; word < cells->count; word++)
        cells->words[word] |= found[word];
}

/* Any set but a player's units or generals. */
WGI_NOINLINE static void add_other_cells(wg_context *context, int32_t what, int32_t which,
                                         wg_cells *cells)
{
    if (what == WG_BC_REACH || what == WG_BC_TARGETS) {
        add_cells_of_piece(context, what, which, cells);
        return;
    }
    const bc_tables *tables = bc_tables_of(context->state);
    const bc_position *position = bc_position_of(context->state);
    const int32_t end = what == WG_BC_TERRAIN   ? tables->terrain_count
                        : what == WG_BC_SECTION ? WG_BC_COORDINATED_ATTACK
                                                : 2;
    const bool is_for_a_section = what == WG_BC_SECTION && wgi_below(which, tables->card_count) &&
                                  bc_is_section_card(&tables->cards[which]);
    if (!is_for_a_section && !wgi_is_index(context, "set's player, terrain or card", which, end))
        return;

    if (what == WG_BC_TERRAIN || what == WG_BC_HOME_ROW) {
        const wgi_grid *grid = &context->rules->grid;
        for (int32_t cell = 0; cell < grid->count; cell++)
            if (what == WG_BC_TERRAIN ? tables->hexes[cell].terrain == which
                                      : grid->points[cell].y == bc_home_row(tables, which))
                wgi_cells_add(cells->words, cell);
        return;
    }
    for (int32_t word = 0; word < tables->words; word++)
        cells->words[word] |= what == WG_BC_SECTION
                                  ? tables->map[word].areas[BC_ONLY(bc_section_for(
                                        tables, position->active, tables->cards[which].section))]
                                  : tables->map[word].objectives[which];
}

_Static_assert((int)WG_BC_UNITS == BC_UNITS && (int)WG_BC_GENERALS == BC_GENERALS,
               "a set is a layer");

void wg_bc_cells(wg_context *context, int32_t what, int32_t which, wg_cells *cells)
{
    if (!bc_is_in_play(context) || !wgi_is_index(context, "set", what, WG_BC_TARGETS + 1) ||
        !wgi_is_cell_set(context, cells, NULL))
        return;
    if (what > WG_BC_GENERALS || !wgi_below(which, 2)) {
        add_other_cells(context, what, which, cells);
        return;
    }
    const bc_board_word *board = bc_position_of(context->state)->board;
    uint64_t *words = cells->words;
    WGI_FOR_WORDS(word, cells->count, words[word] |= board[word].at[what][which]);
}

int32_t wg_bc_hand(wg_context *context, int32_t player, int32_t card)
{
    if (!bc_is_player(context, player))
        return 0;
    const bc_cards *cards = &bc_position_of(context->state)->cards;
    if (card == WG_BC_NONE)
        return cards->hand_count[player];
    return bc_is_card(context, card) ? bc_hand(context->state, player)[card] : 0;
}

int32_t wg_bc_sees(wg_context *context, int32_t from, int32_t to)
{
    if (!bc_is_hex(context, from) || !bc_is_hex(context, to))
        return 0;
    uint64_t obstacles[WG_BC_MAX_WORDS];
    const wg_state *state = context->state;
    if (WGI_HOOKED(state, wg_bc_hooks, obstacles))
        wgi_bc_obstacles(state, from, false, obstacles);
    else
        bc_find_obstructions(state, obstacles);
    return wgi_sees_hex(&bc_tables_of(state)->sight, obstacles, from, to);
}

/* BC-S9 */
int32_t wg_bc_in_arc(wg_context *context, int32_t from, int32_t direction, int32_t to)
{
    return bc_is_hex(context, from) && bc_is_hex(context, to) &&
           wgi_is_index(context, "direction", direction, 6) &&
           bc_is_in(direction,
                    (int32_t)wgi_arcs_between(&bc_tables_of(context->state)->sight, from, to));
}

void wg_bc_keep_arc(wg_context *context, int32_t from, int32_t direction, wg_cells *cells)
{
    if (!bc_is_hex(context, from) || !wgi_is_index(context, "direction", direction, 6) ||
        !wgi_is_cell_set(context, cells, NULL))
        return;
    wgi_keep_arc(&bc_tables_of(context->state)->sight, from, direction, cells->words, cells->count);
}

/* BC-S12: on the middle line, each side turns to its own right. */
int32_t wg_bc_forward(wg_context *context, int32_t player, int32_t cell)
{
    if (!bc_is_player(context, player) || !bc_is_hex(context, cell))
        return 0;
    const wgi_grid *grid = &context->rules->grid;
    const int32_t east_of_middle = grid->points[cell].x - grid->width / 2;
    if (player == bc_tables_of(context->state)->south)
        return east_of_middle <= 0 ? WG_BC_NE : WG_BC_NW;
    return east_of_middle >= 0 ? WG_BC_SW : WG_BC_SE;
}

int32_t wg_bc_may_enter(wg_context *context, int32_t piece, int32_t cell)
{
    const bc_piece *mover = bc_piece_on_board(context, piece);
    return mover != NULL && bc_is_hex(context, cell) &&
           bc_may_enter(context->state, bc_mover_of(context->state, mover), cell);
}

static void add_flood(const wg_state *state, const wg_bc_move *move, wg_cells *cells)
{
    uint64_t reached[WG_BC_MAX_WORDS];
    bc_flood(state, move, reached);
    WGI_FOR_WORDS(word, bc_tables_of(state)->ranges.words, cells->words[word] |= reached[word]);
}

void wg_bc_flood(wg_context *context, const wg_bc_move *move, wg_cells *cells)
{
    if (!bc_is_in_play(context))
        return;
    if (move == NULL || move->size < sizeof *move || !wgi_below(move->allowance, BC_MAX_MOVE + 1) ||
        !wgi_below(move->directions, 64))
        wgi_variant_fault(
            context,
            "gave a move without its size, or with an allowance or directions out of range");
    else if (bc_is_hex(context, move->from) && wgi_is_cell_set(context, &move->open, NULL) &&
             wgi_is_cell_set(context, &move->stops, NULL) &&
             wgi_is_cell_set(context, &move->joins, NULL) && wgi_is_cell_set(context, cells, NULL))
        add_flood(context->state, move, cells);
}

void wg_bc_plan_retreat(wg_context *context, wg_bc_retreat *retreat)
{
    if (!bc_is_in_play(context) ||
        !wgi_require(context, retreat != NULL && retreat->size >= sizeof *retreat,
                     "gave a retreat without its size"))
        return;
    retreat->open = retreat->directions = 0;
    if (bc_piece_on_board(context, retreat->piece) != NULL && bc_is_hex(context, retreat->cell))
        wgi_bc_plan_retreat(context->state, retreat);
}

int32_t wg_bc_dice(wg_context *context, int32_t die)
{
    if (!bc_is_in_play(context) ||
        !wgi_is_index(context, "die", die, bc_tables_of(context->state)->die_count))
        return 0;
    return bc_position_of(context->state)->battle.pool[die];
}

void wg_bc_die_roll(wg_context *context, int32_t die, wg_roll *roll)
{
    if (!bc_is_in_play(context) ||
        !wgi_is_index(context, "die", die, bc_tables_of(context->state)->die_count) || roll == NULL)
        return;
    const bc_die *rolled = &bc_tables_of(context->state)->dice[die];
    roll->faces = rolled->faces[rolled->face_count - 1] + 1;
    for (int32_t face = 0; face < roll->faces; face++)
        roll->weights[face] = 0;
    for (int32_t at = 0; at < rolled->face_count; at++)
        roll->weights[rolled->faces[at]] = rolled->weights[at];
}

void wg_bc_offer_hand(wg_context *context, int32_t player)
{
    if (!bc_is_player(context, player))
        return;
    const uint64_t held = bc_position_of(context->state)->cards.held[player];
    if (context->access == WGI_OFFER && context->offering->offers[WG_ACTION_CARD].count > 0)
        bc_offer_each((wg_state *)context->state, BC_FIRST_CARD, held);
    else if (held != 0) /* which refuses */
        wg_offer(context, WG_ACTION_CARD, wgi_lowest_bit(held));
}

int32_t wg_bc_rate_facing(wg_context *context, int32_t unit, int32_t direction)
{
    const bc_piece *piece = bc_piece_on_board(context, unit);
    if (piece == NULL || !wgi_is_index(context, "direction", direction, BC_SIDES))
        return 0;
    return wgi_bc_rate_facing(context->state, piece, direction);
}

int32_t wg_bc_rate_card(wg_context *context, int32_t card)
{
    if (!bc_is_card(context, card))
        return 0;
    return wgi_bc_rate_card(context->state, card);
}
