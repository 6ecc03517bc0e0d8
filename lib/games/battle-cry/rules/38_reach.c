/* Where a piece can move. */
#include <string.h>

#include "games/battle-cry/rules/rules.h"

#define ALL_DIRECTIONS 63

static inline bc_cited allowance_of(const wg_state *state, const bc_piece *piece)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t card = bc_position_of(state)->card;
    if (bc_is_general(piece))
        return (bc_cited){tables->general_move, "BC-8"};

    const bc_kind *kind = &tables->kinds[piece->kind];
    if (card == WG_BC_BOMBARD && kind->arm == WG_BC_ARTILLERY)
        return (bc_cited){3, "BC-26"};
    if (card == WG_BC_FORCED_MARCH && kind->arm == WG_BC_INFANTRY)
        return (bc_cited){2, "BC-31"};
    return kind->move; /* BC-41: an attached general goes at his unit's speed */
}

static void plan_by_base_rules(const wg_state *state, int32_t piece, bc_plan *plan)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *moving = &bc_pieces(state)[piece];
    const bc_mover mover = bc_mover_of(state, moving);
    plan->move = (wg_bc_move){.size = sizeof plan->move,
                              .piece = piece,
                              .from = moving->cell,
                              .allowance = allowance_of(state, moving).value,
                              .directions = ALL_DIRECTIONS,
                              .open = {plan->open, tables->words},
                              .stops = {plan->stops, tables->words},
                              .joins = {plan->joins, tables->words}};
    for (int32_t word = 0; word < tables->words; word++) {
        plan->open[word] = bc_open_word(state, mover, (uint32_t)word);
        plan->stops[word] = tables->map[word].stops;
        /* BC-39, BC-40: a unit and a lone general stop when they meet. */
        plan->joins[word] = bc_pieces_of(&bc_position_of(state)->board[word], mover.side);
    }
}

static bool is_enterable(const wg_context *context, int32_t piece, const uint64_t *cells)
{
    const wg_state *state = context->state;
    const bc_mover mover = bc_mover_of(state, &bc_pieces(state)[piece]);
    for (int32_t word = 0; word < bc_tables_of(state)->words; word++) {
        const uint64_t closed = cells[word] & ~bc_open_word(state, mover, (uint32_t)word);
        if (closed != 0) {
            wgi_variant_fault(context, "would move a piece to %s, which it cannot enter",
                              bc_label(state, word * 64 + wgi_lowest_bit(closed)));
            return false;
        }
    }
    return true;
}

static void amend_plan(wg_context *context, int32_t piece, bc_plan *plan)
{
    wg_bc_move *move = &plan->move;
    const int32_t from = move->from;
    BC_CALL(*context, plan_move, move);
    if (move->piece != piece || move->from != from ||
        !wgi_below(move->allowance, BC_MAX_MOVE + 1) ||
        !wgi_below(move->directions, ALL_DIRECTIONS + 1))
        wgi_variant_fault(
            context,
            "gave a move another piece or start, or an allowance or directions out of range");
    else if (wgi_is_cell_set(context, &move->open, plan->open) &&
             wgi_is_cell_set(context, &move->stops, plan->stops) &&
             wgi_is_cell_set(context, &move->joins, plan->joins) &&
             is_enterable(context, piece, plan->open))
        return;
    plan_by_base_rules(context->state, piece, plan);
}

void wgi_bc_plan_move(const wg_state *state, int32_t piece, bc_plan *plan)
{
    plan_by_base_rules(state, piece, plan);
    BC_EACH_HOOK (context, state, WGI_READ, plan_move)
        amend_plan(&context, piece, plan);
}

/*
 * Adds to a set the neighbours of all its hexes at once. Hexes are numbered row by row, so the six
 * are at 1, columns - 1 and columns either way; only the hexes at the ends of rows lack some.
 */
