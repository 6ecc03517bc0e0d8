/* One entry of a record's log. */
#ifndef WGI_ENTRY_H
#define WGI_ENTRY_H

#include "core/state/state.h"

#define WGI_VIEWERS (WG_REFEREE + 1)

/* The tags of an entry's notes. An event's tag is the set of viewers who see it. */
enum {
    WGI_NOTE_ACTION = 16,
    WGI_NOTE_CHANCE = 32,
    WGI_NOTE_CUT = 48, /* these two edit a frame's position; see frames.h */
    WGI_NOTE_LINE = 64
};

/* One action, and all that the engine did after it. Entry 0 is what it did before the first. */
typedef struct wgi_entry {
    char *notes; /* each is a tag byte and a string; the action's text comes first */
    size_t notes_length;
    wg_state *snapshot; /* the position after it, now and then, for replays to start from */
    wg_action action;

    /* These count this entry and all before it. */
    int32_t events[WGI_VIEWERS];
    int32_t seen[WGI_VIEWERS]; /* the events, and the other things that raise a serial */
    int32_t log_lines;
    size_t log_bytes;

    int32_t lead[WGI_VIEWERS]; /* the record's, when this was last played */
    int8_t player;
    int8_t asked;       /* who is to act after it; while that is chance, who was before */
    uint8_t concession; /* WG_RESIGNED or WG_TIMED_OUT, in place of an action */
    bool is_settled;    /* no chance step is pending after it */
    bool is_final;      /* a player may not undo it */
    bool lost;          /* it cannot be replayed, so only its text is known */
    bool is_frame;      /* it is from a viewer's own file, and its notes give its position */
    bool is_whole;      /* a frame that needs none before it */
} wgi_entry;

#define WGI_EACH_NOTE(note, entry)                                                                 \
    for (const char *note = (entry)->notes; (note) < (entry)->notes + (entry)->notes_length;       \
         (note) += strlen(note) + 1)

static inline bool wgi_is_event_for(const char *note, int32_t viewer)
{
    return (note[0] >> viewer & 1) != 0;
}

#endif
