/* The turn (TB-24): move, artillery, fight, retreat. It opens by judging continuity. */
#include "core/state/fields.h"
#include "games/travelbattle/rules/rules.h"

/* TB-26, TB-27: a chain of adjacent pieces, all of his own brigade, leads from the brigadier. */
static tb_set cut_off_from(const wg_state *state, int32_t brigadier)
{
    const int32_t brigade = tb_position_of(state)->pieces[brigadier].brigade;
    tb_set unlinked = tb_brigade(state, tb_side_of(brigadier), brigade) & tb_units(state);
    for (tb_set ends = tb_only(brigadier); ends != 0 && unlinked != 0;) {
        const tb_set linked = tb_within(state, unlinked, tb_cell_of(state, tb_first(ends)), 1);
        unlinked &= ~linked;
        ends = (ends & (ends - 1)) | linked;
    }
    return unlinked;
}

tb_set wgi_tb_out_of_continuity(const wg_state *state, int32_t side)
{
    tb_set units = 0;
    TB_EACH_PIECE (brigadier, tb_arm(state, WG_TB_BRIGADIER) & tb_on_field(state) & tb_side(side))
        units |= cut_off_from(state, brigadier);
    return units;
}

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
    TB_TELL(state, turn_started, side);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_turn_step = {.name = "turn", .rule = "TB-24", .ask = start_turn};

void wgi_tb_end_turn(wg_state *state, wgi_step *step)
{
    tb_position *position = tb_position_of(state);
    position->marked[WG_TB_MOVED] = position->marked[WG_TB_FIRED] = 0;
    if (state->rules->field_count > 0)
        wgi_fields_end_turn(state);
    *step = (wgi_step){.kind = TB_STEP_TURN, .player = (int8_t)(1 - position->active)};
}
