/* Where "expert" marches to: the objectives, or if there are none the exits or the enemy. */
#include <string.h>

#include "board/cost_map.h"
#include "games/1815/ai/field.h"

#define NEAR 24 /* movement points, within which forces contest an objective */

/* A side goes less far for an objective that is worth little, or that it holds with ease. */
static void weigh_objectives(w15_aims *aims)
{
    const wg_state *state = aims->field->state;
    const w15_tables *tables = w15_tables_of(state);
    for (int32_t goal = 0; goal < tables->objective_count; goal++) {
        const w15_objective *objective = &tables->objectives[goal];
        aims->detours[goal] = (int16_t)(10 - wgi_min(objective->points, 20) / 2);
        if (w15_controller(state, goal) != aims->side)
            continue;
        const int32_t own = wgi_w15_strength_near(aims->field, aims->side, objective->cell, NEAR);
        const int32_t enemy =
            wgi_w15_strength_near(aims->field, 1 - aims->side, objective->cell, NEAR);
        aims->held |= 1U << goal;
        if (tables->objective_count > 1)
            aims->detours[goal] += (int16_t)w15_part(2 * W15_SECURED, own + 1, own + 2 * enemy + 1);
    }
    aims->pace =
        w15_lead(state, aims->side) >= tables->margin ? W15_PACE_TO_HOLD : W15_PACE_TO_TAKE;
}

/* The enemy who is nearest to the exits is the one to stop. */
static void weigh_enemies(w15_aims *aims)
{
    const w15_field *field = aims->field;
    const uint8_t *marches = w15_tables_of(field->state)->marches;
    for (int32_t at = field->first[1 - aims->side]; at < field->padded[1 - aims->side]; at++) {
        const bool is_real = at < field->end[1 - aims->side];
        const int32_t march = is_real ? marches[field->stacks[at].cell] : WGI_UNREACHED;
        aims->detours[at] = (int16_t)(march < WGI_UNREACHED ? march * W15_VANGUARD / 100 : 0);
    }
}

void wgi_w15_set_aims(w15_aims *aims, const w15_field *field, int32_t side)
{
    const w15_tables *tables = w15_tables_of(field->state);
    const bool has_exits =
        memchr(tables->marches, 0, (size_t)field->state->rules->grid.count) != NULL;
    aims->field = field;
    aims->side = side;
    aims->held = 0;
    aims->is_hunting = tables->objective_count == 0 && (side != WG_W15_FRENCH || !has_exits);
    aims->pace = aims->is_hunting ? W15_PACE_TO_HUNT : W15_PACE_TO_EXIT;
    if (tables->objective_count > 0)
        weigh_objectives(aims);
    else if (aims->is_hunting)
        weigh_enemies(aims);
}

static int32_t march_to_enemy(const w15_aims *aims, int32_t cell)
{
    const w15_field *field = aims->field;
    const wgi_point point = field->state->rules->grid.points[cell];
    int16_t least = 2 * UINT8_MAX;
    for (int32_t block = field->first[1 - aims->side]; block < field->padded[1 - aims->side];
         block += W15_BLOCK) {
        for (int32_t at = 0; at < W15_BLOCK; at++) {
            const int16_t march =
                (int16_t)(w15_gap(field, block + at, point) + aims->detours[block + at]);
            least = march < least ? march : least;
        }
    }
    return least;
}

int32_t wgi_w15_march_to_aim(const w15_aims *aims, int32_t cell)
{
    const wg_state *state = aims->field->state;
    const w15_tables *tables = w15_tables_of(state);
    const uint8_t *marches = tables->marches + cell;
    if (aims->is_hunting)
        return march_to_enemy(aims, cell) + *marches * W15_BLOCKING / 100;
    int32_t least = tables->objective_count > 0 ? INT32_MAX : *marches;
    for (int32_t goal = 0; goal < tables->objective_count; goal++) {
        const int32_t guarded = (aims->held >> goal & 1) != 0 ? W15_PERIMETER : 0;
        least = wgi_min(least, wgi_max(marches[goal * state->rules->grid.count], guarded) +
                                   aims->detours[goal]);
    }
    return least;
}
