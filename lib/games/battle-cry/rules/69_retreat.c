/* Retreat (BC-69 to BC-79), one step at a time. */
#include "games/battle-cry/rules/rules.h"

void wgi_bc_start_retreat(wg_state *state, int32_t piece, int32_t flags, const char *rule,
                          bool by_variant)
{
    flags = WGI_BEFORE(state, WG_EFFECT_RETREAT, flags, BC_ITS_PIECE(state, piece),
                       .to = WG_BC_NONE, .rule = rule);
    if (flags == 0)
        return;
    WGI_EVENT(state, "flagged", rule,
              flags == 1 ? "The {side} {kind} at {cell} must retreat for 1 flag."
                         : "The {side} {kind} at {cell} must retreat for {flags} flags.",
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", bc_pieces(state)[piece].cell),
              WG_NUMBER("flags", flags));
    wgi_push(state, BC_STEP_RETREAT, bc_pieces(state)[piece].side, piece,
             flags + (by_variant ? BC_CAUSED_RETREAT : 0), WGI_NO_CELL);
}

/* BC-69: no flag may be ignored. BC-53: if hits took the unit, its general retreats for them. */
static wgi_need meet_flags(wg_state *state, wgi_step *step)
{
    (void)step;
    bc_battle *battle = &bc_position_of(state)->battle;
    wgi_pop(state);
    const int32_t piece = battle->flags > 0 ? bc_struck_piece(state) : BC_NONE;
    if (piece != BC_NONE)
        wgi_bc_start_retreat(state, piece, battle->flags, "BC-69", false);
    battle->flags = 0;
    return WGI_NOTHING;
}

const wgi_step_kind wgi_bc_flags_step = {
    .name = "flags",
    .rule = "BC-69",
    .lies_on = WGI_STEP(BC_STEP_AFTERMATH),
    .is_possible = wgi_bc_is_battle_on,
    .ask = meet_flags,
};

/* BC-70: each step goes into the next row towards the owner's home row. */
static int32_t homeward(const wg_state *state, int32_t side)
{
    return side == bc_tables_of(state)->south ? BC_ONLY(WG_BC_SE) | BC_ONLY(WG_BC_SW)
                                              : BC_ONLY(WG_BC_NE) | BC_ONLY(WG_BC_NW);
}

/* BC-71, BC-72, BC-77, BC-78: terrain stops no retreat, but it enters only where a move could. */
static void plan_by_base_rules(const wg_state *state, wg_bc_retreat *retreat)
{
    const wgi_grid *grid = &state->rules->grid;
    const bc_piece *piece = &bc_pieces(state)[retreat->piece];
    const bc_mover mover = bc_mover_of(state, piece);
    const int32_t wanted = WGI_HOOKED(state, wg_bc_hooks, plan_retreat)
                               ? WGI_ALL_DIRECTIONS
                               : homeward(state, piece->side);

    int32_t open = 0;
    WGI_EACH_BIT (direction, (uint64_t)wanted) {
        const int32_t next = wgi_neighbour(grid, retreat->cell, (int32_t)direction);
        if (next != WGI_NO_CELL && bc_may_enter(state, mover, next)) /* BC-76: the edges block */
            open |= BC_ONLY(direction);
    }
    retreat->open = open;
    retreat->stays = 0;
    retreat->directions = open & homeward(state, piece->side);
    retreat->on_home_row =
        grid->points[retreat->cell].y == bc_home_row(bc_tables_of(state), piece->side);
}

void wgi_bc_plan_retreat(const wg_state *state, wg_bc_retreat *retreat)
{
    plan_by_base_rules(state, retreat);
    if (WGI_HOOKED(state, wg_bc_hooks, plan_retreat))
        (void)wgi_bc_ask_retreat(state, retreat, WGI_NO_CELL, NULL);
}

static wg_bc_retreat retreat_of(const wg_state *state, const wgi_step *step)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    return (wg_bc_retreat){.size = sizeof(wg_bc_retreat),
                           .piece = step->args[RETREAT_PIECE],
                           .cell = bc_pieces(state)[step->args[RETREAT_PIECE]].cell,
                           .flags = bc_flags_left(step),
                           .came_from = step->args[RETREAT_CAME_FROM],
                           .range =
                               bc_is_caused_retreat(step)
                                   ? 0
                                   : bc_distance(bc_tables_of(state), battle->from, battle->to)};
}

