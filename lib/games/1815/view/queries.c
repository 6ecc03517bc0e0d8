/* The questions that a front end can ask. */
#include "core/play/reach.h"
#include "core/view/view.h"
#include "games/1815/view/view.h"

static void write_labels(const wg_state *state, const char *key, const int32_t *cells,
                         int32_t count, wgi_json *json)
{
    wgi_json_array(json, key);
    for (int32_t at = 0; at < count; at++)
        if (cells[at] != WGI_NO_CELL)
            wgi_json_string(json, NULL, w15_label(state, cells[at]));
    wgi_json_end_array(json);
}

static wg_status answer_distance(const wg_state *state, int32_t viewer, wgi_reader *in,
                                 wgi_json *json)
{
    (void)viewer;
    const int32_t from = wgi_read_cell(in, &state->rules->grid);
    const int32_t to = wgi_read_cell(in, &state->rules->grid);
    wgi_json_int(json, "distance", w15_distance(state, from, to));
    return WG_OK;
}

static wg_status answer_neighbours(const wg_state *state, int32_t viewer, wgi_reader *in,
                                   wgi_json *json)
{
    (void)viewer;
    const int32_t cell = wgi_read_cell(in, &state->rules->grid);
    int32_t cells[W15_DIRECTIONS];
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        cells[direction] = w15_neighbour(state, cell, direction);
    write_labels(state, "cells", cells, W15_DIRECTIONS, json);
    return WG_OK;
}

static wg_status answer_sight(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json)
{
    (void)viewer;
    const int32_t from = wgi_read_cell(in, &state->rules->grid);
    const int32_t to = wgi_read_cell(in, &state->rules->grid);
    if (wgi_read_end(in) != WG_OK)
        return in->status;
    if (w15_distance(state, from, to) != 2)
        return wgi_forbid(in->err, "W-56", "a line of sight joins hexes that are two apart");
    int32_t blockers[2];
    const bool is_clear = wgi_is_allowed(wgi_w15_objection_to_sight(state, from, to, blockers));
    wgi_json_bool(json, "clear", is_clear);
    write_labels(state, "blocked-by", blockers, is_clear ? 0 : 2, json);
    return WG_OK;
}

/* Whether the viewer knows a piece to be in a hex. */
static bool is_in_sight(const wg_state *state, int32_t viewer, int32_t piece)
{
    return w15_is_on_map(state, piece) ||
           (w15_is_hidden(state, piece) && wgi_sees(viewer, w15_side_of(state, piece)));
}

static wg_status answer_supply(const wg_state *state, int32_t viewer, wgi_reader *in,
                               wgi_json *json)
{
    const int32_t piece = wgi_w15_read_piece_id(in, state->rules);
    if (wgi_read_end(in) != WG_OK)
        return in->status;
    if (!is_in_sight(state, viewer, piece))
        return wgi_forbid(in->err, "W-69", "%s is not on the map", w15_name(state, piece));
    wgi_json_bool(json, "supplied", wgi_w15_is_supplied(state, piece));
    return WG_OK;
}

typedef struct journey {
    const wg_state *state;
    w15_mover start;
} journey;

static int32_t cost_of_step(void *user, const wgi_path *from, int32_t direction)
{
    const journey *trip = user;
    const w15_mover mover = {trip->start.piece, from->cell, trip->start.left - from->cost,
                             trip->start.has_stepped || from->cost > 0};
    int32_t cost;
    const wgi_objection objection =
        wgi_w15_objection_to_step(trip->state, &mover, direction, &cost);
    return wgi_is_allowed(objection) ? cost : WGI_BARRED;
}

static void search(const wg_state *state, w15_mover mover, wgi_paths *paths)
{
    if (mover.cell != WGI_NO_CELL)
        wgi_paths_add(paths, mover.cell, 0);
    else
        for (int32_t cursor = 0, cost, cell;
             (cell = wgi_w15_next_entry(state, &mover, &cursor, &cost)) >= 0;)
            wgi_paths_add(paths, cell, cost);
    wgi_paths_search(paths, mover.left, cost_of_step, &(journey){state, mover});
}