static WGI_INLINE void spread(const bc_tables *tables, const uint64_t *from, uint64_t *cells,
                              int32_t words)
{
    const int32_t by = tables->columns - 1;
    BC_EACH_WORD (word, words) {
        if (words > BC_STANDARD_WORDS && from[word] == 0)
            continue;
        const bc_map_word *map = &tables->map[word];
        const uint64_t east = from[word] & ~map->row_ends[1];
        const uint64_t west = from[word] & ~map->row_ends[0];
        const uint64_t eastward = from[word] & ~map->rims[1];
        const uint64_t westward = from[word] & ~map->rims[0];
        cells[word] |= east << 1 | westward << by | eastward << by << 1 | west >> 1 |
                       eastward >> by | westward >> by >> 1;
        if (word + 1 < words)
            cells[word + 1] |= east >> 63 | westward >> (64 - by) | eastward >> (63 - by);
        if (word > 0)
            cells[word - 1] |= west << 63 | eastward << (64 - by) | westward << (63 - by);
    }
}

/* The same in only some directions. */
static void spread_towards(const wgi_grid *grid, int32_t directions, const uint64_t *from,
                           uint64_t *cells)
{
    WGI_EACH_CELL (cell, from, grid->words) {
        WGI_EACH_BIT (direction, (uint64_t)directions) {
            const int32_t next = wgi_neighbour(grid, cell, (int32_t)direction);
            if (next != WGI_NO_CELL)
                wgi_cells_add(cells, next);
        }
    }
}

/* BC-37: hex by hex in any direction, with no zones of control. BC-61: a stop binds on entering. */
void wgi_bc_flood(const wg_state *state, const wg_bc_move *move, uint64_t *cells)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t words = tables->words;
    if (move->allowance == 0)
        return;

    uint64_t touched[WG_BC_MAX_WORDS];
    uint64_t passed[WG_BC_MAX_WORDS];
    const uint64_t *reached = bc_within(tables, move->from, 1);
    if (move->directions != ALL_DIRECTIONS) {
        memset(touched, 0, (size_t)words * sizeof *touched);
        memset(passed, 0, (size_t)words * sizeof *passed);
        wgi_cells_add(passed, move->from);
        spread_towards(&state->rules->grid, move->directions, passed, touched);
        reached = touched;
    }
    for (int32_t step = 1; step < move->allowance; step++, reached = touched) {
        BC_EACH_WORD (word, words) {
            touched[word] = reached[word];
            passed[word] = reached[word] & move->open.words[word] & ~move->stops.words[word] &
                           ~move->joins.words[word];
        }
        if (move->directions == ALL_DIRECTIONS)
            spread(tables, passed, touched, words);
        else
            spread_towards(&state->rules->grid, move->directions, passed, touched);
    }
    BC_EACH_WORD (word, words)
        cells[word] |= reached[word] & move->open.words[word];
}

static void flood_anew(const wg_state *state, const wg_bc_move *move, uint64_t *cells)
{
    memset(cells, 0, (size_t)move->open.count * sizeof *cells);
    wgi_bc_flood(state, move, cells);
}

static void amend_reach(wg_context *context, const wg_bc_move *move, uint64_t *cells)
{
    wg_cells set = {cells, move->open.count};
    BC_CALL(*context, reach, move, &set);
    if (!wgi_is_cell_set(context, &set, cells) || !is_enterable(context, move->piece, cells))
        flood_anew(context->state, move, cells);
}

WGI_NOINLINE static bool reach_by_plan(const wg_state *state, int32_t piece, uint64_t *cells)
{
    bc_plan plan;
    wgi_bc_plan_move(state, piece, &plan);
    flood_anew(state, &plan.move, cells);
    BC_EACH_HOOK (context, state, WGI_READ, reach)
        amend_reach(&context, &plan.move, cells);
    return wgi_cells_next(cells, bc_tables_of(state)->words, 0) >= 0;
}

/* Extends the first step of a move to its allowance, as a flood of its plan would. */
static WGI_INLINE void go_farther(const wg_state *state, bc_mover mover, int32_t allowance,
                                  uint64_t *cells, int32_t words)
{
    const bc_tables *tables = bc_tables_of(state);
    uint64_t open[WG_BC_MAX_WORDS];
    uint64_t passable[WG_BC_MAX_WORDS];
    BC_EACH_WORD (word, words) {
        open[word] = bc_open_word(state, mover, (uint32_t)word);
        passable[word] = ~tables->map[word].stops &
                         ~bc_pieces_of(&bc_position_of(state)->board[word], mover.side);
    }
    for (int32_t step = 1; step < allowance; step++) {
        uint64_t passed[WG_BC_MAX_WORDS];
        BC_EACH_WORD (word, words)
            passed[word] = cells[word] & passable[word];
        spread(tables, passed, cells, words);
        BC_EACH_WORD (word, words)
            cells[word] &= open[word];
    }
}

