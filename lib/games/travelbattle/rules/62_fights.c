/* The fight phase (TB-62): each fight in turn has its dice, its re-rolls and its result. */
#include "games/travelbattle/rules/rules.h"

static wgi_need ask_fight(wg_state *state, wgi_step *step)
{
    if (tb_marked(state, WG_TB_ENGAGED) == 0) {
        step->kind = TB_STEP_RETREAT;
        return WGI_NOTHING;
    }
    tb_offer_pieces(state, TB_FIRST_PIECE, wgi_tb_fight_leaders(state));
    return WGI_DECISION;
}

static void start_fight(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t leader = action - TB_FIRST_PIECE;
    const tb_set fight = wgi_tb_fight_of(state, leader);
    const tb_set own = tb_side(step->player);
    tb_position_of(state)->marked[WG_TB_FIGHTING] = fight;
    WGI_EVENT(state, "fight", "TB-61 TB-62", "A fight at {cell}: {attackers} against {defenders}.",
              WG_CELL("cell", tb_cell_of(state, leader)),
              WG_NUMBER("attackers", tb_count(fight & own)),
              WG_NUMBER("defenders", tb_count(fight & ~own)));
    wgi_push(state, TB_STEP_DICE, step->player, 0, 0, 0);
}

static wg_status refuse_fight(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    if (action == WGI_DONE)
        return wgi_forbid(err, "TB-F3", "every contact must be fought");
    const int32_t unit = tb_piece_picked(action);
    if (unit == WG_TB_NONE || !tb_is(state, unit, WG_TB_ENGAGED))
        return WG_OK;
    char place[32];
    wgi_writer out = wgi_writer_on(place, sizeof place);
    wgi_tb_piece_name(state, tb_first(wgi_tb_fight_of(state, unit) & tb_side(step->player)), &out);
    return wgi_forbid(err, "TB-62", "that unit's fight is picked with \"fight %s\"", place);
}

static void explain_fight(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    const tb_set fight = wgi_tb_fight_of(state, action - TB_FIRST_PIECE);
    note->cell = tb_cell_of(state, action - TB_FIRST_PIECE);
    TB_EACH_PIECE (unit, fight & tb_side(step->player))
        wgi_write_word(&note->hint, tb_label(state, tb_cell_of(state, unit)));
    wgi_write_word(&note->hint, "against");
    TB_EACH_PIECE (unit, fight & ~tb_side(step->player))
        wgi_write_word(&note->hint, tb_label(state, tb_cell_of(state, unit)));
}

const wgi_step_kind wgi_tb_fight_step = {
    .name = "fight",
    .rule = "TB-62",
    .prompt = "Choose the next fight.",
    .verb = "fight",
    .ask = ask_fight,
    .answer = start_fight,
    .refuse = refuse_fight,
    .annotate = explain_fight,
};

static tb_set fighters(const wg_state *state, int32_t side)
{
    return tb_marked(state, WG_TB_FIGHTING) & tb_side(side);
}

/* TB-F14: every unit rolls for itself, in a stack too. */
int32_t wgi_tb_next_to_roll(const wg_state *state, int32_t side)
{
    TB_EACH_PIECE (unit, fighters(state, side))
        if (tb_position_of(state)->pieces[unit].die == 0)
            return unit;
    return WG_TB_NONE;
}

/* TB-25: both sides roll, the active one first. */
static wgi_need ask_dice(wg_state *state, wgi_step *step)
{
    const int32_t unit = wgi_tb_next_to_roll(state, step->player);
    if (unit != WG_TB_NONE) {
        /* Variants are asked now, so that a faulty one is found before the engine stops here. */
        tb_roll roll;
        if (TB_HOOKED(state, fight_dice))
            wgi_tb_weigh_fighter(state, unit, &roll);
        return WGI_ROLL;
    }
    if (step->player != tb_position_of(state)->active)
        step->kind = TB_STEP_RE_ROLL;
    step->player = (int8_t)(1 - step->player);
    return WGI_NOTHING;
}

