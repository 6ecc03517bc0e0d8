/* The inside of a wg_bot. */
#ifndef WGI_BOT_H
#define WGI_BOT_H

#include <wargame/ai.h>

#include "ai/interrupt.h"
#include "base/memory.h"

#define WGI_MAX_RUNNERS 8

typedef struct wgi_node wgi_node;
typedef struct wgi_master_habits wgi_master_habits;

/* An action that "master" tries. */
typedef struct wgi_runner {
    wg_action action;
    int32_t rating;
    int64_t total; /* of its playouts' values */
    bool is_racing;
} wgi_runner;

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

    /* Of "mcts". */
    wgi_node *nodes;
    int32_t node_capacity;

    /* Of "master". */
    const wgi_master_habits *habits;
    wgi_runner runners[WGI_MAX_RUNNERS];
    int32_t runner_count;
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

/* One of the first `count` actions with the best rating. It leaves `ratings` as they are. */
wg_action wgi_pick_best(wg_bot *bot, int32_t count, wg_rng *rng);

/* What "greedy" and "expert" would play in `world`. They leave their `ratings` of it. */
wg_action wgi_best_rated(wg_bot *bot, wg_rng *rng);
wg_action wgi_expert_action(wg_bot *bot, wg_rng *rng);

/* Rounded down, and 0 for a value below 0. */
int64_t wgi_square_root(int64_t value);

/* The bot "mcts". The first takes its memory, and is false if there is none. */
bool wgi_prepare_search(wg_bot *bot, const wg_allocator *allocator);
wg_status wgi_search(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err);
void wgi_rate_searched(wg_bot *bot, int32_t count, wg_action chosen);

wg_status wgi_choose_as_expert(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err);
void wgi_rate_as_expert(wg_bot *bot, int32_t count, wg_action chosen);

/* The bot "master". The first fits it to a game, and gives its default budget. */
int32_t wgi_prepare_master(wg_bot *bot, const wg_rules *rules);
wg_status wgi_choose_as_master(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err);
void wgi_rate_as_master(wg_bot *bot, int32_t count, wg_action chosen);

#endif
