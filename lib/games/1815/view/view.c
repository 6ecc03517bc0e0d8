/* What a viewer sees of a position. W-9: all of it, but for units that a variant has hidden. */
#include "games/1815/view/view.h"

#include <stdio.h>

#include "core/view/field_view.h"
#include "core/view/view.h"

typedef struct time_text {
    char text[48];
} time_text;

/* W-1, W-10 */
static time_text time_of(const wg_state *state)
{
    const w15_tables *tables = w15_tables_of(state);
    int32_t hour = tables->clock.hour;
    for (int32_t turn = 1; turn < w15_position_of(state)->turn; turn++)
        hour += tables->clock.hours[tables->is_night[turn]];
    time_text time;
    (void)snprintf(time.text, sizeof time.text, "%d %s %02d:00",
                   (int)(tables->clock.day + hour / 24), tables->clock.month, (int)(hour % 24));
    return time;
}

void wgi_w15_report_turn(const wg_state *state)
{
    const time_text time = time_of(state);
    WGI_EVENT(state, "turn", "W-10 W-11",
              w15_is_night(state) ? "Turn {turn}, {time}, night: the {side} side."
                                  : "Turn {turn}, {time}: the {side} side.",
              WG_NUMBER("turn", w15_position_of(state)->turn), WG_SIDE("side", w15_active(state)),
              WG_TEXT("time", time.text));
}

static void view_features(const wg_state *state, int32_t cell, wgi_json *json)
{
    const w15_hex *hex = w15_hex_at(state, cell);
    const char *features[3];
    int32_t count = 0;
    if (hex->height != W15_LEVEL)
        features[count++] = wgi_w15_terrain_names[hex->height];
    if (w15_gate_at(state, cell) != WG_W15_NONE)
        features[count++] = "gate";
    if (hex->is_exit)
        features[count++] = "exit";
    if (count > 0)
        wgi_json_strings(json, "features", features, count);
}

void wgi_w15_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json)
{
    (void)viewer;
    const w15_tables *tables = w15_tables_of(state);
    const w15_hex *hex = &tables->hexes[cell];
    wgi_json_string(json, "terrain", wgi_w15_terrain_names[hex->cover]);
    view_features(state, cell, json);
    if (hex->name != NULL)
        wgi_json_string(json, "name", hex->name);
    if (hex->objective == 0)
        return;
    wgi_json_pair(json, "objective", WG_W15_FRENCH, WG_W15_ALLIED);
    wgi_json_int(json, "points", tables->objectives[hex->objective - 1].points);
    wgi_json_int(json, "owner", w15_controller(state, hex->objective - 1));
}

/* A hexside is listed once, from the hex that has it to the north, north-east or south-east. */
void wgi_w15_view_map_edges(const wg_state *state, wgi_json *json)
{
    const wgi_grid *grid = &state->rules->grid;
    const uint32_t listed = 1U << WG_W15_N | 1U << WG_W15_NE | 1U << WG_W15_SE;
    for (int32_t cell = 0; cell < grid->count; cell++) {
        const w15_hex *hex = w15_hex_at(state, cell);
        WGI_EACH_BIT (side, hex->brooks & listed)
            wgi_view_edge(json, grid, cell, (int32_t)side, "brook");
        WGI_EACH_BIT (side, hex->roads & listed)
            wgi_view_edge(json, grid, cell, (int32_t)side, "road");
        WGI_EACH_BIT (side, hex->roads & hex->brooks & ~hex->unbridged & listed)
            wgi_view_edge(json, grid, cell, (int32_t)side, "bridge");
    }
}

int32_t wgi_w15_selected_piece(const wg_state *state)
{
    const bool has_one = state->depth > 0 && wgi_is_among(wgi_top(state), W15_PIECE_STEPS);
    return has_one ? wgi_top(state)->args[W15_ARG_PIECE] : WG_W15_NONE;
}

bool wgi_w15_is_declaring(const wg_state *state)
{
    return wgi_find_step(state, WGI_STEP(W15_STEP_DECLARE)) != NULL;
}

static void view_marks(const wg_state *state, int32_t id, const w15_piece *piece, wgi_json *json)
{
    wgi_json_array(json, "marks");
    WGI_EACH_BIT (mark, piece->marks)
        wgi_json_string(json, NULL, wgi_w15_mark_names[mark]);
    if (piece->blown != 0)
        wgi_json_string(json, NULL, "blown");
    if (piece->attack != 0)
        wgi_json_string(json, NULL,
                        w15_side_of(state, id) == w15_attacker(state, piece->attack) ? "attacking"
                                                                                     : "defending");
    if (wgi_w15_selected_piece(state) == id)
        wgi_json_string(json, NULL, "selected");
    wgi_json_end_array(json);
}

