/* The search of one state: plays simulations in guessed worlds, and stops at each new node. */
#ifndef WGI_SEARCH_ROOT_H
#define WGI_SEARCH_ROOT_H

#include "ai/search/choice.h"

/* What a root needs for one set of rules. */
typedef struct wgi_worlds {
    wg_state *start;   /* the root, resampled */
    wg_state *present; /* where the simulation has got to */
    wg_state *spare;   /* NULL if the rules have no secrets to redraw */
    int32_t state_size;
    bool has_secrets;
    const wg_observer *observer; /* may be NULL */
    wg_observer *own_observer;   /* the same, if it is to be freed with these */
} wgi_worlds;

typedef struct wgi_root {
    wgi_worlds worlds;
    wgi_tree tree;
    double *merits;
    uint64_t seed;
    int32_t round; /* that `start` was resampled for */

    wg_action *legal;    /* at the leaf, in its mover's numbering */
    int32_t legal_count; /* 0 if no leaf waits */
} wgi_root;

/* The caller sets the observers and `has_secrets`, and frees `out` whatever the status. */
wg_status wgi_worlds_make(const wg_rules *rules, wgi_worlds *out, wg_error *err);
void wgi_worlds_free(wgi_worlds *worlds);

/* Returns false if memory ran out. */
bool wgi_root_prepare(wgi_root *root, wgi_arena *arena, int32_t simulations, int32_t action_count);

/* Makes a state of the worlds' rules the root, and the first leaf. */
wg_status wgi_root_start(wgi_root *root, const wg_state *state, uint64_t seed, wg_error *err);

/* The caller's arrays push a root out of the nearer caches between two simulations. */
void wgi_root_prefetch(const wgi_root *root);

/* Takes the evaluation of the leaf that waits. */
void wgi_root_learn(wgi_root *root, const wg_search_settings *settings, const float *logits,
                    double value);

/* Plays to a new leaf, or to the end of the game. */
wg_status wgi_root_simulate(wgi_root *root, const wg_search_settings *settings, wg_error *err);

#endif
