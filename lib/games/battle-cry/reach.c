/* Where a piece can move. */
#include <string.h>

#include "games/battle-cry/play.h"

#define ALL_DIRECTIONS 63

static bc_cited allowance_of(const wg_state *state, const bc_piece *piece)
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
            wgi_blame(context, "would move a piece to %s, which it cannot enter",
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
        wgi_blame(context,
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

static inline void add_neighbours(const wg_state *state, int32_t cell, int32_t directions,
                                  uint64_t *cells)
{
    const bc_tables *tables = bc_tables_of(state);
    if (directions == ALL_DIRECTIONS) {
        const uint64_t *around = bc_within(tables, cell, 1);
        for (int32_t word = 0; word < tables->words; word++)
            cells[word] |= around[word];
        return;
    }
    WGI_EACH_BIT (direction, (uint64_t)directions) {
        const int32_t next = wgi_neighbour(&state->rules->grid, cell, (int32_t)direction);
        if (next != WGI_NO_CELL)
            wgi_cells_add(cells, next);
    }
}

/* BC-37: hex by hex in any direction, with no zones of control. BC-61: a stop binds on entering. */
void wgi_bc_flood(const wg_state *state, const wg_bc_move *move, uint64_t *cells)
{
    const int32_t words = bc_tables_of(state)->words;
    uint64_t touched[WG_BC_MAX_WORDS];
    uint64_t left[WG_BC_MAX_WORDS]; /* hexes that the piece could leave, and has not yet */
    uint64_t frontier[WG_BC_MAX_WORDS];
    if (move->allowance == 0)
        return;
    for (int32_t word = 0; word < words; word++) {
        touched[word] = 0;
        left[word] = move->open.words[word] & ~move->stops.words[word] & ~move->joins.words[word];
    }

    add_neighbours(state, move->from, move->directions, touched);
    for (int32_t step = 1; step < move->allowance; step++) {
        for (int32_t word = 0; word < words; word++) {
            frontier[word] = touched[word] & left[word];
            left[word] &= ~touched[word];
        }
        for (int32_t word = 0; word < words; word++)
            WGI_EACH_BIT (place, frontier[word])
                add_neighbours(state, word * 64 + (int32_t)place, move->directions, touched);
    }
    for (int32_t word = 0; word < words; word++)
        cells[word] |= touched[word] & move->open.words[word];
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

void wgi_bc_reach(const wg_state *state, int32_t piece, uint64_t *cells)
{
    /* Most moves are of one hex, and need no search. */
    const bc_piece *moving = &bc_pieces(state)[piece];
    if (allowance_of(state, moving).value == 1 && !BC_HOOKED(state, plan_move) &&
        !BC_HOOKED(state, reach)) {
        const bc_tables *tables = bc_tables_of(state);
        const bc_mover mover = bc_mover_of(state, moving);
        const uint64_t *around = bc_within(tables, moving->cell, 1);
        for (int32_t word = 0; word < tables->words; word++)
            cells[word] = around[word] & bc_open_word(state, mover, (uint32_t)word);
        return;
    }
    bc_plan plan;
    wgi_bc_plan_move(state, piece, &plan);
    flood_anew(state, &plan.move, cells);
    BC_EACH_HOOK (context, state, WGI_READ, reach)
        amend_reach(&context, &plan.move, cells);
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
