/* The turn. W-11: the French play, then the Allies. W-12: each plays four phases. */
#include <stdio.h>

#include "core/state/fields.h"
#include "games/1815/rules/rules.h"

const char *const wgi_w15_phase_names[] = {"command", "movement", "combat", "recovery"};

/* W-1, W-10 */
void wgi_w15_write_time(const wg_state *state, char *buf, size_t capacity)
{
    const w15_tables *tables = w15_tables_of(state);
    int32_t hour = tables->clock.hour;
    for (int32_t turn = 1; turn < w15_position_of(state)->turn; turn++)
        hour += tables->clock.hours[tables->is_night[turn]];
    (void)snprintf(buf, capacity, "%d %s %02d:00", (int)(tables->clock.day + hour / 24),
                   tables->clock.month, (int)(hour % 24));
}

static void start_player_turn(wg_state *state)
{
    const w15_position *position = w15_position_of(state);
    if (wgi_is_listening(state)) {
        char time[48];
        wgi_w15_write_time(state, time, sizeof time);
        WGI_EVENT(state, "turn", "W-10 W-11",
                  w15_is_night(state) ? "Turn {turn}, {time}, night: the {side} side."
                                      : "Turn {turn}, {time}: the {side} side.",
                  WG_NUMBER("turn", position->turn), WG_SIDE("side", position->active),
                  WG_TEXT("time", time));
    }
    if (position->active == WG_W15_FRENCH && !w15_is_night(state) &&
        w15_tables_of(state)->is_night[position->turn - 1])
        wgi_w15_break_day(state);
}

static wgi_need start_phase(wg_state *state, wgi_step *step)
{
    const int32_t phase = w15_position_of(state)->phase;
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
        wgi_w15_start_recovery(state);
    }
    W15_TELL(state, phase_started, phase);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_w15_phase_step = {.name = "phase", .rule = "W-12", .ask = start_phase};

static wgi_need end_phase(wg_state *state, wgi_step *step)
{
    step->kind = W15_STEP_NEXT_PHASE;
    W15_TELL(state, phase_ending, w15_position_of(state)->phase);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_w15_end_phase_step = {
    .name = "end-phase", .rule = "W-12", .ask = end_phase};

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
    position->turn += position->active;
    position->active ^= 1;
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

    /* W-75 */
    const bool is_last = position->phase == WG_W15_RECOVERY && position->active == WG_W15_ALLIED &&
                         position->turn == w15_tables_of(state)->last_turn;
    if (is_last || wgi_w15_is_a_side_gone(state))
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
    .name = "next-phase", .rule = "W-12", .ask = next_phase};