void wgi_w15_reach(const wg_state *state, const wgi_step *step, wgi_paths *paths)
{
    search(state, wgi_w15_mover_in(state, step), paths);
}

/* A piece enters the map by the action of a hex, and goes on by those of directions. */
wg_action wgi_w15_step_to(const wg_state *state, const wgi_step *step, int32_t cell)
{
    const int32_t from = wgi_w15_mover_in(state, step).cell;
    if (from == WGI_NO_CELL)
        return w15_tables_of(state)->first_hex_action + cell;
    const int32_t direction = wgi_direction_to(&state->rules->grid, from, cell);
    return direction >= 0 ? W15_FIRST_DIRECTION + direction : -1;
}

int32_t wgi_w15_marching_from(const wg_state *state, const wgi_step *step)
{
    return wgi_w15_mover_in(state, step).cell;
}

static wg_status read_mover(const wg_state *state, int32_t viewer, wgi_reader *in, w15_mover *mover)
{
    const wgi_step *move = wgi_find_step(state, WGI_STEP(W15_STEP_MOVE_HEX));
    if (!wgi_read_more(in) && wgi_marching_step(state) == NULL)
        return wgi_forbid(in->err, "W-22", "no piece is moving, so name one");
    const int32_t piece =
        wgi_read_more(in) ? wgi_w15_read_piece_id(in, state->rules) : move->args[W15_ARG_PIECE];
    if (wgi_read_end(in) != WG_OK)
        return in->status;
    if (!is_in_sight(state, viewer, piece) && !wgi_sees(viewer, w15_side_of(state, piece)))
        return wgi_forbid(in->err, "W-22", "%s is not on the map", w15_name(state, piece));

    const bool is_moving = move != NULL && move->args[W15_ARG_PIECE] == piece;
    if (!is_moving &&
        w15_refuse(state, in->err, piece, wgi_w15_objection_to_moving(state, piece)) != WG_OK)
        return WG_ERROR_ILLEGAL;
    *mover = is_moving ? wgi_w15_mover_in(state, move) : wgi_w15_mover_at_rest(state, piece);
    return WG_OK;
}

static wg_status answer_reach(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json)
{
    w15_mover mover = {0};
    const wg_status status = read_mover(state, viewer, in, &mover);
    if (status != WG_OK)
        return status;
    wgi_reach reach;
    search(state, mover, wgi_start_reach(&reach, state));
    wgi_json_paths(json, &reach.paths);
    return wgi_end_reach(&reach, in->err);
}

/* The rest of a list of units, which ends at the word "charge" or with the line. */
static wgi_set read_units(const wg_state *state, wgi_reader *in)
{
    wgi_set units = WGI_EMPTY_SET;
    while (wgi_read_more(in) && !wgi_read_if(in, "charge")) {
        const int32_t unit = wgi_w15_read_piece_id(in, state->rules);
        if (unit != WG_W15_NONE)
            wgi_set_add(&units, unit);
    }
    return units;
}

/* Puts a unit among an attack's adjacent attackers or its guns, by where it stands. */
static wgi_objection add_attacker(const wg_state *state, w15_attack *attack, int32_t unit)
{
    const int32_t side = 1 - w15_side_of(state, wgi_set_first(&attack->defenders));
    if (!wgi_set_has(&w15_position_of(state)->units[side], unit))
        return WGI_OBJECT("W-33",
                          "{piece} is not a unit on the map that is hostile to the defenders");
    wgi_objection to_bombard = WGI_OBJECT("W-34", "{piece} is not next to every defending hex");
    bool is_adjacent = true;
    WGI_EACH_IN (defender, attack->defenders) {
        const int32_t cell = w15_cell_of(state, defender);
        is_adjacent &= w15_range(state, unit, cell) == 1;
        if (!wgi_is_allowed(to_bombard))
            to_bombard = wgi_w15_objection_to_bombarding(state, unit, cell);
    }
    wgi_set_add(is_adjacent ? &attack->adjacent : &attack->guns, unit);
    return is_adjacent || wgi_is_allowed(to_bombard) ? w15_objection_to_attacking(state, unit)
                                                     : to_bombard;
}

