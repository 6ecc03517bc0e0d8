/* The inside of a wg_record. */
#ifndef WGI_RECORD_H
#define WGI_RECORD_H

#include "core/state/state.h"

#define WGI_MAX_RECORD_ACTIONS 1000000
#define WGI_MAX_LOG_LINES 2500000
#define WGI_MAX_LOG_BYTES (56 << 20)

/* The tags of an entry's notes. An event's tag is the set of viewers who see it. */
enum {
    WGI_NOTE_ACTION = 16,
    WGI_NOTE_CHANCE = 32
};

/* One action, and all that the engine did after it. Entry 0 is what it did before the first. */
typedef struct wgi_entry {
    char *notes; /* each is a tag byte and a string; the action's text comes first */
    size_t notes_length;
    wg_state *snapshot; /* the position after it, now and then, for replays to start from */
    wg_action action;
    int32_t events[WG_REFEREE + 1]; /* for each viewer, in this entry and all before it */
    int32_t log_lines;              /* likewise */
    size_t log_bytes;
    int8_t player;
    uint8_t concession; /* WG_RESIGNED or WG_TIMED_OUT, in place of an action */
    bool is_final;      /* a player may not undo it */
    bool lost;          /* it did not replay, so only its text is known */
} wgi_entry;

struct wg_record {
    wg_state *state;
    wg_state *spare; /* what to go back to if a change fails */
    wg_state *last;  /* the position at the end, while the cursor is before it */
    wg_state *start; /* NULL if the game started from `seed` */
    uint64_t seed;

    wgi_entry *entries;
    int32_t length, capacity, cursor;

    /* The notes of the entry that is being made. */
    char *notes;
    size_t notes_length, notes_capacity;
    bool out_of_memory;

    int32_t divergence; /* -1, or the number of actions that replayed */
    int32_t jump;       /* the entry that was given the stored position instead */
    wg_error why;
};

#define WGI_EACH_NOTE(note, entry)                                                                 \
    for (const char *note = (entry)->notes; (note) < (entry)->notes + (entry)->notes_length;       \
         (note) += strlen(note) + 1)

/* For loading a log that no longer replays. Each drops any entries after the cursor. */

/* Adds a note to the next entry. */
void wgi_record_note(wg_record *record, int32_t tag, const char *text);

/* Adds the next entry, with those notes, as one whose effect is unknown. */
wg_status wgi_record_add_lost(wg_record *record, int32_t player, wg_error *err);

/* Makes `position` the one that the last entry leads to. */
wg_status wgi_record_jump(wg_record *record, const wg_state *position, wg_error *err);

/* wg_record_new, for a game that began under any revision of the rules. */
wg_status wgi_record_start(const wg_rules *rules, int32_t revision, uint64_t seed, int32_t mode,
                           wg_record **out, wg_error *err);

#endif
