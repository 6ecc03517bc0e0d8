/* What a variant can ask and do: the functions of wargame/1815.h. Misuse is the variant's fault. */
#include "games/1815/rules/rules.h"
#include "games/1815/text/text.h"
#include "kit/guards.h"

static bool is_in_play(const wg_context *context)
{
    return wgi_is_in_game(context, &wgi_1815, "1815");
}

static bool is_piece(const wg_context *context, int32_t piece)
{
    return is_in_play(context) &&
           wgi_is_index(context, "piece", piece, context->rules->piece_count);
}

static bool is_gate(const wg_context *context, int32_t gate)
{
    return is_in_play(context) &&
           wgi_is_index(context, "gate", gate, w15_tables_of(context->state)->gate_count);
}

static int32_t pick(const wg_context *context, const int32_t *answers, int32_t count, int32_t what)
{
    return wgi_is_index(context, "question", what, count) ? answers[what] : 0;
}

int32_t wg_w15_game(wg_context *context, int32_t what)
{
    if (!is_in_play(context))
        return 0;
    const wg_state *state = context->state;
    const w15_tables *tables = w15_tables_of(state);
    const wgi_step *move = wgi_find_step(state, WGI_STEP(W15_STEP_MOVE_HEX));
    if (what == WG_W15_MARGIN)
        return wgi_w15_margin(state);
    if (what == WG_W15_FRENCH_SCORE || what == WG_W15_ALLIED_SCORE)
        return wgi_w15_score(state, what - WG_W15_FRENCH_SCORE);
    const int32_t answers[] = {
        [WG_W15_TURN] = w15_position_of(state)->turn,
        [WG_W15_ACTIVE] = w15_active(state),
        [WG_W15_PHASE] = w15_phase(state),
        [WG_W15_IS_NIGHT] = w15_is_night(state),
        [WG_W15_PIECES] = state->rules->piece_count,
        [WG_W15_GATES] = tables->gate_count,
        [WG_W15_LAST_TURN] = tables->last_turn,
        [WG_W15_MARGIN_TO_WIN] = tables->margin,
        [WG_W15_MOVER] = move != NULL ? move->args[W15_ARG_PIECE] : WG_W15_NONE,
        [WG_W15_POINTS_LEFT] = move != NULL ? move->args[W15_ARG_POINTS_LEFT] : 0,
        [WG_W15_FIGHT] = wgi_w15_number_of_fight(state),
        [WG_W15_SUPPLY_RANGE] = tables->ranges[W15_SUPPLY_RANGE],
        [WG_W15_ENTRY_RANGE] = tables->ranges[W15_ENTRY_RANGE],
        [WG_W15_OLD_GUARD_RANGE] = tables->ranges[W15_OLD_GUARD_RANGE],
        [WG_W15_HOLD_RANGE] = tables->ranges[W15_HOLD_RANGE]};
    return pick(context, answers, WGI_COUNT(answers), what);
}

int32_t wg_w15_piece(wg_context *context, int32_t piece, int32_t what)
{
    if (!is_piece(context, piece) ||
        !wgi_is_index(context, "question", what, WG_W15_HAS_SUPPLY_LINE + 1))
        return 0;
    const wg_state *state = context->state;
    const w15_piece *asked = w15_piece_of(state, piece);
    const w15_counter *counter = w15_counter_of(state, piece);
    const bool is_unit = counter->type != WG_W15_LEADER;
    switch (what) {
    case WG_W15_CELL:
        return asked->cell;
    case WG_W15_SIDE:
        return counter->side;
    case WG_W15_ARMY:
        return counter->army;
    case WG_W15_TYPE:
        return counter->type;
    case WG_W15_STATUS:
        return asked->status;
    case WG_W15_MARKS:
        return asked->marks;
    case WG_W15_MORALE:
        return counter->morale;
    case WG_W15_IS_BLOWN:
        return asked->blown != 0;
    case WG_W15_BLOWN_TURN:
        return asked->blown;
    case WG_W15_STRENGTH:
        return w15_strength(state, piece);
    case WG_W15_FULL_STRENGTH:
        return counter->attack[0];
    case WG_W15_SHOCK:
        return counter->shock;
    case WG_W15_RADIUS:
        return counter->radius;
    case WG_W15_ACTIVATION:
        return counter->activation;
    case WG_W15_IS_OLD_GUARD:
        return counter->is_old_guard;
    case WG_W15_NATION:
        return is_unit ? counter->nation : WG_W15_NONE;
    case WG_W15_CAN_RECOVER:
        return is_unit && w15_tables_of(state)->nation_recovers[counter->nation];
    case WG_W15_STACKING:
        return w15_tables_of(state)->stacking[counter->army];
    case WG_W15_DUE_TURN:
        return asked->due;
    case WG_W15_DUE_GATE:
        return asked->status == WG_W15_DUE ? asked->gate : WG_W15_NONE;
    case WG_W15_ATTACK:
        return asked->attack;
    case WG_W15_ORIGIN:
        return asked->origin;
    case WG_W15_ALLOWANCE:
        return wgi_w15_mover_at_rest(state, piece).left;
    case WG_W15_ATTACK_VALUE:
        return is_unit ? wgi_w15_effective_value(state, piece, true) : 0;
    case WG_W15_DEFENCE_VALUE:
        return is_unit ? wgi_w15_effective_value(state, piece, false) : 0;
    default:
        return asked->cell != WGI_NO_CELL && wgi_w15_is_supplied(state, piece);
    }
}

