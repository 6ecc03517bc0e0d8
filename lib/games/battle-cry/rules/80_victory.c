/* Victory (BC-80 to BC-83): victory flags, and the end of the game. */
#include "games/battle-cry/rules/rules.h"

/* Gives the number of flags that the side gains, or loses, once variants have had their say. */
static int32_t add_flags(wg_state *state, int32_t side, int32_t flags, const char *rule)
{
    uint16_t *won = &bc_position_of(state)->won[side];
    flags = WGI_BEFORE(state, WG_EFFECT_SCORE, flags, .player = side, .rule = rule);
    if (wgi_allows_effects(state))
        flags = wgi_max(-*won, wgi_min(flags, BC_MAX_FLAGS - *won));
    *won = (uint16_t)(*won + flags);
    if (flags != 0)
        WGI_AFTER(state, WG_EFFECT_SCORE, .player = side, .amount = flags, .rule = rule);
    return flags;
}

void wgi_bc_award(wg_state *state, int32_t side, int32_t flags, const char *rule)
{
    flags = add_flags(state, side, flags, rule);
    if (flags != 0)
        WGI_EVENT(state, "scored", rule,
                  flags == 1  ? "The {side} side gains 1 victory flag."
                  : flags > 1 ? "The {side} side gains {flags} victory flags."
                              : "The victory flags of the {side} side change by {flags}.",
                  WG_SIDE("side", side), WG_NUMBER("flags", flags));
    wgi_bc_check_victory(state);
}

/* BC-80: whatever the cause, the enemy gains a victory flag. */
bool wgi_bc_eliminate(wg_state *state, int32_t piece, const char *rules)
{
    const bc_piece *lost = &bc_pieces(state)[piece];
    wg_effect removal = {.type = WG_EFFECT_REMOVAL,
                         BC_ITS_PIECE(state, piece),
                         .kind = bc_is_general(lost) ? WG_BC_NONE : lost->kind,
                         .amount = 1,
                         .rule = rules};
    if (!bc_goes_ahead(state, &removal))
        return false;
    bc_tell(state, &removal);
    const int32_t flags = add_flags(state, 1 - lost->side, 1, rules);
    WGI_EVENT(
        state, "eliminated", rules,
        flags == 1
            ? "The {side} {kind} at {cell} is eliminated: a victory flag for the {scorer} side."
            : "The {side} {kind} at {cell} is eliminated.",
        BC_PIECE_VALUES(state, piece), WG_CELL("cell", lost->cell),
        WG_SIDE("scorer", 1 - lost->side));
    wgi_bc_remove_piece(state, piece);
    return true;
}

/* A unit in the middle of a retreat has not ended a move in the hex that it is passing. */
static bool is_passing_through(const wg_state *state, int32_t unit)
{
    WGI_EACH_STEP (step, state)
        if (wgi_is_among(step, BC_RETREAT_STEPS) && step->args[RETREAT_PIECE] == unit &&
            step->args[RETREAT_CAME_FROM] != WGI_NO_CELL)
            return true;
    return false;
}

/* BC-82: an objective counts while a unit holds it. A lone general holds nothing. */
static int32_t count_objectives(const wg_state *state, int32_t side, bool at_turn_start)
{
    uint64_t held[WG_BC_MAX_WORDS];
    bc_find_units_on_objectives(state, side, at_turn_start, held);
    int32_t count = 0;
    BC_EACH_HEX (cell, held, state)
        count += !is_passing_through(state, bc_unit_at(state, cell));
    return count;
}

static void report_objective(const wg_state *state, int32_t unit, int32_t cell, bool is_taken)
{
    const bc_piece *piece = &bc_pieces(state)[unit];
    const bc_map_word *map = &bc_tables_of(state)->map[wgi_word_of(cell)];
    if ((map->objectives[piece->side] & ~map->turn_start_objectives[piece->side] &
         wgi_bit_of(cell)) != 0)
        WGI_EVENT(state, is_taken ? "took-objective" : "left-objective", "BC-82",
                  is_taken
                      ? "The {side} {kind} holds {cell}, which is worth a victory flag."
                      : "The {side} {kind} no longer holds {cell}, and its victory flag is lost.",
                  BC_PIECE_VALUES(state, unit), WG_CELL("cell", cell));
}

void wgi_bc_report_objectives(const wg_state *state, int32_t piece, int32_t left, int32_t taken)
{
    if (bc_is_general(&bc_pieces(state)[piece]))
        return;
    if (left != WGI_NO_CELL)
        report_objective(state, piece, left, false);
    if (taken != WGI_NO_CELL)
        report_objective(state, piece, taken, true);
}

/* BC-N29: such an objective counts from the start of its owner's turn to the start of his next. */
void wgi_bc_test_objectives(wg_state *state)
{
    const int32_t side = bc_position_of(state)->active;
    const int32_t count = count_objectives(state, side, true);
    if (count == bc_objectives_held(state)[side])
        return;
    bc_objectives_held(state)[side] = (uint16_t)count;
    WGI_EVENT(state, "held", "BC-N29",
              count == 1 ? "As its turn starts, the {side} side holds 1 objective."
                         : "As its turn starts, the {side} side holds {objectives} objectives.",
              WG_SIDE("side", side), WG_NUMBER("objectives", count));
    wgi_bc_check_victory(state);
}

int32_t wgi_bc_score(const wg_state *state, int32_t side)
{
    int32_t flags = bc_position_of(state)->won[side];
    if (bc_tables_of(state)->has_objectives && bc_is_on_any_objective(state, side))
        flags += count_objectives(state, side, false);
    if (bc_tables_of(state)->has_turn_start_objectives)
        flags += bc_objectives_held(state)[side];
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
