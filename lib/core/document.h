/* What scenarios, positions and records have in common: a version line, and blocks of lines. */
#ifndef WGI_DOCUMENT_H
#define WGI_DOCUMENT_H

#include "core/rules.h"

#define WGI_FORMAT_VERSION 1

typedef struct wgi_document {
    int32_t kind;  /* a WG_TEXT_ kind */
    wgi_text text; /* its version line is struck; so is each block, as it is taken */
} wgi_document;

/* Splits a text and reads its version line. `kind` is the one wanted, or 0 for any. */
wg_status wgi_open_document(wgi_arena *arena, const char *bytes, size_t length, int32_t kind,
                            wgi_document *out, wg_error *err);

/* Moves the lines from "begin NAME" to "end NAME" out of a text. Without them, `lines` is NULL. */
wg_status wgi_take_block(wgi_arena *arena, wgi_text text, const char *name, wgi_text *out,
                         wg_error *err);

/* Writes the opening of a position or record: its version line and its rules, scenario and all. */
void wgi_write_preamble(const wg_rules *rules, int32_t kind, wgi_writer *out);

/*
 * Reads and strikes that opening, and gives rules for the caller to free: `given`, if they are the
 * text's own, or else, if `given` is NULL, new ones from `builder`, which may be NULL too.
 */
wg_status wgi_read_preamble(wgi_arena *scratch, wgi_text text, const wg_rules *given,
                            const wg_builder *builder, wg_rules **out, wg_error *err);

/* Opens a position or a record, and passes the rest of it to `load` with its rules. */
typedef wg_status wgi_loader(const wg_rules *rules, wgi_arena *scratch, wgi_text text, void *out,
                             wg_error *err);
wg_status wgi_load_document(const wg_rules *given, const char *bytes, size_t length, int32_t kind,
                            wgi_loader *load, void *out, wg_error *err);

#endif
