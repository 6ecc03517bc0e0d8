/*
 * Tree search for a caller's network. Many roots advance together: the library writes a leaf for
 * each, the caller evaluates them all at once, and the library takes back logits and values.
 *
 * A search works on copies that are resampled for each root's mover, so it can read neither a
 * secret nor the next roll. The same seed and evaluations give the same results on every platform,
 * whatever the number of threads. All of this header is since 1.1.0.
 */
#ifndef WARGAME_SEARCH_H
#define WARGAME_SEARCH_H

#include <wargame/observer.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The trees and working memory for some roots. One writer at a time. */
typedef struct wg_search wg_search;

/* How a search shares out its simulations. */
enum {
    WG_SEARCH_GUMBEL = 0, /* sequential halving among actions drawn from the prior */
    WG_SEARCH_PUCT = 1    /* as in AlphaZero */
};

/* The settings of a search. Those after `simulations` may be 0 or NULL. */
typedef struct wg_search_settings {
    uint32_t size; /* sizeof(wg_search_settings) */
    int32_t rules_count;
    const wg_rules *const *rules; /* of one game */
    int32_t roots;                /* the most that are searched at once */
    int32_t simulations;          /* for each root */
    const wg_observer *observer;  /* in place of wg_state_observe */
    int32_t method;
    int32_t threads; /* 0 for 1 */

    /* For WG_SEARCH_GUMBEL. */
    int32_t considered; /* how many of the root's actions start the halving; 0 for 16 */
    float gumbel_scale; /* of the noise at the root: 1 for self-play, 0 for the best play */
    float value_scale;  /* the weight of values against logits; 0 for 0.1 */
    float least_spread; /* closer values count for less; 0 for 0.2. mctx's rule is 1e-8 */

    /* For WG_SEARCH_PUCT. */
    float exploration;     /* the weight of priors against values; 0 for 1 */
    float dirichlet_share; /* of noise in the root's prior, from 0 to 1 */
    float dirichlet_alpha; /* from 0.01 to 100; 0 for 0.3 */
    int32_t reserved;      /* 0 */
} wg_search_settings;

/*
 * Where a search writes its leaves, with a row for each of the N states that it was started on. Any
 * array may be NULL. A row for actions is as wide as the greatest wg_rules_action_count among the
 * rules in its settings. Where no leaf waits, only `waiting` is written.
 */
typedef struct wg_search_leaves {
    uint32_t size;         /* sizeof(wg_search_leaves) */
    int32_t count;         /* set by the search: how many leaves wait */
    int32_t is_finished;   /* set by the search: 1 once its results are ready */
    int32_t reserved;      /* 0 */
    uint8_t *observations; /* N * the size of one, each of the player to act at the leaf */
    uint8_t *masks;        /* N rows for actions */
    int32_t *players;      /* N: who is to act at the leaf */
    uint8_t *waiting;      /* N: 1 if there is a leaf; 0 if the simulation ended the game */
} wg_search_leaves;

/*
 * Where a search writes its results for N states. Any array may be NULL. Values are for the root's
 * mover, from -1 to 1, and a row has 0 for each illegal action.
 */
typedef struct wg_search_results {
    uint32_t size;        /* sizeof(wg_search_results) */
    wg_action *actions;   /* N: what to play */
    float *policy;        /* N rows for actions: the improved policy, as a target for learning */
    float *values;        /* N: the mean of `action_values` under that policy */
    int32_t *visits;      /* N rows for actions: the simulations that began with each */
    float *action_values; /* N rows for actions: their mean value, or a guess if there were none */
} wg_search_results;

/**
 * Make a search.
 *
 * The observer must fit all the rules, as for wg_observer_for. If it is oriented, every action,
 * mask, logit and policy is in the numbering of the player to act there. With no observer, all the
 * rules must have the same planes.
 *
 * The search keeps what it needs of the rules and the observer. It takes its memory from the first
 * rules' allocator: about 850 bytes for each simulation of each root. `threads` counts the caller's
 * own; the others are kept until the search is freed, and do not survive a fork.
 *
 * Returns: WG_OK, with a search in `out` that the caller frees with wg_search_free.
 *
 * Errors: WG_ERROR_ARGUMENT for a setting that is out of range, or rules that do not fit. There may
 * be up to 65,536 rules and as many roots, and 2^23 simulations for all the roots together.
 * WG_ERROR_VERSION. WG_ERROR_MEMORY. WG_ERROR_VARIANT.
 *
 * Example:
 *     const wg_rules *all[] = {rules};
 *     const wg_search_settings settings = {.size = sizeof settings, .rules_count = 1, .rules = all,
 *                                          .roots = 256, .simulations = 32, .gumbel_scale = 1};
 *     wg_search *search;
 *     if (wg_search_new(&settings, &search, &err) == WG_OK)
 *         wg_search_free(search);
 *
 * Since: 1.1.0
 *
 * See: wg_search_start, wg_search_advance, wg_search_finish
 */
