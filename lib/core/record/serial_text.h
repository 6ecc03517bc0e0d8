/* The block of a saved record that keeps its serials. */
#ifndef WGI_SERIAL_TEXT_H
#define WGI_SERIAL_TEXT_H

#include "core/record/record.h"

/* The places at which a lead rose. Older ones are merged, which only makes clients fetch more. */
#define WGI_MOST_SAVED_LEADS 4000
#define WGI_MOST_SERIAL_BYTES ((WGI_MOST_SAVED_LEADS + 4) * 64)

void wgi_write_serials(const wg_record *record, wgi_writer *out);

/* For a record that has just been loaded, with its cursor in place. `block` may be missing. */
wg_status wgi_read_serials(wg_record *record, wgi_text block, wg_error *err);

#endif
