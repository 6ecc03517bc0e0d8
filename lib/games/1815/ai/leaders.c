/* Where "expert" puts a leader: so that the units that may have to attack are in command (W-17). */
#include "games/1815/ai/expert.h"

#define FRONT 16 /* movement points from the enemy */
#define FAR 20   /* hexes beyond his radius, from which a stack no longer draws him */

/* The chief moves first. A wing leader then looks after those whom no other has in hand. */
static bool is_in_hand(const w15_staff *staff, int32_t cell)
{
    const wg_state *state = staff->state;
    const w15_counter *own = w15_counter_of(state, staff->leader);
    WGI_EACH_IN (other, w15_tables_of(state)->leaders) {
        const w15_counter *counter = w15_counter_of(state, other);
        const bool is_first = counter->activation == 0 && own->activation != 0;
        if (other != staff->leader && counter->army == own->army && w15_is_on_map(state, other) &&
            (is_first || w15_is_marked(state, other, WG_W15_MOVED)) &&
            w15_range(state, other, cell) < counter->radius)
            return true;
    }
    return false;
}

static void find_chief(w15_staff *staff)
{
    const wg_state *state = staff->state;
    staff->chief = WGI_NO_CELL;
    WGI_EACH_IN (other, w15_tables_of(state)->leaders) {
        const w15_counter *counter = w15_counter_of(state, other);
        if (counter->activation == 0 && w15_is_on_map(state, other) &&
            counter->army == w15_counter_of(state, staff->leader)->army) {
            staff->chief = w15_cell_of(state, other);
            staff->chief_radius = counter->radius;
        }
    }
}

void wgi_w15_start_staff(w15_staff *staff, const w15_field *field, int32_t leader)
{
    const w15_counter *counter = w15_counter_of(field->state, leader);
    staff->state = field->state;
    staff->leader = leader;
    staff->count = 0;
    find_chief(staff);
    W15_EACH_STACK (at, field, counter->side) {
        const w15_stack *stack = &field->stacks[at];
        if (stack->army != counter->army && stack->army != W15_ARMIES)
            continue;
        const int32_t gap = wgi_w15_gap_to_nearest(field, 1 - counter->side, stack->cell);
        const int32_t need = field->strength[at] * (gap <= FRONT / 2 ? 8 : gap <= FRONT ? 5 : 1);
        staff->x[staff->count] = field->x[at];
        staff->y[staff->count] = field->y[at];
        staff->needs[staff->count++] = (int16_t)(is_in_hand(staff, stack->cell) ? need / 8 : need);
    }
}

int32_t wgi_w15_worth_to_leader(const w15_staff *staff, int32_t cell)
{
    const wg_state *state = staff->state;
    const w15_counter *counter = w15_counter_of(state, staff->leader);
    const wgi_point point = state->rules->grid.points[cell];
    int32_t commanded = 0;
    int32_t nearness = 0;
    for (int32_t at = 0; at < staff->count; at++) {
        const int32_t beyond =
            wgi_offset_distance(WGI_HEX_FLAT, staff->x[at] - point.x, staff->y[at] - point.y) -
            counter->radius;

        /* A stack at the very edge is out of command if it is pushed a hex. */
        commanded += staff->needs[at] * (beyond < 0 ? 16 : beyond == 0 ? 13 : 0);
        nearness -= staff->needs[at] * wgi_min(wgi_max(beyond, -counter->radius / 2), FAR);
    }

    /* W-16 */
    const bool is_sure = counter->activation == 0 ||
                         (staff->chief != WGI_NO_CELL &&
                          w15_distance(state, staff->chief, cell) <= staff->chief_radius);
    return w15_part(commanded, is_sure ? 6 : counter->activation, 6) + w15_bounded(nearness);
}
