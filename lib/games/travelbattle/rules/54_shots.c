/* The artillery phase (TB-46): each gun may fire once, one shot at a time. */
#include "games/travelbattle/rules/rules.h"

static wgi_need ask_gun(wg_state *state, wgi_step *step)
{
    tb_set guns = tb_arm(state, WG_TB_ARTILLERY) & tb_on_field(state) & tb_side(step->player) &
                  ~tb_marked(state, WG_TB_FIRED);
    TB_EACH_PIECE (gun, guns)
        if (!wgi_tb_has_target(state, gun))
            guns &= ~tb_only(gun);
    if (guns == 0) {
        step->kind = TB_STEP_CONTACTS;
        return WGI_NOTHING;
    }
    tb_offer_pieces(state, TB_FIRST_PIECE, guns);
    wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

static void pick_gun(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        step->kind = TB_STEP_CONTACTS;
    else
        wgi_push(state, TB_STEP_TARGET, step->player, action - TB_FIRST_PIECE, 0, 0);
}

static wg_status refuse_gun(const wg_state *state, const wgi_step *step, wg_action action,
                            wg_error *err)
{
    const int32_t gun = tb_piece_picked(action);
    if (gun == WG_TB_NONE || !tb_has(tb_on_field(state), gun))
        return wgi_tb_why_no_piece(state, action, "TB-46", err);
    if (tb_side_of(gun) != step->player)
        return wgi_forbid(err, "TB-25", "only the side whose turn it is may fire");
    if (wgi_tb_why_silent(state, gun, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    return wgi_forbid(err, "TB-49", "that gun has no target");
}

static void explain_gun(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note)
{
    if (action == WGI_DONE)
        wgi_write(&note->hint, "hold fire, and go on to the fights");
    wgi_tb_annotate(state, step, action, note);
}

const wgi_step_kind wgi_tb_artillery_step = {
    .name = "artillery",
    .rule = "TB-46",
    .prompt = "Fire a gun, or end the phase.",
    .verb = "fire",
    .ask = ask_gun,
    .answer = pick_gun,
    .refuse = refuse_gun,
    .annotate = explain_gun,
};

static tb_set victims_of(const wg_state *state, int32_t gun, int32_t cell)
{
    return tb_at(state, wgi_tb_exposed(state, gun, NULL), cell);
}

WGI_NOINLINE static void let_variants_aim(const wg_state *state, tb_aim *aim)
{
    TB_EACH_HOOK (context, state, WGI_READ, aim) {
        wg_tb_shot asked = aim->shot;
        context.target = &aim->roll;
        TB_CALL(context, aim, &asked);
        if (!wgi_below(asked.highest, 7)) {
            wgi_variant_fault(&context, "gave a shot a highest die that is not from 0 to 6");
        } else if (asked.highest != aim->shot.highest) {
            aim->shot.highest = asked.highest;
            aim->limit_rule = context.rule;
        }
    }
    aim->roll.die_rule = NULL;
}

void wgi_tb_aim(const wg_state *state, int32_t gun, int32_t to, tb_aim *aim)
{
    aim->shot = (wg_tb_shot){.size = sizeof(wg_tb_shot),
                             .gun = gun,
                             .to = to,
                             .distance = tb_distance(state, tb_cell_of(state, gun), to),
                             .highest = 6};
    aim->limit_rule = NULL;
    tb_start_roll(&aim->roll);

    const tb_set victims = victims_of(state, gun, to);
    if ((victims & tb_marked(state, WG_TB_SQUARE)) != 0)
        wgi_tb_modify(&aim->roll, 1, "TB-55", "against a Square");
    else if (tb_are_several(victims))
        wgi_tb_modify(&aim->roll, 1, "TB-55", "against a stack");
    if (TB_HOOKED(state, aim))
        let_variants_aim(state, aim);
}

/* TB-54: the roll must reach the distance. */
bool wgi_tb_hits(const tb_aim *aim, int32_t die)
{
    return die <= aim->shot.highest && die + aim->roll.modifier >= aim->shot.distance;
}

void wgi_tb_weigh_effect(const wg_state *state, int32_t cell, tb_roll *roll)
{
    tb_start_roll(roll);
    if (tb_is_cover(state, cell))
        wgi_tb_modify(roll, -1, "TB-57", "for cover");
}

static wgi_need ask_target(wg_state *state, wgi_step *step)
{
    if (!tb_has(tb_on_field(state), step->args[0]))
        return tb_skip(state);
    TB_EACH_PIECE (enemy, wgi_tb_targets(state, step->args[0]))
        wgi_offer(state, TB_FIRST_CELL + tb_cell_of(state, enemy));
    return state->offered > 0 ? WGI_DECISION : tb_skip(state);
}

static void pick_target(wg_state *state, wgi_step *step, int32_t action)
{
    tb_position_of(state)->marked[WG_TB_FIRED] |= tb_only(step->args[0]);
    step->kind = TB_STEP_TO_HIT;
    step->args[1] = (int16_t)(action - TB_FIRST_CELL);
}

static wg_status refuse_target(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t to = tb_cell_picked(state, action);
    return to != WGI_NO_CELL ? wgi_tb_why_no_shot(state, step->args[0], to, err) : WG_OK;
}

static void explain_target(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_note *note)
{
    tb_aim aim;
    wgi_tb_aim(state, step->args[0], note->cell, &aim);
    wgi_tb_annotate(state, step, action, note);
    wgi_write(&note->hint, "; hits on");
    for (int32_t die = 1; die <= 6; die++)
        if (wgi_tb_hits(&aim, die))
            wgi_writef(&note->hint, " %d", (int)die);
}

const wgi_step_kind wgi_tb_target_step = {
    .name = "target",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-49",
    .prompt = "Choose the gun's target.",
    .verb = "target",
    .ask = ask_target,
    .answer = pick_target,
    .refuse = refuse_target,
    .annotate = explain_target,
};

WGI_COLD static void report_shot(const wg_state *state, const tb_aim *aim, int32_t die)
{
    const wg_tb_shot *shot = &aim->shot;
    const bool hits = wgi_tb_hits(aim, die);
    char rules[64];
    wgi_writer cited = wgi_writer_on(rules, sizeof rules);
    wgi_write(&cited, "TB-54");
    if (die > shot->highest && aim->limit_rule != NULL)
        wgi_write_word(&cited, aim->limit_rule);
    TB_ROLL_EVENT(state, &aim->roll, "fired", rules,
                  "The {side} {kind} at {from} fires at {to}, {distance} away, and rolls {roll}",
                  hits                  ? ": a hit."
                  : die > shot->highest ? ": too high, a miss."
                                        : ": a miss.",
                  TB_PIECE_VALUES(state, shot->gun), WG_CELL("from", tb_cell_of(state, shot->gun)),
                  WG_CELL("to", shot->to), WG_NUMBER("distance", shot->distance),
                  WG_NUMBER("roll", die), WG_NUMBER("hit", hits));
}

static void take_to_hit(wg_state *state, wgi_step *step, int32_t face)
{
    tb_aim aim;
    wgi_tb_aim(state, step->args[0], step->args[1], &aim);
    if (wgi_is_listening(state))
        report_shot(state, &aim, face + 1);
    if (wgi_tb_hits(&aim, face + 1))
        step->kind = TB_STEP_EFFECT;
    else
        wgi_pop(state);
}

const wgi_step_kind wgi_tb_to_hit_step = {
    .name = "to-hit",
    .args = {WGI_ANY_NUMBER, WGI_CELL},
    .rule = "TB-54",
    .prompt = "Roll to hit.",
    .ask = wgi_ask_roll,
    .answer = take_to_hit,
    .urn = wgi_one_die_urn,
};

/* TB-56: 4 is push back, 5 retreat and 6 destroyed. TB-58: both units of a stack suffer alike. */
static void take_effect(wg_state *state, wgi_step *step, int32_t face)
{
    static const char *const ends[TB_RESULTS] = {": no effect.", ": pushed back.", ": retreat.",
                                                 ": destroyed."};
    const int32_t cell = step->args[1];
    const tb_set victims = victims_of(state, step->args[0], cell);
    tb_roll roll;
    wgi_tb_weigh_effect(state, cell, &roll);
    const int32_t result = wgi_max(face + 1 + roll.modifier - 3, TB_NO_RESULT);
    TB_ROLL_EVENT(state, &roll, "effect", tb_are_several(victims) ? "TB-56 TB-58" : "TB-56",
                  "The effect roll at {cell} is {roll}", ends[result], WG_CELL("cell", cell),
                  WG_NUMBER("roll", face + 1), WG_TEXT("result", wgi_tb_result_names[result]));
    wgi_pop(state);
    wgi_tb_suffer(state, victims, result, "TB-56");
}

const wgi_step_kind wgi_tb_effect_step = {
    .name = "effect",
    .args = {WGI_ANY_NUMBER, WGI_CELL},
    .rule = "TB-56",
    .prompt = "Roll for the effect of the hit.",
    .ask = wgi_ask_roll,
    .answer = take_effect,
    .urn = wgi_one_die_urn,
};
