/* The caller's notes on a record. */
#ifndef WGI_TAGS_H
#define WGI_TAGS_H

#include "core/record/record.h"

#define WGI_MAX_TAGS 256
#define WGI_MAX_TAG_VALUE 1024
#define WGI_MOST_TAG_BYTES (WGI_MAX_TAGS * (2 * WGI_MAX_TAG_VALUE + 64)) /* as saved */

void wgi_write_tags(const wg_record *record, wgi_writer *out);

/* Reads the `tag` lines of a text, and leaves the rest. */
wg_status wgi_read_tags(wg_record *record, wgi_text text, wg_error *err);

/* For a table of keywords that is read before there is a record: passes over a `tag` line. */
void wgi_skip_tag(void *self, wgi_reader *in);

#endif
