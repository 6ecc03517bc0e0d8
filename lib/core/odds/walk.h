/* What a walk through the outcomes of an action needs: states, memory, events and one status. */
#ifndef WGI_WALK_H
#define WGI_WALK_H

#include <string.h>
#include <wargame/ai.h>

#include "core/odds/game_odds.h"

#define WGI_MAX_DEPTH 256

/* A map from hashes to records, as a trie on their bits. An empty one is NULL. */
typedef struct wgi_index wgi_index;

/* Once the status is not WG_OK, every function here fails at once. */
typedef struct wgi_walk {
    wgi_arena arena;
    wg_state *states[WGI_MAX_DEPTH]; /* one for each step of the path */

    int32_t viewer;
    char *trail; /* the events that he has heard on the path: strings, one after another */
    size_t trail_length;

    int64_t work; /* in actions applied, or their like */
    int64_t next_poll;
    wg_interrupt interrupt;
    void *user;

    wg_status status;
    wg_error *err;
} wgi_walk;

#define WGI_EACH_EVENT(event, events, length)                                                      \
    for (char *event = (events); (event) < (events) + (length); (event) += strlen(event) + 1)

/* Makes the state at depth 0 a copy that stops at every step. Its player is the viewer. */
bool wgi_walk_open(wgi_walk *walk, const wg_state *state, wg_error *err);

/* Frees all, and gives what a text call returns. */
size_t wgi_walk_close(wgi_walk *walk, const wgi_json *json);

/* Fails with WG_ERROR_LIMIT, since there are too many of something. */
void wgi_walk_refuse(wgi_walk *walk, const char *what);

/* Zeroed memory that lasts as long as the walk, or NULL. */
void *wgi_walk_take(wgi_walk *walk, size_t bytes);

/* A copy in such memory, with a NUL added; or NULL. */
void *wgi_walk_keep(wgi_walk *walk, const void *bytes, size_t length);

/* The record for a hash, which is zeroed when it is first asked for; or NULL. */
void *wgi_walk_find(wgi_walk *walk, wgi_index **index, uint64_t hash, size_t bytes);

/* Copies the state at `depth` to the next, and gives the copy; or NULL. */
wg_state *wgi_walk_descend(wgi_walk *walk, int32_t depth);

/* Applies an action. If `listens`, its events are added to the trail. */
bool wgi_walk_apply(wgi_walk *walk, wg_state *state, wg_action action, bool listens);

/* The "modifiers" of the trail's first event that has any, from a place in it; or NULL. */
const char *wgi_walk_modifiers(const wgi_walk *walk, size_t from);

/* Calls the game's `simplify`, where that is safe. */
void wgi_simplify(wg_state *state);

/* Writes some events as an array, without those that start with a space. */
void wgi_json_events(wgi_json *json, const char *key, char *events, size_t length);

#endif
