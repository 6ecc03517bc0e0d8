/* Makes any JSON fit for text/json_read.h, and its strings safe to print. */
#ifndef WGI_DR_CLEAN_JSON_H
#define WGI_DR_CLEAN_JSON_H

#include "base/error.h"

/*
 * Copies one value, if it is well formed, to `out`, which has room for `length` + 1 bytes. The copy
 * has no space between tokens, escapes only `"` and `\`, and has "?" for a control character.
 */
wg_status wgi_dr_clean_json(const char *text, size_t length, char *out, wg_error *err);

#endif
