/* Variants' state, which the core stores, hashes, shows and saves from its description alone. */
#ifndef WGI_FIELDS_H
#define WGI_FIELDS_H

#include <string.h>

#include "core/state/state.h"

#define WGI_MAX_FIELD_TEXT (2 << 20) /* bytes of `field` lines in a position */

#define WGI_EACH_FIELD(field, rules)                                                               \
    for (const wgi_field *field = (rules)->fields;                                                 \
         (field) < (rules)->fields + (rules)->field_count; (field)++)

/* NULL if no variant that is on has it. */
const wgi_field *wgi_find_field(const wg_rules *rules, const char *name);

static inline size_t wgi_field_bytes(const wgi_field *field)
{
    return (size_t)field->length * (field->wide ? sizeof(int32_t) : 1);
}

/* A narrow value is stored as its distance from the minimum. */
static inline int32_t wgi_field_get(const wg_state *state, const wgi_field *field, int32_t index)
{
    const uint8_t *values = (const uint8_t *)state + field->offset;
    if (!field->wide)
        return field->def.min + values[index];
    int32_t value;
    memcpy(&value, values + sizeof value * (size_t)index, sizeof value);
    return value;
}

static inline void wgi_store_value(uint8_t *values, const wgi_field *field, int32_t index,
                                   int32_t value)
{
    if (field->wide)
        memcpy(values + sizeof value * (size_t)index, &value, sizeof value);
    else
        values[index] = (uint8_t)(value - field->def.min);
}

static inline void wgi_field_set(wg_state *state, const wgi_field *field, int32_t index,
                                 int32_t value)
{
    wgi_store_value((uint8_t *)state + field->offset, field, index, value);
}

/* The first index from `index` on whose value is not `usual`, or the field's length. */
int32_t wgi_field_next_unusual(const wg_state *state, const wgi_field *field, int32_t index,
                               int32_t usual);

/* Back to initial values: all; those of one piece; those of a turn; those hidden from a viewer. */
void wgi_fields_reset(wg_state *state);
void wgi_fields_reset_piece(wg_state *state, int32_t piece);
void wgi_fields_end_turn(wg_state *state);
void wgi_fields_forget(wg_state *state, int32_t viewer);

bool wgi_field_is_secret_from(const wg_state *state, const wgi_field *field, int32_t index,
                              int32_t viewer);
uint64_t wgi_fields_hash(const wg_state *state, uint64_t hash);

#endif
