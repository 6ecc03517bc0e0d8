/* Victory flags, and the end of the game. */
#include "games/battle-cry/rules/rules.h"

/* A unit in the middle of a retreat has not ended a move in the hex that it is passing. */
static bool is_passing_through(const wg_state *state, int32_t unit)
{
    for (const wgi_step *step = state->steps; step < state->steps + state->depth; step++)
        if ((step->kind == BC_STEP_RETREAT || step->kind == BC_STEP_SCATTER) &&
            step->args[0] == unit)
            return step->args[2] != WGI_NO_CELL;
    return false;
}

/* BC-82: an objective counts while a unit holds it. A lone general holds nothing. */
WGI_NOINLINE static int32_t count_objectives(const wg_state *state, int32_t side)
{
    const bc_tables *tables = bc_tables_of(state);
    int32_t count = 0;
    for (int32_t word = 0; word < tables->words; word++)
        WGI_EACH_BIT (place, tables->map[word].objectives[side] &
                                 bc_position_of(state)->board[word].at[BC_UNITS][side])
            count += !is_passing_through(state, bc_unit_at(state, word * 64 + (int32_t)place));
    return count;
}

WGI_NOINLINE static int32_t ask_for_flags(const wg_state *state, int32_t side, int32_t flags)
{
    BC_EACH_HOOK (context, state, WGI_READ, victory_flags) {
        int32_t answer = flags;
        BC_CALL(context, victory_flags, side, &answer);
        if (wgi_below(answer, 10001))
            flags = answer;
        else
            wgi_variant_fault(&context, "answered with %d victory flags", (int)answer);
    }
    return flags;
}

int32_t wgi_bc_score(const wg_state *state, int32_t side)
{
    int32_t flags = bc_position_of(state)->won[side];
    if (bc_tables_of(state)->has_objectives)
        flags += count_objectives(state, side);
    return BC_HOOKED(state, victory_flags) ? ask_for_flags(state, side, flags) : flags;
}

/* BC-81: a side wins as soon as it has its flags. BC-83: a side with no pieces loses. */
void wgi_bc_judge(wg_state *state)
{
    const bc_position *position = bc_position_of(state);
    for (int32_t nth = 0; nth < 2; nth++) {
        const int32_t side = position->active ^ nth;
        if (position->piece_counts[1 - side] == 0 ||
            wgi_bc_score(state, side) >= bc_tables_of(state)->victory[side])
            wgi_end_game(state, WG_WON, side);
    }
}