WG_API wg_status wg_search_new(const wg_search_settings *settings, wg_search **out, wg_error *err);

/**
 * Free a search.
 *
 * NULL is ignored.
 *
 * Since: 1.1.0
 *
 * See: wg_search_new
 */
WG_API void wg_search_free(wg_search *search);

/**
 * Start to search some states, and write them as the first leaves.
 *
 * Any search in progress is abandoned. The states are copied, and keep their modes, except that the
 * search rolls its own dice. What happens to a state depends only on its mover's view, its index,
 * `seed` and the evaluations of its leaves. Give each search a new seed.
 *
 * A state may belong to any rules that fit the observer and have no more actions than a row. Index
 * i is ready for `rules[i % rules_count]` of the settings, as in a batch. The call allocates only
 * where an index is given other rules than it last had. That is quick for rules in the settings;
 * for others it makes an observer too.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT unless `count` is from 1 to the number of roots, and each state fits
 * and has a player to act; the message gives its index. WG_ERROR_MEMORY. WG_ERROR_VARIANT, after
 * which no search is in progress.
 *
 * Since: 1.1.0
 *
 * See: wg_search_advance, wg_state_resample
 */
WG_API wg_status wg_search_start(wg_search *search, const wg_state *const *states, int32_t count,
                                 uint64_t seed, wg_search_leaves *leaves, wg_error *err);

/**
 * Take the evaluations of the leaves that wait, and write the next ones.
 *
 * `logits` has a row for actions for each state, and `values` a number from -1 to 1. Both are for
 * the player to act at the leaf, who need not be the root's. The logits of illegal actions are not
 * read, nor is a row where no leaf waits, so there is no need to evaluate while `leaves->count` is
 * 0.
 *
 * Each call runs one simulation for each root, except the last, which sets `leaves->is_finished`.
 * It does not allocate.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT if no search is in progress, a logit is NaN or positive infinity, or a
 * value is out of range by more than 0.001; the call may then be repeated. WG_ERROR_VARIANT, after
 * which no search is in progress.
 *
 * Example:
 *     const wg_rules *all[] = {rules};
 *     const wg_state *roots[] = {state};
 *     const wg_search_settings settings = {.size = sizeof settings, .rules_count = 1, .rules = all,
 *                                          .roots = 1, .simulations = 64};
 *     wg_search *search = NULL;
 *     wg_search_leaves leaves = {.size = sizeof leaves};
 *     float *logits = calloc((size_t)wg_rules_action_count(rules), sizeof *logits);
 *     wg_status status = wg_search_new(&settings, &search, &err);
 *     if (status == WG_OK)
 *         status = wg_search_start(search, roots, 1, 7, &leaves, &err);
 *     while (status == WG_OK && !leaves.is_finished) {
 *         const wg_state *leaf = wg_search_leaf(search, 0);
 *         const float value = (float)wg_state_evaluate(leaf, wg_state_player(leaf)) / WG_WIN_VALUE;
 *         status = wg_search_advance(search, logits, &value, &leaves, &err);
 *     }
 *     wg_action best;
 *     const wg_search_results results = {.size = sizeof results, .actions = &best};
 *     if (status == WG_OK && wg_search_finish(search, &results, &err) == WG_OK)
 *         wg_state_apply(state, best, &err);
 *     wg_search_free(search);
 *     free(logits);
 *
 * Since: 1.1.0
 *
 * See: wg_search_start, wg_search_leaf, wg_search_finish
 */
WG_API wg_status wg_search_advance(wg_search *search, const float *logits, const float *values,
                                   wg_search_leaves *leaves, wg_error *err);

/**
 * Get the state of a leaf that waits, for an evaluator that needs more than its observation.
 *
 * Its secrets are the search's guesses.
 *
 * Returns: A state that lasts until the search is next changed, or NULL if no leaf waits there.
 *
 * Since: 1.1.0
 *
 * See: wg_search_advance
 */
WG_API const wg_state *wg_search_leaf(const wg_search *search, int32_t index);

/**
 * Write the results of a search that has finished.
 *
 * Under WG_SEARCH_GUMBEL the action is the winner of the halving, and the policy is the softmax of
 * the root's logits plus its scaled action values. Under WG_SEARCH_PUCT the action is the most
 * visited, and the policy is each action's share of the visits. The call does not allocate.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT unless the last search has finished. WG_ERROR_VERSION.
 *
 * Since: 1.1.0
 *
 * See: wg_search_advance
 */
WG_API wg_status wg_search_finish(const wg_search *search, const wg_search_results *results,
                                  wg_error *err);

#ifdef __cplusplus
}
#endif

#endif
