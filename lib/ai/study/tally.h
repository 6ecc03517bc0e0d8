/* What is measured of a match, and how it differs from another on the same deals. */
#ifndef WGI_TALLY_H
#define WGI_TALLY_H

#include <wargame/ai.h>

#include "ai/study/estimates.h"

typedef enum wgi_measure {
    WGI_SIDE_0_WINS,
    WGI_SIDE_1_WINS,
    WGI_DRAWS,
    WGI_CUT_SHORT,
    WGI_DECISIONS,
    WGI_BOT_A_WINS, /* from here on, told only of bots that change sides */
    WGI_BOT_B_WINS,
    WGI_BOT_A_SCORE,
    WGI_MEASURES
} wgi_measure;

typedef struct wgi_tally {
    int32_t games;
    wgi_sample levels[WGI_MEASURES], changes[WGI_MEASURES];
    bool has_changes, has_games_changed;
    int32_t games_changed;
} wgi_tally;

/*
 * Adds a match, or a part of one that splits no deal. The base's games may be NULL, and so may the
 * digests of either.
 */
void wgi_tally_games(wgi_tally *tally, const wg_match *terms, const wg_match_game *games,
                     const wg_match_game *base, const uint64_t *base_digests);

#endif
