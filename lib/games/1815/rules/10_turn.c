/* Turns: W-10 to W-13. W-11: the French play, then the Allies. W-12: each plays four phases. */
#include "core/state/fields.h"
#include "games/1815/rules/rules.h"

static void start_player_turn(wg_state *state)
{
    const bool follows_night = w15_tables_of(state)->is_night[w15_position_of(state)->turn - 1];
    if (wgi_is_listening(state))
        wgi_w15_report_turn(state);
    if (w15_active(state) == WG_W15_FRENCH && follows_night && !w15_is_night(state))
        wgi_w15_start_morning(state);
}

static wgi_need start_phase(wg_state *state, wgi_step *step)
{
    const int32_t phase = w15_phase(state);
    step->kind = W15_STEP_END_PHASE;
    switch (phase) {
    case WG_W15_COMMAND:
        start_player_turn(state);
        wgi_w15_start_command(state);
        break;
    case WG_W15_MOVEMENT:
        wgi_w15_start_movement(state);
        break;
    case WG_W15_COMBAT:
        w15_push(state, W15_STEP_RESOLVE, 0);
        w15_push(state, W15_STEP_DECLARE, 0);
        break;
    default:
        wgi_w15_rest_cavalry(state);
        w15_push(state, W15_STEP_RECOVERY, 0);
    }
    WGI_TELL(state, wg_w15_hooks, phase_started, phase);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_w15_phase_step = {
    .name = "phase",
    .rule = "W-12",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .ask = start_phase,
};

static wgi_need end_phase(wg_state *state, wgi_step *step)
{
    step->kind = W15_STEP_NEXT_PHASE;
    WGI_TELL(state, wg_w15_hooks, phase_ending, w15_phase(state));
    return WGI_NOTHING;
}

const wgi_step_kind wgi_w15_end_phase_step = {
    .name = "end-phase",
    .rule = "W-12",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .ask = end_phase,
};

/* Only a position typed by hand has attacks left over. */
static void drop_attacks(wg_state *state)
{
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        if (w15_piece_of(state, piece)->attack != 0)
            wgi_w15_end_attack(state, w15_piece_of(state, piece)->attack);
}

static void end_player_turn(wg_state *state)
{
    w15_position *position = w15_position_of(state);
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        position->pieces[piece].marks &= W15_LASTING_MARKS;
    wgi_fields_end_turn(state);
    position->phase = WG_W15_COMMAND;
    position->turn += position->active == WG_W15_ALLIED;
    position->active = (uint8_t)(1 - position->active);
}

static wgi_need next_phase(wg_state *state, wgi_step *step)
{
    w15_position *position = w15_position_of(state);
    if (position->phase == WG_W15_COMBAT)
        drop_attacks(state);
    if (position->phase == WG_W15_MOVEMENT || position->phase == WG_W15_COMBAT) {
        wgi_w15_disrupt_stacks(state);
        wgi_w15_spread_disruption(state);
    }

    if (wgi_w15_is_over(state))
        wgi_w15_count_points(state);
    else if (position->phase == WG_W15_RECOVERY)
        end_player_turn(state);
    else
        position->phase++;
    step->kind = W15_STEP_PHASE;
    step->player = (int8_t)position->active;
    return WGI_NOTHING;
}

const wgi_step_kind wgi_w15_next_phase_step = {
    .name = "next-phase",
    .rule = "W-12",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .ask = next_phase,
};

/* One past the last piece means that all have been considered. */
bool wgi_w15_is_next_piece(const wg_state *state, int32_t player, int32_t value)
{
    (void)player;
    return wgi_below(value, state->rules->piece_count + 1);
}

wgi_need wgi_w15_ask_next_roll(wg_state *state, wgi_step *step, wgi_set pieces,
                               bool (*must_roll)(const wg_state *state, int32_t piece))
{
    WGI_EACH_IN (piece, pieces) {
        if (piece < step->args[W15_ARG_PIECE] || !must_roll(state, piece))
            continue;
        if (piece == step->args[W15_ARG_PIECE])
            return WGI_ROLL;
        step->args[W15_ARG_PIECE] = (int16_t)piece;
        return WGI_NOTHING;
    }
    return wgi_finish_step(state);
}
