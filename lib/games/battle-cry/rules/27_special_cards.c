/* The special cards that give no orders: BC-27, BC-28 and BC-34 to BC-36. */
#include "games/battle-cry/rules/rules.h"

/* Call for Reinforcements */

/* Adds the hexes of a row that a piece could enter and that lie in any of some sections. */
static bool add_row(const wg_state *state, bc_mover mover, int32_t row, int32_t sections,
                    bool only_empty, uint64_t *cells)
{
    const wgi_grid *grid = &state->rules->grid;
    bool found = false;
    for (int32_t x = row % 2, cell = wgi_cell_at(grid, x, row); x < grid->width; x += 2, cell++) {
        if ((bc_tables_of(state)->hexes[cell].sections & sections) != 0 &&
            bc_may_enter(state, mover, cell) &&
            (!only_empty || bc_defender_at(state, cell) == BC_NONE)) {
            wgi_cells_add(cells, cell);
            found = true;
        }
    }
    return found;
}

bool wgi_bc_has_room_for(const wg_state *state, int32_t side, int32_t arm)
{
    const bc_tables *tables = bc_tables_of(state);
    return wgi_bc_count_arm(state, side, arm, true) < tables->limits[side][arm] &&
           wgi_bc_unnamed_entry(state, arm == WG_BC_GENERAL) != BC_NONE;
}

/* BC-27: nothing arrives if the side is at its limit (BC-12), or has no hex for it. */
static bool find_arrival_hexes(const wg_state *state, int32_t arm, uint64_t *cells)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t side = bc_position_of(state)->active;
    return wgi_bc_has_room_for(state, side, arm) &&
           add_row(state, (bc_mover){side, arm, false}, bc_home_row(tables, side), BC_ALL_SECTIONS,
                   false, cells);
}

static wgi_need ask_call(wg_state *state, wgi_step *step)
{
    (void)step;
    wgi_offer(state, BC_CHOOSE_CALL);
    return wgi_offer_done_or_finish(state);
}

static void call(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        wgi_pop(state);
    else
        step->kind = BC_STEP_CALL_ROLL;
}

const wgi_step_kind wgi_bc_call_step = {
    .name = "call",
    .rule = "BC-27",
    .prompt = "Call for reinforcements, if you wish.",
    BC_STARTED_BY_CARD,
    .ask = ask_call,
    .answer = call,
};

/* BC-27: a unit's symbol brings that unit, sabers bring any, and a flag or a new face none. */
static void take_call_roll(wg_state *state, wgi_step *step, int32_t answer)
{
    const int32_t face = bc_face_rolled(state, answer);
    WGI_EVENT(state, "rolled", "BC-27",
              face <= WG_BC_SABERS ? "The die for reinforcements shows {faces}."
                                   : "The die for reinforcements shows {faces}: none come.",
              WG_SIDE("side", step->player),
              WG_TEXT("faces", bc_tables_of(state)->face_names[face]));
    wgi_pop(state);
    if (face == WG_BC_SABERS)
        bc_push(state, BC_STEP_BRING, 0);
    else if (face < WG_BC_SABERS)
        bc_push(state, BC_STEP_ARRIVE, face);
}

const wgi_step_kind wgi_bc_call_roll_step = {
    .name = "call-roll",
    .rule = "BC-27",
    .prompt = "A die is rolled for reinforcements.",
    .verb = "roll",
    BC_STARTED_BY_CARD,
    .ask = wgi_ask_roll,
    .urn = wgi_bc_one_die_urn,
    .answer = take_call_roll,
};

static wgi_need bring_nothing(wg_state *state, bool is_at_limit)
{
    WGI_EVENT(state, "turned-away", "BC-27 BC-12",
              is_at_limit ? "No unit arrives: the {side} side is at its limit for such units."
                          : "No unit arrives: the {side} side has no hex for it on its home row.",
              WG_SIDE("side", bc_position_of(state)->active));
    return wgi_finish_step(state);
}

