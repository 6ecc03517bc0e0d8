/* Where variants' fields lie in a state. */
#ifndef WGI_FIELD_LAYOUT_H
#define WGI_FIELD_LAYOUT_H

#include "core/state/fields.h"

#define WGI_MAX_FIELD_TEXT (2 << 20) /* bytes of `field` lines in a position */

/* Gives the fields of the variants that are on their places, from `*offset`, and moves it on. */
wg_status wgi_fields_lay_out(wg_rules *rules, size_t *offset, wg_error *err);

#endif