static void dice_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    tb_roll roll;
    wgi_tb_weigh_fighter(state, wgi_tb_next_to_roll(state, step->player), &roll);
    wgi_even_urn(urn, 6, roll.die_rule != NULL ? 2 : 1, NULL);
}

WGI_COLD static void report_dice(const wg_state *state, const wgi_step *step, int32_t unit,
                                 int32_t tally, int32_t best)
{
    wgi_urn urn;
    dice_urn(state, step, &urn);
    char faces[16];
    wgi_writer out = wgi_writer_on(faces, sizeof faces);
    wgi_write_faces(&urn, tally, &out);
    tb_roll roll;
    wgi_tb_weigh_fighter(state, unit, &roll);
    TB_ROLL_EVENT(state, &roll, "rolled", "TB-63", "The {side} {kind} at {cell} rolls {faces}",
                  urn.dice > 1 || roll.count > 0 ? ", and scores {score}." : ".",
                  TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)),
                  WG_NUMBER("dice", urn.dice), WG_TEXT("faces", faces),
                  WG_NUMBER("score", best + roll.modifier));
}

/* TB-F15: dice are never added. The higher one counts. */
static void take_dice(wg_state *state, wgi_step *step, int32_t tally)
{
    const int32_t unit = wgi_tb_next_to_roll(state, step->player);
    int32_t best = 6;
    while (best > 1 && wgi_face_count(tally, best - 1) == 0)
        best--;
    if (wgi_is_listening(state))
        report_dice(state, step, unit, tally, best);
    tb_position_of(state)->pieces[unit].die = (uint8_t)best;
}

const wgi_step_kind wgi_tb_dice_step = {
    .name = "dice",
    .rule = "TB-63",
    .prompt = "Roll for the next unit in the fight.",
    .ask = ask_dice,
    .answer = take_dice,
    .urn = dice_urn,
};

static int32_t score_of(const wg_state *state, int32_t unit)
{
    const int32_t die = tb_position_of(state)->pieces[unit].die;
    if (!TB_HOOKED(state, fight_dice))
        return die;
    tb_roll roll;
    wgi_tb_weigh_fighter(state, unit, &roll);
    return die + roll.modifier;
}

/* TB-71, TB-F12: a side's score is the best of its units'. */
static int32_t best_score(const wg_state *state, int32_t side)
{
    int32_t best = INT16_MIN;
    TB_EACH_PIECE (unit, fighters(state, side))
        best = wgi_max(best, score_of(state, unit));
    return best;
}

/* TB-73: the winner stays where he is. */
static void end_fight(wg_state *state)
{
    tb_position *position = tb_position_of(state);
    wgi_tb_drop_contacts(state, position->marked[WG_TB_FIGHTING]);
    TB_EACH_PIECE (unit, position->marked[WG_TB_FIGHTING])
        position->pieces[unit].die = 0;
    position->marked[WG_TB_FIGHTING] = position->marked[WG_TB_RE_ROLLED] = 0;
    wgi_pop(state);
}

/* TB-71: a difference of 1 is push back, 2 retreat, and 3 or more destroyed. */
static void compare_scores(wg_state *state, wgi_step *step)
{
    static const char *const sentences[TB_RESULTS] = {
        "Red {red}, Blue {blue}: a tie.", "Red {red}, Blue {blue}: a {loser} unit is pushed back.",
        "Red {red}, Blue {blue}: a {loser} unit must retreat.",
        "Red {red}, Blue {blue}: a {loser} unit is destroyed."};
    if (fighters(state, 0) == 0 || fighters(state, 1) == 0) {
        end_fight(state);
        return;
    }
    const int32_t red = best_score(state, 0);
    const int32_t blue = best_score(state, 1);
    const int32_t result = wgi_min(abs(red - blue), TB_DESTROYED);
    const int32_t loser = red == blue ? WG_TB_NONE : red > blue;
    WGI_EVENT(state, "outcome", "TB-71", sentences[result], WG_NUMBER("red", red),
              WG_NUMBER("blue", blue), WG_NUMBER("difference", abs(red - blue)),
              WG_SIDE("loser", loser), WG_TEXT("result", wgi_tb_result_names[result]));
    if (result == TB_NO_RESULT)
        end_fight(state);
    else
        *step = (wgi_step){TB_STEP_LOSS, (int8_t)loser, {(int16_t)result}};
}