/* Whether a variant leaves the step to chance, and if so the odds of each direction. */
static bool is_left_to_chance(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    wg_bc_retreat retreat = retreat_of(state, step);
    wgi_bc_plan_retreat(state, &retreat);
    wgi_bc_ask_retreat_odds(state, &retreat, urn);
    return urn->total > 0;
}

static void come_to_rest(wg_state *state, int32_t piece)
{
    if (wgi_is_listening(state))
        wgi_bc_report_objectives(state, piece, WGI_NO_CELL, bc_pieces(state)[piece].cell);
    BC_NOTIFY(state, retreated, piece);
    bc_check_objectives(state);
}

/* BC-75, BC-79: a unit leaves the board with its general. BC-78: so does a lone general. */
static void leave_board(wg_state *state, int32_t piece)
{
    const bc_piece *leaving = &bc_pieces(state)[piece];
    const int32_t general =
        bc_is_led(state, leaving) ? bc_general_at(state, leaving->cell) : BC_NONE;
    WGI_EVENT(state, "cornered", bc_is_general(leaving) ? "BC-78" : "BC-75",
              bc_is_general(leaving) ? "The {side} {kind} at {cell} has nowhere to retreat."
              : general != BC_NONE
                  ? "The {side} {kind} at {cell} is driven off the board, with its general."
                  : "The {side} {kind} at {cell} is driven off the board.",
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", leaving->cell));
    if (wgi_bc_eliminate(state, piece, bc_is_general(leaving) ? "BC-78 BC-80" : "BC-75 BC-80") &&
        general != BC_NONE)
        (void)wgi_bc_eliminate(state, general, "BC-79 BC-80");
    wgi_bc_check_victory(state);
}

/* BC-74: a blocked unit loses a figure for each step that it cannot take. */
static void meet_dead_end(wg_state *state, const wg_bc_retreat *retreat)
{
    const int32_t piece = retreat->piece;
    const bc_piece *blocked = &bc_pieces(state)[piece];
    wgi_pop(state);
    if (bc_is_general(blocked) || (retreat->on_home_row && !retreat->stays)) {
        leave_board(state, piece);
        return;
    }
    const int32_t loss = bc_loss_of(state, piece, retreat->flags, "BC-74");
    WGI_EVENT(state, "blocked", "BC-74",
              wgi_min(loss, blocked->figures) == 1
                  ? "The {side} {kind} at {cell} cannot retreat, and loses 1 figure."
                  : "The {side} {kind} at {cell} cannot retreat, and loses {figures} figures.",
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", retreat->cell),
              WG_NUMBER("figures", wgi_min(loss, blocked->figures)));
    wgi_bc_lose_figures(state, piece, loss, "BC-74 BC-80");
    if (blocked->cell != WGI_NO_CELL && retreat->came_from != WGI_NO_CELL)
        come_to_rest(state, piece);
}

/* BC-76: a step must be taken if one is open, and the owner may pick any. */
static wgi_need ask_retreat(wg_state *state, wgi_step *step)
{
    if (bc_is_gone(state, step->args[RETREAT_PIECE]))
        return wgi_finish_step(state);
    wg_bc_retreat retreat = retreat_of(state, step);
    wgi_bc_plan_retreat(state, &retreat);
    if (retreat.directions == 0) {
        meet_dead_end(state, &retreat);
        return WGI_NOTHING;
    }
    wgi_urn urn;
    if (WGI_HOOKED(state, wg_bc_hooks, retreat_odds) && bc_has_several(retreat.directions) &&
        is_left_to_chance(state, step, &urn)) {
        step->kind = BC_STEP_SCATTER;
        return WGI_NOTHING;
    }
    WGI_EACH_BIT (direction, (uint64_t)retreat.directions)
        wgi_offer(state, BC_FIRST_HEX +
                             wgi_neighbour(&state->rules->grid, retreat.cell, (int32_t)direction));
    return WGI_DECISION;
}

static void step_back(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t piece = step->args[RETREAT_PIECE];
    const int32_t from = bc_pieces(state)[piece].cell;
    const int32_t to = action - BC_FIRST_HEX;
    const bool joins = bc_defender_at(state, to) != BC_NONE;

    /* BC-73: a unit stops with a lone general. BC-77: a general goes the full distance. */
    const bool is_stopped = joins && !bc_is_general(&bc_pieces(state)[piece]);
    wgi_bc_relocate(state, piece, to);
    WGI_EVENT(state, "retreated", is_stopped ? "BC-70 BC-73" : "BC-70",
              "The {side} {kind} retreats from {from} to {to}.", BC_PIECE_VALUES(state, piece),
              WG_CELL("from", from), WG_CELL("to", to));
    if (wgi_is_listening(state) && step->args[RETREAT_CAME_FROM] == WGI_NO_CELL)
        wgi_bc_report_objectives(state, piece, from, WGI_NO_CELL);

    step->kind = BC_STEP_RETREAT;
    step->args[RETREAT_CAME_FROM] = (int16_t)from;
    step->args[RETREAT_FLAGS]--;
    WGI_AFTER(state, WG_EFFECT_RETREAT, .player = step->player, .piece = piece, .cell = from,
              .to = to, .amount = is_stopped ? 0 : bc_flags_left(step),
              .by_variant = bc_is_caused_retreat(step), .rule = "BC-70");
    if (bc_flags_left(step) == 0 || is_stopped) {
        wgi_pop(state);
        come_to_rest(state, piece);
    }
}

static wg_status refuse_retreat(const wg_state *state, const wgi_step *step, wg_action action,
                                wg_error *err)
{
    const int32_t to = bc_hex_of(state, BC_UNITS, action);
    if (to == WGI_NO_CELL)
        return wgi_forbid(err, "BC-76", "a step must be taken while one is open");

    wg_bc_retreat retreat = retreat_of(state, step);
    plan_by_base_rules(state, &retreat);
    const bc_piece *piece = &bc_pieces(state)[retreat.piece];
    const int32_t direction = wgi_direction_to(&state->rules->grid, retreat.cell, to);
    if (wgi_bc_ask_retreat(state, &retreat, to, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    if (direction < 0 || !bc_is_in(direction, homeward(state, piece->side)))
        return wgi_forbid(err, "BC-70", "%s is not one step towards the home row",
                          bc_label(state, to));

    const wg_status status = wgi_bc_why_closed(state, bc_mover_of(state, piece), to, err);
    wgi_error_cite(err, bc_defender_at(state, to) == BC_NONE ? "BC-71"
                        : bc_is_general(piece)               ? "BC-78"
                                                             : "BC-72");
    return status;
}

static bool may_retreat(const wg_state *state, const wgi_step *step)
{
    if (bc_flags_left(step) < 1 || bc_flags_left(step) > BC_MAX_DICE)
        return false;
    return bc_is_caused_retreat(step) ? wgi_allows_effects(state)
                                      : wgi_bc_is_battle_on(state, step) &&
                                            bc_lies_on(state, step, WGI_STEP(BC_STEP_AFTERMATH));
}

/* What "retreat" and "scatter" have in common, as each turns into the other. */
#define RETREATING                                                                                 \
    .lies_on = WGI_ANY_STEP,                                                                       \
    .args = {[RETREAT_PIECE] = WGI_PIECE_THAT(bc_is_own_piece),                                    \
             [RETREAT_FLAGS] = WGI_ANY_NUMBER,                                                     \
             [RETREAT_CAME_FROM] = WGI_CELL_OR_NONE},                                              \
    .is_possible = may_retreat

const wgi_step_kind wgi_bc_retreat_step = {
    .name = "retreat",
    .rule = "BC-70",
    .prompt = "Choose the next hex of the retreat.",
    .verb = "retreat",
    RETREATING,
    .ask = ask_retreat,
    .answer = step_back,
    .refuse = refuse_retreat,
    .annotate = wgi_bc_label_retreat,
};

/* A step of a retreat that a variant leaves to chance. */
static wgi_need ask_scatter(wg_state *state, wgi_step *step)
{
    wgi_urn urn;
    if (!bc_is_gone(state, step->args[RETREAT_PIECE]) && is_left_to_chance(state, step, &urn))
        return WGI_ROLL;
    step->kind = BC_STEP_RETREAT;
    return WGI_NOTHING;
}

static void scatter_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    if (!is_left_to_chance(state, step, urn)) /* a variant changed its answer, or failed */
        wgi_even_urn(urn, 1, 0, NULL);
}

static void scatter(wg_state *state, wgi_step *step, int32_t direction)
{
    wg_bc_retreat retreat = retreat_of(state, step);
    wgi_bc_plan_retreat(state, &retreat);
    if (bc_is_in(direction, retreat.directions))
        step_back(state, step,
                  BC_FIRST_HEX + wgi_neighbour(&state->rules->grid, retreat.cell, direction));
}

const wgi_step_kind wgi_bc_scatter_step = {
    .name = "scatter",
    .rule = "BC-70",
    .prompt = "Chance picks the next hex of the retreat.",
    .verb = "scatter",
    RETREATING,
    .ask = ask_scatter,
    .urn = scatter_urn,
    .answer = scatter,
};
