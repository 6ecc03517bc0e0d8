/* Variants' state, which the core stores, hashes, shows and saves from its description alone. */
#ifndef WGI_FIELDS_H
#define WGI_FIELDS_H

#include <string.h>

#include "core/state.h"

#define WGI_MAX_FIELD_TEXT (2 << 20) /* bytes of `field` lines in a position */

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

static inline void wgi_field_set(wg_state *state, const wgi_field *field, int32_t index,
                                 int32_t value)
{
    uint8_t *values = (uint8_t *)state + field->offset;
    if (field->wide)
        memcpy(values + sizeof value * (size_t)index, &value, sizeof value);
    else
        values[index] = (uint8_t)(value - field->def.min);
}

/* Gives the fields of the variants that are on their places, from `*offset`, and moves it on. */
wg_status wgi_fields_lay_out(wg_rules *rules, size_t *offset, wg_error *err);

/* Back to initial values: all; those of one piece; those of a turn; those hidden from a viewer. */
void wgi_fields_reset(wg_state *state);
void wgi_fields_reset_piece(wg_state *state, int32_t piece);
void wgi_fields_end_turn(wg_state *state);
void wgi_fields_forget(wg_state *state, int32_t viewer);

bool wgi_field_is_secret_from(const wg_state *state, const wgi_field *field, int32_t index,
                              int32_t viewer);
uint64_t wgi_fields_hash(const wg_state *state, uint64_t hash);

/* Write the member "fields": of one piece, if it has any to show, and of the whole view. */
void wgi_view_piece_fields(const wg_state *state, int32_t viewer, int32_t piece, wgi_json *json);
void wgi_view_fields(const wg_state *state, int32_t viewer, wgi_json *json);

/* The `field` lines of a position. */
void wgi_fields_save(const wg_state *state, wgi_writer *out);
void wgi_read_field(wg_state *state, wgi_reader *in);

/*
 * Reads a name and a value, such as "facing ne", from a piece's line. A field of a variant that is
 * off is passed over, so that one scenario serves with and without it.
 */
void wgi_read_piece_field(wg_state *state, wgi_reader *in, int32_t piece);

#endif
