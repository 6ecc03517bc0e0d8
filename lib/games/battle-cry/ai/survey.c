/* The armies of a survey: each piece, what it stands to lose, and where it can go. */
#include "games/battle-cry/ai/survey.h"

#include <string.h>

#define FIGURES_WORTH 420 /* of all those of a unit; the rest of a flag is for the kill */

static bool may_step_to(const bc_survey *survey, const bc_piece *piece, int32_t cell, int32_t taken)
{
    return cell != taken && bc_has_room_in(survey, piece, cell);
}

static bc_way_back way_back(const bc_survey *survey, const bc_piece *piece, int32_t cell,
                            int32_t taken)
{
    const int32_t rows = bc_rows_from_home(survey, piece->side, cell);
    if (rows == 0)
        return BC_AT_EDGE;
    bc_way_back way = BC_BLOCKED;
    for (int32_t is_east = 0; is_east < 2; is_east++) {
        const int32_t next = bc_hex_behind(survey, piece->side, cell, is_east);
        if (!may_step_to(survey, piece, next, taken))
            continue;
        if (rows == 1)
            return BC_NEAR_EDGE;
        if (may_step_to(survey, piece, bc_hex_behind(survey, piece->side, next, false), taken) ||
            may_step_to(survey, piece, bc_hex_behind(survey, piece->side, next, true), taken))
            return BC_OPEN;
        way = BC_NEARLY_BLOCKED;
    }
    return way;
}

/* The last flags count for most. BC-79: a general leaves the board with his unit. */
static int32_t worth_of_kill(const bc_survey *survey, const bc_fighter *fighter, int32_t cell,
                             bc_way_back way)
{
    const int32_t needs = bc_foes_of(survey, fighter)->needs;
    const int32_t general = !fighter->is_attached ? 0 : way == BC_AT_EDGE ? BC_FLAG * 2 / 3 : 40;
    const int32_t urgency = needs == 1 ? 500 : needs == 2 ? 130 : 30;
    const bool holds = bc_is_objective(survey->tables, fighter->piece->side, cell);
    return BC_FLAG - FIGURES_WORTH + urgency + general + (holds ? BC_FLAG / 2 : 0);
}

static int8_t as_cover(int32_t dice)
{
    return (int8_t)wgi_max(-BC_MOST_DICE, wgi_min(dice, BC_MOST_DICE));
}

void wgi_bc_place_target(const bc_survey *survey, const bc_fighter *fighter, int32_t cell,
                         int32_t taken, bc_target *target)
{
    const bc_tables *tables = survey->tables;
    const bc_piece *piece = fighter->piece;
    const bc_hex *hex = &tables->hexes[cell];
    const bc_terrain *terrain = &tables->terrains[hex->terrain];
    const bc_way_back way = way_back(survey, piece, cell, taken);
    const int8_t cover =
        as_cover(fighter->kind != NULL ? terrain->cover.value : terrain->general_cover.value);
    *target = (bc_target){
        .tolls =
            tables->almanac->tolls[fighter->arm][wgi_min(piece->figures, BC_MOST_FIGURES)][way],
        .cell = (int16_t)cell,
        .per_figure = (int16_t)(FIGURES_WORTH / piece->full),
        .per_kill = (int16_t)worth_of_kill(survey, fighter, cell, way),
        .way = (uint8_t)way,
        .cover = {(int8_t)(terrain->is_sided ? 0 : cover), cover},
        .covered_sides = hex->covered_sides,
        .open_to = terrain->open_to != BC_TO_NONE ? hex->terrain : BC_NONE};
    if (bc_has_fieldworks(survey->state, cell)) { /* BC-67 */
        target->cover[1] = as_cover(wgi_min(cover, tables->marker_covers[0].value));
        target->covered_sides |= (uint8_t)bc_fieldworks_at(survey->state, cell);
    }
}

