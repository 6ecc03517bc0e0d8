/* The inside of a wg_bot. */
#ifndef WGI_BOT_H
#define WGI_BOT_H

#include <wargame/ai.h>

#include "ai/interrupt.h"
#include "base/memory.h"

typedef struct wgi_node wgi_node;

struct wg_bot {
    wg_status (*choose)(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err);

    /* Fills `ratings` for the legal actions, in `actions`, just after `choose`. NULL if it has. */
    void (*rate)(wg_bot *bot, int32_t count, wg_action chosen);

    wg_strategy strategy;
    wgi_alarm alarm;  /* of wg_bot_choose */
    wgi_watch *watch; /* of the call in progress */
    wg_rng rng;
    wg_state *world; /* a resampled copy to search from */

    /* The legal actions of some state, and their ratings. */
    wg_action *actions;
    int32_t *ratings;
    int32_t capacity;

    int32_t iterations, milliseconds, horizon;
    wgi_node *nodes;
    int32_t node_capacity;
};

/* wg_bot_choose as a part of a longer call. If that call's alarm stops it, `err` is not filled. */
wg_status wgi_bot_choose(wg_bot *bot, wgi_watch *watch, const wg_state *state, wg_action *out,
                         wg_error *err);

/*
 * Just after wgi_bot_choose, lists the legal actions and what the bot thought of each in `actions`
 * and `ratings`. None is rated above the chosen one. Returns how many there are.
 */
int32_t wgi_list_ratings(wg_bot *bot, const wg_state *state, wg_action chosen);

/* Makes `world` a copy of a state, in which all that its player cannot know is redrawn. */
wg_status wgi_imagine(wg_bot *bot, const wg_state *state, uint64_t seed, wg_error *err);

/* One of the actions that `world` rates best. It leaves `ratings` in the order of the actions. */
wg_action wgi_best_rated(wg_bot *bot, wg_rng *rng);

/* The bot that searches. The first takes its memory, and is false if there is none. */
bool wgi_prepare_search(wg_bot *bot, const wg_allocator *allocator);
wg_status wgi_search(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err);
void wgi_rate_searched(wg_bot *bot, int32_t count, wg_action chosen);

#endif
