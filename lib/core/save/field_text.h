/* Variants' fields as text. */
#ifndef WGI_FIELD_TEXT_H
#define WGI_FIELD_TEXT_H

#include "core/state/fields.h"

/* The `field` lines of a position. */
void wgi_fields_save(const wg_state *state, wgi_writer *out);
void wgi_read_field(void *self, wgi_reader *in); /* a keyword's `read`, for a wg_state */

/*
 * Reads a name and a value, such as "facing ne", from a piece's line. A field of a variant that is
 * off is skipped, so that one scenario serves with and without it.
 */
void wgi_read_piece_field(wg_state *state, wgi_reader *in, int32_t piece);

#endif