static wgi_need ask_arm(wg_state *state, wgi_step *step)
{
    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    for (int32_t arm = 0; arm < WG_BC_GENERAL; arm++)
        if (find_arrival_hexes(state, arm, cells))
            wgi_offer(state, BC_CHOOSE_ARM + arm);
    if (state->offered > 0)
        return WGI_DECISION;
    bool has_room = false;
    for (int32_t arm = 0; arm < WG_BC_GENERAL; arm++)
        has_room = has_room || wgi_bc_has_room_for(state, step->player, arm);
    return bring_nothing(state, !has_room);
}

static void choose_arm(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    bc_replace(state, BC_STEP_ARRIVE, action - BC_CHOOSE_ARM);
}

const wgi_step_kind wgi_bc_bring_step = {
    .name = "bring",
    .rule = "BC-27",
    .prompt = "Choose a type of unit that is below its limit.",
    BC_STARTED_BY_CARD,
    .ask = ask_arm,
    .answer = choose_arm,
};

static wgi_need ask_arrival(wg_state *state, wgi_step *step)
{
    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    if (!find_arrival_hexes(state, step->args[ARRIVE_ARM], cells))
        return bring_nothing(state,
                             !wgi_bc_has_room_for(state, step->player, step->args[ARRIVE_ARM]));
    wgi_offer_cells(state, BC_FIRST_HEX, cells);
    return WGI_DECISION;
}

