/* Which guns may fire, and at what. TB-30, TB-F2: continuity and facing have no part in it. */
#include "games/travelbattle/rules/rules.h"

typedef struct fire_plan {
    wg_tb_fire fire;
    wg_context citer; /* the variant that explains its range; its `variant` is NULL if none does */
} fire_plan;

WGI_NOINLINE static void let_variants_plan(const wg_state *state, fire_plan *plan)
{
    TB_EACH_HOOK (context, state, WGI_READ, plan_fire) {
        wg_tb_fire asked = plan->fire;
        TB_CALL(context, plan_fire, &asked);
        if (!wgi_below(asked.range, TB_MAX_RANGE + 1) || !wgi_below(asked.after_moving, 2)) {
            wgi_variant_fault(&context, "planned fire on terms that are out of range");
            return;
        }
        if (context.rule != NULL || asked.range != plan->fire.range)
            plan->citer = context;
        plan->fire.range = asked.range;
        plan->fire.after_moving = asked.after_moving;
    }
}

static void plan_fire(const wg_state *state, int32_t gun, fire_plan *plan)
{
    plan->fire = (wg_tb_fire){
        .size = sizeof(wg_tb_fire), .gun = gun, .range = tb_kind_of(state, gun)->range};
    plan->citer.variant = NULL;
    if (TB_HOOKED(state, plan_fire))
        let_variants_plan(state, plan);
}

/* The enemies that a gun can harm. `changer` is as for wgi_tb_ready. */
tb_set wgi_tb_exposed(const wg_state *state, int32_t gun, wg_context *changer)
{
    tb_set units = tb_units(state) & ~tb_side(tb_side_of(gun));
    if (!TB_HOOKED(state, exposed))
        return units;
    TB_EACH_HOOK (context, state, WGI_READ, exposed) {
        tb_set asked = units;
        TB_CALL(context, exposed, gun, &asked);
        if ((asked & ~units) != 0)
            wgi_variant_fault(&context, "added a piece to those that a gun can harm");
        else if (asked != units && changer != NULL)
            *changer = context;
        units &= asked;
    }
    return units;
}

/* TB-47 */
static bool is_limbered(const wg_state *state, const wg_tb_fire *fire)
{
    return fire->after_moving == 0 && tb_is(state, fire->gun, WG_TB_MOVED);
}

/* TB-48, TB-88: an enemy unit beside a gun silences it, and a brigadier does not. */
static bool is_pressed(const wg_state *state, int32_t gun)
{
    return tb_units_beside(state, 1 - tb_side_of(gun), tb_cell_of(state, gun)) != 0;
}

/* TB-49, TB-50: in range and in sight, with no friend beside it. That leaves out distance 1. */
static inline tb_set find_targets(const wg_state *state, int32_t gun, bool one_will_do)
{
    fire_plan plan;
    plan_fire(state, gun, &plan);
    const wg_tb_fire *fire = &plan.fire;
    if (is_limbered(state, fire) || is_pressed(state, gun))
        return 0;

    const int32_t from = tb_cell_of(state, gun);
    const tb_set obstacles = wgi_tb_obstacles(state);
    tb_set targets = 0;
    TB_EACH_PIECE (enemy, tb_within(state, wgi_tb_exposed(state, gun, NULL), from, fire->range)) {
        const int32_t to = tb_cell_of(state, enemy);
        if (wgi_tb_first_block(state, obstacles, from, to) == WGI_NO_CELL &&
            tb_units_beside(state, tb_side_of(gun), to) == 0)
            targets |= tb_only(enemy);
        if (one_will_do && targets != 0)
            return targets;
    }
    return targets;
}

tb_set wgi_tb_targets(const wg_state *state, int32_t gun)
{
    return find_targets(state, gun, false);
}

bool wgi_tb_has_target(const wg_state *state, int32_t gun)
{
    return find_targets(state, gun, true) != 0;
}

wg_status wgi_tb_why_silent(const wg_state *state, int32_t gun, wg_error *err)
{
    if (tb_kind_of(state, gun)->arm != WG_TB_ARTILLERY)
        return wgi_forbid(err, "TB-46", "only guns fire");
    if (tb_is(state, gun, WG_TB_FIRED))
        return wgi_forbid(err, "TB-46", "that gun has fired this turn");
    fire_plan plan;
    plan_fire(state, gun, &plan);
    if (is_limbered(state, &plan.fire))
        return wgi_forbid(err, "TB-47", "a gun that moved this turn cannot fire");
    if (is_pressed(state, gun))
        return wgi_forbid(err, "TB-48", "a gun that is next to an enemy unit cannot fire");
    return WG_OK;
}

wg_status wgi_tb_why_no_shot(const wg_state *state, int32_t gun, int32_t to, wg_error *err)
{
    fire_plan plan;
    plan_fire(state, gun, &plan);
    const wg_tb_fire *fire = &plan.fire;
    const int32_t from = tb_cell_of(state, gun);
    const int32_t distance = tb_distance(state, from, to);
    const char *label = tb_label(state, to);

    const tb_set enemies = tb_at(state, tb_units(state) & ~tb_side(tb_side_of(gun)), to);
    if (enemies == 0)
        return wgi_forbid(err, "TB-49", "there is no enemy unit at %s", label);
    wg_context changer = {0};
    if ((enemies & wgi_tb_exposed(state, gun, &changer)) == 0 && changer.variant != NULL)
        return wgi_forbid_as_cited(&changer, err);
    if (distance > fire->range && plan.citer.variant != NULL)
        return wgi_forbid_as_cited(&plan.citer, err);
    if (distance > fire->range)
        return wgi_forbid(err, "TB-49", "%s is %d cells away, and the range is %d", label,
                          (int)distance, (int)fire->range);
    if (tb_units_beside(state, tb_side_of(gun), to) != 0)
        return wgi_forbid(err, "TB-50", "%s is next to a unit of the firing side", label);

    const int32_t block = wgi_tb_first_block(state, wgi_tb_obstacles(state), from, to);
    if (block != WGI_NO_CELL)
        return wgi_forbid(err, "TB-52", "%s blocks the line of sight to %s", tb_label(state, block),
                          label);
    return WG_OK;
}