/* TB-70: the active player re-rolls until he stops, and then the other. */
static void stop_re_rolling(wg_state *state, wgi_step *step)
{
    if (step->player == tb_position_of(state)->active)
        step->player = (int8_t)(1 - step->player);
    else
        compare_scores(state, step);
}

/* TB-69: guard and heavy cavalry may each re-roll once, winning or losing. */
static wgi_need ask_re_roll(wg_state *state, wgi_step *step)
{
    TB_EACH_PIECE (unit, fighters(state, step->player) & ~tb_marked(state, WG_TB_RE_ROLLED))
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

static void explain_re_roll(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_note *note)
{
    wgi_tb_annotate(state, step, action, note);
    if (action != WGI_DONE)
        wgi_writef(&note->hint, "; gives up its %d", (int)score_of(state, action - TB_FIRST_PIECE));
    else if (fighters(state, 1 - step->player) != 0)
        wgi_writef(&note->hint, "stand on %d against %d", (int)best_score(state, step->player),
                   (int)best_score(state, 1 - step->player));
}

const wgi_step_kind wgi_tb_re_roll_step = {
    .name = "re-roll",
    .rule = "TB-69",
    .prompt = "Re-roll for a guard or heavy cavalry unit, once each, or stop.",
    .verb = "re-roll",
    .ask = ask_re_roll,
    .answer = pick_re_roll,
    .annotate = explain_re_roll,
};

/* TB-F11: the one new die counts, even if it is worse. */
static void take_re_roll(wg_state *state, wgi_step *step, int32_t face)
{
    tb_position *position = tb_position_of(state);
    const int32_t unit = step->args[0];
    position->pieces[unit].die = (uint8_t)(face + 1);
    position->marked[WG_TB_RE_ROLLED] |= tb_only(unit);
    wgi_pop(state);
    if (!wgi_is_listening(state))
        return;

    tb_roll roll;
    wgi_tb_weigh_fighter(state, unit, &roll);
    roll.die_rule = NULL;
    TB_ROLL_EVENT(state, &roll, "re-rolled", "TB-69 TB-F11",
                  "The {side} {kind} at {cell} re-rolls, and gets {roll}", ".",
                  TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)),
                  WG_NUMBER("roll", face + 1), WG_NUMBER("score", face + 1 + roll.modifier));
}

const wgi_step_kind wgi_tb_re_roll_die_step = {
    .name = "re-roll-die",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-69",
    .prompt = "Roll the new die.",
    .ask = wgi_ask_roll,
    .answer = take_re_roll,
    .urn = wgi_one_die_urn,
};

/* TB-72, TB-F7: the loser picks any one of his units in the fight. */
static wgi_need ask_loss(wg_state *state, wgi_step *step)
{
    tb_offer_pieces(state, TB_FIRST_PIECE, fighters(state, step->player));
    if (state->offered > 0)
        return WGI_DECISION;
    end_fight(state);
    return WGI_NOTHING;
}

/* TB-F4: only that unit takes the result. The other in its cell is pushed back. */
static void take_loss(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t result = step->args[0];
    const int32_t unit = action - TB_FIRST_PIECE;
    const tb_set stack = tb_stack_of(state, unit);
    end_fight(state);
    if (result != TB_PUSH_BACK)
        wgi_tb_suffer(state, tb_only(unit), result, "TB-71");
    wgi_tb_suffer(state, stack & tb_on_field(state), TB_PUSH_BACK, "TB-71");
}

static void explain_loss(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    static const char *const fates[TB_RESULTS] = {"", "is pushed back", "retreats", "is destroyed"};
    wgi_tb_annotate(state, step, action, note);
    wgi_writef(&note->hint, "; it %s", fates[step->args[0]]);
}

const wgi_step_kind wgi_tb_loss_step = {
    .name = "loss",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-72",
    .prompt = "Choose which of your units in the fight takes the result.",
    .verb = "lose",
    .ask = ask_loss,
    .answer = take_loss,
    .annotate = explain_loss,
};