static void view_counter(const wg_state *state, int32_t id, wgi_json *json)
{
    const w15_counter *counter = w15_counter_of(state, id);
    wgi_json_int(json, "id", id);
    wgi_json_int(json, "side", counter->side);
    wgi_json_string(json, "kind", wgi_w15_type_names[counter->type]);
    wgi_json_string(json, "name", counter->id);
    wgi_json_string(json, "title", counter->title != NULL ? counter->title : counter->id);
    if (!json->is_terse)
        wgi_json_string(json, "short-title", w15_name(state, id));
    wgi_json_string(json, "army", wgi_w15_army_names[counter->army]);
    if (counter->type == WG_W15_LEADER) {
        wgi_json_int(json, "radius", counter->radius);
        return;
    }
    wgi_json_string(json, "nation", w15_tables_of(state)->nation_names[counter->nation]);
    wgi_json_int(json, "strength", w15_strength(state, id));
    wgi_json_int(json, "full", counter->attack[0]);
    wgi_json_int(json, "morale", counter->morale);
    wgi_json_int(json, "shock", counter->shock);
}

/* Where a piece may enter in this player turn. When one that is away is due is its owner's secret.
 */
static void view_entry(const wg_state *state, int32_t viewer, int32_t id, const w15_piece *seen,
                       wgi_json *json)
{
    const int32_t side = w15_side_of(state, id);
    if (side != w15_active(state) || seen->cell != WGI_NO_CELL ||
        (seen->status == WG_W15_AWAY && !wgi_sees(viewer, side)))
        return;
    const int32_t gate = wgi_w15_gate_open_to(state, id);
    if (gate != WG_W15_NONE)
        wgi_json_int(json, "entry", w15_tables_of(state)->gates[gate].cell);
}

static void view_piece(const wg_state *state, int32_t viewer, int32_t id, wgi_json *json)
{
    w15_piece piece = *w15_piece_of(state, id);
    if (w15_is_waiting(&piece) && !wgi_sees(viewer, w15_side_of(state, id))) {
        piece.cell = WGI_NO_CELL;
        piece.marks &= (uint16_t)~W15_SECRET_MARKS;
    }
    const bool is_hidden = (piece.marks & WG_W15_HIDDEN) != 0;
    if (piece.status == WG_W15_ABSENT && !is_hidden)
        return;

    wgi_json_object(json, NULL);
    view_counter(state, id, json);
    wgi_json_index(json, "cell", piece.cell);
    wgi_json_string(json, "status", is_hidden ? "hidden" : wgi_w15_status_names[piece.status]);
    if (piece.cell != WGI_NO_CELL && !w15_is_leader(state, id)) {
        wgi_json_int(json, "attack", wgi_w15_effective_value(state, id, true));
        wgi_json_int(json, "defence", wgi_w15_effective_value(state, id, false));
    }
    if (piece.due != 0)
        wgi_json_int(json, "due", piece.due);
    if (piece.status == WG_W15_DUE)
        wgi_json_string(json, "gate", w15_tables_of(state)->gates[piece.gate].name);
    if (piece.blown != 0)
        wgi_json_int(json, "blown-on", piece.blown);
    view_entry(state, viewer, id, &piece, json);
    view_marks(state, id, &piece, json);
    wgi_w15_view_notes(state, viewer, id, &piece, json);
    wgi_view_piece_fields(state, viewer, id, json);
    wgi_json_end_object(json);
}

static void view_attack(const wg_state *state, int32_t number, wgi_json *json)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    const wgi_set attackers = wgi_set_or(attack.adjacent, attack.guns);
    uint64_t cells[W15_MAX_WORDS] = {0};
    WGI_EACH_IN (unit, attack.defenders) {
        const w15_piece *piece = w15_piece_of(state, unit);
        wgi_cells_add(cells, piece->origin != WGI_NO_CELL ? piece->origin : piece->cell);
    }
    wgi_json_object(json, NULL);
    wgi_json_array(json, "cells");
    WGI_EACH_CELL (cell, cells, state->rules->grid.words)
        wgi_json_int(json, NULL, cell);
    wgi_json_end_array(json);
    wgi_json_array(json, "attackers");
    WGI_EACH_IN (unit, attackers)
        wgi_json_string(json, NULL, w15_id(state, unit));
    wgi_json_end_array(json);
    w15_odds odds;
    wgi_w15_find_odds(state, &attack, &odds);
    wgi_json_string(json, "odds", w15_column_name(state, odds.column));
    wgi_json_end_object(json);
}

static wgi_set obliged_units(const wg_state *state)
{
    wgi_set units = wgi_w15_is_declaring(state) ? w15_position_of(state)->units[w15_active(state)]
                                                : WGI_EMPTY_SET;
    WGI_EACH_IN (unit, units)
        if (!wgi_w15_must_attack(state, unit))
            wgi_set_remove(&units, unit);
    return units;
}

