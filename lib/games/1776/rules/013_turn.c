/* Sequence of play (section 1.3, AR-13 to AR-16). */
#include "core/state/fields.h"
#include "games/1776/rules/rules.h"

/* AR-13, AR-14: the order of the phases, and the step that selecting a hex starts in each. */
static const struct {
    uint8_t next, hex_step;
} phases[AR_PHASES] = {[AR_STEP_INTERPHASE] = {.next = AR_STEP_FLEET},
                       [AR_STEP_FLEET] = {.next = AR_STEP_ARRIVAL},
                       [AR_STEP_ARRIVAL] = {.next = AR_STEP_BUILD},
                       [AR_STEP_BUILD] = {.next = AR_STEP_SEA, .hex_step = AR_STEP_SITE},
                       [AR_STEP_SEA] = {.next = AR_STEP_MOVE, .hex_step = AR_STEP_EMBARK},
                       [AR_STEP_MOVE] = {.next = AR_STEP_MARCH, .hex_step = AR_STEP_FORCE},
                       [AR_STEP_MARCH] = {.next = AR_STEP_COMBAT, .hex_step = AR_STEP_MARCHERS}};

int32_t wgi_ar_active_side(const wg_state *state)
{
    return state->depth > 0 ? state->steps[0].player : 1 - ar_tables_of(state)->first;
}

static void enter_phase(wg_state *state, int32_t phase, int32_t side)
{
    state->steps[0] = (wgi_step){.kind = (uint8_t)phase, .player = (int8_t)side};
    if (phase == AR_STEP_ARRIVAL)
        WGI_EVENT(state, "player-turn", "AR-14", "The {side} player turn.", WG_SIDE("side", side));
    if (phase == AR_STEP_MOVE && side == WG_AR_BRITISH)
        wgi_ar_raid_commerce(state);

    /* AR-63: equipment that was let into the enemy's hex is lost if it has not left. */
    if (phase == AR_STEP_MARCH && WGI_HOOKED(state, wg_ar_hooks, guards))
        AR_EACH_SHARED_HEX (cell, state)
            if (!ar_has_sp(state, side, cell))
                wgi_ar_settle(state, cell);
}

/* AR-15: an interphase opens each quarter, but not the scenario. */
static void begin_turn(wg_state *state)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t date = ar_date(state);
    WGI_EVENT(state, "turn", "AR-13", "{name} {year}.", WG_NUMBER("year", date / 12),
              WG_NUMBER("month", ar_month(state) + 1),
              WG_TEXT("name", wgi_ar_month_names[ar_month(state)]));
    const bool is_due =
        tables->has_interphases && ar_month(state) % 3 == 0 && date != tables->start;
    enter_phase(state, is_due ? AR_STEP_INTERPHASE : AR_STEP_FLEET, tables->first);
}

/* AR-18: MP are not kept. AR-68: SP that end the turn beside their entrenchment are in it. */
static void end_player_turn(wg_state *state, int32_t side)
{
    wgi_ar_shelter_all(state, side);
    AR_EACH_GROUP (group, state) {
        group->spent = 0;
        group->marks = ar_has_mark(group, AR_WAITING) ? AR_WAITING : 0;
    }
    wgi_ar_tidy_all(state);
    ar_facts_of(state)->lift_used = 0;
    wgi_ar_clear_set(state, AR_FOUGHT_SET);
    wgi_fields_end_turn(state);
}

static void end_game_turn(wg_state *state)
{
    wgi_ar_judge(state);
    if (state->ending != WG_PLAYING)
        return;
    ar_set_turn(state, ar_facts_of(state)->turn + 1);
    begin_turn(state);
}

wgi_need wgi_ar_next_phase(wg_state *state)
{
    const wgi_step phase = state->steps[0];
    const int32_t first = ar_tables_of(state)->first;
    if (phase.kind == AR_STEP_SET_UP) {
        begin_turn(state);
        AR_TELL(state, set_up_ended, .cell = WG_AR_NONE);
    } else if (phase.kind != AR_STEP_COMBAT) {
        enter_phase(state, phases[phase.kind].next,
                    wgi_is_among(&phase, AR_OPENING_PHASES) ? first : phase.player);
    } else {
        end_player_turn(state, phase.player);
        if (phase.player == first)
            enter_phase(state, AR_STEP_ARRIVAL, 1 - first);
        else
            end_game_turn(state);
    }
    return WGI_NOTHING;
}

wgi_need wgi_ar_offer_done(wg_state *state, wgi_step *step)
{
    wgi_offer(state, WGI_DONE);
    return ar_ask_secretly(state, step);
}

void wgi_ar_answer_phase(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        wgi_ar_next_phase(state);
    else
        wgi_push(state, phases[step->kind].hex_step, step->player, ar_cell_of(state, action), 0, 0);
}

wg_status wgi_ar_refuse_phase(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    const int32_t cell = ar_cell_of(state, action);
    if (cell != WGI_NO_CELL && !ar_holds(state, step->player, cell))
        return wgi_forbid(err, wgi_1776.steps[step->kind]->rule, "the side has no units there");
    return wgi_ar_refuse_hex(state, ar_trial_step(phases[step->kind].hex_step, step->player),
                             action, err);
}
