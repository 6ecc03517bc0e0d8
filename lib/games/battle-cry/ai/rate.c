/* Heuristics for bots. They are estimates: no rule is enforced here. */
#include "board/hexline.h"
#include "games/battle-cry/ai/ai.h"

#define FAR 99
#define ADVANCE 25 /* of an order that can only bring a unit nearer */

/* The distance from a hex to the nearest enemy of a side, and that enemy's hex. */
static int32_t find_nearest_enemy(const wg_state *state, int32_t side, int32_t from, int32_t *at)
{
    const bc_tables *tables = bc_tables_of(state);
    int32_t nearest = FAR;
    *at = from;
    for (int32_t word = 0; word < tables->words; word++) {
        WGI_EACH_BIT (place, bc_pieces_of(&bc_position_of(state)->board[word], 1 - side)) {
            const int32_t distance = bc_distance(tables, from, word * 64 + (int32_t)place);
            if (distance < nearest) {
                nearest = distance;
                *at = word * 64 + (int32_t)place;
            }
        }
    }
    return nearest;
}

/* The same distance. Within the longest range it is quicker to look ring by ring. */
int32_t wgi_bc_distance_to_enemy(const wg_state *state, int32_t side, int32_t from)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_board_word *board = bc_position_of(state)->board;
    if ((bc_pieces_of(&board[wgi_word_of(from)], 1 - side) & wgi_bit_of(from)) != 0)
        return 0;
    uint64_t enemies[WG_BC_MAX_WORDS];
    for (int32_t distance = 1; distance <= tables->ranges.farthest; distance++)
        if (bc_find_among(state, 1 - side, wgi_within(&tables->ranges, from, distance), enemies))
            return distance;
    int32_t enemy;
    return find_nearest_enemy(state, side, from, &enemy);
}

/* What some dice can be expected to take from a piece. A figure counts more the fewer are left. */
static int32_t worth_of_dice(const wg_state *state, int32_t target, int32_t dice)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *piece = &bc_pieces(state)[target];
    const bc_die *die = &tables->dice[0];
    int32_t faces = die->hits[bc_arm_of(tables, piece)];
    if (state->rules->grid.points[piece->cell].y == bc_home_row(tables, piece->side))
        faces += die->flags * piece->figures;
    return wgi_min(BC_FLAG * wgi_max(dice, 0) * faces / (die->sides * (piece->figures + 1)),
                   BC_FLAG);
}

/* The best attack that a unit could make from a hex, by the base rules and without fences. */
static int32_t best_attack(const wg_state *state, const bc_piece *unit, int32_t from,
                           const uint64_t *obstacles)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_kind *kind = &tables->kinds[unit->kind];
    const bc_terrain *ground = bc_terrain_of(tables, from);

    /* The hex that a unit would leave is taken to be no obstacle, terrain and all. */
    const bool leaves_obstacle =
        from != unit->cell && bc_terrain_of(tables, unit->cell)->blocks_sight;
    const uint64_t *in_range = leaves_obstacle
                                   ? wgi_within(&tables->ranges, from, kind->range[ground->is_hill])
                                   : bc_field_of_fire(tables, unit->kind, from);
    const int32_t bonus =
        ground->attack.value +
        (kind->arm != WG_BC_ARTILLERY && bc_is_led(state, unit) ? tables->general_dice : 0);

    int32_t best = 0;
    uint64_t targets[WG_BC_MAX_WORDS];
    if (!bc_find_among(state, 1 - unit->side, in_range, targets))
        return 0;
    BC_EACH_HEX (to, targets, state) {
        const int32_t dice = kind->dice[ground->is_hill][bc_distance(tables, from, to)] + bonus +
                             bc_terrain_of(tables, to)->cover.value;
        const int32_t worth = worth_of_dice(state, bc_defender_at(state, to), dice);
        if ((worth > best || (state->rules->rates_effects && dice > 0)) &&
            wgi_sees_hex(&tables->sight, obstacles, from, to))
            best = wgi_max(best, bc_as_advised(state, unit, from, to, dice, worth));
    }
    return best;
}