/* W-36, W-37: the duties that no attack has met yet. */
static void view_duties(const wg_state *state, wgi_json *json)
{
    const wgi_set units = obliged_units(state);
    wgi_json_array(json, "must-attack");
    WGI_EACH_IN (unit, units)
        wgi_json_string(json, NULL, w15_id(state, unit));
    wgi_json_end_array(json);

    w15_front front;
    (void)wgi_w15_survey(state, 0, &front);
    wgi_json_array(json, "must-be-attacked");
    for (int32_t at = 0; at < front.count; at++)
        if (front.targets[at].is_obliged)
            wgi_json_int(json, NULL, front.targets[at].cell);
    wgi_json_end_array(json);
}

static void view_details(const wg_state *state, wgi_json *json)
{
    wgi_json_object(json, "details");
    wgi_json_bool(json, "night", w15_is_night(state));
    wgi_json_string(json, "time", time_of(state).text);
    wgi_json_int(json, "last-turn", w15_tables_of(state)->last_turn);
    wgi_json_int(json, "margin", wgi_w15_margin(state));
    const wgi_step *move = wgi_find_step(state, WGI_STEP(W15_STEP_MOVE_HEX));
    if (move != NULL)
        wgi_json_int(json, "movement-left", wgi_w15_mover_in(state, move).left);
    const wgi_step *loss = wgi_find_step(state, WGI_STEP(W15_STEP_LOSS));
    const wgi_step *next = loss != NULL ? wgi_game_step_below(state, loss) : NULL;
    if (next != NULL && wgi_is_among(next, WGI_STEP(W15_STEP_LOSS) | WGI_STEP(W15_STEP_RETREAT)))
        wgi_json_string(json, "after-loss", wgi_kind_of(state, next)->name);
    if (wgi_w15_is_declaring(state))
        view_duties(state, json);

    wgi_set numbers = WGI_EMPTY_SET; /* of the attacks that are declared and not over */
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        if (w15_piece_of(state, piece)->attack != 0)
            wgi_set_add(&numbers, w15_piece_of(state, piece)->attack);
    wgi_json_array(json, "attacks");
    WGI_EACH_IN (number, numbers)
        view_attack(state, number, json);
    wgi_json_end_array(json);
    wgi_json_end_object(json);
}

void wgi_w15_view(const wg_state *state, int32_t viewer, wgi_json *json)
{
    const w15_position *position = w15_position_of(state);
    wgi_json_array(json, "pieces");
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        view_piece(state, viewer, piece, json);
    wgi_json_end_array(json);
    wgi_json_array(json, "hands");
    wgi_json_end_array(json);
    wgi_json_int(json, "turn", position->turn);
    wgi_json_int(json, "active", position->active);
    wgi_json_string(json, "phase", wgi_w15_phase_names[position->phase]);
    view_details(state, json);
}

/* The attack that is being put together, or rolled for. */
static void view_open_attack(const wg_state *state, const wgi_step *step, wgi_json *json)
{
    const w15_attack attack = wgi_w15_attack_in(state, step);
    const wgi_set attackers = wgi_set_or(attack.adjacent, attack.guns);
    char text[500];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_w15_write_names(state->rules, attackers, 5, &out);
    wgi_write_word(&out, "on ");
    wgi_w15_write_names(state->rules, attack.defenders, 3, &out);
    wgi_write(&out, wgi_set_is_empty(attackers) ? ", with no attacker yet" : ": ");
    if (!wgi_set_is_empty(attackers))
        wgi_w15_write_odds(state, &attack, &out);
    wgi_view_info(json, "Attack", "%s", text);
}

static void view_obliged(const wg_state *state, wgi_json *json)
{
    char text[500];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_w15_write_names(state->rules, obliged_units(state), 8, &out);
    if (out.length > 0)
        wgi_view_info(json, "Must attack", "%s", text);
}

void wgi_w15_view_info(const wg_state *state, int32_t viewer, wgi_json *json)
{
    (void)viewer;
    const w15_tables *tables = w15_tables_of(state);
    wgi_view_info(json, "Time", "%s%s", time_of(state).text, w15_is_night(state) ? ", night" : "");
    wgi_view_info(json, "Last turn", "%d", (int)tables->last_turn);
    wgi_view_info(json, "Margin", "%+d (French win at %+d, Allies at %+d)",
                  (int)wgi_w15_margin(state), (int)tables->margin, (int)-tables->margin);
    if (tables->handicap != 0)
        wgi_view_info(json, "Handicap", "%+d, counted in the margin", (int)tables->handicap);
    if (state->depth == 0)
        return;

    const wgi_step *step = wgi_top(state);
    if (step->kind == W15_STEP_MOVE_HEX)
        wgi_view_info(json, "Moving", "%s, with %d MP left",
                      w15_name(state, step->args[W15_ARG_PIECE]), step->args[W15_ARG_POINTS_LEFT]);
    else if (wgi_is_among(step, W15_DECLARING_STEPS | WGI_STEP(W15_STEP_COMBAT)))
        view_open_attack(state, step, json);
    else if (wgi_w15_selected_piece(state) != WG_W15_NONE)
        wgi_view_info(json, "Piece", "%s", w15_name(state, wgi_w15_selected_piece(state)));
    view_obliged(state, json);
}
