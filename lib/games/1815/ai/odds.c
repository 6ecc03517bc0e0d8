/* What an attack has done, for a summary of odds. */
#include "core/odds/game_odds.h"
#include "games/1815/ai/ai.h"

static int32_t steps_of(const wg_state *state, int32_t unit)
{
    if (w15_piece_of(state, unit)->status == WG_W15_ELIMINATED)
        return 0;
    return w15_is_marked(state, unit, WG_W15_REDUCED) ? 1 : 2;
}

/* A unit in a hex that was the enemy's has advanced into it. */
static void count(const wg_state *before, const wg_state *after, int32_t side, int32_t *counts)
{
    WGI_EACH_IN (unit, w15_position_of(before)->units[side]) {
        const int32_t cell = w15_cell_of(after, unit);
        counts[WGI_LOST] += wgi_max(steps_of(before, unit) - steps_of(after, unit), 0);
        counts[WGI_ELIMINATED] += steps_of(after, unit) == 0;
        counts[WGI_RETREATED] += w15_is_on_map(after, unit) && cell != w15_cell_of(before, unit) &&
                                 !w15_holds(before, 1 - side, cell);
    }
    const uint32_t french = w15_position_of(after)->french_objectives;
    WGI_EACH_BIT (objective, french ^ w15_position_of(before)->french_objectives)
        counts[WGI_CAPTURED] += w15_controller(after, (int32_t)objective) == side;
}

static int32_t open_attack(const wg_state *state)
{
    const wgi_step *step = wgi_find_step(state, W15_DECLARING_STEPS);
    return step != NULL && !w15_is_caused(state, step->args[W15_ARG_ATTACK])
               ? step->args[W15_ARG_ATTACK]
               : 0;
}

/* A variant may have called the attack off, or have started another. */
static void fight_now(wg_state *state, int32_t number)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    if (wgi_set_is_empty(wgi_set_or(attack.adjacent, attack.guns)) ||
        wgi_set_is_empty(attack.defenders) ||
        w15_piece_of(state, wgi_set_first(&attack.defenders))->is_excused ||
        w15_position_of(state)->fight.is_on)
        return;
    if (wgi_effects_are_heard(state))
        wgi_w15_note_fight(state, number);
    wgi_w15_start_fight(state, number);
}

static int32_t action_cost(const wg_state *state)
{
    return 500 + 20 * state->rules->piece_count;
}

const wgi_game_odds wgi_w15_game_odds = {
    .measure = "steps",
    .words = {[WGI_LOST] = {"1 step lost", "steps lost"},
              [WGI_ELIMINATED] = {"1 unit eliminated", "units eliminated"},
              [WGI_RETREATED] = {"1 unit retreats", "units retreat"},
              [WGI_CAPTURED] = {"1 objective taken", "objectives taken"}},
    .supposition = "Losses and retreats are chosen as the bots choose them.",
    .action_cost = action_cost,
    .count = count,
    .open_attack = open_attack,
    .fight_now = fight_now,
};
