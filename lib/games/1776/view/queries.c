/* Questions for front ends: routes, the picked force's reach, and the odds of a battle. */
#include "core/play/reach.h"
#include "core/view/view.h"
#include "games/1776/text/text.h"
#include "games/1776/view/view.h"

static int32_t terrain_cost(void *user, const wgi_path *from, int32_t direction)
{
    const ar_hex *hex = ar_hex_of(user, from->cell);
    return ar_is_in(hex->passable, direction) ? hex->costs[direction] : WGI_BARRED;
}

static wg_status answer_route(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json)
{
    (void)viewer;
    const int32_t from = wgi_ar_read_hex(in, state->rules);
    const int32_t to = wgi_ar_read_hex(in, state->rules);
    if (in->status != WG_OK)
        return in->status;

    const wgi_grid *grid = &state->rules->grid;
    wgi_path *nodes =
        wgi_allocate(&state->rules->arena.allocator, (size_t)grid->count, sizeof *nodes);
    if (nodes == NULL)
        return wgi_out_of_memory(in->err);
    wgi_paths paths;
    wgi_paths_start(&paths, grid, nodes, grid->count);
    wgi_paths_add(&paths, from, 0);
    wgi_paths_search(&paths, INT32_MAX / 2, terrain_cost, (void *)state);

    const wgi_path *end = wgi_path_to(&paths, to);
    if (end != NULL)
        wgi_json_path(json, &paths, end);
    wgi_release(&state->rules->arena.allocator, nodes);
    return end != NULL ? WG_OK : wgi_forbid(in->err, "AR-20", "there is no way by land");
}

/* AR-18: in winter a unit's allowance depends on where it has got to. A march has its own MP. */
static bool can_pay(const ar_force *force, ar_group unit, const wgi_path *from, int32_t cost)
{
    unit.cell = (int16_t)from->cell;
    const wgi_step *step = force->step;
    return from->cost + cost <= (step->kind == AR_STEP_MARCH_ON ? step->args[AR_MARCH_MP]
                                                                : ar_mp_left(force->state, &unit));
}

/* A path ends where the force might be stopped; for the British, that is at a concealed stack. */
static int32_t cost_to_force(void *user, const wgi_path *from, int32_t direction)
{
    const ar_force *force = user;
    const wg_state *state = force->state;
    const int32_t side = force->side;
    const int32_t cost = ar_hex_of(state, from->cell)->costs[direction];
    if (from->before < 0)
        return ar_is_in(wgi_ar_force_options(force).open, direction) ? cost : WGI_BARRED;

    if (wgi_ar_stops_movement(state, side, from->cell) ||
        (side == WG_AR_BRITISH && wgi_ar_is_concealed(state, from->cell) &&
         !wgi_ar_may_pass(state, side, from->cell)))
        return WGI_BARRED;
    const int32_t to = ar_neighbour(state, from->cell, direction);
    const bool is_open = ar_is_in((uint64_t)wgi_ar_exits(state, side, from->cell), direction) &&
                         (!force->has_equipment || force->has_sp ||
                          wgi_is_allowed(wgi_ar_escort_objection(state, side, to)));
    AR_EACH_NEAR (group, force)
        if (ar_has_mark(group, AR_PICKED) &&
            (!wgi_ar_may_enter(state, group, to) || !can_pay(force, *group, from, cost)))
            return WGI_BARRED;
    return is_open ? cost : WGI_BARRED;
}

void wgi_ar_reach(const wg_state *state, const wgi_step *step, wgi_paths *paths)
{
    ar_force force = wgi_ar_force_of(state, step, 0);
    wgi_paths_add(paths, force.cell, 0);
    wgi_paths_search(paths, INT16_MAX, cost_to_force, &force);
}

wg_action wgi_ar_step_to(const wg_state *state, const wgi_step *step, int32_t cell)
{
    const wg_action action = ar_tables_of(state)->first_hex + cell;
    return wgi_ar_direction_of(state, step, action) != AR_NONE ? action : -1;
}

int32_t wgi_ar_marching_from(const wg_state *state, const wgi_step *step)
{
    (void)state;
    return step->args[AR_HEX];
}

static wg_status answer_reach(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json)
{
    const wgi_step *step = wgi_marching_step(state);
    if (step == NULL || !wgi_sees(viewer, step->player))
        return wgi_forbid(in->err, "AR-19", "the viewer has no force on the move");
    wgi_reach reach;
    wgi_ar_reach(state, step, wgi_start_reach(&reach, state));
    wgi_json_paths(json, &reach.paths);
    return wgi_end_reach(&reach, in->err);
}

static wg_status answer_battle(const wg_state *state, int32_t viewer, wgi_reader *in,
                               wgi_json *json)
{
    (void)viewer;
    const int32_t cell = wgi_ar_read_hex(in, state->rules);
    if (in->status != WG_OK)
        return in->status;
    if (state->depth == 0 || !wgi_ar_can_attack(state, state->steps[0].player, cell))
        return wgi_forbid(in->err, "AR-37", "the active side has no enemy to attack there");

    const ar_clash clash = wgi_ar_likely_clash(state, state->steps[0].player, cell);
    const ar_odds odds = wgi_ar_odds(state, &clash);
    wgi_modifiers modifiers;
    wgi_start_modifiers(&modifiers, 0, true);
    wgi_ar_battle_modifiers(state, &clash, &modifiers);
    wgi_json_int(json, "attack", odds.attack);
    wgi_json_int(json, "defence", odds.defence);
    wgi_json_string(json, "column", wgi_ar_column_name(state, odds.column));
    wgi_json_int(json, "modifier", modifiers.total);
    wgi_json_modifiers(json, modifiers.list, modifiers.count);
    return WG_OK;
}

const wgi_query wgi_ar_queries[] = {
    {"route", "route HEX HEX", "The cheapest way by land between two hexes, whoever is in it.",
     answer_route},
    {"reach", "reach", "Every hex that the picked force can reach, with a cheapest path.",
     answer_reach},
    {"battle", "battle HEX", "The odds and modifiers of an attack by the active side.",
     answer_battle},
};
