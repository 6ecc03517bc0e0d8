/* Fights (1.9, TB-69 to TB-73): re-rolls, the sides' scores, and the loser's choice. */
#include "games/travelbattle/rules/rules.h"

/* TB-71, TB-F12: a side's score is the best of its units'. Only variants modify a die. */
int32_t wgi_tb_best_score(const wg_state *state, tb_set units)
{
    int32_t best = INT16_MIN;
    TB_EACH_PIECE (unit, units) {
        int32_t score = tb_position_of(state)->pieces[unit].die;
        if (WGI_HOOKED(state, wg_tb_hooks, fight_dice)) {
            tb_dice dice;
            wgi_tb_fight_dice(state, unit, &dice);
            score += dice.modifiers.total;
        }
        best = wgi_max(best, score);
    }
    return best;
}

/* TB-73: the winner stays where he is. */
static void end_fight(wg_state *state)
{
    tb_position *position = tb_position_of(state);
    if (!tb_is_attack_caused(state))
        wgi_tb_drop_contacts(state, position->marked[WG_TB_FIGHTING]);
    TB_EACH_PIECE (unit, position->marked[WG_TB_FIGHTING])
        position->pieces[unit].die = 0;
    position->marked[WG_TB_FIGHTING] = position->marked[WG_TB_RE_ROLLED] = 0;
    wgi_pop(state);
}

static void end_undecided(wg_state *state)
{
    end_fight(state);
    tb_end_attack(state, WG_TB_FIGHT, WG_TB_NO_RESULT);
}

/* A result as variants are told it, which says who lost. */
static int32_t outcome_of(const wg_state *state, int32_t loser, int32_t result)
{
    return loser == tb_attacker(state) ? WG_TB_DESTROYED + result : result;
}

static void settle(wg_state *state, wgi_step *step, int32_t outcome)
{
    const bool is_repulse = outcome > WG_TB_DESTROYED;
    const int32_t loser = is_repulse ? tb_attacker(state) : 1 - tb_attacker(state);
    const int32_t result = is_repulse ? outcome - WG_TB_DESTROYED : outcome;
    if (result == WG_TB_NO_RESULT)
        end_undecided(state);
    else
        *step = (wgi_step){TB_STEP_LOSS, (int8_t)loser, {[TB_ARG_RESULT] = (int16_t)result}};
}

/* TB-71: a difference of 1 is push back, 2 retreat, and 3 or more destroyed. */
static void compare_scores(wg_state *state, wgi_step *step)
{
    static const char *const sentences[TB_RESULTS] = {
        "Red {red}, Blue {blue}: a tie, and both sides stand.",
        "Red {red}, Blue {blue}: {loser} loses by 1, so a unit must give ground.",
        "Red {red}, Blue {blue}: {loser} loses by 2, so a unit must retreat.",
        "Red {red}, Blue {blue}: {loser} loses by {difference}, so a unit is destroyed."};
    if (tb_fighters(state, 0) == 0 || tb_fighters(state, 1) == 0) {
        end_undecided(state);
        return;
    }
    const int32_t red = wgi_tb_best_score(state, tb_fighters(state, 0));
    const int32_t blue = wgi_tb_best_score(state, tb_fighters(state, 1));
    const int32_t result = wgi_min(abs(red - blue), WG_TB_DESTROYED);
    const int32_t loser = red == blue ? WG_TB_NONE : red > blue;
    WGI_EVENT(state, "outcome", "TB-71", sentences[result], WG_NUMBER("red", red),
              WG_NUMBER("blue", blue), WG_NUMBER("difference", abs(red - blue)),
              WG_SIDE("loser", loser), WG_TEXT("result", wgi_tb_result_names[result]));
    const int32_t lead = tb_attacker(state) == 0 ? red - blue : blue - red;
    settle(state, step, tb_result(state, WG_TB_FIGHT, lead, outcome_of(state, loser, result)));
}

/* TB-70: the active player re-rolls until he stops, and then the other. */
static void stop_re_rolling(wg_state *state, wgi_step *step)
{
    if (step->player == tb_attacker(state))
        step->player = (int8_t)(1 - step->player);
    else
        compare_scores(state, step);
}