int32_t wg_w15_hex(wg_context *context, int32_t cell, int32_t what)
{
    if (!is_in_play(context) || !wgi_is_cell(context, cell) ||
        !wgi_is_index(context, "question", what, WG_W15_IS_EXIT + 1))
        return 0;
    const wg_state *state = context->state;
    const w15_hex *hex = w15_hex_at(state, cell);
    switch (what) {
    case WG_W15_HEIGHT:
        return hex->height - W15_LEVEL;
    case WG_W15_GATE:
        return w15_gate_at(state, cell);
    case WG_W15_HOLDER:
        return w15_holds(state, WG_W15_FRENCH, cell)   ? WG_W15_FRENCH
               : w15_holds(state, WG_W15_ALLIED, cell) ? WG_W15_ALLIED
                                                       : WG_W15_NONE;
    case WG_W15_IN_ZONES:
        return w15_in_enemy_zone(state, WG_W15_ALLIED, cell) << WG_W15_FRENCH |
               w15_in_enemy_zone(state, WG_W15_FRENCH, cell) << WG_W15_ALLIED;
    case WG_W15_COVER:
        return hex->cover;
    case WG_W15_COVER_SHIFT:
        return w15_terrain_of(state, hex->cover)->shift;
    case WG_W15_HEIGHT_SHIFT:
        return w15_terrain_of(state, hex->height)->shift;
    case WG_W15_ROADS:
        return hex->roads;
    case WG_W15_OBJECTIVE:
        return hex->objective != 0 ? w15_tables_of(state)->objectives[hex->objective - 1].points
                                   : 0;
    case WG_W15_CONTROLLER:
        return hex->objective != 0 ? w15_controller(state, hex->objective - 1) : WG_W15_NONE;
    case WG_W15_IS_EDGE:
        return hex->is_edge;
    default:
        return hex->is_exit;
    }
}

int32_t wg_w15_between(wg_context *context, int32_t from, int32_t to, int32_t what)
{
    if (!is_in_play(context) || !wgi_is_cell(context, from) || !wgi_is_cell(context, to) ||
        !wgi_is_index(context, "question", what, WG_W15_IN_SIGHT + 1))
        return 0;
    const wg_state *state = context->state;
    const w15_hex *hex = w15_hex_at(state, from);
    const int32_t direction = wgi_direction_to(&state->rules->grid, from, to);
    int32_t blockers[2];
    switch (what) {
    case WG_W15_BY_ROAD:
        return direction >= 0 && w15_is_road_step(hex, direction);
    case WG_W15_BROOK:
        return direction >= 0 && w15_crossing(hex, direction) != W15_NO_BROOK;
    case WG_W15_BRIDGE:
        return direction >= 0 && w15_crossing(hex, direction) == W15_BRIDGE;
    case WG_W15_IN_SIGHT:
        return w15_distance(state, from, to) == 2 &&
               wgi_is_allowed(wgi_w15_objection_to_sight(state, from, to, blockers));
    default: {
        const int32_t cost =
            direction < 0 ? W15_FORBIDDEN
                          : wgi_w15_cost_of_terrain(w15_tables_of(state), what - WG_W15_FOOT_COST,
                                                    from, direction, to);
        return cost < W15_FORBIDDEN ? cost : WG_W15_NONE;
    }
    }
}

static w15_attack attack_on(const wg_state *state, int32_t piece, int32_t cell)
{
    const int32_t number = piece != WG_W15_NONE ? w15_piece_of(state, piece)->attack : 0;
    if (number != 0 && w15_side_of(state, piece) == w15_attacker(state, number)) {
        const w15_attack declared = wgi_w15_attack_numbered(state, number);
        WGI_EACH_IN (unit, declared.defenders)
            if (w15_cell_of(state, unit) == cell)
                return declared;
    }
    return wgi_w15_attack_by(state, piece, cell);
}

