#include "games/1815/rules/front.h"

#include <string.h>

#define NOBODY UINT8_MAX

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

/* W-36, W-37: by day a unit must attack, and each hex next to it be attacked. W-67: not by night.
 */
static void survey_contact(const wg_state *state, int32_t unit, bool is_free, const uint64_t *open,
                           w15_front *front)
{
    const bool is_obliged = !w15_is_night(state) || w15_is_marked(state, unit, WG_W15_COMMITTED);
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t cell = w15_neighbour(state, w15_cell_of(state, unit), direction);
        if (!is_open(open, cell))
            continue;
        w15_target *target = target_for(front, cell);
        target->is_obliged |= is_obliged;
        if (is_free)
            w15_add(&target->adjacent, unit);
        if (is_free && is_obliged)
            w15_add(&front->obliged, unit);
    }
}

/* An enemy two hexes from a gun has a hex of its zone next to the gun. */
static void survey_range(const wg_state *state, int32_t gun, const uint64_t *open, w15_front *front)
{
    for (int32_t first = 0; first < W15_DIRECTIONS; first++) {
        const int32_t between = w15_neighbour(state, w15_cell_of(state, gun), first);
        if (between == WGI_NO_CELL || !w15_in_enemy_zone(state, w15_side_of(state, gun), between))
            continue;
        for (int32_t second = 0; second < W15_DIRECTIONS; second++) {
            const int32_t cell = w15_neighbour(state, between, second);
            if (is_open(open, cell) && !w15_bars(wgi_w15_bar_to_bombarding(state, gun, cell)))
                w15_add(&target_for(front, cell)->guns, gun);
        }
    }
}

/* W-35: no unit and no hex is in two attacks. */
w15_draft wgi_w15_survey(const wg_state *state, int32_t number, w15_front *front)
{
    const w15_position *position = w15_position_of(state);
    const int32_t side = position->active;
    w15_draft draft = {.targets = W15_EMPTY};
    front->obliged = W15_EMPTY;
    front->count = 0;

    uint64_t open[W15_MAX_WORDS];
    memcpy(open, w15_force_of(state, 1 - side).held,
           (size_t)state->rules->grid.words * sizeof *open);
    W15_EACH (enemy, position->units[1 - side]) {
        const w15_piece *piece = &position->pieces[enemy];
        if (piece->attack != 0 && piece->attack == number)
            w15_add(&draft.targets, (int32_t)(target_for(front, piece->cell) - front->targets));
        else if (piece->attack != 0)
            wgi_cells_remove(open, piece->cell);
    }

    W15_EACH (unit, position->units[side]) {
        const w15_piece *piece = &position->pieces[unit];
        const bool is_free = piece->attack == 0 || piece->attack == number;
        if (is_free && piece->attack != 0)
            w15_add((piece->marks & WG_W15_BOMBARDING) != 0 ? &draft.guns : &draft.adjacent, unit);
        if (w15_bars(w15_bar_to_attacking(state, unit)))
            continue;
        if (w15_in_enemy_zone(state, side, piece->cell))
            survey_contact(state, unit, is_free, open, front);
        else if (is_free && w15_counter_of(state, unit)->gait == W15_WHEELED)
            survey_range(state, unit, open, front);
    }
    return draft;
}

w15_set wgi_w15_next_to_all(const w15_front *front, const w15_set *targets)
{
    w15_set units = {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};
    W15_EACH (at, *targets)
        units = w15_both(units, front->targets[at].adjacent);
    return units;
}

w15_set wgi_w15_stranded(const w15_front *front, const w15_set *targets)
{
    w15_set units = front->obliged;
    for (int32_t at = 0; at < front->count; at++)
        if (!w15_has(targets, at))
            units = w15_except(units, front->targets[at].adjacent);
    return units;
}

/* Finds a target a gun of its own, if need be by giving another target a different one. */
static bool find_gun(const w15_front *front, int32_t at, w15_set *tried, uint8_t *aims)
{
    W15_EACH (gun, front->targets[at].guns) {
        if (w15_has(tried, gun))
            continue;
        w15_add(tried, gun);
        if (aims[gun] == NOBODY || find_gun(front, aims[gun], tried, aims)) {
            aims[gun] = (uint8_t)at;
            return true;
        }
    }
    return false;
}

/*
 * Whether every other obliged hex still touches a free unit or has a gun of its own. With no unit
 * stranded that is enough: one attack can hold a unit's many hexes, or a hex's many units.
 */
static bool leaves_enough(const w15_front *front, const w15_set *targets, w15_set used)
{
    uint8_t aims[WG_W15_MAX_PIECES];
    memset(aims, NOBODY, sizeof aims);
    for (int32_t at = 0; at < front->count; at++) {
        const w15_target *target = &front->targets[at];
        w15_set tried = used;
        if (target->is_obliged && !w15_has(targets, at) && w15_is_within(target->adjacent, used) &&
            !find_gun(front, at, &tried, aims))
            return false;
    }
    return true;
}

/* W-33: an attack needs an attacker. W-57: a pure bombardment has one defending hex. */
bool wgi_w15_is_whole(const w15_front *front, const w15_draft *draft)
{
    if (w15_is_empty(draft->adjacent) &&
        (w15_is_empty(draft->guns) || !w15_is_one(&draft->targets)))
        return false;
    return w15_is_within(draft->adjacent, wgi_w15_next_to_all(front, &draft->targets)) &&
           w15_is_within(wgi_w15_stranded(front, &draft->targets), draft->adjacent) &&
           leaves_enough(front, &draft->targets, w15_either(draft->adjacent, draft->guns));
}

/* With no more targets, it is best to add only those who would be stranded, or else any one. */
static bool can_be_manned(const w15_front *front, w15_draft draft)
{
    draft.adjacent = w15_either(draft.adjacent, wgi_w15_stranded(front, &draft.targets));
    if (!w15_is_empty(draft.adjacent))
        return wgi_w15_is_whole(front, &draft);

    const w15_set units = wgi_w15_next_to_all(front, &draft.targets);
    W15_EACH (unit, units)
        if (leaves_enough(front, &draft.targets, w15_with(draft.guns, unit)))
            return true;
    if (!w15_is_one(&draft.targets))
        return false;
    W15_EACH (gun, front->targets[w15_first(&draft.targets)].guns)
        if (leaves_enough(front, &draft.targets, w15_with(draft.guns, gun)))
            return true;
    return false;
}

/* Tries each set of further targets, from `first` on. All lie round one unit, so they are few. */
static bool can_be_widened(const w15_front *front, const w15_draft *draft, int32_t first)
{
    const w15_set units = wgi_w15_next_to_all(front, &draft->targets);
    if (!w15_is_within(draft->adjacent, units))
        return false;
    if (can_be_manned(front, *draft))
        return true;
    for (int32_t at = first; at < front->count; at++) {
        if (w15_has(&draft->targets, at) ||
            w15_is_empty(w15_both(units, front->targets[at].adjacent)))
            continue;
        const w15_draft wider = {w15_with(draft->targets, at), draft->adjacent, draft->guns};
        if (can_be_widened(front, &wider, at + 1))
            return true;
    }
    return false;
}

bool wgi_w15_can_be_whole(const w15_front *front, const w15_draft *draft)
{
    return can_be_widened(front, draft, 0);
}
