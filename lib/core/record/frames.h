/*
 * The positions of a viewer's own file, which cannot be replayed without the other player's
 * secrets.
 *
 * Each entry of such a record is a frame, whose notes edit the lines of the position before it.
 * WGI_NOTE_CUT is "LINE COUNT", and drops that many lines from that one on. Each WGI_NOTE_LINE
 * after it puts a line in their place. A frame is read only when it is sought, so a long game opens
 * at once.
 */
#ifndef WGI_FRAMES_H
#define WGI_FRAMES_H

#include "core/record/entry.h"

/* Overwrites `state`, which is another position of the same record, with that of one frame. */
wg_status wgi_load_frame(const wgi_entry *entries, int32_t index, wg_state *state, wg_error *err);

#endif
