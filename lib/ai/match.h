/* Matches, for a call that plays several. */
#ifndef WGI_MATCH_H
#define WGI_MATCH_H

#include <wargame/ai.h>

#define WGI_MOST_BOTS 32

/* Bots of which every two play a match: 0 against 1, 2 and so on, then 1 against 2, and so on. */
typedef struct wgi_entrants {
    int32_t count;
    const char *const *bots;
    const wg_strategy *const *strategies; /* may be NULL */
} wgi_entrants;

static inline int32_t wgi_pairings_among(int32_t bots)
{
    return bots * (bots - 1) / 2;
}

/* Bots that change sides play each deal twice. `index` counts from the match's first game. */
static inline int32_t wgi_deal_of(const wg_match *terms, int32_t index)
{
    return (terms->first_game + index) / (terms->keep_sides != 0 ? 1 : 2);
}

/* Copies a caller's settings, and checks them. */
wg_status wgi_read_terms(const wg_match *match, wg_match *terms, wg_error *err);

/* The same, for a call that has its bots from elsewhere. */
wg_status wgi_read_terms_without_bots(const wg_match *match, wg_match *terms, wg_error *err);

/*
 * wg_match_play with settings that have been read. `progress` counts on from `earlier`. A game that
 * is begun and not finished has the ending WG_PLAYING.
 */
wg_status wgi_play_match(const wg_rules *rules, const wg_match *terms, int32_t earlier,
                         wg_match_game *games, wg_error *err);

/* The same for each pairing, in place of the settings' bots. Several need an even `games`. */
wg_status wgi_play_pairings(const wg_rules *rules, const wg_match *terms,
                            const wgi_entrants *entrants, int32_t earlier, wg_match_game *games,
                            wg_error *err);

#endif
