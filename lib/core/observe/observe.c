/* Writing observations: the parts that are the same for every game. */
#include "core/observe/observe.h"

#include "core/observe/static_planes.h"
#include "core/state/fields.h"
#include "core/view/view.h"

enum {
    OBSERVER,
    TO_ACT,
    STEP,
    VARIANTS
}; /* the core's planes */

static uint8_t *at_place(const wgi_observation *out, const wg_plane *plane, int32_t layer,
                         int32_t place)
{
    return &out->bytes[plane->offset + layer * plane->rows * plane->columns + place];
}

void wgi_observe_turn(const wg_state *state, const wg_plane *planes, const wgi_observation *out)
{
    const wg_rules *rules = state->rules;
    *at_place(out, &planes[OBSERVER], 0, out->player) = 1;
    *at_place(out, &planes[TO_ACT], 0,
              state->player >= 0 ? wgi_layer_of(out, state->player) : 1 - state->player) = 1;
    if (state->depth > 0 && wgi_top(state)->kind < rules->game->step_count &&
        wgi_step_is_shown(state, wgi_top(state), out->viewer))
        *at_place(out, &planes[STEP], 0, wgi_top(state)->kind) = 1;

    for (wgi_variant *const *on = rules->on; *on != NULL; on++)
        WGI_EACH_BIT (value, (*on)->keeps_its_place ? (*on)->values & UINT8_MAX : 0)
            *at_place(out, &planes[VARIANTS], (int32_t)value, (int32_t)(*on - rules->variants)) = 1;
}

/* Layer 0 is how near the top a step is. Then each of its args takes two layers, plus one. */
static void observe_variant_steps(const wg_state *state, const wgi_observation *out)
{
    int32_t nearness = UINT8_MAX;
    for (int32_t at = state->depth - 1; at >= 0; at--) {
        const wgi_step *step = &state->steps[at];
        if (wgi_is_games_step(state, step) || !wgi_step_is_shown(state, step, out->player))
            continue;
        const wgi_variant_step *own = state->rules->steps[step->kind].own;
        const wg_plane *plane = own->variant->step_plane;
        const int32_t place = step->kind - own->variant->first_step;
        if (*at_place(out, plane, 0, place) != 0)
            continue;
        *at_place(out, plane, 0, place) = (uint8_t)nearness;
        nearness -= 16;
        for (int32_t arg = 0; arg < 3; arg++) {
            const uint16_t value = (uint16_t)(step->args[arg] + 1);
            *at_place(out, plane, 1 + 2 * arg, place) = (uint8_t)value;
            *at_place(out, plane, 2 + 2 * arg, place) = (uint8_t)(value >> 8);
        }
    }
}

static int32_t place_of(const wg_state *state, const wgi_field *field, int32_t index,
                        int32_t player)
{
    switch (field->def.scope) {
    case WG_PER_PIECE:
        return state->rules->game->ai->piece_place(state, player, index);
    case WG_PER_CELL:
        return wgi_place_of(state->rules, index);
    case WG_PER_SIDE:
        return (index + player * field->def.count) % field->length; /* the observer's first */
    default:
        return index;
    }
}

static void observe_field(const wg_state *state, const wgi_field *field, const wgi_observation *out)
{
    for (int32_t index = 0; index < field->length; index++) {
        const uint32_t value =
            (uint32_t)wgi_field_get(state, field, index) - (uint32_t)field->def.min;
        const int32_t place = value != 0 ? place_of(state, field, index, out->player) : -1;
        if (place < 0 || wgi_field_is_secret_from(state, field, index, out->player))
            continue;
        for (int32_t layer = 0; layer < field->plane->layers; layer++)
            *at_place(out, field->plane, layer, place) = (uint8_t)(value >> (8 * layer));
    }
}

int32_t wg_state_observe(const wg_state *state, int32_t player, uint8_t *out, int32_t capacity)
{
    if (state == NULL || out == NULL || !wgi_below(player, 2) ||
        capacity < state->rules->observation_size)
        return WG_INVALID;
    const wg_rules *rules = state->rules;
    wgi_paint_static_planes(rules, out);
    const wgi_observation observation = wgi_observation_in(rules, player, out);
    rules->game->ai->observe(state, &observation);
    wgi_observe_turn(state, rules->core_planes, &observation);
    if (rules->step_count > rules->game->step_count)
        observe_variant_steps(state, &observation);
    for (wgi_variant *const *variant = rules->on; *variant != NULL; variant++)
        for (int32_t index = 0; index < (*variant)->def.field_count; index++)
            if ((*variant)->fields[index].plane != NULL)
                observe_field(state, &(*variant)->fields[index], &observation);
    return (int32_t)rules->observation_size;
}

int32_t wg_state_observe_floats(const wg_state *state, int32_t player, float *out, int32_t capacity)
{
    const int32_t size = wg_rules_observation_size(wg_state_rules(state));
    if (size < 0 || out == NULL || capacity < size)
        return WG_INVALID;

    /* The bytes go at the far end of the buffer, where the floats do not overtake them. */
    uint8_t *bytes = (uint8_t *)(out + size) - size;
    if (wg_state_observe(state, player, bytes, size) < 0)
        return WG_INVALID;

    /* Planes that follow each other with the same maximum are scaled as one. */
    const wg_rules *rules = state->rules;
    const wg_plane *end = rules->planes + rules->plane_count;
    for (const wg_plane *first = rules->planes, *next = first; first < end; first = next) {
        while (next < end && next->max == first->max)
            next++;
        rules->simd->scale(bytes + first->offset,
                           (next < end ? next->offset : size) - first->offset, first->max,
                           out + first->offset);
    }
    return size;
}
