/* Reading a viewer's own file. wargame(5) gives its format. */
#ifndef WGI_IMPORT_H
#define WGI_IMPORT_H

#include "core/record/record.h"

/* `text` is what is left of the file without its `history` block. The caller frees `out`, even on
 * failure. */
wg_status wgi_read_own_file(const wg_rules *rules, int32_t revision, wgi_arena *scratch,
                            wgi_text text, wgi_text history, wg_record **out, wg_error *err);

#endif
