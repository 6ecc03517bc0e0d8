/* Elo ratings with 95% intervals, from pairings that share their deals. */
#ifndef WGI_ELO_H
#define WGI_ELO_H

#include "ai/match.h"
#include "ai/study/estimates.h"

#define WGI_MOST_PAIRINGS (WGI_MOST_BOTS * (WGI_MOST_BOTS - 1) / 2)

typedef struct wgi_pairing {
    int32_t bots[2];
    int32_t wins[2];
    wgi_sample points; /* the first bot's */
    wgi_estimate lead; /* of the first bot's rating over the second's */
} wgi_pairing;

typedef struct wgi_ladder {
    int32_t count, pairing_count;
    wgi_pairing pairings[WGI_MOST_PAIRINGS];
    wgi_estimate ratings[WGI_MOST_BOTS];

    /* Over deals, the sums of the products of two bots' luck: their points less the usual. */
    double scatter[WGI_MOST_BOTS][WGI_MOST_BOTS];

    /* The fit. The gap between two strengths is the logarithm of the odds. */
    double strengths[WGI_MOST_BOTS];
    double inverse[WGI_MOST_BOTS][WGI_MOST_BOTS]; /* of the likelihood's curvature */
} wgi_ladder;

/* Fills in a zeroed ladder from `count` bots' games, which are as wg_tournament_play gives them. */
void wgi_rate_bots(wgi_ladder *ladder, int32_t count, const wg_match_game *games,
                   int32_t games_a_pairing);

#endif
