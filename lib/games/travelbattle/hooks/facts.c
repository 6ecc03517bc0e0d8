/* The functions of wargame/travelbattle.h that ask. */
#include "games/travelbattle/hooks/guards.h"

static int32_t phase_of(const wg_state *state)
{
    if (tb_is_during(state, TB_MOVE_STEPS))
        return WG_TB_MOVE_PHASE;
    if (tb_is_during(state, WGI_STEP(TB_STEP_ARTILLERY)))
        return WG_TB_ARTILLERY_PHASE;
    if (tb_is_during(state, WGI_STEP(TB_STEP_CONTACTS) | WGI_STEP(TB_STEP_FIGHT)))
        return WG_TB_FIGHT_PHASE;
    if (tb_is_during(state, WGI_STEP(TB_STEP_RETREAT)))
        return WG_TB_RETREAT_PHASE;
    return state->ending == WG_PLAYING ? WG_TB_SET_UP : WG_TB_NONE;
}

int32_t wg_tb_game(wg_context *context, int32_t what)
{
    if (!is_ours(context) || !wgi_is_index(context, "question", what, WG_TB_BLUE_GOAL + 1))
        return 0;
    const wg_state *state = context->state;
    switch (what) {
    case WG_TB_TURN:
        return tb_position_of(state)->turn;
    case WG_TB_ACTIVE:
        return tb_position_of(state)->active;
    case WG_TB_ATTACKER:
        return tb_attacker(state);
    case WG_TB_PHASE:
        return phase_of(state);
    case WG_TB_TURN_CAP:
        return state->rules->parameters[TB_TURN_CAP];
    case WG_TB_ROWS:
        return tb_tables_of(state)->rows;
    case WG_TB_DEPLOY_ROWS:
        return tb_tables_of(state)->deploy_rows;
    case WG_TB_RED_SCORE:
    case WG_TB_BLUE_SCORE:
        return tb_position_of(state)->broken[WG_TB_BLUE_SCORE - what];
    default:
        return tb_tables_of(state)->victory[what - WG_TB_RED_GOAL];
    }
}

static int32_t brigadier_of(const wg_state *state, int32_t piece)
{
    const int32_t leader = tb_leader_of(state, piece);
    return tb_has(tb_arm(state, WG_TB_BRIGADIER), leader) ? leader : WG_TB_NONE;
}

/* Answers that take a call are kept out of line, so that the rest need no stack frame. */
WGI_NOINLINE static int32_t cut_off(const wg_state *state, int32_t piece)
{
    return tb_has(tb_units(state), piece) && wgi_tb_is_cut_off(state, piece);
}

int32_t wg_tb_piece(wg_context *context, int32_t piece, int32_t what)
{
    const bool picks = what == WG_TB_BESIDE || what == WG_TB_MARK;
    if (!is_piece_number(context, piece) ||
        !wgi_is_index(context, "question", what, picks ? 0 : WG_TB_LEFT + 1) ||
        !tb_has(tb_position_of(context->state)->in_play, piece))
        return WG_TB_NONE;
    const wg_state *state = context->state;
    const tb_piece *facts = &tb_position_of(state)->pieces[piece];
    switch (what) {
    case WG_TB_SIDE:
        return tb_side_of(piece);
    case WG_TB_ARM:
        return tb_kind_of(state, piece)->arm;
    case WG_TB_KIND:
        return facts->kind;
    case WG_TB_BRIGADE:
        return facts->brigade;
    case WG_TB_CELL:
        return tb_has(tb_on_field(state), piece) ? facts->cell : WG_TB_NONE;
    case WG_TB_ALLOWANCE:
        return tb_kind_of(state, piece)->move;
    case WG_TB_RANGE:
        return tb_kind_of(state, piece)->range;
    case WG_TB_RALLIES_ON:
        return tb_kind_of(state, piece)->rally;
    case WG_TB_RE_ROLLS:
        return tb_kind_of(state, piece)->re_rolls;
    case WG_TB_LEADER:
        return brigadier_of(state, piece);
    case WG_TB_CUT_OFF:
        return cut_off(state, piece);
    case WG_TB_DIE:
        return facts->die;
    case WG_TB_QUEUE:
        return facts->queue;
    default:
        return facts->queue > 0 ? facts->cell : WG_TB_NONE;
    }
}

static WGI_INLINE tb_set around(const wg_context *context, int32_t what, int32_t cell)
{
    if (cell == WG_TB_NONE || !is_cell(context, cell))
        return 0;
    const wg_state *state = context->state;
    const tb_set there = tb_at(state, tb_on_field(state), cell);
    return what == WG_TB_CELL ? there : tb_around(state, tb_on_field(state) & ~there, cell);
}

WGI_NOINLINE static tb_set enemies_for(const wg_context *context, int32_t what, int32_t unit)
{
    const wg_state *state = context->state;
    if (!is_piece_number(context, unit) || !tb_has(tb_units(state), unit))
        return 0;
    if (what == WG_TB_CONTACTS)
        return wgi_tb_opponents(state, unit);
    return tb_has(tb_arm(state, WG_TB_ARTILLERY), unit) ? wgi_tb_targets(state, unit) : 0;
}

