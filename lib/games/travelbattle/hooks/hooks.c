/* Putting questions to variants, and checking their answers. */
#include "games/travelbattle/rules/rules.h"
#include "kit/guards.h"

/* Takes an answer that may only take pieces out of a set. */
static tb_set narrow(const wg_context *context, tb_set set, tb_set answer, const char *fault,
                     wg_context *changer)
{
    if (wgi_require(context, (answer & ~set) == 0, fault) && answer != set && changer != NULL)
        *changer = *context;
    return set & answer;
}

tb_set wgi_tb_hook_ready(const wg_state *state, tb_set pieces, wg_context *changer)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, ready) {
        tb_set answer = pieces;
        WGI_CALL_HOOK(context, wg_tb_hooks, ready, &answer);
        pieces = narrow(&context, pieces, answer, "added a piece to those that are ready", changer);
    }
    return pieces;
}

void wgi_tb_hook_plan_move(const wg_state *state, tb_move_plan *plan)
{
    wg_tb_move *move = &plan->move;
    const tb_set enemies = tb_enemies_of(state, move->piece);
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, plan_move) {
        wg_tb_move answer = *move;
        WGI_CALL_HOOK(context, wg_tb_hooks, plan_move, &answer);
        if (answer.allowance < 1 || answer.allowance > TB_MAX_MOVE ||
            !wgi_below(answer.road_step, 2) || (answer.yielding & ~enemies) != 0) {
            wgi_variant_fault(&context, "planned a move on terms that are out of range");
        } else if (answer.allowance != move->allowance || answer.road_step != move->road_step ||
                   answer.yielding != move->yielding) {
            move->allowance = answer.allowance;
            move->road_step = answer.road_step;
            move->yielding = answer.yielding;
            plan->changer = context;
        }
    }
}

tb_set wgi_tb_hook_obstacles(const wg_state *state, tb_set units)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, obstacles) {
        tb_set answer = units;
        WGI_CALL_HOOK(context, wg_tb_hooks, obstacles, &answer);
        units = narrow(&context, units, answer, "added a piece to the obstacles", NULL);
    }
    return units;
}

void wgi_tb_hook_plan_fire(const wg_state *state, tb_fire_plan *plan)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, plan_fire) {
        wg_tb_fire answer = plan->fire;
        WGI_CALL_HOOK(context, wg_tb_hooks, plan_fire, &answer);
        if (!wgi_below(answer.range, TB_MAX_RANGE + 1) || !wgi_below(answer.after_moving, 2)) {
            wgi_variant_fault(&context, "planned fire on terms that are out of range");
            return;
        }
        if (context.rule != NULL || answer.range != plan->fire.range)
            plan->changer = context;
        plan->fire.range = answer.range;
        plan->fire.after_moving = answer.after_moving;
    }
}

tb_set wgi_tb_hook_exposed(const wg_state *state, int32_t gun, tb_set units, wg_context *changer)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, exposed) {
        tb_set answer = units;
        WGI_CALL_HOOK(context, wg_tb_hooks, exposed, gun, &answer);
        units =
            narrow(&context, units, answer, "added a piece to those that a gun can harm", changer);
    }
    return units;
}

void wgi_tb_hook_aim(const wg_state *state, tb_aim *aim)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, aim) {
        wg_tb_shot answer = aim->shot;
        context.target = &aim->dice;
        WGI_CALL_HOOK(context, wg_tb_hooks, aim, &answer);
        if (!wgi_below(answer.highest, 7)) {
            wgi_variant_fault(&context, "gave a shot a highest die that is not from 0 to 6");
        } else if (answer.highest != aim->shot.highest) {
            aim->shot.highest = answer.highest;
            aim->limit_rule = context.rule;
        }
    }
    aim->dice.second_rule = NULL; /* a shot is always one die */
}

tb_set wgi_tb_hook_contacts(const wg_state *state, int32_t unit, tb_set enemies)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, contacts) {
        tb_set answer = enemies;
        WGI_CALL_HOOK(context, wg_tb_hooks, contacts, unit, &answer);
        enemies = narrow(&context, enemies, answer, "added an enemy to a unit's contacts", NULL);
    }
    return enemies;
}

void wgi_tb_hook_fight_dice(const wg_state *state, int32_t unit, tb_set enemies, tb_dice *dice)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, fight_dice) {
        context.target = dice;
        WGI_CALL_HOOK(context, wg_tb_hooks, fight_dice, unit, enemies);
    }
}