static int32_t worth_of_order(const wg_state *state, const bc_piece *piece,
                              const uint64_t *obstacles)
{
    if (bc_is_general(piece))
        return bc_unit_at(state, piece->cell) == BC_NONE ? 2 * ADVANCE : -ADVANCE;
    const int32_t distance = wgi_bc_distance_to_enemy(state, piece->side, piece->cell);
    const bc_kind *kind = &bc_tables_of(state)->kinds[piece->kind];
    const bool can_close = distance > 1 && distance <= kind->move_and_battle + kind->range[0];
    return ADVANCE + (can_close ? ADVANCE : 0) + best_attack(state, piece, piece->cell, obstacles);
}

/* The three best orders in each section, and the sum of all by section and by arm. */
typedef struct survey {
    int32_t best[BC_SECTIONS][3];
    int32_t by_section[BC_SECTIONS], by_arm[BC_ARMS];
    int32_t led, most_lost;
} survey;

static void insert(int32_t *best, int32_t worth)
{
    for (int32_t rank = 0; rank < 3; rank++) {
        const int32_t displaced = wgi_min(best[rank], worth);
        best[rank] = wgi_max(best[rank], worth);
        worth = displaced;
    }
}

static survey survey_army(const wg_state *state, int32_t side, const uint64_t *obstacles)
{
    const bc_tables *tables = bc_tables_of(state);
    survey army = {.led = 0};
    BC_EACH_ENTRY (piece, state) {
        if (piece->cell == WGI_NO_CELL || piece->side != side)
            continue;
        const int32_t worth = wgi_max(worth_of_order(state, piece, obstacles), 0);
        WGI_EACH_BIT (section, tables->hexes[piece->cell].sections) {
            insert(army.best[section], worth);
            army.by_section[section] += worth;
        }
        army.by_arm[bc_arm_of(tables, piece)] += worth;
        army.led += bc_is_led(state, piece) ? worth : 0;
        army.most_lost = wgi_max(army.most_lost, piece->full - piece->figures);
    }
    return army;
}

/* The sum of the best orders that a card could give in some sections. */
static int32_t worth_of_orders(const wg_state *state, const bc_card *card, int32_t sections,
                               int32_t orders)
{
    const bc_tables *tables = bc_tables_of(state);
    uint64_t obstacles[WG_BC_MAX_WORDS];
    wgi_bc_obstacles(state, 0, false, obstacles);
    int32_t worths[BC_MAX_PIECES]; /* from the best down */
    int32_t count = 0;
    BC_EACH_ENTRY (piece, state) {
        if (piece->cell == WGI_NO_CELL || piece->side != bc_position_of(state)->active ||
            (tables->hexes[piece->cell].sections & sections) == 0 ||
            (bc_is_general(piece)
                 ? !card->orders_generals
                 : card->arm != BC_ANY_ARM && card->arm != bc_arm_of(tables, piece)))
            continue;
        const int32_t worth = wgi_max(worth_of_order(state, piece, obstacles), 0);
        int32_t at = count++;
        for (; at > 0 && worths[at - 1] < worth; at--)
            worths[at] = worths[at - 1];
        worths[at] = worth;
    }
    int32_t sum = 0;
    for (int32_t at = 0; at < count && at < orders; at++)
        sum += worths[at];
    return sum;
}

/* For a card that the tables define or change. Only its variant can rate one with no orders. */
static int32_t worth_of_defined_card(const wg_state *state, const bc_card *card)
{
    const int32_t side = bc_position_of(state)->active;
    const int32_t orders =
        card->orders == BC_COMMAND ? bc_position_of(state)->cards.hand_count[side] : card->orders;
    if (card->step != BC_STEP_ORDER)
        return 0;
    if (card->section == BC_ANYWHERE)
        return worth_of_orders(state, card, BC_ALL_SECTIONS, orders);
    if (bc_is_section_card(card))
        return worth_of_orders(
            state, card, BC_ONLY(bc_section_for(bc_tables_of(state), side, card->section)), orders);
    int32_t worth = 0;
    for (int32_t section = 0; section < BC_SECTIONS; section++)
        worth = card->section == BC_EACH_SECTION
                    ? worth + worth_of_orders(state, card, BC_ONLY(section), 1)
                    : wgi_max(worth, worth_of_orders(state, card, BC_ONLY(section), orders));
    return worth;
}

