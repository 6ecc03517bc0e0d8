/* The inside of a wg_record. */
#ifndef WGI_RECORD_H
#define WGI_RECORD_H

#include "core/record/entry.h"

#define WGI_MAX_RECORD_ACTIONS 1000000
#define WGI_MAX_LOG_LINES 2500000
#define WGI_MAX_LOG_BYTES (56 << 20)

struct wg_record {
    wg_state *state;
    wg_state *spare; /* what to go back to if a change fails */
    wg_state *last;  /* the position at the end, while the cursor is before it */
    wg_state *start; /* NULL if the game started from `seed` */
    uint64_t seed;

    wgi_entry *entries;
    int32_t length, capacity, cursor;

    /* A viewer's serial is what he has seen up to the cursor, and a lead for what was taken back.
     */
    int32_t lead[WGI_VIEWERS];
    bool saves_serials; /* once a move has been submitted or taken back */

    char *tags; /* a name and a value for each, as strings, in order of name */
    size_t tags_length;

    /* The notes of the entry that is being made. */
    char *notes;
    size_t notes_length, notes_capacity;
    bool out_of_memory;

    int32_t divergence; /* -1, or the number of actions that replayed */
    int32_t jump;       /* the entry that was given the stored position instead */
    wg_error why;
};

static inline const wg_allocator *wgi_record_allocator(const wg_record *record)
{
    return &record->state->rules->arena.allocator;
}

/* wg_record_new, for a game that began under any revision of the rules. */
wg_status wgi_record_start(const wg_rules *rules, int32_t revision, uint64_t seed, int32_t mode,
                           wg_record **out, wg_error *err);

/* The rest is for loading a log that cannot be replayed. Each drops any entries after the cursor.
 */

/* A record without even entry 0, or NULL. */
wg_record *wgi_record_allocate(const wg_rules *rules);

/* Adds a note to the next entry. */
void wgi_record_note(wg_record *record, int32_t tag, const char *text);

/* Adds the next entry, with those notes, as one whose effect is unknown. */
wg_status wgi_record_add_lost(wg_record *record, wgi_entry entry, wg_error *err);

/* Makes `position` the one that the last entry leads to. */
wg_status wgi_record_jump(wg_record *record, const wg_state *position, wg_error *err);

#endif
