/* The lines of a position, which stand alone or in a record. */
#ifndef WGI_POSITION_H
#define WGI_POSITION_H

#include "core/state/fields.h"

#define WGI_MOST_POSITION_BYTES (WGI_MAX_FIELD_TEXT + (1 << 20))
#define WGI_MOST_POSITION_LINES (WGI_MAX_FIELD_TEXT / 16 + 50000)

/* Writes it between the lines "begin BLOCK" and "end BLOCK". */
void wgi_write_position(const char *block, const wg_state *state, wgi_writer *out);

/* Writes it without those two, and without its generator. */
void wgi_write_position_lines(const wg_state *state, wgi_writer *out);

/* Gives a state for the caller to free. It is a wgi_loader: `out` is a wg_state **. */
wg_status wgi_read_position(const wg_rules *rules, int32_t revision, wgi_arena *scratch,
                            wgi_text lines, void *out, wg_error *err);

/* A `mode` line. Nothing is written for mode 0. */
void wgi_write_mode(int32_t mode, wgi_writer *out);
int32_t wgi_read_mode(wgi_reader *in);

#endif