static int32_t worth_of_card(const wg_state *state, const survey *army, int32_t card)
{
    const int32_t *sections = army->by_section;
    const int32_t best_section = wgi_max(sections[0], wgi_max(sections[1], sections[2]));
    const bc_card *cards = bc_tables_of(state)->cards;
    if (card != BC_NONE && cards[card].rule != NULL)
        return worth_of_defined_card(state, &cards[card]);
    if (card != BC_NONE && bc_is_section_card(&cards[card])) {
        const int32_t orders = cards[card].orders;
        const int32_t section =
            bc_section_for(bc_tables_of(state), bc_position_of(state)->active, cards[card].section);
        const int32_t *best = army->best[section];
        return orders == BC_ALL_ORDERS
                   ? sections[section]
                   : best[0] + (orders > 1 ? best[1] : 0) + (orders > 2 ? best[2] : 0);
    }
    switch (card) {
    case WG_BC_COORDINATED_ATTACK:
        return army->best[0][0] + army->best[1][0] + army->best[2][0];
    case WG_BC_ALL_OUT_OFFENSIVE:
        return sections[0] + sections[1] + sections[2];
    case WG_BC_BOMBARD:
        return 3 * army->by_arm[WG_BC_ARTILLERY] / 2;
    case WG_BC_FIRE_AND_HOLD_POSITION:
        return best_section / 2;
    case WG_BC_FORCED_MARCH:
        return 3 * best_section / 4;
    case WG_BC_HIT_AND_RUN:
        return army->by_arm[WG_BC_CAVALRY];
    case WG_BC_LEADERSHIP:
        return 5 * army->led / 4;
    case WG_BC_RALLY:
        return army->most_lost * BC_FLAG / 5;
    case WG_BC_CALL_FOR_REINFORCEMENTS:
    case WG_BC_SHARP_SHOOTER:
    case WG_BC_SHORT_OF_SUPPLIES:
        return BC_FLAG / 5;
    default:
        return card == WG_BC_CONSTRUCT_FIELDWORKS ? BC_FLAG / 8 : 0;
    }
}

static int32_t worth_of_ground(const wg_state *state, int32_t side, int32_t cell)
{
    const bc_tables *tables = bc_tables_of(state);
    const bool is_objective =
        (tables->map[wgi_word_of(cell)].objectives[side] & wgi_bit_of(cell)) != 0;
    const bool is_at_edge = state->rules->grid.points[cell].y == bc_home_row(tables, side);
    return (is_objective ? BC_FLAG / 2 : 0) - (is_at_edge ? 20 : 0) -
           12 * bc_terrain_of(tables, cell)->cover.value +
           (bc_fieldworks_at(state, cell) != 0 ? 15 : 0);
}

static int32_t worth_of_move(const wg_state *state, const bc_piece *piece, int32_t to,
                             const uint64_t *obstacles)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t distance = wgi_bc_distance_to_enemy(state, piece->side, to);
    if (bc_is_general(piece))
        return bc_unit_at(state, to) != BC_NONE ? BC_FLAG / 4 - distance : -4 * abs(distance - 4);

    const bool stays = to == piece->cell;
    const bool may_battle = bc_is_marked(piece, WG_BC_MAY_BATTLE) &&
                            (stays || (tables->kinds[piece->kind].move_and_battle >=
                                           bc_distance(tables, piece->cell, to) ||
                                       tables->kinds[piece->kind].arm == WG_BC_INFANTRY)) &&
                            (stays || (bc_terrain_of(tables, to)->battle_on_entry.value != 0 &&
                                       bc_position_of(state)->card != WG_BC_BOMBARD));
    const bool is_spent = piece->figures == 1 && piece->full > 1;
    return worth_of_ground(state, piece->side, to) +
           (may_battle ? best_attack(state, piece, to, obstacles) : 0) +
           (is_spent ? 25 * wgi_min(distance, 5) : -16 * distance);
}