static wg_status read_attack(const wg_state *state, wgi_reader *in, w15_attack *attack)
{
    int32_t side = WG_W15_NONE;
    do {
        const int32_t cell = wgi_read_cell(in, &state->rules->grid);
        side = side != WG_W15_NONE ? side : w15_holds(state, WG_W15_ALLIED, cell);
        if (in->status == WG_OK && !w15_holds(state, side, cell))
            return wgi_forbid(in->err, "W-33", "%s holds no defender", w15_place(state, cell));
        attack->defenders = wgi_set_or(attack->defenders, wgi_w15_units_at(state, side, cell));
    } while (wgi_read_more(in) && !wgi_read_if(in, "with"));
    const wgi_set attackers = read_units(state, in);
    const wgi_set chargers = read_units(state, in);
    if (wgi_read_end(in) != WG_OK)
        return in->status;
    if (wgi_set_is_empty(attackers))
        return wgi_forbid(in->err, "W-33", "an attack needs at least one attacker");

    WGI_EACH_IN (unit, attackers)
        if (w15_refuse(state, in->err, unit, add_attacker(state, attack, unit)) != WG_OK)
            return WG_ERROR_ILLEGAL;
    const wgi_set stack =
        wgi_w15_units_at(state, side, wgi_w15_lowest_hex(state, &attack->defenders));
    if (wgi_set_is_empty(attack->adjacent) && !wgi_set_is_within(attack->defenders, stack))
        return wgi_forbid(in->err, "W-57", "a pure bombardment has only one defending hex");
    WGI_EACH_IN (unit, chargers) {
        const wgi_objection objection = wgi_w15_objection_to_charging(state, attack, unit);
        if (!wgi_is_allowed(objection))
            return w15_refuse(state, in->err, unit, objection);
        wgi_set_add(&attack->chargers, unit);
    }
    return WG_OK;
}

static wg_status answer_attack(const wg_state *state, int32_t viewer, wgi_reader *in,
                               wgi_json *json)
{
    (void)viewer;
    w15_attack attack = {.adjacent = WGI_EMPTY_SET};
    const wg_status status = read_attack(state, in, &attack);
    if (status != WG_OK)
        return status;

    w15_odds odds;
    wgi_w15_find_odds(state, &attack, &odds);
    wgi_json_int(json, "attack", odds.sum.attack);
    wgi_json_int(json, "defence", odds.sum.defence);
    wgi_json_string(json, "base", w15_column_name(state, odds.base));
    wgi_json_int(json, "shift", odds.sum.shift);
    wgi_json_string(json, "odds", w15_column_name(state, odds.column));
    wgi_json_int(json, "shock", odds.sum.modifier);
    wgi_json_modifiers(json, odds.modifiers.list, odds.modifiers.count);
    wgi_json_array(json, "results");
    for (int32_t roll = 1; roll <= 6; roll++)
        wgi_json_string(json, NULL, wgi_w15_result_names[wgi_w15_result(state, &odds, roll)]);
    wgi_json_end_array(json);
    return WG_OK;
}

const wgi_query wgi_w15_queries[] = {
    {"attack", "attack HEX... with ID... [charge ID...]",
     "The odds of an attack by units as they stand, and the result of each roll.", answer_attack},
    {"distance", "distance HEX HEX", "The distance between two hexes.", answer_distance},
    {"neighbours", "neighbours HEX", "The hexes next to a hex.", answer_neighbours},
    {"reach", "reach [ID]",
     "Every hex that a piece, or the one that is moving, can reach, with a cheapest path.",
     answer_reach},
    {"sight", "sight HEX HEX", "Whether artillery in one hex sees another that is two away.",
     answer_sight},
    {"supply", "supply ID", "Whether a line of supply runs from a unit's hex now.", answer_supply},
};