tb_set wgi_tb_hook_command(const wg_state *state, int32_t side, tb_set out_of_command,
                           wg_context *changer)
{
    const tb_set units = tb_units(state) & tb_side(side);
    tb_set commanded = units & ~out_of_command;
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, command) {
        tb_set answer = commanded;
        WGI_CALL_HOOK(context, wg_tb_hooks, command, side, &answer);
        if (wgi_require(&context, (answer & ~units) == 0,
                        "put in command what is not that side's unit on the field") &&
            (answer != commanded || context.rule != NULL) && changer != NULL)
            *changer = context;
        commanded = answer & units;
    }
    return units & ~commanded;
}

wgi_area wgi_tb_hook_destinations(const wg_state *state, int32_t piece, wgi_area cells,
                                  wg_context *changer)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, destinations) {
        wgi_area answer = cells;
        wg_cells set = {answer.words, state->rules->grid.words};
        WGI_CALL_HOOK(context, wg_tb_hooks, destinations, piece, &set);
        const wgi_area kept = wgi_area_common(&answer, &cells);
        if (wgi_is_cell_set(&context, &set, answer.words) &&
            wgi_require(&context, memcmp(&kept, &answer, sizeof kept) == 0,
                        "added a cell to a piece's destinations") &&
            memcmp(&kept, &cells, sizeof kept) != 0 && changer != NULL)
            *changer = context;
        cells = kept;
    }
    return cells;
}

tb_set wgi_tb_hook_targets(const wg_state *state, int32_t gun, tb_set targets)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, targets) {
        tb_set answer = targets;
        WGI_CALL_HOOK(context, wg_tb_hooks, targets, gun, &answer);
        if (wgi_require(&context, (targets & ~answer) == 0, "took a unit out of a gun's targets"))
            targets = answer & wgi_tb_exposed(state, gun, NULL);
    }
    return targets;
}

void wgi_tb_hook_weigh_roll(const wg_state *state, int32_t kind, int32_t piece, int32_t cell,
                            tb_dice *dice)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_tb_hooks, weigh_roll) {
        context.target = dice;
        WGI_CALL_HOOK(context, wg_tb_hooks, weigh_roll, kind, piece, cell);
    }
    dice->second_rule = NULL; /* these rolls are always one die */
}

void wgi_tb_destroy_for(const wg_context *context, int32_t unit, const char *rules)
{
    wg_state *state = (wg_state *)context->state;
    WGI_AFTER(state, WG_EFFECT_LOSS, TB_SUBJECT(state, unit), .amount = 1, .by_variant = 1,
              .rule = context->variant->first_rule);
    wgi_tb_strike_off(state, unit, rules);
}

void wgi_tb_expect_dislodged(wg_state *state, int32_t piece, int32_t cell)
{
    const wgi_variant *changer = wgi_tb_plan_move(state, piece).changer.variant;
    wgi_push(state, TB_STEP_DISLODGED, 1 - tb_side_of(piece), cell,
             changer != NULL ? (int32_t)(changer - state->rules->variants) : 0, 0);
}

/* A variant that let a unit's cell be entered has had its chance to clear that unit away. */
static wgi_need confirm_dislodged(wg_state *state, wgi_step *step)
{
    const wgi_area *occupied = tb_position_of(state)->occupied;
    const int32_t cell = step->args[TB_ARG_ENTERED];
    if (wgi_area_has(&occupied[0], cell) && wgi_area_has(&occupied[1], cell)) {
        wg_context context = wgi_chain(state, NULL, WGI_READ);
        context.variant = &state->rules->variants[step->args[TB_ARG_VARIANT]];

        /* A shipped variant fails to only if another's effects have taken the unit's way out. */
        if (context.variant->is_callers || !tb_admits_effects(state))
            wgi_variant_fault(&context, "left pieces of both sides at %s", tb_label(state, cell));
        else
            TB_EACH_PIECE (unit, tb_at(state, tb_units(state) & tb_side(step->player), cell))
                wgi_tb_destroy_for(&context, unit, "TB-37");
    }
    return wgi_finish_step(state);
}

static bool is_variant(const wg_state *state, int32_t player, int32_t variant)
{
    (void)player;
    return state->rules->on_count > 0 && wgi_below(variant, state->rules->variant_count);
}

const wgi_step_kind wgi_tb_dislodged_step = {
    .name = "dislodged",
    .rule = "TB-37",
    .lies_on = WGI_STEP(TB_STEP_MOVE),
    .args = {[TB_ARG_ENTERED] = WGI_CELL, [TB_ARG_VARIANT] = WGI_NUMBER_THAT(is_variant)},
    .ask = confirm_dislodged,
};
