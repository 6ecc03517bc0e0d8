/* Guards for the functions of wargame/battle-cry.h. Each blames the variant if it fails. */
#ifndef WGI_BC_API_H
#define WGI_BC_API_H

#include "games/battle-cry/rules/rules.h"

static inline bool bc_is_in_play(const wg_context *context)
{
    if (!wgi_has_state(context))
        return false;
    const bool is_ours = context->rules->game->queries == wgi_bc_queries;
    if (!is_ours)
        wgi_variant_fault(context, "called a function of Battle Cry's in another game");
    return is_ours;
}

static inline bool bc_is_hex(const wg_context *context, int32_t cell)
{
    return bc_is_in_play(context) &&
           wgi_is_index(context, "cell", cell, context->rules->grid.count);
}

static inline bool bc_is_player(const wg_context *context, int32_t player)
{
    return bc_is_in_play(context) && wgi_is_index(context, "player", player, 2);
}

/* A piece that is on the board, or NULL. */
static inline bc_piece *bc_piece_on_board(const wg_context *context, int32_t piece)
{
    if (!bc_is_in_play(context) ||
        !wgi_is_index(context, "piece", piece, context->rules->piece_count))
        return NULL;
    bc_piece *found = &bc_pieces(context->state)[piece];
    if (found->cell == WGI_NO_CELL)
        wgi_variant_fault(context, "named piece %d, which is not on the board", (int)piece);
    return found->cell != WGI_NO_CELL ? found : NULL;
}

#endif
