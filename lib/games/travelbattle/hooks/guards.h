/* Guards for the functions of wargame/travelbattle.h. One that fails names the variant at fault. */
#ifndef WGI_TB_GUARDS_H
#define WGI_TB_GUARDS_H

#include "games/travelbattle/rules/rules.h"
#include "kit/guards.h"

static inline bool is_ours(const wg_context *context)
{
    return wgi_is_in_game(context, &wgi_travelbattle, "TravelBattle");
}

static inline bool is_piece_number(const wg_context *context, int32_t piece)
{
    return is_ours(context) && wgi_is_index(context, "piece", piece, WG_TB_MAX_PIECES);
}

#endif
