/* Choosing the steps that get the dear checks: those of a kind that this game has seldom seen. */
#ifndef WGI_SAMPLING_H
#define WGI_SAMPLING_H

#include "ai/soak/trial.h"

typedef enum wgi_depth {
    WGI_SKIP,
    WGI_WITHOUT_VIEWS,
    WGI_IN_FULL
} wgi_depth;

/* A kind of step, known by its prompt and player, or a type of event. */
typedef struct wgi_kind {
    uint64_t key;
    int32_t seen;
    bool is_variants;
} wgi_kind;

/* It starts as zero for each game, so that a game played alone is checked at the same steps. */
typedef struct wgi_sampler {
    wgi_kind kinds[512];
    int32_t view_cost; /* 1 for a small board */
} wgi_sampler;

/* Counts a step from `state` that gave `events`, and says how well to check it. */
wgi_depth wgi_sample_step(wgi_sampler *sampler, wgi_trial *trial, const wg_state *state,
                          const char *events);

#endif