void wgi_bc_bring(wg_state *state, wg_effect arrival)
{
    if (!bc_goes_ahead(state, &arrival))
        return;
    const bool is_general = arrival.kind == WG_BC_NONE;
    const int32_t piece = wgi_bc_unnamed_entry(state, is_general);
    wgi_bc_add_piece(state, piece, arrival.player, is_general ? BC_NONE : arrival.kind,
                     arrival.cell);
    bc_piece *added = &bc_pieces(state)[piece];
    added->figures = (uint8_t)wgi_min(arrival.amount, added->full);
    WGI_EVENT(state, "arrived", arrival.rule,
              is_general ? "A new {side} general arrives at {cell}."
                         : "New {side} {kind} arrives at {cell}.",
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", arrival.cell));
    wgi_bc_report_objectives(state, piece, WGI_NO_CELL, arrival.cell);
    WGI_AFTER(state, WG_EFFECT_ARRIVAL, BC_ITS_PIECE(state, piece), .kind = arrival.kind,
              .amount = added->figures, .rule = arrival.rule);
    BC_NOTIFY(state, arrived, piece);
    bc_check_objectives(state);
}

static void arrive(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t kind = step->args[ARRIVE_ARM];
    const wg_effect arrival = {.type = WG_EFFECT_ARRIVAL,
                               .player = step->player,
                               .piece = WG_BC_NONE,
                               .cell = action - BC_FIRST_HEX,
                               .kind = kind,
                               .amount = bc_tables_of(state)->kinds[kind].figures,
                               .rule = "BC-27"};
    wgi_pop(state);
    wgi_bc_bring(state, arrival);
}

const wgi_step_kind wgi_bc_arrive_step = {
    .name = "arrive",
    .rule = "BC-27",
    .prompt = "Place the new unit in a hex of your home row that it can enter.",
    .verb = "place",
    BC_STARTED_BY_CARD,
    .args = {[ARRIVE_ARM] = WGI_RANGE(WG_BC_INFANTRY, WG_BC_ARTILLERY)},
    .ask = ask_arrival,
    .answer = arrive,
    .annotate = wgi_bc_label_arrival,
};

/* Construct Fieldworks */

/* BC-65: a new marker covers two neighbouring sides that are not yet covered. */
static uint64_t first_sides_free(const wg_state *state, int32_t cell)
{
    const int32_t covered = (int32_t)bc_fieldworks_at(state, cell);
    int32_t firsts = 0;
    WGI_UNROLL(BC_SIDES)
    for (int32_t side = 0; side < BC_SIDES; side++)
        if ((covered & bc_side_and_next(side)) == 0)
            firsts |= BC_ONLY(side);
    return (uint64_t)firsts;
}

static bool is_box_empty(const wg_state *state)
{
    return bc_position_of(state)->marker_count == bc_tables_of(state)->markers;
}

/* BC-65, BC-66: a marker must be left in the box, and the terrain must take one. */
static inline wgi_objection objection_to_marker(const wg_state *state, int32_t cell)
{
    const bc_cited *allowed = &bc_terrain_of(bc_tables_of(state), cell)->fieldworks;
    if (allowed->value == 0)
        return WGI_OBJECT(allowed->rule, "fieldworks cannot be built on {terrain}");
    if (is_box_empty(state))
        return WGI_OBJECT("BC-65", "all {markers} markers are on the board");
    return WGI_ALLOWED;
}

bool wgi_bc_takes_marker(const wg_state *state, int32_t cell)
{
    return wgi_is_allowed(objection_to_marker(state, cell));
}

/* BC-28: up to three different hexes that hold the player's units. */
static WGI_INLINE wgi_objection objection_to_site(const wg_state *state, const wgi_step *step,
                                                  int32_t cell)
{
    if (!bc_has(state, BC_UNITS, step->player, cell) || cell == step->args[BUILD_FIRST_HEX] ||
        cell == step->args[BUILD_SECOND_HEX])
        return WGI_OBJECT("BC-28",
                          "each marker goes in a different hex that holds a unit of yours");
    const wgi_objection objection = objection_to_marker(state, cell);
    if (wgi_is_allowed(objection) && bc_has_fieldworks(state, cell) &&
        first_sides_free(state, cell) == 0)
        return WGI_OBJECT("BC-65", "{cell} has no two neighbouring sides left to cover");
    return objection;
}

static wgi_need ask_site(wg_state *state, wgi_step *step)
{
    if (is_box_empty(state))
        return wgi_finish_step(state);
    uint64_t units[WG_BC_MAX_WORDS];
    bc_find_pieces(state, BC_UNITS, step->player, BC_ALL_SECTIONS, units);
    BC_EACH_HEX (cell, units, state)
        if (wgi_is_allowed(objection_to_site(state, step, cell)))
            wgi_offer(state, BC_FIRST_HEX + cell);
    return wgi_offer_done_or_finish(state);
}

static void pick_site(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t cell = action - BC_FIRST_HEX;
    if (action == WGI_DONE || step->args[BUILD_SECOND_HEX] != WGI_NO_CELL)
        wgi_pop(state);
    else if (step->args[BUILD_FIRST_HEX] != WGI_NO_CELL)
        step->args[BUILD_SECOND_HEX] = (int16_t)cell;
    else
        step->args[BUILD_FIRST_HEX] = (int16_t)cell;
    if (action != WGI_DONE)
        bc_push(state, BC_STEP_COVER, cell);
}

static wg_status refuse_site(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t cell = bc_hex_of(state, BC_UNITS, action);
    if (cell == WGI_NO_CELL)
        return WG_OK;
    return WGI_REFUSE(state, err, objection_to_site(state, step, cell), WG_CELL("cell", cell),
                      WG_TEXT("terrain", bc_terrain_name(tables, cell)),
                      WG_NUMBER("markers", tables->markers));
}

const wgi_step_kind wgi_bc_build_step = {
    .name = "build",
    .rule = "BC-28",
    .prompt = "Pick a unit to dig in.",
    .verb = "build",
    BC_STARTED_BY_CARD,
    .args = {[BUILD_FIRST_HEX] = WGI_CELL_OR_NONE, [BUILD_SECOND_HEX] = WGI_CELL_OR_NONE},
    .ask = ask_site,
    .answer = pick_site,
    .refuse = refuse_site,
    .annotate = wgi_bc_label_piece,
};

static bool can_cover(const wg_state *state, const wgi_step *step)
{
    return wgi_bc_is_card_in_effect(state, step) &&
           (wgi_allows_effects(state) || wgi_bc_takes_marker(state, step->args[COVER_HEX]));
}

static wgi_need ask_sides(wg_state *state, wgi_step *step)
{
    const int32_t cell = step->args[COVER_HEX];
    const uint64_t firsts = first_sides_free(state, cell);
    if (wgi_allows_effects(state) && (firsts == 0 || !wgi_bc_takes_marker(state, cell)))
        return wgi_finish_step(state);
    bc_offer_each(state, bc_tables_of(state)->first_direction_action, firsts);
    return WGI_DECISION;
}

/* Names the first and the last of the sides covered, going clockwise. */
WGI_COLD static void report_building(const wg_state *state, const wg_effect *building)
{
    const char *const *names = state->rules->grid.direction_names;
    int32_t first = 0;
    int32_t last = BC_SIDES - 1;
    WGI_EACH_BIT (side, (uint64_t)building->kind) {
        if (!bc_is_in(((int32_t)side + BC_SIDES - 1) % BC_SIDES, building->kind))
            first = (int32_t)side;
        if (!bc_is_in(((int32_t)side + 1) % BC_SIDES, building->kind))
            last = (int32_t)side;
    }
    WGI_EVENT(state, "built", building->rule,
              building->kind == bc_side_and_next(first)
                  ? "Fieldworks at {cell} now cover its {first} and {second} sides."
                  : "Fieldworks at {cell} now cover its sides from {first} to {second}.",
              WG_SIDE("side", building->player), WG_CELL("cell", building->cell),
              WG_TEXT("first", names[first]), WG_TEXT("second", names[last]));
}

void wgi_bc_build(wg_state *state, wg_effect building)
{
    if (!bc_goes_ahead(state, &building))
        return;
    if (building.amount < 0) {
        wgi_bc_remove_markers(state, building.cell, (uint32_t)building.kind);
        WGI_EVENT(state, "razed", building.rule, "Fieldworks at {cell} are removed.",
                  WG_SIDE("side", building.player), WG_CELL("cell", building.cell));
    } else {
        wgi_bc_add_marker(
            state, (bc_marker){.cell = (int16_t)building.cell, .sides = (uint8_t)building.kind});
        if (wgi_is_listening(state))
            report_building(state, &building);
    }
    bc_tell(state, &building);
}

static void build(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_bc_build(state, (wg_effect){.type = WG_EFFECT_BUILDING,
                                    .player = step->player,
                                    .cell = step->args[COVER_HEX],
                                    .kind = bc_side_and_next(
                                        action - bc_tables_of(state)->first_direction_action),
                                    .amount = 1,
                                    .rule = "BC-28 BC-65"});
    wgi_pop(state);
}

const wgi_step_kind wgi_bc_cover_step = {
    .name = "cover",
    .rule = "BC-65",
    .prompt = "Choose two neighbouring sides for the fieldworks to cover.",
    .verb = "cover",
    .lies_on = WGI_STEP(BC_STEP_END_TURN) | WGI_STEP(BC_STEP_BUILD),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[COVER_HEX] = WGI_CELL},
    .is_possible = can_cover,
    .ask = ask_sides,
    .answer = build,
    .annotate = wgi_bc_label_sides,
};

