/* What scenarios, positions and records have in common: a version line, and blocks of lines. */
#ifndef WGI_DOCUMENT_H
#define WGI_DOCUMENT_H

#include "text/reader.h"
#include "text/writer.h"

#define WGI_FORMAT_VERSION 1
#define WGI_MAX_SCENARIO_LINES 50000
#define WGI_MAX_SCENARIO_BYTES (1 << 20)

typedef struct wgi_document {
    int32_t kind;  /* a WG_TEXT_ kind */
    wgi_text text; /* its version line is struck; so is each block, as it is taken */
} wgi_document;

typedef struct wgi_scenario_size {
    size_t bytes;
    int32_t lines;
} wgi_scenario_size;

/* Adds a line of so many bytes, and fails at that line if the scenario is then too large. */
wg_status wgi_measure_scenario(wgi_scenario_size *size, const wgi_line *line, size_t bytes,
                               wg_error *err);

/*
 * Splits a text and reads its version line. `kind` is the one wanted, or 0 for any. A large text
 * of the wrong kind, or with too large a scenario, is refused before it is split.
 */
wg_status wgi_open_document(wgi_arena *arena, const char *bytes, size_t length, int32_t kind,
                            wgi_document *out, wg_error *err);

/* Moves the lines from "begin NAME" to "end NAME" out of a text. Without them, `lines` is NULL. */
wg_status wgi_take_block(wgi_arena *arena, wgi_text text, const char *name, wgi_text *out,
                         wg_error *err);

void wgi_write_version_line(int32_t kind, wgi_writer *out);

#endif
