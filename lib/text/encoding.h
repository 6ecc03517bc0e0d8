/* The encodings that editors save text in. */
#ifndef WGI_ENCODING_H
#define WGI_ENCODING_H

#include "base/error.h"
#include "base/memory.h"

typedef struct wgi_bytes {
    const char *at;
    size_t length;
} wgi_bytes;

/*
 * Drops a byte order mark, and turns UTF-16 into UTF-8 in the arena. Anything else is left as it
 * is. What is ill formed stays so, for the reader of its line to report.
 */
wg_status wgi_decode(wgi_arena *arena, wgi_bytes *text, wg_error *err);

#endif