static int32_t worth_of_attack(const wg_state *state, int32_t unit, int32_t to)
{
    const bc_piece *attacker = &bc_pieces(state)[unit];
    const int32_t dice = wgi_bc_count_dice(state, unit, to);
    return bc_as_advised(state, attacker, attacker->cell, to, dice,
                         1 + worth_of_dice(state, bc_defender_at(state, to), dice));
}

/* The farthest unit goes first, before a retreat takes its target away; not if it should hold. */
static int32_t rate_attacker(const wg_state *state, int32_t unit)
{
    const bc_piece *attacker = &bc_pieces(state)[unit];
    const int32_t rating = 100 + wgi_bc_distance_to_enemy(state, attacker->side, attacker->cell);
    if (!state->rules->rates_effects)
        return rating;
    uint64_t targets[WG_BC_MAX_WORDS];
    wgi_bc_find_targets(state, unit, targets);
    int32_t best = -1;
    BC_EACH_HEX (to, targets, state)
        best = wgi_max(best, worth_of_attack(state, unit, to));
    return best > 0 ? rating : best;
}

static int32_t rate_destination(const wg_state *state, int32_t piece, int32_t to,
                                const uint64_t *obstacles)
{
    const int32_t worth = worth_of_move(state, &bc_pieces(state)[piece], to, obstacles);
    if (to == bc_pieces(state)[piece].cell)
        return worth;
    return WGI_RATE_EFFECT(state, worth, WG_EFFECT_MOVE, BC_ITS_PIECE(state, piece), .to = to,
                           .amount = 1);
}

/* For a pick among pieces or hexes, where there is more to weigh than in the step itself. */
static int32_t rate_pick(const wg_state *state, const wgi_step *step, wg_action action,
                         const uint64_t *obstacles)
{
    const bc_piece *pieces = bc_pieces(state);
    const int32_t cell = action - BC_FIRST_HEX;
    const int32_t picked = bc_piece_of(state, action);
    switch (step->kind) {
    case BC_STEP_ORDER:
        return worth_of_order(state, &pieces[picked], obstacles);
    case BC_STEP_MOVE: /* those in front go first, and make room */
        return bc_is_general(&pieces[picked]) && bc_unit_at(state, pieces[picked].cell) != BC_NONE
                   ? -1
                   : 1 + FAR - wgi_bc_distance_to_enemy(state, step->player, pieces[picked].cell);
    case BC_STEP_DESTINATION:
        return rate_destination(state, step->args[DESTINATION_PIECE], cell, obstacles);
    case BC_STEP_BATTLE:
        return rate_attacker(state, picked);
    case BC_STEP_TARGET:
        return worth_of_attack(state, step->args[TARGET_ATTACKER], cell);
    case BC_STEP_RETREAT:
        return worth_of_ground(state, step->player, cell) +
               (bc_defender_at(state, cell) != BC_NONE ? BC_FLAG / 6 : 0);
    case BC_STEP_RALLY:
        return 1 + (pieces[picked].full - pieces[picked].figures) * BC_FLAG / 5;
    case BC_STEP_WITHDRAW:
        return pieces[picked].side == step->player
                   ? -1
                   : worth_of_order(state, &pieces[picked], obstacles);
    default: /* where to build, arrive or fall back, and whom to shoot: near the enemy */
        return 1 + FAR -
               (cell < state->rules->grid.count
                    ? wgi_bc_distance_to_enemy(state, step->player, cell)
                    : 0);
    }
}

static int32_t rate_cover(const wg_state *state, const wgi_step *step, int32_t side)
{
    int32_t enemy;
    (void)find_nearest_enemy(state, step->player, step->args[COVER_HEX], &enemy);
    return (wgi_line_between(&bc_tables_of(state)->sight, enemy, step->args[COVER_HEX])
                ->entry_sides &
            bc_side_and_next(side)) != 0;
}

