/*
 * Serials. Each thing that a viewer sees takes the next number, and so does each time that he sees
 * something taken back. No number is used twice, so a client that holds one has exactly those
 * events of the log that are numbered up to it.
 */
#ifndef WGI_SERIALS_H
#define WGI_SERIALS_H

#include "core/record/entry.h"

/* The sum of a count and a lead. It stops at the largest int32_t. */
int32_t wgi_serial(int32_t seen, int32_t lead);

/* Counts what each viewer sees of an entry whose events are counted. `next` is to act after it. */
void wgi_count_seen(wgi_entry *entry, const wgi_entry *before, int32_t next);

/* Keeps the serials rising as a cursor moves. `lead` is the record's. */
void wgi_move_serials(wgi_entry *entries, int32_t from, int32_t to, int32_t *lead);

/* How many of a viewer's events up to a cursor are numbered `serial` or less. */
int32_t wgi_events_up_to(const wgi_entry *entries, int32_t cursor, int32_t viewer, int32_t serial);

#endif
