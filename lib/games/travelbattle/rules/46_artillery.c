/* Artillery (1.8, TB-46 to TB-50): which guns may fire, and at what. */
#include "games/travelbattle/rules/rules.h"

static void plan_fire(const wg_state *state, int32_t gun, tb_fire_plan *plan)
{
    plan->fire = (wg_tb_fire){
        .size = sizeof(wg_tb_fire), .gun = gun, .range = tb_kind_of(state, gun)->range};
    plan->changer.variant = NULL;
    if (WGI_HOOKED(state, wg_tb_hooks, plan_fire))
        wgi_tb_hook_plan_fire(state, plan);
}

/* TB-30, TB-F2: continuity and facing do not matter. TB-88: nor does an enemy brigadier. */
static inline wgi_objection fire_objection(const wg_state *state, const wg_tb_fire *fire)
{
    const int32_t gun = fire->gun;
    if (fire->after_moving == 0 && tb_is(state, gun, WG_TB_MOVED))
        return WGI_OBJECT("TB-47", "a gun that moved this turn cannot fire");
    if (tb_units_beside(state, 1 - tb_side_of(gun), tb_cell_of(state, gun)) != 0)
        return WGI_OBJECT("TB-48", "a gun that is next to an enemy unit cannot fire");
    return WGI_ALLOWED;
}

wg_status wgi_tb_why_no_fire(const wg_state *state, int32_t gun, wg_error *err)
{
    if (tb_kind_of(state, gun)->arm != WG_TB_ARTILLERY)
        return wgi_forbid(err, "TB-46", "only guns fire");
    if (tb_is(state, gun, WG_TB_FIRED))
        return wgi_forbid(err, "TB-46", "that gun has fired this turn");
    tb_fire_plan plan;
    plan_fire(state, gun, &plan);
    return wgi_refuse(err, fire_objection(state, &plan.fire));
}

/* The enemies that a gun can harm. */
tb_set wgi_tb_exposed(const wg_state *state, int32_t gun, wg_context *changer)
{
    const tb_set units = tb_units(state) & ~tb_side(tb_side_of(gun));
    return WGI_HOOKED(state, wg_tb_hooks, exposed) ? wgi_tb_hook_exposed(state, gun, units, changer)
                                                   : units;
}

/* TB-49, TB-50: in range and in sight, with no friend beside it. That leaves out distance 1. */
static inline tb_set usual_targets(const wg_state *state, const wg_tb_fire *fire, bool one_will_do)
{
    if (!wgi_is_allowed(fire_objection(state, fire)))
        return 0;

    const int32_t gun = fire->gun;
    const int32_t from = tb_cell_of(state, gun);
    const tb_set enemies = tb_units(state) & ~tb_side(tb_side_of(gun));
    const tb_set in_view =
        wgi_tb_in_view(state, tb_within(state, enemies, from, fire->range), from);
    if (in_view == 0)
        return 0;

    const tb_set obstacles = wgi_tb_obstacles(state);
    tb_set targets = 0;
    TB_EACH_PIECE (enemy, in_view & wgi_tb_exposed(state, gun, NULL)) {
        const int32_t to = tb_cell_of(state, enemy);
        if (!wgi_tb_is_screened(state, obstacles, from, to) &&
            tb_units_beside(state, tb_side_of(gun), to) == 0)
            targets |= tb_only(enemy);
        if (one_will_do && targets != 0)
            return targets;
    }
    return targets;
}

static inline tb_set find_targets(const wg_state *state, int32_t gun, bool one_will_do)
{
    tb_fire_plan plan;
    plan_fire(state, gun, &plan);
    const tb_set targets = usual_targets(state, &plan.fire, one_will_do);
    return WGI_HOOKED(state, wg_tb_hooks, targets) && !(one_will_do && targets != 0)
               ? wgi_tb_hook_targets(state, gun, targets)
               : targets;
}

tb_set wgi_tb_targets(const wg_state *state, int32_t gun)
{
    return find_targets(state, gun, false);
}

tb_set wgi_tb_targets_at_will(const wg_state *state, int32_t gun)
{
    tb_fire_plan plan;
    plan_fire(state, gun, &plan);
    plan.fire.after_moving = 1;
    return wgi_tb_hook_targets(state, gun, usual_targets(state, &plan.fire, false));
}