void wgi_bc_find_reach(const bc_survey *survey, const bc_fighter *fighter, int32_t steps,
                       uint64_t *cells)
{
    const bc_tables *tables = survey->tables;
    const bc_army *army = bc_army_of(survey, fighter);
    const uint64_t *open = army->open[fighter->kind == NULL];
    if (steps == 1) {
        const uint64_t *around = wgi_within(&tables->ranges, fighter->piece->cell, 1);
        WGI_FOR_WORDS(word, tables->words,
                      cells[word] =
                          around[word] & open[word] & tables->map[word].open[fighter->arm]);
        return;
    }
    uint64_t ways[WG_BC_MAX_WORDS];
    uint64_t ends[WG_BC_MAX_WORDS];
    WGI_FOR_WORDS(word, tables->words, {
        ways[word] = open[word] & tables->map[word].open[fighter->arm];
        ends[word] = tables->map[word].stops | army->hexes[word];
    });
    wgi_flood_hexes(&tables->ranges, fighter->piece->cell, steps, WGI_ALL_DIRECTIONS, ways, ends,
                    cells);
}

/* NULL once the room is used up, as it is only by hundreds of pieces on a huge board. */
static uint64_t *take_set(bc_survey *survey)
{
    if (survey->words_used + survey->tables->words > WGI_COUNT(survey->words))
        return NULL;
    survey->words_used += survey->tables->words;
    return survey->words + survey->words_used - survey->tables->words;
}

/* BC-58: artillery on a hill sees over friends next to it. */
static void find_obstacles(bc_survey *survey, bc_fighter *unit)
{
    const int32_t cell = unit->piece->cell;
    uint64_t *own = unit->arm == WG_BC_ARTILLERY && bc_terrain_of(survey->tables, cell)->is_hill
                        ? take_set(survey)
                        : NULL;
    unit->obstacles = own != NULL ? own : survey->obstacles;
    if (own == NULL)
        return;
    const bc_board_word *board = bc_position_of(survey->state)->board;
    const uint64_t *around = wgi_within(&survey->tables->ranges, cell, 1);
    for (int32_t word = 0; word < survey->tables->words; word++)
        own[word] = survey->tables->map[word].obstacles |
                    (survey->obstacles[word] &
                     ~(around[word] & bc_pieces_of(&board[word], unit->piece->side)));
}

static void find_stands(bc_survey *survey, bc_fighter *unit)
{
    const bc_tables *tables = survey->tables;
    const bc_almanac *almanac = tables->almanac;
    uint64_t *restrict stands = take_set(survey);
    uint64_t *restrict sweep = take_set(survey);
    if (sweep == NULL)
        return;
    wgi_bc_find_reach(survey, unit, unit->steps, stands);
    WGI_FOR_WORDS(word, tables->words, {
        stands[word] &= ~(almanac->barred[word] | almanac->hampered[word]);
        sweep[word] = unit->field[word];
    });
    BC_EACH_HEX (stand, stands, survey->state) {
        const uint64_t *field = bc_field_of_fire(tables, unit->piece->kind, stand);
        WGI_FOR_WORDS(word, tables->words, sweep[word] |= field[word]);
    }
    unit->stands = stands;
    unit->sweep = sweep;
}

static void ready_unit(bc_survey *survey, bc_fighter *unit)
{
    const bc_tables *tables = survey->tables;
    const int32_t steps = bc_is_marked(unit->piece, WG_BC_MAY_MOVE)
                              ? unit->order.move_and_battle
                              : wgi_min(unit->kind->move_and_battle, unit->kind->move.value);
    const bool is_on_hill = bc_terrain_of(tables, unit->piece->cell)->is_hill;
    const int32_t range = unit->kind->range[is_on_hill];
    const bool ends_weakly = unit->kind->dice[is_on_hill][range] + unit->general_dice <= 1;
    unit->steps = steps;
    unit->reach[0] = steps + range;
    unit->reach[1] = steps + range - (ends_weakly && steps > 0);
    find_obstacles(survey, unit);
    unit->field = unit->sweep = bc_field_of_fire(tables, unit->piece->kind, unit->piece->cell);
    if (steps > 0)
        find_stands(survey, unit);
}