/* TB-69: guard and heavy cavalry may each re-roll once, winning or losing. */
static wgi_need ask_re_roll(wg_state *state, wgi_step *step)
{
    TB_EACH_PIECE (unit, tb_fighters(state, step->player) & ~tb_marked(state, WG_TB_RE_ROLLED))
        if (tb_kind_of(state, unit)->re_rolls)
            wgi_offer(state, TB_FIRST_PIECE + unit);
    if (state->offered == 0) {
        stop_re_rolling(state, step);
        return WGI_NOTHING;
    }
    wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

static void pick_re_roll(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        stop_re_rolling(state, step);
    else
        wgi_push(state, TB_STEP_RE_ROLL_DIE, step->player, action - TB_FIRST_PIECE, 0, 0);
}

const wgi_step_kind wgi_tb_re_roll_step = {
    .name = "re-roll",
    .rule = "TB-69",
    .prompt = "Re-roll for a guard or heavy cavalry unit, once each, or keep the roll.",
    .verb = "re-roll",
    .lies_on = WGI_STEP(TB_STEP_FIGHT),
    .is_caused = tb_is_of_caused_attack,
    .ask = ask_re_roll,
    .answer = pick_re_roll,
    .annotate = wgi_tb_annotate,
};

static bool is_fighting(const wg_state *state, int32_t player, int32_t unit)
{
    return tb_has(tb_fighters(state, player), unit) || tb_admits_effects(state);
}

static wgi_need ask_new_die(wg_state *state, wgi_step *step)
{
    return tb_is(state, step->args[TB_ARG_PIECE], WG_TB_FIGHTING) ? WGI_ROLL
                                                                  : wgi_finish_step(state);
}

/* TB-F11: the one new die counts, even if it is worse. */
static void take_re_roll(wg_state *state, wgi_step *step, int32_t face)
{
    tb_position *position = tb_position_of(state);
    const int32_t unit = step->args[TB_ARG_PIECE];
    position->pieces[unit].die = (uint8_t)(face + 1);
    position->marked[WG_TB_RE_ROLLED] |= tb_only(unit);
    wgi_pop(state);
    if (wgi_is_listening(state))
        wgi_tb_report_re_roll(state, unit, face + 1);
}

const wgi_step_kind wgi_tb_re_roll_die_step = {
    .name = "re-roll-die",
    .rule = "TB-69",
    .prompt = "Roll the new die.",
    .lies_on = WGI_STEP(TB_STEP_RE_ROLL),
    .args = {[TB_ARG_PIECE] = WGI_OWN_PIECE_THAT(is_fighting)},
    .ask = ask_new_die,
    .answer = take_re_roll,
    .urn = wgi_one_die_urn,
};

/* TB-72, TB-F7: the loser picks any one of his units in the fight. */
static wgi_need ask_loss(wg_state *state, wgi_step *step)
{
    tb_offer_pieces(state, TB_FIRST_PIECE, tb_fighters(state, step->player));
    if (state->offered > 0)
        return WGI_DECISION;
    end_undecided(state);
    return WGI_NOTHING;
}

/* TB-F4: only that unit takes the result. The other in its cell is pushed back. */
static void take_loss(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t result = step->args[TB_ARG_RESULT];
    const int32_t unit = action - TB_FIRST_PIECE;
    const tb_set alone = result != WG_TB_PUSH_BACK ? tb_only(unit) : 0;
    const tb_set pushed = tb_stack_of(state, unit) & ~alone;
    end_fight(state);
    wgi_tb_apply_result(state, alone, result, "TB-71");
    wgi_tb_apply_result(state, pushed, WG_TB_PUSH_BACK, "TB-71");
    tb_end_attack(state, WG_TB_FIGHT, outcome_of(state, tb_side_of(unit), result));
}

const wgi_step_kind wgi_tb_loss_step = {
    .name = "loss",
    .rule = "TB-72",
    .prompt = "Choose which of your units in the fight takes the result.",
    .verb = "lose",
    .lies_on = WGI_STEP(TB_STEP_FIGHT),
    .is_caused = tb_is_of_caused_attack,
    .args = {[TB_ARG_RESULT] = WGI_RANGE(WG_TB_PUSH_BACK, WG_TB_DESTROYED)},
    .ask = ask_loss,
    .answer = take_loss,
    .annotate = wgi_tb_annotate,
};
