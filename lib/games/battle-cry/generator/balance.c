/* Who is likely to win a generated battle. */
#include "games/battle-cry/generator/generator.h"

static int32_t strength(const bc_draft *draft, int32_t edge)
{
    static const int32_t worths[BC_TROOPS] = {200, 250, 150, 150, 100};
    const bc_draft_army *army = &draft->armies[edge];
    int32_t sum = 200 * army->hand - 500 * army->flags + 100 * army->objective_count;
    for (const bc_draft_unit *unit = army->units; unit < army->units + army->unit_count; unit++)
        sum += worths[unit->troops] + 100 * unit->has_general +
               60 * (unit->has_fieldworks ? 2 : bc_draft_cover(draft, unit->cell));
    return sum;
}

int32_t wgi_bc_draft_advantage(const bc_draft *draft)
{
    return strength(draft, draft->first) - strength(draft, 1 - draft->first);
}