WGI_NOINLINE static tb_set able_of_side(const wg_state *state, int32_t what, int32_t side)
{
    if (what == WG_TB_IN_COMMAND)
        return tb_units(state) & tb_side(side) & ~wgi_tb_out_of_command(state, side, NULL);
    return tb_is_during(state, WGI_STEP(TB_STEP_MOVE)) ? wgi_tb_ready(state, NULL) & tb_side(side)
                                                       : 0;
}

uint64_t wg_tb_pieces(wg_context *context, int32_t what, int32_t which)
{
    if (!is_ours(context))
        return 0;
    const wg_state *state = context->state;
    const tb_position *position = tb_position_of(state);
    switch (what) {
    case WG_TB_SIDE:
        return wgi_is_index(context, "player", which, 2) ? position->in_play & tb_side(which) : 0;
    case WG_TB_IN_COMMAND:
    case WG_TB_READY:
        return wgi_is_index(context, "player", which, 2) ? able_of_side(state, what, which) : 0;
    case WG_TB_CONTACTS:
    case WG_TB_TARGETS:
        return enemies_for(context, what, which);
    case WG_TB_ARM:
        return wgi_is_index(context, "arm", which, TB_ARMS) ? position->of_arm[which] : 0;
    case WG_TB_KIND:
        return wgi_is_index(context, "kind", which, tb_tables_of(state)->kind_count)
                   ? position->of_kind[which]
                   : 0;
    case WG_TB_BRIGADE:
        return wgi_is_index(context, "brigade", which, WG_TB_MAX_BRIGADES + 1)
                   ? position->of_brigade[which]
                   : 0;
    case WG_TB_MARK:
        return wgi_is_index(context, "mark", which, TB_MARKS) ? position->marked[which] : 0;
    case WG_TB_CELL:
        return around(context, WG_TB_CELL, which);
    case WG_TB_BESIDE:
        return around(context, WG_TB_BESIDE, which);
    default:
        (void)wgi_is_index(context, "question", what, 0);
        return 0;
    }
}

int32_t wg_tb_next(uint64_t pieces, int32_t from)
{
    if (from >= WG_TB_MAX_PIECES)
        return WG_TB_NONE;
    const tb_set left = from > 0 ? pieces & UINT64_MAX << from : pieces;
    return left != 0 ? tb_first(left) : WG_TB_NONE;
}

int32_t wg_tb_terrain_at(wg_context *context, int32_t cell)
{
    return is_ours(context) && is_cell(context, cell) ? tb_map_of(context->state)->terrains[cell]
                                                      : WG_TB_OPEN;
}

int32_t wg_tb_cell(wg_context *context, int32_t cell, int32_t what)
{
    if (!is_ours(context) || !wgi_is_cell(context, cell) ||
        !wgi_is_index(context, "question", what, WG_TB_ROW + 1))
        return 0;
    if (what == WG_TB_ROAD)
        return wgi_area_has(&tb_map_of(context->state)->roads, cell);
    return what == WG_TB_COLUMN ? tb_column_of(cell) : cell / TB_COLUMNS;
}

static int32_t ask_of_fight(const wg_state *state, int32_t unit, int32_t cell, int32_t what)
{
    const tb_set enemies = tb_at(state, tb_units(state) & tb_enemies_of(state, unit), cell);
    if (enemies == 0 || !tb_has(tb_units(state), unit))
        return 0;
    tb_dice dice;
    wgi_tb_dice_against(state, unit, enemies, &dice);
    return what == WG_TB_DICE ? 1 + (dice.second_rule != NULL) : dice.modifiers.total;
}

int32_t wg_tb_toward(wg_context *context, int32_t piece, int32_t cell, int32_t what)
{
    if (!is_piece_number(context, piece) || !wgi_is_cell(context, cell) ||
        !wgi_is_index(context, "question", what, WG_TB_MODIFIER + 1) ||
        !tb_has(tb_on_field(context->state), piece))
        return 0;
    const wg_state *state = context->state;
    if (what == WG_TB_SEES)
        return wgi_tb_first_block(state, wgi_tb_obstacles(state), tb_cell_of(state, piece), cell) ==
               WGI_NO_CELL;
    if (what == WG_TB_REACHES) {
        const wgi_area cells = wgi_tb_reach(state, piece);
        return wgi_area_has(&cells, cell);
    }
    if (what == WG_TB_HITS)
        return tb_has(tb_arm(state, WG_TB_ARTILLERY), piece)
                   ? wgi_tb_hitting_faces(state, piece, cell)
                   : 0;
    return ask_of_fight(state, piece, cell, what);
}

int32_t wg_tb_kind_named(wg_context *context, const char *name)
{
    if (!is_ours(context) || name == NULL)
        return WG_TB_NONE;
    const tb_tables *tables = tb_tables_of(context->state);
    return wgi_find_name(name, tables->kind_names, tables->kind_count);
}

int32_t wg_tb_has_room(wg_context *context, int32_t piece, int32_t cell)
{
    return is_piece_number(context, piece) &&
           tb_has(tb_position_of(context->state)->in_play, piece) && cell != WG_TB_NONE &&
           wgi_is_cell(context, cell) && wgi_tb_has_room(context->state, piece, cell);
}