/* Rally */

static void offer_pieces(wg_state *state, int32_t layer, int32_t side)
{
    uint64_t cells[WG_BC_MAX_WORDS];
    bc_find_pieces(state, layer, side, BC_ALL_SECTIONS, cells);
    wgi_offer_cells(
        state, layer == BC_UNITS ? BC_FIRST_HEX : bc_tables_of(state)->first_general_action, cells);
}

static wgi_need ask_rally(wg_state *state, wgi_step *step)
{
    offer_pieces(state, BC_UNITS, step->player);
    return wgi_offer_done_or_finish(state);
}

void wgi_bc_restore(wg_state *state, int32_t unit, int32_t figures, const char *rule)
{
    bc_piece *restored = &bc_pieces(state)[unit];
    const int32_t lost = restored->full - restored->figures;
    figures = WGI_BEFORE(state, WG_EFFECT_RESTORATION, wgi_min(figures, lost),
                         BC_ITS_PIECE(state, unit), .rule = rule);
    figures = wgi_min(figures, lost);
    if (figures == 0 && lost > 0)
        return;
    restored->figures += (uint8_t)figures;
    WGI_EVENT(state, "restored", rule,
              lost == 0 ? "The {side} {kind} at {cell} is already at full strength."
              : figures == lost
                  ? "The {side} {kind} at {cell} is back to its full {figures} figures."
                  : "The {side} {kind} at {cell} regains strength, and has {figures} figures.",
              BC_PIECE_VALUES(state, unit), WG_CELL("cell", restored->cell),
              WG_NUMBER("figures", restored->figures));
    WGI_AFTER(state, WG_EFFECT_RESTORATION, BC_ITS_PIECE(state, unit), .amount = figures,
              .rule = rule);
}

