/* The opening of a position or a record, which says what rules it was played under. */
#ifndef WGI_PREAMBLE_H
#define WGI_PREAMBLE_H

#include "core/state/state.h"
#include "text/document.h"

/* Writes the opening of a position or record: its version line and its rules, scenario and all. */
void wgi_write_preamble(const wg_state *state, int32_t kind, wgi_writer *out);

/* Opens a position or a record, and passes the rest of it to `load` with its rules and revision. */
typedef wg_status wgi_loader(const wg_rules *rules, int32_t revision, wgi_arena *scratch,
                             wgi_text text, void *out, wg_error *err);
wg_status wgi_load_document(const wg_rules *given, const char *bytes, size_t length, int32_t kind,
                            wgi_loader *load, void *out, wg_error *err);

#endif