static void enlist(bc_survey *survey, const bc_piece *piece)
{
    const wg_state *state = survey->state;
    const bc_tables *tables = survey->tables;
    bc_army *army = &survey->armies[piece->side];
    const uint64_t bit = wgi_bit_of(army->count);
    const bool is_general = bc_is_general(piece);
    bc_fighter *fighter = &army->fighters[army->count];
    fighter->piece = piece;
    fighter->kind = is_general ? NULL : &tables->kinds[piece->kind];
    fighter->place = (uint8_t)army->count;
    fighter->arm = (uint8_t)bc_arm_of(tables, piece);
    fighter->sections = tables->hexes[piece->cell].sections;
    fighter->is_attached =
        bc_has(state, is_general ? BC_UNITS : BC_GENERALS, piece->side, piece->cell);
    survey->places[piece - bc_pieces(state)] = (uint8_t)army->count++;
    if (fighter->is_attached && fighter->arm < WG_BC_ARTILLERY)
        fighter->general_dice = tables->general_dice;
    const bool is_ordered = bc_is_marked(piece, WG_BC_ORDERED);
    fighter->order =
        bc_order_under(tables, is_ordered ? bc_position_of(state)->card : BC_NONE, fighter);
    if (is_ordered)
        fighter->order.shots = (int8_t)(bc_is_marked(piece, WG_BC_MAY_BATTLE) +
                                        bc_is_marked(piece, WG_BC_SECOND_SHOT));
    wgi_bc_place_target(survey, fighter, piece->cell, WGI_NO_CELL, &fighter->as_target);
    if (!is_general)
        ready_unit(survey, fighter);

    if (bc_can_be_hit(fighter))
        survey->places_at[piece->cell] = fighter->place;
    army->sturdy[wgi_word_of(piece->cell)] |= bc_is_sturdy(fighter) ? wgi_bit_of(piece->cell) : 0;
    WGI_EACH_BIT (section, fighter->sections)
        army->in_section[section] |= bit;
    army->of_arm[fighter->arm] |= bit;
    army->attached |= fighter->is_attached ? bit : 0;
    army->marked |= (piece->marks & ~BC_SPARE) != 0 ? bit : 0;
}

static void muster(bc_survey *survey, int32_t side, int32_t viewer)
{
    const wg_state *state = survey->state;
    bc_army *army = &survey->armies[side];
    memset(army, 0,
           offsetof(bc_army, fighters) +
               bc_position_of(state)->piece_counts[side] * sizeof(bc_fighter));
    army->side = side;
    army->needs = wgi_max(0, wgi_min(survey->tables->victory[side] - wgi_bc_score(state, side),
                                     bc_position_of(state)->piece_counts[1 - side]));
    army->hexes = take_set(survey);
    army->sturdy = take_set(survey);
    army->open[BC_UNITS] = take_set(survey);
    army->open[BC_GENERALS] = take_set(survey);
    WGI_FOR_WORDS(word, survey->tables->words, {
        army->hexes[word] = bc_pieces_of(&bc_position_of(state)->board[word], side);
        army->sturdy[word] = 0;
        army->open[BC_UNITS][word] =
            bc_open_word(state, (bc_mover){side, WG_BC_INFANTRY, false}, (uint32_t)word);
        army->open[BC_GENERALS][word] =
            bc_open_word(state, (bc_mover){side, WG_BC_GENERAL, true}, (uint32_t)word);
    });
    wgi_bc_survey_hand(state, army, viewer == side || viewer == WG_REFEREE);
}

bool wgi_bc_survey(bc_survey *survey, const wg_state *state, int32_t viewer, int32_t lifted)
{
    const uint8_t *counts = bc_position_of(state)->piece_counts;
    if (counts[0] > BC_MAX_FIGHTERS || counts[1] > BC_MAX_FIGHTERS)
        return false;
    survey->state = state;
    survey->tables = bc_tables_of(state);
    survey->words_used = 0;
    bc_find_obstructions(state, survey->obstacles);
    const bc_piece *leaving = lifted != BC_NONE ? &bc_pieces(state)[lifted] : NULL;
    if (leaving != NULL && !bc_terrain_of(survey->tables, leaving->cell)->blocks_sight &&
        bc_defender_at(state, leaving->cell) == lifted)
        wgi_cells_remove(survey->obstacles, leaving->cell);

    muster(survey, 0, viewer);
    muster(survey, 1, viewer);
    BC_EACH_ENTRY (piece, state)
        if (piece->cell != WGI_NO_CELL)
            enlist(survey, piece);
    survey->lifted = leaving != NULL ? bc_fighter_of(survey, lifted) : NULL;
    wgi_bc_trace_fire(survey);
    return true;
}
