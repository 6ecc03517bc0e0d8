/* Surveying a position: where its pieces are, what they are worth, and which can move. */
#include "games/travelbattle/ai/survey.h"

#include <string.h>

/* What a unit is worth beyond one of line infantry. */
#define RE_ROLL_WORTH 130
#define HORSE_WORTH 132
#define GUN_WORTH 448
#define BASE_WORTH (-110)
#define STAKE 842 /* shared among the units whose loss would end the game */

static void set_if(tb_set *pieces, int32_t piece, bool is_so)
{
    *pieces = (*pieces & ~tb_only(piece)) | (tb_set)is_so << piece;
}

static void note_ground(tb_survey *survey, int32_t piece)
{
    const tb_map *map = tb_map_of(survey->state);
    const int32_t cell = survey->cells[piece];
    const bool is_cover = wgi_area_has(&map->cover, cell);
    set_if(&survey->on_road, piece, wgi_area_has(&map->roads, cell));
    set_if(&survey->housed, piece,
           is_cover && wgi_area_has(&map->unwooded, cell) && tb_has(survey->infantry, piece));
    if (tb_has(survey->bases, piece))
        set_if(&survey->formed, piece, is_cover);
}

/* Moves a piece that is on the field, in the survey alone. */
void wgi_tb_suppose(tb_survey *survey, int32_t piece, int32_t cell)
{
    const int32_t from = survey->cells[piece];
    wgi_lanes_move(&survey->columns, tb_only(piece), tb_column_of(from), tb_column_of(cell));
    wgi_lanes_move(&survey->rows, tb_only(piece), tb_row_of(from), tb_row_of(cell));
    survey->cells[piece] = (int16_t)cell;
    note_ground(survey, piece);
}

/* The pieces in or beside the cell of any of some. */
tb_set wgi_tb_next_to(const tb_survey *survey, tb_set pieces)
{
    tb_set found = 0;
    TB_EACH_PIECE (piece, pieces)
        found |= tb_near(survey, survey->cells[piece], 1);
    return found;
}

/* Some pieces, with those of `among` that a chain of adjacent ones joins to them. */
tb_set wgi_tb_chain(const tb_survey *survey, tb_set start, tb_set among)
{
    tb_set chain = start;
    for (tb_set ends = start; ends != 0 && (among & ~chain) != 0; chain |= ends)
        ends = wgi_tb_next_to(survey, ends) & among & ~chain;
    return chain;
}

/* Those of some pieces that one move could bring within `distance` of a cell, by an open way. */
tb_set wgi_tb_closing(const tb_survey *survey, tb_set among, int32_t cell, int32_t distance)
{
    among &= survey->mobile & tb_near(survey, cell, distance + 3);
    if (among == 0)
        return 0;
    const wgi_area *roads = &tb_map_of(survey->state)->roads;
    const bool has_road = distance == 0
                              ? wgi_area_has(roads, cell)
                              : wgi_ring_meets(&tb_tables_of(survey->state)->rings[cell], roads);
    const tb_set by_road = has_road ? survey->on_road & ~survey->bases : 0;
    return among & (tb_near(survey, cell, distance + 1) |
                    (tb_near(survey, cell, distance + 2) & (survey->fast | by_road)) |
                    (survey->fast & by_road));
}

static int32_t worth_of_kind(const tb_kind *kind)
{
    const int32_t for_arm = kind->arm == WG_TB_CAVALRY     ? HORSE_WORTH
                            : kind->arm == WG_TB_ARTILLERY ? GUN_WORTH
                            : kind->arm == WG_TB_OTHER     ? BASE_WORTH
                                                           : 0;
    return TB_LINE_WORTH + for_arm + RE_ROLL_WORTH * kind->re_rolls;
}

static void note_pieces(tb_survey *survey)
{
    const wg_state *state = survey->state;
    TB_EACH_PIECE (piece, tb_position_of(state)->in_play) {
        const tb_kind *kind = tb_kind_of(state, piece);
        survey->re_rollers |= (tb_set)kind->re_rolls << piece;
        survey->fast |= (tb_set)(kind->move > 1) << piece;
        survey->worths[piece] = (int16_t)worth_of_kind(kind);
    }
    TB_EACH_PIECE (piece, survey->on_field) {
        survey->cells[piece] = (int16_t)tb_cell_of(state, piece);
        note_ground(survey, piece);
    }
}