/* A move that no variant amends needs no plan. */
static WGI_INLINE bool reach_by_base_rules(const wg_state *state, const bc_piece *piece,
                                           uint64_t *cells, int32_t words)
{
    const bc_mover mover = bc_mover_of(state, piece);
    const int32_t allowance = allowance_of(state, piece).value;
    const uint64_t *around = bc_within(bc_tables_of(state), piece->cell, 1);
    uint64_t any = 0;
    BC_EACH_WORD (word, words)
        any |= cells[word] =
            allowance > 0 ? around[word] & bc_open_word(state, mover, (uint32_t)word) : 0;
    if (allowance > 1)
        go_farther(state, mover, allowance, cells, words);
    return any != 0;
}

bool wgi_bc_reach(const wg_state *state, int32_t piece, uint64_t *cells)
{
    if (BC_HOOKED(state, plan_move) || BC_HOOKED(state, reach))
        return reach_by_plan(state, piece, cells);
    return BC_FOR_BOARD(reach_by_base_rules, state, &bc_pieces(state)[piece], cells);
}

static bool floods(const wg_state *state, const wg_bc_move *move, int32_t to)
{
    uint64_t cells[WG_BC_MAX_WORDS];
    flood_anew(state, move, cells);
    return wgi_cells_has(cells, to);
}

/* Lifts the base rules one by one, and names the first that was in the way. */
static wg_status why_not_by_base_rules(const wg_state *state, bc_plan *plan, int32_t to,
                                       wg_error *err)
{
    const bc_piece *piece = &bc_pieces(state)[plan->move.piece];
    const bc_cited allowance = allowance_of(state, piece);
    const char *label = bc_label(state, to);
    const int32_t distance = wgi_distance(&state->rules->grid, piece->cell, to);
    if (distance > allowance.value)
        return wgi_forbid(err, allowance.rule, "%s is %d hexes away, and this %s moves %d", label,
                          (int)distance, bc_kind_name(bc_tables_of(state), piece),
                          (int)allowance.value);

    memset(plan->stops, 0, sizeof plan->stops);
    if (floods(state, &plan->move, to))
        return wgi_forbid(err, "BC-61", "terrain on the way to %s would stop the move", label);
    memset(plan->joins, 0, sizeof plan->joins);
    if (floods(state, &plan->move, to))
        return bc_is_general(piece)
                   ? wgi_forbid(err, "BC-40", "the general would stop with a unit on the way to %s",
                                label)
                   : wgi_forbid(err, "BC-39", "the unit would stop with a general on the way to %s",
                                label);
    return wgi_forbid(err, "BC-38", "every way to %s is blocked", label);
}

wg_status wgi_bc_why_out_of_reach(const wg_state *state, int32_t piece, int32_t to, wg_error *err)
{
    if (wgi_bc_why_closed(state, bc_mover_of(state, &bc_pieces(state)[piece]), to, err) != WG_OK)
        return WG_ERROR_ILLEGAL;

    bc_plan plan;
    plan_by_base_rules(state, piece, &plan);
    BC_EACH_HOOK (context, state, WGI_READ, plan_move) {
        const bool was_in = floods(state, &plan.move, to);
        amend_plan(&context, piece, &plan);
        if (was_in && !floods(state, &plan.move, to))
            return wgi_forbid_as_cited(&context, err);
    }
    uint64_t cells[WG_BC_MAX_WORDS];
    flood_anew(state, &plan.move, cells);
    BC_EACH_HOOK (context, state, WGI_READ, reach) {
        const bool was_in = wgi_cells_has(cells, to);
        amend_reach(&context, &plan.move, cells);
        if (was_in && !wgi_cells_has(cells, to))
            return wgi_forbid_as_cited(&context, err);
    }
    plan_by_base_rules(state, piece, &plan);
    return why_not_by_base_rules(state, &plan, to, err);
}
