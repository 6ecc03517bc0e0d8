/* Variants' fields in a view. */
#ifndef WGI_FIELD_VIEW_H
#define WGI_FIELD_VIEW_H

#include "core/state/fields.h"

/* Write the member "fields": of one piece, if it has any to show, and of the whole view. */
void wgi_view_piece_fields(const wg_state *state, int32_t viewer, int32_t piece, wgi_json *json);

/* The same fields as phrases, such as "facing: north-east", for the open array of its `notes`. */
void wgi_note_piece_fields(const wg_state *state, int32_t viewer, int32_t piece, wgi_json *json);
void wgi_view_fields(const wg_state *state, int32_t viewer, wgi_json *json);

#endif
