/* The armies of a generated battle: what they have, where they stand, and what they need to win. */
#include "games/travelbattle/generator/generator.h"

static void add(tb_draft_brigade *brigade, tb_troops troops, int32_t count)
{
    for (; count > 0 && brigade->count < TB_DRAFT_BRIGADE_PIECES; count--)
        brigade->pieces[brigade->count++] = (tb_draft_piece){troops, 0};
}

static tb_draft_brigade raise_brigade(wgi_sketch *map, bool is_mounted)
{
    tb_draft_brigade brigade = {0};
    add(&brigade, TB_LEADER, 1);
    if (is_mounted) {
        const int32_t size = wgi_sketch_roll(map, 7, 10) / 2;
        const int32_t light = wgi_sketch_roll(map, 1, size - 1);
        add(&brigade, TB_LIGHT_HORSE, light);
        add(&brigade, TB_HEAVY_HORSE, size - light);
    } else {
        add(&brigade, TB_LINE, wgi_sketch_roll(map, 5, 8) / 2);
        add(&brigade, TB_GUARD, wgi_sketch_roll(map, 2, 6) / 3);
        add(&brigade, TB_GUNS, wgi_sketch_roll(map, 3, 8) / 4);
    }
    return brigade;
}

/* The last brigade is nearly always of cavalry, as in TB-18. Both sides have as many of them. */
static void recruit(wgi_sketch *map, tb_draft_army *armies, int32_t brigades)
{
    armies[0] = armies[1] = (tb_draft_army){.brigade_count = brigades};
    for (int32_t at = 0; at < brigades; at++) {
        const bool is_mounted = at > 0 && wgi_sketch_chance(map, at == brigades - 1 ? 90 : 10);
        const tb_draft_brigade red = raise_brigade(map, is_mounted);
        armies[0].brigades[at] = red;
        armies[1].brigades[at] = wgi_sketch_chance(map, 60) ? raise_brigade(map, is_mounted) : red;
    }
}

/* How well a cell suits a piece. The brigadier stands behind the front, and his units are linked.
 */
static int32_t suitability(const tb_draft *draft, int32_t side, const tb_draft_brigade *brigade,
                           int32_t rank, int32_t x, int32_t cell)
{
    const tb_troops troops = brigade->pieces[rank].troops;
    const bool is_infantry = troops == TB_LINE || troops == TB_GUARD;
    const int32_t behind = draft->armies[side].rows - 1 - tb_depth_of(side, cell);
    if (behind < 0 || behind > 2 || (!is_infantry && draft->map.ground[cell] == TB_SIGN_WOODS))
        return 0;
    bool is_linked = rank == 0;
    for (int32_t at = 0; at < rank; at++)
        is_linked |= tb_draft_distance(cell, brigade->pieces[at].cell) == 1;
    if (!is_linked)
        return 0;

    int32_t halvings = 3 * abs(wgi_sketch_x(cell) - x) + 8 * abs(behind - 1);
    if (rank > 0)
        halvings = 2 * abs(wgi_sketch_x(cell) - wgi_sketch_x(brigade->pieces[0].cell)) + 4 * behind;
    if (wgi_sketch_is(&draft->map, cell, is_infantry ? "bBw" : troops == TB_GUNS ? "hH" : ""))
        halvings -= 3;
    return 1 << wgi_max(18 - halvings, 0);
}

static bool deploy_brigade(tb_draft *draft, int32_t side, tb_draft_brigade *brigade, int32_t x,
                           bool *is_taken)
{
    for (int32_t rank = 0; rank < brigade->count; rank++) {
        wgi_pick site = {0};
        WGI_EACH_SKETCHED (cell, &draft->map)
            if (!is_taken[cell])
                wgi_sketch_offer(&draft->map, &site, cell,
                                 suitability(draft, side, brigade, rank, x, cell));
        if (site.choice == 0)
            return false;
        is_taken[site.choice] = true;
        brigade->pieces[rank].cell = site.choice;
    }
    return true;
}

/* Brigades stand side by side along one front, most often facing their like. */
static bool deploy(tb_draft *draft, int32_t brigades)
{
    wgi_sketch *map = &draft->map;
    const int32_t frontage = brigades == TB_DRAFT_BRIGADES ? 5 : wgi_sketch_roll(map, 5, 6);
    const int32_t west = wgi_sketch_roll(map, 2, TB_DRAFT_WIDTH - 3 - frontage * (brigades - 1));
    int32_t shift = wgi_sketch_roll(map, 0, brigades - 1);
    bool is_taken[WGI_SKETCH_CELLS] = {false};
    for (int32_t side = 0; side < 2; side++) {
        tb_draft_army *army = &draft->armies[side];
        const int32_t gap = brigades - army->brigade_count;
        for (int32_t at = 0; at < army->brigade_count; at++) {
            const int32_t x =
                west + frontage * ((at + shift) % army->brigade_count) + frontage * gap / 2;
            if (!deploy_brigade(draft, side, &army->brigades[at], x, is_taken))
                return false;
        }
        shift += wgi_sketch_chance(map, 25);
    }
    return true;
}

/* The defender stands forward. A rearguard lacks a brigade of infantry, and needs less to win. */
static void take_position(tb_draft *draft)
{
    tb_draft_army *defender = &draft->armies[1 - draft->attacker];
    defender->rows = 4;
    if (defender->brigade_count > 2 && wgi_sketch_chance(&draft->map, 25)) {
        defender->brigade_count--;
        defender->brigades[defender->brigade_count - 1] =
            defender->brigades[defender->brigade_count];
        defender->rows = wgi_sketch_roll(&draft->map, 4, 5);
        defender->victory--;
    }
}

bool wgi_tb_draft_armies(tb_draft *draft)
{
    static const int32_t sizes[] = {2, 3, 3, 3, 3, 3, 4, 4};
    wgi_sketch *map = &draft->map;
    tb_draft_army *armies = draft->armies;
    const int32_t brigades = sizes[wgi_sketch_roll(map, 0, WGI_COUNT(sizes) - 1)];
    recruit(map, armies, brigades);
    armies[0].victory = armies[1].victory = brigades < 4 ? 2 : wgi_sketch_roll(map, 2, 3);
    const bool may_be_deeper = draft->opening == TB_MEETING || draft->opening == TB_DEPLOYING;
    armies[0].rows = armies[1].rows = may_be_deeper && wgi_sketch_chance(map, 35) ? 3 : 2;
    if (draft->opening == TB_ASSAULT)
        take_position(draft);
    return draft->opening >= TB_DEPLOYING || deploy(draft, brigades);
}
