/* Finding the lines of a scenario that are valid, but do not do what they seem to. */
#ifndef WGI_WARNINGS_H
#define WGI_WARNINGS_H

#include "edit/notes.h"

typedef struct wgi_warnings {
    wg_error *at; /* in order of line */
    int32_t count;
} wgi_warnings;

/*
 * Compares the noted lines of some texts, which have all been read, in that order. Gives their
 * warnings, with those from the readers, in `arena`.
 */
wg_status wgi_gather_warnings(wgi_ledger *ledger, const wgi_text *texts, int32_t count,
                              wgi_arena *arena, wgi_warnings *out, wg_error *err);

#endif
