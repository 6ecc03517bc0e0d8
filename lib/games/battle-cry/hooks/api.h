/* Guards for the functions of wargame/battle-cry.h. Each fails the call in progress if it gives
 * false or NULL. */
#ifndef WGI_BC_API_H
#define WGI_BC_API_H

#include "games/battle-cry/rules/rules.h"
#include "kit/guards.h"

/* A piece, card or kind, as variants know it. */
static inline int32_t bc_or_none(int32_t byte)
{
    return byte != BC_NONE ? byte : WG_BC_NONE;
}

static inline bool bc_is_in_play(const wg_context *context)
{
    return wgi_is_in_game(context, &wgi_battle_cry, "Battle Cry");
}

static inline bool bc_is_hex(const wg_context *context, int32_t cell)
{
    return bc_is_in_play(context) && wgi_is_cell(context, cell);
}

static inline bool bc_is_player(const wg_context *context, int32_t player)
{
    return bc_is_in_play(context) && wgi_is_index(context, "player", player, 2);
}

static inline bool bc_is_card(const wg_context *context, int32_t card)
{
    return bc_is_in_play(context) &&
           wgi_is_index(context, "card", card, bc_tables_of(context->state)->card_count);
}

/* A piece that is on the board, or NULL. */
static inline bc_piece *bc_piece_on_board(const wg_context *context, int32_t piece)
{
    if (!bc_is_in_play(context) ||
        !wgi_is_index(context, "piece", piece, context->rules->piece_count))
        return NULL;
    bc_piece *found = &bc_pieces(context->state)[piece];
    if (found->cell != WGI_NO_CELL)
        return found;
    wgi_variant_fault(context, "named piece %d, which is not on the board", (int)piece);
    return NULL;
}

#endif