/* BC-34: Rally restores one unit to its full number of figures. */
static void rally(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    wgi_pop(state);
    if (action == WGI_DONE)
        return;
    const int32_t unit = bc_piece_of(state, action);
    wgi_bc_restore(state, unit, bc_pieces(state)[unit].full, "BC-34");
    BC_NOTIFY(state, restored, unit);
}

const wgi_step_kind wgi_bc_rally_step = {
    .name = "rally",
    .rule = "BC-34",
    .prompt = "Pick a unit of yours to rally.",
    .verb = "rally",
    BC_STARTED_BY_CARD,
    .ask = ask_rally,
    .answer = rally,
    .annotate = wgi_bc_label_piece,
};

/* Sharp Shooter */

/* BC-35: Sharp Shooter picks any enemy general, whatever the range, sight and terrain. */
static wgi_need ask_general(wg_state *state, wgi_step *step)
{
    offer_pieces(state, BC_GENERALS, 1 - step->player);
    return wgi_offer_done_or_finish(state);
}

static void take_aim(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    wgi_pop(state);
    if (action != WGI_DONE)
        bc_push(state, BC_STEP_SHOOT_ROLL, bc_piece_of(state, action));
}

const wgi_step_kind wgi_bc_shoot_step = {
    .name = "shoot",
    .rule = "BC-35",
    .prompt = "Pick an enemy general to shoot at.",
    .verb = "shoot",
    BC_STARTED_BY_CARD,
    .ask = ask_general,
    .answer = take_aim,
    .annotate = wgi_bc_label_piece,
};

enum {
    SHOT_GENERAL
};

static bool is_enemy_general(const wg_state *state, int32_t player, int32_t piece)
{
    return piece < bc_tables_of(state)->general_slots && bc_is_own_piece(state, 1 - player, piece);
}

static wgi_need ask_shot(wg_state *state, wgi_step *step)
{
    return bc_is_gone(state, step->args[SHOT_GENERAL]) ? wgi_finish_step(state) : WGI_ROLL;
}

static void shoot(wg_state *state, wgi_step *step, int32_t answer)
{
    const int32_t face = bc_face_rolled(state, answer);
    const int32_t general = step->args[SHOT_GENERAL];
    const bool hits = bc_is_in(WG_BC_GENERAL, bc_tables_of(state)->faces[face].hits);
    WGI_EVENT(state, "rolled", "BC-35",
              hits ? "The sharp shooter fires at the general at {cell}, and rolls {faces}: a hit."
                   : "The sharp shooter fires at the general at {cell}, and rolls {faces}: a miss.",
              WG_SIDE("side", step->player), WG_CELL("cell", bc_pieces(state)[general].cell),
              WG_TEXT("faces", bc_tables_of(state)->face_names[face]));
    wgi_pop(state);
    if (hits)
        wgi_bc_lose_figures(state, general, bc_loss_of(state, general, 1, "BC-35"), "BC-35 BC-80");
}

