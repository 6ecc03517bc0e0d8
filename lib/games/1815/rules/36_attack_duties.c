/*
 * Declaring attacks: W-36 and W-37, the duties to attack. Attacks are declared a pick at a time, so
 * these functions look ahead: no pick is offered after which the duties could not all be met.
 */
#include <string.h>

#include "games/1815/rules/rules.h"

#define NO_TARGET UINT8_MAX

int32_t wgi_w15_target_at(const w15_front *front, int32_t cell)
{
    for (int32_t at = 0; at < front->count; at++)
        if (front->targets[at].cell == cell)
            return at;
    return -1;
}

static w15_target *target_for(w15_front *front, int32_t cell)
{
    const int32_t at = wgi_w15_target_at(front, cell);
    if (at >= 0)
        return &front->targets[at];
    front->targets[front->count] = (w15_target){.cell = cell};
    return &front->targets[front->count++];
}

static bool is_open(const uint64_t *open, int32_t cell)
{
    return cell != WGI_NO_CELL && wgi_cells_has(open, cell);
}

/* W-67: there is no duty by night. */
static bool has_duty(const wg_state *state, int32_t unit)
{
    return !w15_is_night(state) || w15_is_marked(state, unit, WG_W15_COMMITTED);
}

bool wgi_w15_must_attack(const wg_state *state, int32_t unit)
{
    const int32_t side = w15_active(state);
    return wgi_set_has(&w15_position_of(state)->units[side], unit) &&
           w15_piece_of(state, unit)->attack == 0 && has_duty(state, unit) &&
           w15_in_enemy_zone(state, side, w15_cell_of(state, unit)) &&
           wgi_is_allowed(w15_objection_to_attacking(state, unit));
}

/* W-36, W-37: a unit must attack, and each hex next to it be attacked. */
static void survey_contact(const wg_state *state, int32_t unit, bool is_free, const uint64_t *open,
                           w15_front *front)
{
    const bool is_obliged = has_duty(state, unit);
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t cell = w15_neighbour(state, w15_cell_of(state, unit), direction);
        if (!is_open(open, cell))
            continue;
        w15_target *target = target_for(front, cell);
        target->is_obliged |= is_obliged;
        if (is_free)
            wgi_set_add(&target->adjacent, unit);
        if (is_free && is_obliged)
            wgi_set_add(&front->obliged, unit);
    }
}

/* Adds the hexes that a gun can bombard. Each lies beyond a neighbour in an enemy zone. */
static void survey_range(const wg_state *state, int32_t gun, const uint64_t *open, w15_front *front)
{
    for (int32_t first = 0; first < W15_DIRECTIONS; first++) {
        const int32_t between = w15_neighbour(state, w15_cell_of(state, gun), first);
        if (between == WGI_NO_CELL || !w15_in_enemy_zone(state, w15_side_of(state, gun), between))
            continue;
        for (int32_t second = 0; second < W15_DIRECTIONS; second++) {
            const int32_t cell = w15_neighbour(state, between, second);
            if (is_open(open, cell) &&
                wgi_is_allowed(wgi_w15_objection_to_bombarding(state, gun, cell)))
                wgi_set_add(&target_for(front, cell)->guns, gun);
        }
    }
}

/* W-35: no unit and no hex is in two attacks. */
w15_draft wgi_w15_survey(const wg_state *state, int32_t number, w15_front *front)
{
    const w15_position *position = w15_position_of(state);
    const int32_t side = position->active;
    w15_draft draft = {.targets = WGI_EMPTY_SET};
    front->obliged = WGI_EMPTY_SET;
    front->count = 0;

    uint64_t open[W15_MAX_WORDS];
    memcpy(open, w15_force_of(state, 1 - side).held,
           (size_t)state->rules->grid.words * sizeof *open);
    WGI_EACH_IN (enemy, position->units[1 - side]) {
        const w15_piece *piece = &position->pieces[enemy];
        if (piece->attack != 0 && piece->attack == number)
            wgi_set_add(&draft.targets, (int32_t)(target_for(front, piece->cell) - front->targets));
        else if (piece->attack != 0)
            wgi_cells_remove(open, piece->cell);
    }

    WGI_EACH_IN (unit, position->units[side]) {
        const w15_piece *piece = &position->pieces[unit];
        const bool is_free = piece->attack == 0 || piece->attack == number;
        if (is_free && piece->attack != 0)
            wgi_set_add(w15_is_bombarding(state, unit) ? &draft.guns : &draft.adjacent, unit);
        if (!wgi_is_allowed(w15_objection_to_attacking(state, unit)))
            continue;
        if (w15_in_enemy_zone(state, side, piece->cell))
            survey_contact(state, unit, is_free, open, front);
        else if (is_free && w15_is_artillery(state, unit))
            survey_range(state, unit, open, front);
    }
    return draft;
}

