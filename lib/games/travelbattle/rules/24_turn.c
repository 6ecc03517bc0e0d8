/* Turn sequence (1.4, TB-24 and TB-25). */
#include "core/state/fields.h"
#include "games/travelbattle/rules/rules.h"

/* TB-24: move, artillery, fight, retreat. The step of each phase becomes that of the next. */
static wgi_need start_turn(wg_state *state, wgi_step *step)
{
    tb_position *position = tb_position_of(state);
    const int32_t side = step->player;

    /* TB-91: there is no draw, but a game that reaches the turn cap is cut short. */
    if (position->turn >= state->rules->parameters[TB_TURN_CAP]) {
        wgi_end_game(state, WG_CUT_SHORT, WGI_NO_WINNER);
        return WGI_NOTHING;
    }
    position->turn++;
    position->active = (uint8_t)side;
    step->kind = TB_STEP_MOVE;
    WGI_EVENT(state, "turn", "TB-24", "Turn {turn}: the {side} side.",
              WG_NUMBER("turn", position->turn), WG_SIDE("side", side));

    /* TB-28: continuity is judged once, and holds for the whole move phase. */
    position->marked[WG_TB_OUT_OF_COMMAND] = tb_marking(
        state, wgi_tb_out_of_command(state, side, NULL), WG_TB_OUT_OF_COMMAND, 1, "TB-28");
    WGI_TELL(state, wg_tb_hooks, turn_started, side);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_turn_step = {
    .name = "turn", .rule = "TB-24", .lies_on = WGI_BOTTOM, .ask = start_turn};

void wgi_tb_end_turn(wg_state *state, wgi_step *step)
{
    tb_position *position = tb_position_of(state);
    position->marked[WG_TB_MOVED] = position->marked[WG_TB_FIRED] = 0;
    if (state->rules->field_count > 0)
        wgi_fields_end_turn(state);
    *step = (wgi_step){.kind = TB_STEP_TURN, .player = (int8_t)(1 - position->active)};
}

/* The pieces that could have a mark at this point of the turn. */
tb_set wgi_tb_bearers_of(const wg_state *state, int32_t mark)
{
    const bool is_moving = tb_is_during(state, TB_MOVE_STEPS);
    const tb_set units = tb_units(state);
    switch (mark) {
    case WG_TB_SQUARE:
        return units & tb_arm(state, WG_TB_INFANTRY) & ~tb_marked(state, WG_TB_TURNED);
    case WG_TB_MOVED:
        return tb_on_field(state);
    case WG_TB_ACTED:
        return is_moving ? tb_on_field(state) : 0;
    case WG_TB_OUT_OF_COMMAND:
        return is_moving ? units : 0;
    case WG_TB_FIGHTING:
        return wgi_find_step(state, TB_FIGHT_STEPS) != NULL ? units : 0;
    case WG_TB_RE_ROLLED:
        return tb_marked(state, WG_TB_FIGHTING);
    case WG_TB_ENGAGED:
        return tb_is_during(state, WGI_STEP(TB_STEP_FIGHT)) ? units : 0;
    case WG_TB_RETREATING:
        return tb_is_during(state, TB_BEFORE_FIRE) && !tb_admits_effects(state)
                   ? 0
                   : ~tb_arm(state, WG_TB_BRIGADIER);
    case WG_TB_RESERVE:
        return tb_is_during(state, WGI_STEP(TB_STEP_START)) ? UINT64_MAX : 0;
    default:
        return units;
    }
}
