/* Fights (1.9, TB-63 to TB-68): the dice that each unit rolls. */
#include "games/travelbattle/rules/rules.h"

/* TB-63: a unit never rolls more than two dice, so the first reason stands. */
void wgi_tb_second_die(tb_dice *dice, const char *rule, const char *reason)
{
    if (dice->second_rule == NULL) {
        dice->second_rule = rule;
        dice->second_reason = reason;
    }
}

/* TB-64: in any terrain. Under revision 1, only in open ground. */
static bool meets_infantry(const wg_state *state, tb_set enemies)
{
    const tb_set infantry = enemies & tb_arm(state, WG_TB_INFANTRY);
    return (state->revision == 1 ? tb_in_open(state, infantry) : infantry) != 0;
}

/* TB-F5: a Square takes the second die from cavalry, and has its own against cavalry alone. */
static void cavalry_dice(const wg_state *state, tb_set enemies, tb_dice *dice)
{
    if ((enemies & tb_marked(state, WG_TB_SQUARE)) == 0 && meets_infantry(state, enemies))
        wgi_tb_second_die(dice, "TB-64", "against infantry not in Square");
}

static void infantry_dice(const wg_state *state, int32_t unit, tb_set enemies, tb_dice *dice)
{
    if (tb_is(state, unit, WG_TB_SQUARE)) {
        if ((enemies & ~tb_arm(state, WG_TB_CAVALRY)) == 0)
            wgi_tb_second_die(dice, "TB-65", "for a Square against cavalry");
        return;
    }
    if ((enemies & tb_marked(state, WG_TB_SQUARE)) != 0)
        wgi_tb_second_die(dice, "TB-66", "against a Square");
    if (tb_side_of(unit) != tb_attacker(state) &&
        wgi_tb_terrain_at(state, tb_cell_of(state, unit)) == WG_TB_BUILT_UP)
        wgi_tb_second_die(dice, "TB-67", "for defending buildings");
}

/* TB-63: one die, or two. TB-68: a gun always has one. */
void wgi_tb_dice_against(const wg_state *state, int32_t unit, tb_set enemies, tb_dice *dice)
{
    dice->second_rule = NULL;
    wgi_start_modifiers(&dice->modifiers, 0, true);
    if (tb_has(tb_arm(state, WG_TB_CAVALRY), unit))
        cavalry_dice(state, enemies, dice);
    else if (tb_has(tb_arm(state, WG_TB_INFANTRY), unit))
        infantry_dice(state, unit, enemies, dice);

    if (WGI_HOOKED(state, wg_tb_hooks, fight_dice))
        wgi_tb_hook_fight_dice(state, unit, enemies, dice);
}

void wgi_tb_fight_dice(const wg_state *state, int32_t unit, tb_dice *dice)
{
    wgi_tb_dice_against(state, unit, wgi_tb_opponents(state, unit), dice);
}

/* TB-F14: every unit rolls for itself, in a stack too. */
int32_t wgi_tb_next_to_roll(const wg_state *state, int32_t side)
{
    TB_EACH_PIECE (unit, tb_fighters(state, side))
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
        tb_dice dice;
        if (WGI_HOOKED(state, wg_tb_hooks, fight_dice))
            wgi_tb_fight_dice(state, unit, &dice);
        return WGI_ROLL;
    }
    if (step->player != tb_attacker(state))
        step->kind = TB_STEP_RE_ROLL;
    step->player = (int8_t)(1 - step->player);
    return WGI_NOTHING;
}

static void dice_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    tb_dice dice;
    wgi_tb_fight_dice(state, wgi_tb_next_to_roll(state, step->player), &dice);
    wgi_even_urn(urn, 6, dice.second_rule != NULL ? 2 : 1, NULL);
}

/* TB-F15: dice are never added. The higher one counts. */
static void take_dice(wg_state *state, wgi_step *step, int32_t roll)
{
    const int32_t unit = wgi_tb_next_to_roll(state, step->player);
    int32_t best = 6;
    while (best > 1 && wgi_face_count(roll, best - 1) == 0)
        best--;
    if (wgi_is_listening(state))
        wgi_tb_report_dice(state, unit, roll, best);
    tb_position_of(state)->pieces[unit].die = (uint8_t)best;
}

const wgi_step_kind wgi_tb_dice_step = {
    .name = "dice",
    .rule = "TB-63",
    .prompt = "Roll for the next unit in the fight.",
    .lies_on = WGI_STEP(TB_STEP_FIGHT),
    .is_caused = tb_is_of_caused_attack,
    .ask = ask_dice,
    .answer = take_dice,
    .urn = dice_urn,
};