wg_status wgi_tb_why_no_shot(const wg_state *state, int32_t gun, int32_t to, wg_error *err)
{
    tb_fire_plan plan;
    plan_fire(state, gun, &plan);
    const int32_t from = tb_cell_of(state, gun);
    const int32_t distance = tb_distance(state, from, to);
    const char *label = tb_label(state, to);

    const tb_set enemies = tb_at(state, tb_units(state) & ~tb_side(tb_side_of(gun)), to);
    if (enemies == 0)
        return wgi_forbid(err, "TB-49", "there is no enemy unit at %s", label);
    wg_context changer = {0};
    if ((enemies & wgi_tb_exposed(state, gun, &changer)) == 0 && changer.variant != NULL)
        return wgi_forbid_as_cited(&changer, err);
    if (distance > plan.fire.range && plan.changer.variant != NULL)
        return wgi_forbid_as_cited(&plan.changer, err);
    if (distance > plan.fire.range)
        return wgi_forbid(err, "TB-49", "%s is %d cells away, and the range is %d", label,
                          (int)distance, (int)plan.fire.range);
    if (tb_units_beside(state, tb_side_of(gun), to) != 0)
        return wgi_forbid(err, "TB-50", "%s is next to a unit of the firing side", label);

    const int32_t block = wgi_tb_first_block(state, wgi_tb_obstacles(state), from, to);
    if (block != WGI_NO_CELL)
        return wgi_forbid(err, "TB-52", "%s blocks the line of sight to %s", tb_label(state, block),
                          label);
    return WG_OK;
}

/* TB-46: each gun may fire once, one shot at a time. */
static wgi_need ask_gun(wg_state *state, wgi_step *step)
{
    tb_set guns = tb_arm(state, WG_TB_ARTILLERY) & tb_on_field(state) & tb_side(step->player) &
                  ~tb_marked(state, WG_TB_FIRED);
    TB_EACH_PIECE (gun, guns)
        if (find_targets(state, gun, true) == 0)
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
    if (wgi_tb_why_no_fire(state, gun, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    return wgi_forbid(err, "TB-49", "that gun has no target");
}

const wgi_step_kind wgi_tb_artillery_step = {
    .name = "artillery",
    .rule = "TB-46",
    .prompt = "Fire a gun, or hold your fire.",
    .verb = "fire",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .ask = ask_gun,
    .answer = pick_gun,
    .refuse = refuse_gun,
    .annotate = wgi_tb_annotate,
};

static wgi_need ask_target(wg_state *state, wgi_step *step)
{
    if (!tb_has(tb_on_field(state), step->args[TB_ARG_PIECE]))
        return wgi_finish_step(state);
    TB_EACH_PIECE (enemy, wgi_tb_targets(state, step->args[TB_ARG_PIECE]))
        wgi_offer(state, TB_FIRST_CELL + tb_cell_of(state, enemy));
    return wgi_decide_or_finish(state);
}

static void pick_target(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t gun = step->args[TB_ARG_PIECE];
    tb_position_of(state)->marked[WG_TB_FIRED] |= tb_only(gun);
    step->kind = TB_STEP_TO_HIT;
    step->args[TB_ARG_TARGET] = (int16_t)(action - TB_FIRST_CELL);
    if (!tb_declare(state, WG_TB_SHOT, gun, action - TB_FIRST_CELL, "TB-46"))
        wgi_pop(state);
}

static wg_status refuse_target(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t to = tb_cell_picked(state, action);
    return to != WGI_NO_CELL ? wgi_tb_why_no_shot(state, step->args[TB_ARG_PIECE], to, err) : WG_OK;
}

const wgi_step_kind wgi_tb_target_step = {
    .name = "target",
    .rule = "TB-49",
    .prompt = "Choose the gun's target.",
    .verb = "target",
    .lies_on = WGI_STEP(TB_STEP_ARTILLERY),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[TB_ARG_PIECE] = WGI_OWN_PIECE},
    .ask = ask_target,
    .answer = pick_target,
    .refuse = refuse_target,
    .annotate = wgi_tb_annotate,
};
