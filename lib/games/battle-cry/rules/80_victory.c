/* Victory (BC-80 to BC-83): victory flags, and the end of the game. */
#include "games/battle-cry/rules/rules.h"

/* BC-80: whatever the cause, the enemy gains a victory flag. */
void wgi_bc_eliminate(wg_state *state, int32_t piece, const char *rules)
{
    bc_position *position = bc_position_of(state);
    bc_piece *lost = &bc_pieces(state)[piece];
    WGI_EVENT(state, "eliminated", rules,
              "The {side} {kind} at {cell} is eliminated: a victory flag for the {scorer} side.",
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", lost->cell),
              WG_SIDE("scorer", 1 - lost->side));
    position->won[1 - lost->side]++;
    wgi_bc_remove_piece(state, piece);
}

/* A unit in the middle of a retreat has not ended a move in the hex that it is passing. */
static bool is_passing_through(const wg_state *state, int32_t unit)
{
    const wgi_step *retreat = wgi_find_step(state, BC_RETREAT_STEPS);
    return retreat != NULL && retreat->args[RETREAT_PIECE] == unit &&
           retreat->args[RETREAT_CAME_FROM] != WGI_NO_CELL;
}

/* BC-82: an objective counts while a unit holds it. A lone general holds nothing. */
static int32_t count_objectives(const wg_state *state, int32_t side)
{
    uint64_t held[WG_BC_MAX_WORDS];
    bc_find_units_on_objectives(state, side, held);
    int32_t count = 0;
    BC_EACH_HEX (cell, held, state)
        count += !is_passing_through(state, bc_unit_at(state, cell));
    return count;
}

int32_t wgi_bc_score(const wg_state *state, int32_t side)
{
    int32_t flags = bc_position_of(state)->won[side];
    if (bc_tables_of(state)->has_objectives)
        flags += count_objectives(state, side);
    return WGI_HOOKED(state, wg_bc_hooks, victory_flags)
               ? wgi_bc_ask_victory_flags(state, side, flags)
               : flags;
}

/* BC-81: a side wins as soon as it has its flags. BC-83: a side with no pieces loses. */
static bool has_won(const wg_state *state, int32_t side)
{
    return bc_position_of(state)->piece_counts[1 - side] == 0 ||
           wgi_bc_score(state, side) >= bc_tables_of(state)->victory[side];
}

/* BC-82: if both have won, the side whose turn it is comes first, and that ending stands. */
void wgi_bc_check_victory(wg_state *state)
{
    const int32_t active = bc_position_of(state)->active;
    if (has_won(state, active))
        wgi_end_game(state, WG_WON, active);
    if (has_won(state, 1 - active))
        wgi_end_game(state, WG_WON, 1 - active);
}
