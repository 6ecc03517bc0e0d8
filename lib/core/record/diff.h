/* The edits that turn one text into another, line by line. Every line ends with a newline. */
#ifndef WGI_DIFF_H
#define WGI_DIFF_H

#include "base/compiler.h"

/* Start it as `{old, new}`. */
typedef struct wgi_diff {
    const char *old, *new;
    int32_t lines_done; /* of the new text */
} wgi_diff;

typedef struct wgi_edit {
    int32_t line; /* from 1, with the earlier edits made */
    int32_t dropped;
    const char *added, *added_end;
} wgi_edit;

/* Finds the next edit, or returns false. The edits are few, but need not be the fewest. */
bool wgi_next_edit(wgi_diff *diff, wgi_edit *edit);

#endif