wgi_set wgi_w15_next_to_all(const w15_front *front, const w15_draft *draft)
{
    wgi_set units = WGI_FULL_SET;
    WGI_EACH_IN (at, draft->targets)
        units = wgi_set_and(units, front->targets[at].adjacent);
    return units;
}

wgi_set wgi_w15_stranded(const w15_front *front, const w15_draft *draft)
{
    wgi_set units = wgi_set_minus(front->obliged, draft->adjacent);
    for (int32_t at = 0; at < front->count; at++)
        if (!wgi_set_has(&draft->targets, at))
            units = wgi_set_minus(units, front->targets[at].adjacent);
    return units;
}

/* Finds a target a gun of its own, if need be by giving another target a different one. */
static bool find_gun(const w15_front *front, int32_t at, wgi_set *tried, uint8_t *target_of)
{
    WGI_EACH_IN (gun, front->targets[at].guns) {
        if (wgi_set_has(tried, gun))
            continue;
        wgi_set_add(tried, gun);
        if (target_of[gun] == NO_TARGET || find_gun(front, target_of[gun], tried, target_of)) {
            target_of[gun] = (uint8_t)at;
            return true;
        }
    }
    return false;
}

/*
 * Whether every other obliged hex still touches a free unit or has a gun of its own. With no unit
 * stranded that is enough: one attack can hold a unit's many hexes, or a hex's many units.
 */
static bool leaves_enough(const w15_front *front, const w15_draft *draft, wgi_set used)
{
    uint8_t target_of[WG_W15_MAX_PIECES];
    memset(target_of, NO_TARGET, sizeof target_of);
    for (int32_t at = 0; at < front->count; at++) {
        const w15_target *target = &front->targets[at];
        wgi_set tried = used;
        if (target->is_obliged && !wgi_set_has(&draft->targets, at) &&
            wgi_set_is_within(target->adjacent, used) && !find_gun(front, at, &tried, target_of))
            return false;
    }
    return true;
}

wgi_objection wgi_w15_objection_to_closing(const w15_front *front, const w15_draft *draft)
{
    const wgi_set attackers = wgi_set_or(draft->adjacent, draft->guns);
    if (wgi_set_is_empty(attackers))
        return WGI_OBJECT("W-33", "an attack needs at least one attacker");
    if (wgi_set_is_empty(draft->adjacent) && !wgi_set_is_one(&draft->targets))
        return WGI_OBJECT("W-57", "a pure bombardment has only one defending hex");
    if (!wgi_set_is_empty(wgi_w15_stranded(front, draft)))
        return WGI_OBJECT("W-37", "{piece} must attack, and would have no other hex to attack");
    if (!wgi_set_is_within(draft->adjacent, wgi_w15_next_to_all(front, draft)) ||
        !leaves_enough(front, draft, attackers))
        return WGI_OBJECT("W-37", "a hex that must be attacked would have nobody to attack it");
    return WGI_ALLOWED;
}

/* Whether adding attackers can complete a draft. The fewest are best: the stranded, or any one. */
static bool can_find_attackers(const w15_front *front, w15_draft draft)
{
    draft.adjacent = wgi_set_or(draft.adjacent, wgi_w15_stranded(front, &draft));
    if (!wgi_set_is_empty(draft.adjacent))
        return wgi_is_allowed(wgi_w15_objection_to_closing(front, &draft));

    const wgi_set units = wgi_w15_next_to_all(front, &draft);
    WGI_EACH_IN (unit, units)
        if (leaves_enough(front, &draft, wgi_set_with(draft.guns, unit)))
            return true;
    if (!wgi_set_is_one(&draft.targets))
        return false;
    WGI_EACH_IN (gun, front->targets[wgi_set_first(&draft.targets)].guns)
        if (leaves_enough(front, &draft, wgi_set_with(draft.guns, gun)))
            return true;
    return false;
}

/* Tries each set of further targets, from `first` on. All lie round one unit, so they are few. */
static bool can_be_widened(const w15_front *front, const w15_draft *draft, int32_t first)
{
    const wgi_set units = wgi_w15_next_to_all(front, draft);
    if (!wgi_set_is_within(draft->adjacent, units))
        return false;
    if (can_find_attackers(front, *draft))
        return true;
    for (int32_t at = first; at < front->count; at++) {
        if (wgi_set_has(&draft->targets, at) ||
            wgi_set_is_empty(wgi_set_and(units, front->targets[at].adjacent)))
            continue;
        const w15_draft wider = {wgi_set_with(draft->targets, at), draft->adjacent, draft->guns};
        if (can_be_widened(front, &wider, at + 1))
            return true;
    }
    return false;
}

bool wgi_w15_can_complete(const w15_front *front, const w15_draft *draft)
{
    return can_be_widened(front, draft, 0);
}