int32_t wg_w15_result(wg_context *context, int32_t piece, int32_t cell, int32_t roll)
{
    if (!is_in_play(context) || (piece != WG_W15_NONE && !is_piece(context, piece)) ||
        !wgi_is_cell(context, cell) ||
        !wgi_require(context, roll >= 1 && roll <= 6, "named a roll that is not from 1 to 6"))
        return WG_W15_NONE;
    const w15_attack attack = attack_on(context->state, piece, cell);
    if (!wgi_w15_fight_of(context->state, &attack).is_on)
        return WG_W15_NONE;
    w15_odds odds;
    wgi_w15_find_odds(context->state, &attack, &odds);
    return wgi_w15_result(context->state, &odds, roll);
}

int32_t wg_w15_gate(wg_context *context, int32_t gate, int32_t what)
{
    if (!is_gate(context, gate))
        return 0;
    const w15_gate *asked = &w15_tables_of(context->state)->gates[gate];
    const int32_t answers[] = {[WG_W15_GATE_CELL] = asked->cell,
                               [WG_W15_GATE_RIM] = asked->rim,
                               [WG_W15_GATE_ARMY] = asked->army};
    return pick(context, answers, WGI_COUNT(answers), what);
}

const char *wg_w15_name(wg_context *context, int32_t table, int32_t index)
{
    if (!is_in_play(context) || !wgi_is_index(context, "table", table, WG_W15_GATE_TITLE + 1))
        return "";
    const w15_tables *tables = w15_tables_of(context->state);
    if (table == WG_W15_NATION_NAME)
        return wgi_is_index(context, "nation", index, tables->nation_count)
                   ? tables->nation_names[index]
                   : "";
    if (table == WG_W15_PIECE_NAME)
        return is_piece(context, index) ? w15_id(context->state, index) : "";
    if (table == WG_W15_PIECE_TITLE)
        return is_piece(context, index) ? w15_name(context->state, index) : "";
    if (table == WG_W15_GATE_TITLE)
        return is_gate(context, index) ? wgi_w15_gate_title(context->rules, index) : "";
    return is_gate(context, index) ? tables->gates[index].name : "";
}

int32_t wg_w15_piece_named(wg_context *context, const char *name)
{
    return is_in_play(context) && name != NULL ? wgi_w15_piece_named(context->rules, name)
                                               : WG_W15_NONE;
}

int32_t wg_w15_has_room(wg_context *context, int32_t unit, int32_t cell)
{
    if (!is_piece(context, unit) || !wgi_is_cell(context, cell))
        return 0;
    const wg_state *state = context->state;
    const w15_tables *tables = w15_tables_of(state);
    wgi_set stack = wgi_set_with(WGI_EMPTY_SET, unit);
    WGI_EACH_IN (other, tables->sides[w15_side_of(state, unit)])
        if (w15_cell_of(state, other) == cell)
            wgi_set_add(&stack, other);
    return !wgi_w15_is_overstacked(state, wgi_set_minus(stack, tables->leaders));
}

/* The state, if a unit is fit for an act and the game may be changed; otherwise NULL. */
static wg_state *acting_on(const wg_context *context, int32_t unit,
                           bool (*is_fit)(const wg_state *state, int32_t unit), const char *fit)
{
    wg_state *state = is_piece(context, unit) ? wgi_writable(context) : NULL;
    if (state == NULL || (!w15_is_leader(state, unit) && is_fit(state, unit)))
        return state;
    wgi_variant_fault(context, "named %s, which is not a unit that is %s", w15_id(state, unit),
                      fit);
    return NULL;
}

void wg_w15_commit(wg_context *context, int32_t unit)
{
    wg_state *state = acting_on(context, unit, w15_is_on_map, "on the map");
    if (state != NULL)
        w15_set_marks(state, unit, WG_W15_COMMITTED, true);
}

void wg_w15_disrupt(wg_context *context, int32_t unit, const char *rule)
{
    wg_state *state = acting_on(context, unit, w15_is_on_map, "on the map");
    if (state != NULL)
        wgi_w15_disrupt(state, unit, rule);
}

void wg_w15_offer_hiding(wg_context *context, int32_t unit, int32_t cell, int32_t range)
{
    wg_state *state = acting_on(context, unit, w15_is_in_reserve, "due or absent");
    if (state != NULL && wgi_is_cell(context, cell) &&
        wgi_is_index(context, "range", range, W15_MAX_SPAN + 1))
        wgi_push(state, W15_STEP_HIDE, w15_side_of(state, unit), unit, cell, range);
}

void wg_w15_hide(wg_context *context, int32_t unit, int32_t cell)
{
    wg_state *state = acting_on(context, unit, w15_is_in_reserve, "due or absent");
    if (state != NULL && wgi_is_cell(context, cell))
        wgi_w15_hide(state, unit, cell, wgi_cited(context, "W-9").rule);
}

void wg_w15_reveal(wg_context *context, int32_t unit, const char *rule)
{
    wg_state *state = acting_on(context, unit, w15_is_hidden, "hidden");
    if (state != NULL)
        wgi_w15_reveal(state, unit, rule);
}
