/* TravelBattle from the north edge, and in a mirror. */
#include "games/travelbattle/ai/ai.h"

/* TB-2: Blue. */
int32_t wgi_tb_north_player(const wg_rules *rules)
{
    (void)rules;
    return 1;
}

/* Red's pieces have the lower numbers, so a turn gives those to Blue's. */
wg_action wgi_tb_flip_action(const wg_rules *rules, const wgi_flip *flip, wg_action action)
{
    (void)rules;
    const int32_t piece = tb_actor_of(action);
    if (flip->kind != WGI_TURNED || piece == WG_TB_NONE)
        return action;
    return piece < TB_SIDE_PIECES ? action + TB_SIDE_PIECES : action - TB_SIDE_PIECES;
}

/* TB-3: Red turns the west board and Blue the east one, which a mirror would exchange. */
bool wgi_tb_can_mirror(const wg_rules *rules)
{
    const tb_tables *tables = rules->tables;
    for (int32_t slot = 0; slot < tables->laid_count; slot++)
        if (tables->edges[slot] == 0)
            return false;
    return true;
}