/* TB-90: a unit is dearer the fewer losses, its brigade's among them, would end the game. */
static void add_stakes(tb_survey *survey, int32_t side)
{
    const wg_state *state = survey->state;
    const tb_set army = tb_army(state, side);
    int32_t sizes[WG_TB_MAX_BRIGADES]; /* least first */
    int32_t count = 0;
    for (int32_t brigade = 1; brigade <= WG_TB_MAX_BRIGADES; brigade++) {
        const int32_t size = tb_count(tb_brigade(state, side, brigade) & army);
        if (size == 0)
            continue;
        int32_t at = count++;
        for (; at > 0 && sizes[at - 1] > size; at--)
            sizes[at] = sizes[at - 1];
        sizes[at] = size;
    }
    const int32_t needed = wgi_min(
        tb_tables_of(state)->victory[1 - side] - tb_position_of(state)->broken[side], count);
    if (needed <= 0)
        return;
    for (int32_t at = 0; at < needed; at++)
        survey->reserves[side] += sizes[at];
    for (int32_t brigade = 1; brigade <= WG_TB_MAX_BRIGADES; brigade++) {
        const tb_set units = tb_brigade(state, side, brigade) & army;
        const int32_t detour = wgi_max(tb_count(units) - sizes[needed - 1], 0);
        TB_EACH_PIECE (unit, units)
            survey->worths[unit] =
                (int16_t)(survey->worths[unit] + STAKE / (survey->reserves[side] + 2 * detour));
    }
}

static tb_set find_linked(const tb_survey *survey)
{
    const wg_state *state = survey->state;
    if (state->rules->has_callers_variant)
        return survey->units &
               ~(wgi_tb_out_of_command(state, 0, NULL) | wgi_tb_out_of_command(state, 1, NULL));
    tb_set linked = tb_position_of(state)->of_brigade[TB_INDEPENDENT];
    TB_EACH_PIECE (brigadier, tb_on_field(state) & ~survey->units)
        linked |= wgi_tb_chain(survey, tb_only(brigadier), tb_comrades(state, brigadier));
    return linked & survey->units;
}

static tb_set find_mobile(const tb_survey *survey)
{
    const wg_state *state = survey->state;
    const tb_set moving =
        tb_is_during(state, TB_MOVE_STEPS) ? tb_side(tb_position_of(state)->active) : 0;
    const tb_set held = tb_marked(state, WG_TB_ACTED) | tb_marked(state, WG_TB_OUT_OF_COMMAND) |
                        tb_marked(state, WG_TB_TURNED) | survey->squares |
                        (survey->units & ~survey->linked & ~moving);
    return tb_on_field(state) & ~held;
}

void wgi_tb_survey(const wg_state *state, tb_survey *survey)
{
    memset(survey, 0, sizeof *survey);
    survey->state = state;
    survey->columns = tb_position_of(state)->columns;
    survey->rows = tb_position_of(state)->rows;
    survey->on_field = tb_on_field(state);
    survey->units = survey->formed = tb_units(state);
    survey->cavalry = survey->units & tb_arm(state, WG_TB_CAVALRY);
    survey->infantry = survey->units & tb_arm(state, WG_TB_INFANTRY);
    survey->guns = survey->units & tb_arm(state, WG_TB_ARTILLERY);
    survey->bases = survey->units & tb_arm(state, WG_TB_OTHER);
    survey->squares = tb_marked(state, WG_TB_SQUARE);
    note_pieces(survey);
    add_stakes(survey, 0);
    add_stakes(survey, 1);
    survey->linked = find_linked(survey);
    survey->mobile = find_mobile(survey);
    const tb_set blue =
        wgi_tb_next_to(survey, survey->formed & tb_side(0)) & survey->formed & tb_side(1);
    survey->engaged = blue | (wgi_tb_next_to(survey, blue) & survey->formed & tb_side(0));
}

/* Of its units, with less for one that is out of continuity or has yet to rally. */
int32_t wgi_tb_army_worth(const tb_survey *survey, int32_t side)
{
    const wg_state *state = survey->state;
    int32_t worth = 0;
    TB_EACH_PIECE (unit, tb_army(state, side)) {
        const int32_t whole = worth_of_kind(tb_kind_of(state, unit));
        if (tb_is(state, unit, WG_TB_RETREATING))
            worth += whole * wgi_max(7 - tb_kind_of(state, unit)->rally, 0) / 8;
        else
            worth += tb_has(survey->units & ~survey->linked, unit) ? 3 * whole / 4 : whole;
    }
    return worth;
}

/* The mean cell of an army, taken by its brigadiers so that it stays put while the units move. */
int32_t wgi_tb_centre(const tb_survey *survey, int32_t side)
{
    int32_t columns = 0;
    int32_t rows = 0;
    int32_t count = 0;
    TB_EACH_PIECE (unit, survey->units & tb_side(side)) {
        const int32_t cell = survey->cells[tb_leader_of(survey->state, unit)];
        columns += tb_column_of(cell);
        rows += tb_row_of(cell);
        count++;
    }
    return count == 0 ? 0 : (rows + count / 2) / count * TB_COLUMNS + (columns + count / 2) / count;
}
