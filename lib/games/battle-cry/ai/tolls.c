#include "games/battle-cry/ai/tolls.h"

typedef bc_toll tolls_by_way[BC_WAYS_BACK][BC_MOST_DICE + 1];

static bc_toll and_a_figure(bc_toll toll)
{
    return (bc_toll){(int16_t)(toll.loss + BC_SURE), toll.kill};
}

/* BC-74, BC-75: the toll of a flag and then of some more dice. */
static bc_toll after_flag(tolls_by_way *by_figures, int32_t figures, bc_way_back way, int32_t dice)
{
    switch (way) {
    case BC_AT_EDGE:
        return (bc_toll){(int16_t)(figures * BC_SURE), BC_SURE};
    case BC_NEAR_EDGE:
        return by_figures[figures][BC_AT_EDGE][dice];
    case BC_BLOCKED:
        return and_a_figure(by_figures[figures - 1][way][dice]);
    case BC_NEARLY_BLOCKED:
        return by_figures[figures][BC_BLOCKED][dice];
    default:
        return by_figures[figures][way][dice];
    }
}

/* Each die is a hit, a flag or a miss, and leaves one die fewer. */
static void work_out_tolls(const bc_die *die, int32_t arm, tolls_by_way *by_figures)
{
    const int32_t sides = wgi_max(die->sides, 1);
    const int32_t hits = wgi_min(die->hits[arm], sides);
    const int32_t flags = wgi_min(die->flags, sides - hits);
    const int32_t misses = sides - hits - flags;
    for (int32_t way = 0; way < BC_WAYS_BACK; way++)
        for (int32_t dice = 0; dice <= BC_MOST_DICE; dice++)
            by_figures[0][way][dice].kill = BC_SURE;

    for (int32_t dice = 0; dice < BC_MOST_DICE; dice++) {
        for (int32_t figures = 1; figures <= BC_MOST_FIGURES; figures++) {
            for (int32_t way = 0; way < BC_WAYS_BACK; way++) {
                const bc_toll hit = and_a_figure(by_figures[figures - 1][way][dice]);
                const bc_toll flag = after_flag(by_figures, figures, (bc_way_back)way, dice);
                const bc_toll miss = by_figures[figures][way][dice];
                by_figures[figures][way][dice + 1] = (bc_toll){
                    (int16_t)((hits * hit.loss + flags * flag.loss + misses * miss.loss) / sides),
                    (int16_t)((hits * hit.kill + flags * flag.kill + misses * miss.kill) / sides)};
            }
        }
    }
}

wg_status wgi_bc_write_almanac(wg_rules *rules, wg_error *err)
{
    bc_tables *tables = rules->tables;
    bc_almanac *almanac = wgi_rules_take(rules, 1, sizeof *almanac);
    if (almanac == NULL)
        return wgi_out_of_memory(err);
    for (int32_t arm = 0; arm < BC_ARMS; arm++)
        work_out_tolls(&tables->dice[0], arm, almanac->tolls[arm]);
    for (int32_t cell = 0; cell < rules->grid.count; cell++) {
        const bc_terrain *terrain = bc_terrain_of(tables, cell);
        if (terrain->battle_on_entry.value == 0)
            wgi_cells_add(almanac->barred, cell);
        if (terrain->attack.value < 0)
            wgi_cells_add(almanac->hampered, cell);
    }
    tables->almanac = almanac;
    return WG_OK;
}
