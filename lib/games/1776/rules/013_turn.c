/* The sequence of play (AR-13, AR-14). */
#include <string.h>

#include "core/state/fields.h"
#include "games/1776/rules/rules.h"

const char *const wgi_ar_month_names[] = {"January",   "February", "March",    "April",
                                          "May",       "June",     "July",     "August",
                                          "September", "October",  "November", "December"};

static void enter_phase(wg_state *state, int32_t phase, int32_t side)
{
    state->steps[0] = (wgi_step){.kind = (uint8_t)phase, .player = (int8_t)side};
    if (phase == AR_STEP_ARRIVAL)
        WGI_EVENT(state, "player-turn", "AR-14", "The {side} player turn.", WG_SIDE("side", side));
    if (phase == AR_STEP_MOVE && side == WG_AR_BRITISH)
        wgi_ar_raid_commerce(state);
}

/* AR-15: an interphase opens each quarter, but not the scenario. */
void wgi_ar_begin_turn(wg_state *state)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t date = ar_date(state);
    WGI_EVENT(state, "turn", "AR-13", "{name} {year}.", WG_NUMBER("year", date / 12),
              WG_NUMBER("month", date % 12 + 1), WG_TEXT("name", wgi_ar_month_names[date % 12]));
    const bool is_due = tables->has_interphases && date % 3 == 0 && date != tables->start;
    enter_phase(state, is_due ? AR_STEP_INTERPHASE : AR_STEP_FLEET, tables->first);
}

/* AR-18: MP are not kept. */
static void end_player_turn(wg_state *state)
{
    AR_EACH_GROUP (group, state) {
        group->spent = 0;
        group->marks &= AR_WAITING;
    }
    wgi_ar_tidy_all(state);
    ar_facts_of(state)->lift_used = 0;
    memset(ar_set(state, AR_FOUGHT_SET), 0, (size_t)state->rules->grid.words * sizeof(uint64_t));
    wgi_fields_end_turn(state);
}

static void end_game_turn(wg_state *state)
{
    wgi_ar_judge(state);
    if (state->ending != WG_PLAYING)
        return;
    ar_facts_of(state)->turn++;
    wgi_ar_begin_turn(state);
}

void wgi_ar_next_phase(wg_state *state)
{
    const wgi_step phase = state->steps[0];
    const int32_t first = ar_tables_of(state)->first;
    if (phase.kind == AR_STEP_SET_UP) {
        wgi_ar_begin_turn(state);
        AR_TELL(state, set_up_ended, .cell = WG_AR_NONE);
    } else if (phase.kind != AR_STEP_COMBAT) {
        enter_phase(state, phase.kind + 1, phase.kind < AR_STEP_ARRIVAL ? first : phase.player);
    } else {
        end_player_turn(state);
        if (phase.player == first)
            enter_phase(state, AR_STEP_ARRIVAL, 1 - first);
        else
            end_game_turn(state);
    }
}

wgi_need wgi_ar_offer_done(wg_state *state, const wgi_step *step)
{
    wgi_offer(state, WGI_DONE);
    return ar_discreetly(state, step);
}

void wgi_ar_answer_phase(wg_state *state, const wgi_step *step, wg_action action, int32_t kind)
{
    if (action == WGI_DONE)
        wgi_ar_next_phase(state);
    else
        wgi_push(state, kind, step->player, ar_cell_of(state, action), 0, 0);
}

void wgi_ar_pause(wg_state *state, int32_t side)
{
    if (ar_has_secrets(state, side))
        wgi_push(state, AR_STEP_REVIEW, side, 0, 0, 0);
}

static wgi_need ask_review(wg_state *state, wgi_step *step)
{
    return wgi_ar_offer_done(state, step);
}

static void answer_review(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    (void)action;
    wgi_pop(state);
}

const wgi_step_kind wgi_ar_review_step = {
    .name = "review",
    .rule = "AR-99",
    .prompt = "There is nothing to choose here, but the British are not to know that.",
    .ask = ask_review,
    .answer = answer_review};
