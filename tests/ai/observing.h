/* For tests of observers. */
#ifndef TESTS_AI_OBSERVING_H
#define TESTS_AI_OBSERVING_H

#include <wargame/observer.h>

#include "ai/games.h"

static inline wg_observer *new_observer(const wg_rules *rules, int32_t flags)
{
    wg_observer *observer;
    wg_error err;
    REQUIRE_OK(wg_observer_new(rules, flags, &observer, &err));
    return observer;
}

/* The part's name is NULL if the array has none so named. */
static inline wg_plane part_named(const wg_observer *observer, int32_t array, const char *name)
{
    wg_plane part = {.size = sizeof part};
    for (int32_t index = 0; wg_observer_plane(observer, array, index, &part, NULL) == WG_OK;
         index++)
        if (strcmp(part.name, name) == 0)
            return part;
    return (wg_plane){0};
}

static inline int32_t length_of(wg_plane part)
{
    return part.layers * part.rows * part.columns;
}

/* The caller frees each of these. With no state, the bytes are the static ones. */
static inline uint8_t *observed(const wg_observer *observer, const wg_state *state, int32_t player)
{
    const int32_t size =
        state != NULL ? wg_observer_size(observer) : wg_observer_static(observer, player, NULL, 0);
    uint8_t *bytes = memset(allocate((size_t)size + 1, 1), 0xee, (size_t)size);
    REQUIRE((state != NULL ? wg_observer_observe(observer, state, player, bytes, size)
                           : wg_observer_static(observer, player, bytes, size)) == size,
            "the observer did not write");
    return bytes;
}

/* Takes the best-rated action half of the time, so that the armies meet. */
static inline wg_action lively_action(const wg_state *state, wg_rng *rng)
{
    enum {
        ROOM = 4096
    };
    wg_action actions[ROOM];
    int32_t ratings[ROOM];
    if (wg_state_player(state) < 0 || wg_rng_below(rng, 2) == 0)
        return random_action(state, rng);
    const int32_t count = wg_state_rate(state, actions, ratings, ROOM);
    int32_t best = 0;
    for (int32_t at = 1; at < count; at++)
        best = ratings[at] > ratings[best] ? at : best;
    return actions[best];
}

static inline bool is_of_selected_game(const char *spec)
{
    char *game = formatted("%.*s", (int)strcspn(spec, ":+"), spec);
    const bool is_selected = game_is_selected(game);
    free(game);
    return is_selected;
}

#endif
