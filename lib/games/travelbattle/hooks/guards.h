/* Guards for the functions of wargame/travelbattle.h. One that fails names the variant at fault. */
#ifndef WGI_TB_GUARDS_H
#define WGI_TB_GUARDS_H

#include "games/travelbattle/rules/rules.h"
#include "kit/guards.h"

static inline bool is_ours(const wg_context *context)
{
    if (context == NULL)
        return false;
    if (context->state != NULL && context->rules->game == &wgi_travelbattle)
        return true;
    (void)wgi_is_in_game(context, &wgi_travelbattle, "TravelBattle");
    return false;
}

/* For a context that is ours. */
static inline bool is_cell(const wg_context *context, int32_t cell)
{
    const int32_t count = context->rules->grid.count;
    return wgi_is_index(context, "cell", cell, count);
}

static inline bool is_piece_number(const wg_context *context, int32_t piece)
{
    return is_ours(context) && wgi_is_index(context, "piece", piece, WG_TB_MAX_PIECES);
}

#endif
