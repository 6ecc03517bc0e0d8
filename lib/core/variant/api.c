/* What a variant can ask and do through its context, whatever its game. */
#include "core/state/events.h"
#include "core/state/fields.h"
#include "core/variant/effects.h"

int32_t wg_values_on(const wg_context *context)
{
    return context != NULL ? (int32_t)context->variant->values : 0;
}

int32_t wg_variant_is_on(const wg_context *context, const char *name)
{
    const wgi_variant *variant =
        context != NULL && name != NULL ? wgi_find_variant(context->rules, name) : NULL;
    return variant != NULL ? (int32_t)variant->values : 0;
}

int32_t wg_revision(wg_context *context)
{
    return wgi_has_state(context) ? context->state->revision : 0;
}

void *wg_config(const wg_context *context)
{
    return context != NULL ? context->variant->config : NULL;
}

static inline const wgi_field *field_at(const wg_context *context, int32_t field, int32_t index)
{
    if (!wgi_has_state(context) ||
        !wgi_is_index(context, "field", field, context->variant->def.field_count))
        return NULL;
    const wgi_field *found = &context->variant->fields[field];
    return wgi_is_index(context, "a field's index", index, found->length) ? found : NULL;
}

WGI_NOINLINE static int32_t get_any_field(wg_context *context, int32_t field, int32_t index)
{
    const wgi_field *found = field_at(context, field, index);
    if (found == NULL)
        return 0;
    return found->offset != 0 ? wgi_field_get(context->state, found, index) : found->def.initial;
}

WGI_NOINLINE static void set_any_field(wg_context *context, int32_t field, int32_t index,
                                       int32_t value)
{
    const wgi_field *found = field_at(context, field, index);
    wg_state *state = found != NULL ? wgi_amendable(context) : NULL;
    if (state == NULL)
        return;
    if (value < found->def.min || value > found->def.max)
        wgi_variant_fault(context, "set \"%s\" to %d, which is out of range", found->def.name,
                          (int)value);
    else if (found->offset != 0)
        wgi_field_set(state, found, index, value);
}

/* No field has its bytes before there is a state, so this needs no test for one. */
static inline bool is_byte_of_field(const wg_context *context, uint32_t field, uint32_t index)
{
    return context != NULL && field < WGI_BYTE_FIELDS &&
           index < context->variant->bytes.length[field];
}

int32_t wg_field_get(wg_context *context, int32_t field, int32_t index)
{
    const uint32_t at = (uint32_t)field;
    if (WGI_RARELY(!is_byte_of_field(context, at, (uint32_t)index)))
        return get_any_field(context, field, index);
    const wgi_byte_fields *bytes = &context->variant->bytes;
    return bytes->min[at] + ((const uint8_t *)context->state)[bytes->offset[at] + (uint32_t)index];
}

void wg_field_set(wg_context *context, int32_t field, int32_t index, int32_t value)
{
    const uint32_t at = (uint32_t)field;
    if (is_byte_of_field(context, at, (uint32_t)index) && context->access == WGI_WRITE) {
        const wgi_byte_fields *bytes = &context->variant->bytes;
        const uint32_t stored = (uint32_t)value - (uint32_t)bytes->min[at];
        if (stored <= bytes->span[at]) {
            ((uint8_t *)context->state)[bytes->offset[at] + (uint32_t)index] = (uint8_t)stored;
            return;
        }
    }
    set_any_field(context, field, index, value);
}

/* Whether three numbers each fit in 16 bits. */
static inline bool fit_step(int32_t a, int32_t b, int32_t c)
{
    const uint32_t half = 1U << 15;
    return (((uint32_t)a + half) | ((uint32_t)b + half) | ((uint32_t)c + half)) <= UINT16_MAX;
}

WGI_NOINLINE static void push_with_care(wg_context *context, int32_t step, int32_t player,
                                        int32_t a, int32_t b, int32_t c)
{
    wg_state *state = wgi_amendable(context);
    if (state == NULL || !wgi_is_index(context, "step", step, context->variant->def.step_count) ||
        !wgi_is_index(context, "player", player, 2))
        return;
    const int32_t kind = context->variant->first_step + step;
    if (context->variant->def.steps[step].joins != NULL)
        wgi_variant_fault(context, "pushed a step that only joins another");
    else if (!fit_step(a, b, c))
        wgi_variant_fault(context, "pushed a step with an argument that does not fit in 16 bits");
    else
        wgi_push_for_variant(
            context,
            (wgi_step){(uint8_t)kind, (int8_t)player, {(int16_t)a, (int16_t)b, (int16_t)c}});
}

void wg_push_step(wg_context *context, int32_t step, int32_t player, int32_t a, int32_t b,
                  int32_t c)
{
    if (context != NULL && context->access == WGI_WRITE && context->state->depth != WGI_MAX_STEPS &&
        wgi_below(step, context->variant->def.step_count) &&
        context->variant->def.steps[step].joins == NULL && wgi_below(player, 2) &&
        fit_step(a, b, c))
        wgi_push((wg_state *)context->state, context->variant->first_step + step, player, a, b, c);
    else
        push_with_care(context, step, player, a, b, c);
}

void wg_offer(wg_context *context, int32_t kind, int32_t value)
{
    if (WGI_RARELY(context == NULL))
        return;
    wg_state *state = (wg_state *)context->state;
    if (context->access == WGI_OFFER && wgi_below(kind, WG_ACTION_UNUSED)) {
        const wgi_variant_step *own = context->offering;
        if (wgi_below(value, own->offers[kind].count)) {
            wgi_offer(state, own->offers[kind].first + value);
            return;
        }
        if (kind == WG_ACTION_CHOICE && value == WG_DONE && own->def.joins == NULL) {
            wgi_offer(state, WGI_DONE);
            return;
        }
    }
    wgi_variant_fault(context, "offered value %d of action kind %d, which it cannot offer here",
                      (int)value, (int)kind);
}

int32_t wg_is_listening(const wg_context *context)
{
    return context != NULL && (context->access == WGI_WRITE || context->access == WGI_AMEND) &&
           wgi_is_listening(context->state);
}

static bool is_sound(const wg_context *context, const wg_value *value)
{
    if (value->key == NULL || !wgi_below(value->type, WG_VALUE_MODIFIER + 1))
        return false;
    if (value->type == WG_VALUE_CELL)
        return value->number < context->rules->grid.count;
    if (value->type == WG_VALUE_SIDE)
        return value->number < 2;
    return value->type == WG_VALUE_NUMBER || value->text != NULL;
}

void wg_emit(wg_context *context, int32_t seen_by, const char *type, const char *rules,
             const char *sentence, const wg_value *values, int32_t count)
{
    if (!wg_is_listening(context))
        return;
    bool sound = type != NULL && sentence != NULL && count >= 0 && (values != NULL || count == 0);
    for (int32_t at = 0; sound && at < count; at++)
        sound = is_sound(context, &values[at]);
    if (sound)
        wgi_emit(context->state, seen_by & WG_SEEN_BY_ALL, type, rules, sentence, values, count);
    else
        wgi_variant_fault(context, "emitted an event with a missing or faulty part");
}

void wg_reveal(wg_context *context)
{
    if (wgi_amendable(context) != NULL)
        wgi_reveal(context->state);
}
