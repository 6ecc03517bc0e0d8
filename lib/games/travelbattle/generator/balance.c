/*
 * Who is likely to win a generated battle. The weights are a logistic regression on games between
 * greedy bots. No game is played here, so a seed's scenario stays the same when a bot improves.
 */
#include "games/travelbattle/generator/generator.h"

/* What is counted for each army, after its pieces of each kind. */
enum {
    FIRST = TB_TROOPS,

    DEPTH,
    HILLS_AT_HOME,
    GUNS_ON_HILLS,
    GUNS_DISTANCE,
    GUNS_OPEN_GROUND,
    WOODS_BEFORE_GUNS,
    WOODS_AHEAD,
    WOODS_AT_HOME,
    FACTS
};

/* A brigadier counts against his side, since an army with fewer of them has less to do to win. */
static const int32_t weights[FACTS] = {
    [TB_LEADER] = -1038,       [TB_LINE] = 174,      [TB_GUARD] = 287,      [TB_LIGHT_HORSE] = 381,
    [TB_HEAVY_HORSE] = 669,    [TB_GUNS] = 597,      [FIRST] = -302,        [DEPTH] = -165,
    [HILLS_AT_HOME] = -14,     [GUNS_ON_HILLS] = 38, [GUNS_DISTANCE] = -23, [GUNS_OPEN_GROUND] = 10,
    [WOODS_BEFORE_GUNS] = -25, [WOODS_AHEAD] = -6,   [WOODS_AT_HOME] = -10,
};

static int32_t distance_to_army(const tb_draft_army *army, int32_t cell)
{
    int32_t least = TB_DRAFT_WIDTH;
    for (int32_t at = 0; at < army->brigade_count; at++)
        for (int32_t rank = 1; rank < army->brigades[at].count; rank++)
            least = wgi_min(least, tb_draft_distance(cell, army->brigades[at].pieces[rank].cell));
    return least;
}

/* How many cells with one of some signs lie in a strip three wide in front of a cell. */
static int32_t count_ahead(const wgi_sketch *map, int32_t side, int32_t cell, int32_t rows,
                           const char *signs)
{
    const int32_t forward = side == 0 ? -WGI_SKETCH_STRIDE : WGI_SKETCH_STRIDE;
    int32_t count = 0;
    for (int32_t row = 1; row <= rows; row++)
        for (int32_t aside = -1; aside <= 1; aside++)
            count += wgi_sketch_is(map, cell + row * forward + aside, signs);
    return count;
}

static void survey_piece(const tb_draft *draft, int32_t side, tb_draft_piece piece, int32_t *facts)
{
    const wgi_sketch *map = &draft->map;
    facts[piece.troops]++;
    if (piece.cell == 0)
        return;
    facts[WOODS_AHEAD] += count_ahead(map, side, piece.cell, 2, "w");
    if (piece.troops == TB_GUNS) {
        facts[GUNS_ON_HILLS] += wgi_sketch_is(map, piece.cell, "hH");
        facts[GUNS_DISTANCE] += distance_to_army(&draft->armies[1 - side], piece.cell);
        facts[WOODS_BEFORE_GUNS] += count_ahead(map, side, piece.cell, 1, "w");
        facts[GUNS_OPEN_GROUND] += count_ahead(map, side, piece.cell, 3, ".frF");
    }
}

static void survey_army(const tb_draft *draft, int32_t side, int32_t *facts)
{
    const tb_draft_army *army = &draft->armies[side];
    for (int32_t at = 0; at < army->brigade_count; at++)
        for (int32_t rank = 0; rank < army->brigades[at].count; rank++)
            survey_piece(draft, side, army->brigades[at].pieces[rank], facts);
    facts[FIRST] = draft->opening == TB_ASSAULT && side == draft->attacker;
    facts[DEPTH] = army->rows;
    WGI_EACH_SKETCHED (cell, &draft->map) {
        if (draft->opening == TB_DEPLOYING && tb_depth_of(side, cell) < TB_DRAFT_SIDE / 2) {
            facts[WOODS_AT_HOME] += draft->map.ground[cell] == TB_SIGN_WOODS;
            facts[HILLS_AT_HOME] +=
                draft->map.ground[cell] == TB_SIGN_HILL && tb_depth_of(side, cell) > 2;
        }
    }
}

int32_t wgi_tb_draft_advantage(const tb_draft *draft)
{
    int32_t facts[2][FACTS] = {{0}};
    survey_army(draft, 0, facts[0]);
    survey_army(draft, 1, facts[1]);
    int32_t advantage = 0;
    for (int32_t fact = 0; fact < FACTS; fact++)
        advantage += weights[fact] * (facts[0][fact] - facts[1][fact]);

    /* The weights are for three brigades a side. Each piece matters less among more. */
    return 6 * advantage / (draft->armies[0].brigade_count + draft->armies[1].brigade_count);
}
