/* Matches, for a call that plays several. */
#ifndef WGI_MATCH_H
#define WGI_MATCH_H

#include <wargame/ai.h>

/* Bots that change sides play each deal twice. `index` counts from the match's first game. */
static inline int32_t wgi_deal_of(const wg_match *terms, int32_t index)
{
    return (terms->first_game + index) / (terms->keep_sides != 0 ? 1 : 2);
}

/* Copies a caller's settings, and checks them. */
wg_status wgi_read_terms(const wg_match *match, wg_match *terms, wg_error *err);

/*
 * wg_match_play with settings that have been read. `progress` counts on from `earlier`. A game that
 * is begun and not finished has the ending WG_PLAYING.
 */
wg_status wgi_play_match(const wg_rules *rules, const wg_match *terms, int32_t earlier,
                         wg_match_game *games, wg_error *err);

#endif
