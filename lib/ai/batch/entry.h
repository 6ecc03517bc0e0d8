/* One of a batch's rules, and how its games are shown in the rows that all of them share. */
#ifndef WGI_BATCH_ENTRY_H
#define WGI_BATCH_ENTRY_H

#include <wargame/observer.h>

#include "ai/bot.h"

/* Bytes of an observation that follow each other, and have the same greatest value. */
typedef struct wgi_span {
    int32_t offset, count, max;
} wgi_span;

typedef struct wgi_batch_entry {
    wg_rules *rules;
    wg_observer *observer; /* NULL for the observation of 1.0 */
    wgi_span *spans;       /* the observer's, up to an empty one */
    int32_t number, action_count, mode;
    bool is_oriented;
} wgi_batch_entry;

/* Fills in an entry for one of the settings' rules. The caller closes it, whatever the status. */
wg_status wgi_open_entry(wgi_batch_entry *entry, const wg_batch_settings *settings, int32_t number,
                         wg_error *err);
void wgi_close_entry(wgi_batch_entry *entry);

/* Fails unless two entries lay out the observation of 1.0 alike. */
wg_status wgi_compare_layouts(const wgi_batch_entry *entry, const wgi_batch_entry *first,
                              wg_error *err);

/* From the rules' number for an action to the one that a player sees, or back. */
static inline wg_action wgi_renumber(const wgi_batch_entry *entry, int32_t player, wg_action action)
{
    return entry->is_oriented && wgi_below(action, entry->action_count)
               ? wg_observer_action(entry->observer, player, action)
               : action;
}

#endif
