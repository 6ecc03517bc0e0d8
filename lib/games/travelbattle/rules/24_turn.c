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

    /* TB-28: continuity is judged once, and holds for the whole move phase. */
    position->marked[WG_TB_OUT_OF_COMMAND] = wgi_tb_out_of_continuity(state, side);
    WGI_EVENT(state, "turn", "TB-24", "Turn {turn}: the {side} side.",
              WG_NUMBER("turn", position->turn), WG_SIDE("side", side));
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
