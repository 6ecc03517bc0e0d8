/* Artillery (1.8, TB-54 to TB-58): the roll to hit, and the roll for effect. */
#include "games/travelbattle/rules/rules.h"

static bool is_unit(const wg_state *state, int32_t player, int32_t piece)
{
    (void)player;
    return tb_has(tb_units(state), piece) || tb_admits_effects(state);
}

/* A shot comes to nothing if a variant has taken its gun off the field. */
static wgi_need ask_shot(wg_state *state, wgi_step *step)
{
    if (tb_has(tb_units(state), step->args[TB_ARG_PIECE]))
        return WGI_ROLL;
    tb_end_attack(state, WG_TB_SHOT, WG_TB_NO_RESULT);
    return wgi_finish_step(state);
}

static tb_set victims_of(const wg_state *state, int32_t gun, int32_t cell)
{
    return tb_at(state, wgi_tb_exposed(state, gun, NULL), cell);
}

/* TB-54: the roll must reach the distance. */
bool wgi_tb_hits(const tb_aim *aim, int32_t die)
{
    return die <= aim->shot.highest && die + aim->dice.modifiers.total >= aim->shot.distance;
}

/* TB-55: a Square or a stack is easier to hit. */
void wgi_tb_aim(const wg_state *state, int32_t gun, int32_t to, tb_aim *aim)
{
    aim->shot = (wg_tb_shot){.size = sizeof(wg_tb_shot),
                             .gun = gun,
                             .to = to,
                             .distance = tb_distance(state, tb_cell_of(state, gun), to),
                             .highest = 6};
    aim->limit_rule = aim->dice.second_rule = NULL;
    wgi_start_modifiers(&aim->dice.modifiers, 0, true);

    const tb_set victims = victims_of(state, gun, to);
    if ((victims & tb_marked(state, WG_TB_SQUARE)) != 0)
        wgi_modify(&aim->dice.modifiers, "TB-55", "against a Square", 1);
    else if (tb_are_several(victims))
        wgi_modify(&aim->dice.modifiers, "TB-55", "against a stack", 1);
    if (WGI_HOOKED(state, wg_tb_hooks, aim))
        wgi_tb_hook_aim(state, aim);
}

int32_t wgi_tb_hitting_faces(const wg_state *state, int32_t gun, int32_t to)
{
    tb_aim aim;
    wgi_tb_aim(state, gun, to, &aim);
    int32_t faces = 0;
    for (int32_t die = 1; die <= 6; die++)
        faces += wgi_tb_hits(&aim, die);
    return faces;
}

static void take_to_hit(wg_state *state, wgi_step *step, int32_t face)
{
    tb_aim aim;
    wgi_tb_aim(state, step->args[TB_ARG_PIECE], step->args[TB_ARG_TARGET], &aim);
    if (wgi_is_listening(state))
        wgi_tb_report_shot(state, &aim, face + 1);
    const int32_t roll = face + 1 + aim.dice.modifiers.total;
    if (tb_passes(state, WG_TB_TO_HIT, roll, wgi_tb_hits(&aim, face + 1))) {
        step->kind = TB_STEP_EFFECT;
    } else {
        wgi_pop(state);
        tb_end_attack(state, WG_TB_SHOT, WG_TB_NO_RESULT);
    }
}

const wgi_step_kind wgi_tb_to_hit_step = {
    .name = "to-hit",
    .rule = "TB-54",
    .prompt = "Roll to hit.",
    .lies_on = WGI_STEP(TB_STEP_ARTILLERY),
    .args = {[TB_ARG_PIECE] = WGI_OWN_PIECE_THAT(is_unit), [TB_ARG_TARGET] = WGI_CELL},
    .is_caused = tb_is_of_caused_attack,
    .ask = ask_shot,
    .answer = take_to_hit,
    .urn = wgi_one_die_urn,
};

void wgi_tb_weigh_effect(const wg_state *state, int32_t gun, int32_t cell, tb_dice *dice)
{
    dice->second_rule = NULL;
    wgi_start_modifiers(&dice->modifiers, 0, true);
    if (tb_is_cover(state, cell))
        wgi_modify(&dice->modifiers, "TB-57", "for cover", -1);
    if (WGI_HOOKED(state, wg_tb_hooks, weigh_roll))
        wgi_tb_hook_weigh_roll(state, WG_TB_SHOT, gun, cell, dice);
}

/* TB-56: 4 is push back, 5 retreat and 6 destroyed. TB-58: both units of a stack suffer alike. */
static void take_effect(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t cell = step->args[TB_ARG_TARGET];
    const tb_set victims = victims_of(state, step->args[TB_ARG_PIECE], cell);
    tb_dice dice;
    wgi_tb_weigh_effect(state, step->args[TB_ARG_PIECE], cell, &dice);
    const int32_t roll = face + 1 + dice.modifiers.total;
    const int32_t rolled = wgi_min(wgi_max(roll - 3, WG_TB_NO_RESULT), WG_TB_DESTROYED);
    if (wgi_is_listening(state))
        wgi_tb_report_effect(state, &dice, cell, victims, face + 1, rolled);
    const int32_t result = tb_result(state, WG_TB_SHOT, roll, rolled);
    wgi_pop(state);
    wgi_tb_apply_result(state, victims, result, "TB-56");
    tb_end_attack(state, WG_TB_SHOT, result);
}

const wgi_step_kind wgi_tb_effect_step = {
    .name = "effect",
    .rule = "TB-56",
    .prompt = "Roll for the effect of the hit.",
    .lies_on = WGI_STEP(TB_STEP_ARTILLERY),
    .args = {[TB_ARG_PIECE] = WGI_OWN_PIECE_THAT(is_unit), [TB_ARG_TARGET] = WGI_CELL},
    .is_caused = tb_is_of_caused_attack,
    .ask = ask_shot,
    .answer = take_effect,
    .urn = wgi_one_die_urn,
};
