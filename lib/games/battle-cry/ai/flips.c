/* Battle Cry from the north edge, and in a mirror. */
#include "games/battle-cry/ai/ai.h"

int32_t wgi_bc_north_player(const wg_rules *rules)
{
    return 1 - ((const bc_tables *)rules->tables)->south;
}

/* BC-7: left and right are a player's own, so only a mirror swaps them. */
wg_action wgi_bc_flip_action(const wg_rules *rules, const wgi_flip *flip, wg_action action)
{
    const bc_tables *tables = rules->tables;
    if (flip->kind != WGI_MIRRORED)
        return action;
    if (wgi_below(action - BC_CHOOSE_SECTION, BC_SECTIONS))
        return BC_CHOOSE_SECTION + BC_RIGHT - (action - BC_CHOOSE_SECTION);
    const int32_t card = action - BC_FIRST_CARD;
    if (wgi_below(card, tables->card_count) && bc_is_section_card(&tables->cards[card]))
        return BC_FIRST_CARD + tables->cards[card].mirror;
    return action;
}
