/* Ways to lay the board onto itself, and what they do to cells, directions and actions. */
#ifndef WGI_FLIPS_H
#define WGI_FLIPS_H

#include "core/observe/game_ai.h"

/* Each is its own inverse. The last two both swap west and east, and so the outer sections. */
typedef enum wgi_flip_kind {
    WGI_UNFLIPPED,
    WGI_TURNED,  /* half a turn: the board as the player at the north edge sees it */
    WGI_MIRRORED /* west for east: each side keeps its edge, so its left and right are swapped */
} wgi_flip_kind;

struct wgi_flip {
    wgi_flip_kind kind;
    int16_t *cells;
    uint8_t directions[8];
    wg_action *actions;
};

/* Whether the board has the same outline after a flip. */
bool wgi_can_flip(const wgi_grid *grid, wgi_flip_kind kind);

/* Needs wgi_can_flip. False: no memory. */
bool wgi_make_flip(wgi_flip *flip, const wg_rules *rules, wgi_flip_kind kind, wgi_arena *arena);

/* A piece's number. Where actions name pieces, a turn may put the player's own first. */
static inline int32_t wgi_flip_piece(const wg_rules *rules, const wgi_flip *flip, int32_t piece)
{
    const wgi_block *pieces = rules->first_blocks[WG_ACTION_PIECE];
    return pieces != NULL ? flip->actions[pieces->first + piece] - pieces->first : piece;
}

static inline int32_t wgi_flip_card(const wg_rules *rules, const wgi_flip *flip, int32_t card)
{
    const wg_action first = rules->first_blocks[WG_ACTION_CARD]->first;
    return flip->actions[first + card] - first;
}

#endif