const wgi_step_kind wgi_bc_shoot_roll_step = {
    .name = "shoot-roll",
    .rule = "BC-35",
    .prompt = "The sharp shooter's die is rolled.",
    .verb = "roll",
    BC_STARTED_BY_CARD,
    .args = {[SHOT_GENERAL] = WGI_PIECE_THAT(is_enemy_general)},
    .ask = ask_shot,
    .urn = wgi_bc_one_die_urn,
    .answer = shoot,
};

/* Short of Supplies */

/* BC-36: the player picks a unit of either side. */
static wgi_need ask_withdrawal(wg_state *state, wgi_step *step)
{
    offer_pieces(state, BC_UNITS, step->player);
    offer_pieces(state, BC_UNITS, 1 - step->player);
    return wgi_offer_done_or_finish(state);
}

static void pick_withdrawal(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    wgi_pop(state);
    const int32_t unit = action != WGI_DONE ? bc_piece_of(state, action) : BC_NONE;
    if (unit != BC_NONE)
        wgi_push(state, BC_STEP_FALL_BACK, bc_pieces(state)[unit].side, unit, 0, 0);
}

const wgi_step_kind wgi_bc_withdraw_step = {
    .name = "withdraw",
    .rule = "BC-36",
    .prompt = "Pick a unit of either side to go back to its home row.",
    .verb = "withdraw",
    BC_STARTED_BY_CARD,
    .ask = ask_withdrawal,
    .answer = pick_withdrawal,
    .annotate = wgi_bc_label_piece,
};

enum {
    FALL_BACK_UNIT
};

/* BC-36: an empty hex of the home row in the unit's section, or failing that of the next row. */
static wgi_need ask_fall_back(wg_state *state, wgi_step *step)
{
    if (bc_is_gone(state, step->args[FALL_BACK_UNIT]))
        return wgi_finish_step(state);
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *unit = &bc_pieces(state)[step->args[FALL_BACK_UNIT]];
    const bc_mover mover = bc_mover_of(state, unit);
    const int32_t home = bc_home_row(tables, unit->side);

    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    const bool may_stay = state->rules->grid.points[unit->cell].y == home;
    WGI_EACH_BIT (section, tables->hexes[unit->cell].sections)
        if (!add_row(state, mover, home, BC_ONLY(section), true, cells))
            (void)add_row(state, mover, home == 0 ? 1 : home - 1, BC_ONLY(section), true, cells);
    wgi_offer_cells(state, BC_FIRST_HEX, cells);
    if (may_stay || state->offered == 0)
        wgi_offer(state, BC_FIRST_HEX + unit->cell);
    return WGI_DECISION;
}

static void fall_back(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = step->args[FALL_BACK_UNIT];
    const int32_t from = bc_pieces(state)[unit].cell;
    const int32_t to = wgi_bc_amend_move(state, unit, action - BC_FIRST_HEX, "BC-36");
    wgi_pop(state);
    if (to != from) {
        WGI_AFTER(state, WG_EFFECT_MOVE, BC_ITS_PIECE(state, unit), .to = to, .amount = 1,
                  .rule = "BC-36");
        wgi_bc_relocate(state, unit, to);
    }
    WGI_EVENT(state, "withdrew", "BC-36",
              to != from
                  ? "The {side} {kind} at {from} is short of supplies, and goes back to {to}."
                  : "The {side} {kind} at {from} is short of supplies, and stays there.",
              BC_PIECE_VALUES(state, unit), WG_CELL("from", from), WG_CELL("to", to));
    if (to != from)
        wgi_bc_report_objectives(state, unit, from, to);
    bc_check_objectives(state);
}

const wgi_step_kind wgi_bc_fall_back_step = {
    .name = "fall-back",
    .rule = "BC-36",
    .prompt = "Place the unit in an empty hex at the back of its section.",
    .verb = "place",
    .lies_on = WGI_STEP(BC_STEP_END_TURN),
    .args = {[FALL_BACK_UNIT] = WGI_PIECE_THAT(bc_is_own_unit)},
    .is_possible = wgi_bc_is_card_in_effect,
    .ask = ask_fall_back,
    .answer = fall_back,
};