void wgi_bc_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings)
{
    const wgi_step *step = wgi_top(state);
    if (!wgi_is_games_step(state, step))
        return;
    const bc_tables *tables = bc_tables_of(state);
    uint64_t obstacles[WG_BC_MAX_WORDS];
    wgi_bc_obstacles(state, 0, false, obstacles);
    if (step->kind == BC_STEP_DESTINATION)
        wgi_cells_remove(obstacles, bc_pieces(state)[step->args[DESTINATION_PIECE]].cell);

    const bool needs_survey = step->kind == BC_STEP_CARD || step->kind == BC_STEP_SECTION;
    const survey army =
        needs_survey ? survey_army(state, step->player, obstacles) : (survey){.led = 0};
    for (int32_t at = actions[0] == WGI_DONE; at < count; at++) {
        const wg_action action = actions[at];
        if (action >= BC_FIRST_HEX)
            ratings[at] = rate_pick(state, step, action, obstacles);
        else if (step->kind == BC_STEP_CARD)
            ratings[at] = worth_of_card(state, &army, bc_effect_of(state, action - BC_FIRST_CARD));
        else if (step->kind == BC_STEP_SECTION)
            ratings[at] =
                1 +
                army.by_section[bc_section_for(tables, step->player, action - BC_CHOOSE_SECTION)];
        else if (step->kind == BC_STEP_COVER)
            ratings[at] = rate_cover(state, step, action - tables->first_direction_action);
        else
            ratings[at] = 1 + (action == BC_CHOOSE_ARM + WG_BC_INFANTRY);
    }
}

/* What a side's three best-placed units could do from where they stand. */
static int32_t threat_of(const wg_state *state, int32_t side, const uint64_t *obstacles)
{
    int32_t best[3] = {0, 0, 0};
    BC_EACH_ENTRY (piece, state)
        if (piece->cell != WGI_NO_CELL && piece->side == side && !bc_is_general(piece))
            insert(best, best_attack(state, piece, piece->cell, obstacles));
    return best[0] + best[1] + best[2];
}

/* Flags won, and part of one for each enemy unit that is hurt or is about to be. */
int32_t wgi_bc_evaluate(const wg_state *state)
{
    const bc_tables *tables = bc_tables_of(state);
    uint64_t obstacles[WG_BC_MAX_WORDS];
    wgi_bc_obstacles(state, 0, false, obstacles);
    int32_t progress[2];
    for (int32_t side = 0; side < 2; side++)
        progress[side] =
            1000 * wgi_bc_score(state, side) +
            threat_of(state, side, obstacles) / (side == bc_position_of(state)->active ? 2 : 3);
    BC_EACH_ENTRY (piece, state)
        if (piece->cell != WGI_NO_CELL)
            progress[1 - piece->side] += 750 * (piece->full - piece->figures) / piece->full;
    return 6 * progress[0] / tables->victory[0] - 6 * progress[1] / tables->victory[1];
}

int32_t wgi_bc_rate_facing(const wg_state *state, const bc_piece *piece, int32_t direction)
{
    const wgi_grid *grid = &state->rules->grid;
    int32_t enemy;
    const int32_t distance = find_nearest_enemy(state, piece->side, piece->cell, &enemy);
    const wgi_point from = grid->points[piece->cell];
    const wgi_point to = grid->points[enemy];
    return 25 *
           wgi_hex_dot(to.x - from.x, to.y - from.y, grid->offsets[direction].x,
                       grid->offsets[direction].y) /
           distance;
}

int32_t wgi_bc_rate_card(const wg_state *state, int32_t card)
{
    uint64_t obstacles[WG_BC_MAX_WORDS];
    wgi_bc_obstacles(state, 0, false, obstacles);
    const survey army = survey_army(state, bc_position_of(state)->active, obstacles);
    return worth_of_card(state, &army, bc_effect_of(state, card));
}
