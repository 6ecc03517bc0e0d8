/* Movement: W-22, and W-88. A side picks a piece, and then moves it a hex at a time. */
#include "games/1815/rules/rules.h"

static bool is_enemy_near(const wg_state *state, int32_t piece)
{
    const int32_t range = w15_tables_of(state)->ranges[W15_HOLD_RANGE];
    WGI_EACH_IN (enemy, w15_position_of(state)->units[1 - w15_side_of(state, piece)])
        if (w15_range(state, piece, w15_cell_of(state, enemy)) <= range)
            return true;
    return false;
}

void wgi_w15_release(wg_state *state, int32_t piece, const char *rules)
{
    if (!w15_may_mark(state, piece, WG_W15_HELD, false, rules))
        return;
    w15_piece_of(state, piece)->due = 0;
    WGI_EVENT(state, "released", rules, "{unit} is free to move.", W15_UNIT(state, piece));
}

/* W-88: a piece that is held is free for good once its turn comes or an enemy unit is near. */
void wgi_w15_start_movement(wg_state *state)
{
    w15_position *position = w15_position_of(state);
    WGI_EACH_IN (id, w15_tables_of(state)->sides[position->active]) {
        const w15_piece *piece = &position->pieces[id];
        if (piece->status == WG_W15_ON_MAP && piece->due != 0 &&
            (piece->due <= position->turn || is_enemy_near(state, id)))
            wgi_w15_release(state, id, "W-88");
    }
    if (wgi_is_listening(state))
        wgi_w15_report_arrivals(state);
    position->unhindered = wgi_w15_unhindered(state, position->active);
    w15_push(state, W15_STEP_MOVE, 0);
}

static wgi_need ask_move(wg_state *state, wgi_step *step)
{
    wgi_offer(state, WGI_DONE);
    w15_offer_pieces(state, wgi_w15_movable(state, step->player));
    return w15_rule(state, W15_SECRET_MOVES) ? WGI_SECRET_CHOICE : WGI_DECISION;
}

static void pick_piece(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE) {
        wgi_pop(state);
        return;
    }
    const int32_t piece = action - W15_FIRST_PIECE;
    w15_set_marks(state, piece, WG_W15_MOVED, true);
    wgi_push(state, W15_STEP_MOVE_HEX, step->player, piece,
             wgi_w15_mover_at_rest(state, piece).left, false);
    WGI_TELL(state, wg_w15_hooks, picked, piece);
    if (w15_is_hidden(state, piece))
        wgi_w15_reveal(state, piece, "W-22");
}

/* For a piece that was not offered. If it is free to move, then it has no first step. */
static wgi_objection objection_to_picking(const wg_state *state, int32_t side, int32_t piece)
{
    if (w15_side_of(state, piece) != side)
        return WGI_OBJECT("W-22", "{piece} is not yours to move");
    const wgi_objection objection = wgi_w15_objection_to_moving(state, piece);
    if (!wgi_is_allowed(objection))
        return objection;
    const int32_t cell = w15_cell_of(state, piece);
    if (cell == WGI_NO_CELL)
        return WGI_OBJECT("W-72", "{piece} has no hex to enter by");
    if (!w15_is_leader(state, piece) && w15_in_enemy_zone(state, side, cell))
        return WGI_OBJECT("W-30", "{piece} is held by an enemy zone of control");
    return WGI_OBJECT("W-22", "{piece} has no hex that it can step to");
}

static wg_status refuse_piece(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    const int32_t piece = w15_piece_in(state, action);
    if (piece == WG_W15_NONE)
        return WG_OK;
    return w15_refuse(state, err, piece, objection_to_picking(state, step->player, piece));
}

const wgi_step_kind wgi_w15_move_step = {
    .name = "move",
    .rule = "W-22",
    .prompt = "Pick a piece to move, or end the Movement phase.",
    .verb = "move",
    .lies_on = W15_PHASE_STEPS,
    .phases = W15_IN_PHASE(WG_W15_MOVEMENT),
    .whose = WG_ACTIVE_PLAYER,
    .ask = ask_move,
    .answer = pick_piece,
    .refuse = refuse_piece,
    .annotate = wgi_w15_note_move,
};

w15_mover wgi_w15_mover_in(const wg_state *state, const wgi_step *step)
{
    const int32_t piece = step->args[W15_ARG_PIECE];
    return (w15_mover){piece, w15_cell_of(state, piece), step->args[W15_ARG_POINTS_LEFT],
                       step->args[W15_ARG_HAS_STEPPED] != 0};
}

static bool is_move_possible(const wg_state *state, const wgi_step *step)
{
    const int32_t piece = step->args[W15_ARG_PIECE];
    const int32_t allowance =
        WGI_HOOKED(state, wg_w15_hooks, allowance)
            ? W15_MAX_ALLOWANCE
            : w15_tables_of(state)->allowances[w15_counter_of(state, piece)->type];
    return !w15_is_hidden(state, piece) &&
           wgi_below(step->args[W15_ARG_POINTS_LEFT], allowance + 1);
}

static wgi_need ask_step(wg_state *state, wgi_step *step)
{
    const w15_mover mover = wgi_w15_mover_in(state, step);
    if (mover.cell == WGI_NO_CELL) {
        const int32_t status = w15_piece_of(state, mover.piece)->status;
        if (status == WG_W15_ELIMINATED || status == WG_W15_EXITED)
            return wgi_finish_step(state); /* a variant has removed it */
        for (int32_t cursor = 0, cost, cell;
             (cell = wgi_w15_next_entry(state, &mover, &cursor, &cost)) != WGI_NO_CELL;)
            w15_offer_hex(state, cell);
        return wgi_decide_or_finish(state);
    }
    wgi_offer_word(state, 0, wgi_w15_ways_on(state, &mover));
    if (mover.has_stepped)
        wgi_offer(state, WGI_DONE);
    return wgi_decide_or_finish(state);
}

/* W-73: it will be in command and in supply when it comes back, and a leader will not be active. */
bool wgi_w15_send_away(wg_state *state, int32_t piece, const char *rules)
{
    const int32_t from = w15_cell_of(state, piece);
    if (!w15_may_remove(state, piece, WG_W15_AWAY, rules))
        return false;
    wgi_w15_lift(state, piece, WG_W15_AWAY);
    w15_set_marks(state, piece, W15_STATUS_MARKS | WG_W15_ACTIVE_LEADER, false);
    w15_set_marks(state, piece, WG_W15_BEEN_AWAY, true);
    WGI_EVENT(state, "left", rules, "{unit} leaves the map at {from}.", W15_UNIT(state, piece),
              WG_CELL("from", from));
    return true;
}

static void leave_map(wg_state *state, const w15_mover *mover)
{
    const char *rule = wgi_w15_hooked_leaving(state, mover->piece, mover->cell).rule;
    if (wgi_w15_send_away(state, mover->piece, rule))
        WGI_TELL(state, wg_w15_hooks, left, mover->piece, mover->cell);
}

static WGI_INLINE void make_step(wg_state *state, const w15_mover *mover, int32_t to, int32_t cost,
                                 const char *rules)
{
    const bool is_entry = mover->cell == WGI_NO_CELL;
    if (is_entry) { /* W-73 */
        w15_set_marks(state, mover->piece, W15_STATUS_MARKS, false);
        w15_set_marks(state, mover->piece, WG_W15_ENTERED, true);
    }
    WGI_EVENT(state, is_entry ? "entered" : "moved", rules,
              is_entry ? "{unit} enters the map, marching to {to}."
                       : "{unit} moves from {from} to {to}.",
              W15_UNIT(state, mover->piece), WG_CELL("from", mover->cell), WG_CELL("to", to),
              WG_NUMBER("cost", cost), WG_NUMBER("left", mover->left - cost));
    wgi_w15_arrive(state, mover->piece, to);
    WGI_TELL(state, wg_w15_hooks, stepped, mover->piece, mover->cell);
}

void wgi_w15_step(wg_state *state, const w15_mover *mover, int32_t to, int32_t cost,
                  const char *rules)
{
    make_step(state, mover, to, cost, rules);
}

static void step_to(wg_state *state, wgi_step *step, const w15_mover *mover, wg_action action)
{
    const int32_t direction = action - W15_FIRST_DIRECTION;
    const bool is_entry = mover->cell == WGI_NO_CELL;
    const int32_t to =
        is_entry ? w15_hex_in(state, action) : w15_neighbour(state, mover->cell, direction);
    int32_t cost = is_entry ? 0 : wgi_w15_cost_of_step(state, mover, direction);
    if (is_entry && !wgi_is_allowed(wgi_w15_objection_to_entry(state, mover, to, &cost)))
        cost = mover->left; /* a variant has changed its answer */
    step->args[W15_ARG_POINTS_LEFT] = (int16_t)(mover->left - cost);
    step->args[W15_ARG_HAS_STEPPED] = true;

    const char *rules = is_entry ? "W-71" : "W-22 W-24";
    const int32_t reached = w15_destination(state, mover->piece, to, rules);
    if (reached != WGI_NO_CELL)
        make_step(state, mover, reached, cost, rules);
    else
        wgi_pop(state);
}

static void take_step(wg_state *state, wgi_step *step, int32_t action)
{
    const w15_mover mover = wgi_w15_mover_in(state, step);
    if (action >= W15_FIRST_DIRECTION) {
        step_to(state, step, &mover, action);
        return;
    }
    wgi_pop(state);
    if (action == W15_EXIT)
        wgi_w15_exit(state, mover.piece, "W-87 W-76");
    else if (action == W15_LEAVE)
        leave_map(state, &mover);
}

static wgi_objection objection_to_action(const wg_state *state, const w15_mover *mover,
                                         wg_action action)
{
    int32_t cost;
    if (action == WGI_DONE)
        return WGI_OBJECT("W-22", "{piece} was picked to move, and must take a step");
    if (action == W15_EXIT)
        return wgi_w15_objection_to_exit(state, mover);
    if (action == W15_LEAVE)
        return wgi_w15_objection_to_leaving(state, mover);
    if (mover->cell != WGI_NO_CELL)
        return w15_is_direction(action)
                   ? wgi_w15_objection_to_step(state, mover, action - W15_FIRST_DIRECTION, &cost)
                   : WGI_ALLOWED;
    const int32_t cell = w15_hex_in(state, action);
    return cell != WGI_NO_CELL ? wgi_w15_objection_to_entry(state, mover, cell, &cost)
                               : WGI_OBJECT("W-71", "{piece} must first enter the map");
}

/* For a step in which a piece moves one hex, and an action that names a hex. */
wg_status wgi_w15_refuse_far_hex(const wg_state *state, const wgi_step *step, wg_action action,
                                 wg_error *err)
{
    const int32_t cell = w15_hex_in(state, action);
    const int32_t from = w15_cell_of(state, step->args[W15_ARG_PIECE]);
    const char *rule = wgi_kind_of(state, step)->rule;
    if (cell == WGI_NO_CELL || from == WGI_NO_CELL)
        return WG_OK;
    if (w15_distance(state, from, cell) == 1)
        return wgi_forbid(err, rule, "a step to %s is the action of its direction, not of the hex",
                          w15_place(state, cell));
    return wgi_forbid(err, rule, "%s is not next to %s at %s", w15_place(state, cell),
                      w15_name(state, step->args[W15_ARG_PIECE]), w15_place(state, from));
}

static wg_status refuse_step(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const w15_mover mover = wgi_w15_mover_in(state, step);
    const wgi_objection objection = objection_to_action(state, &mover, action);
    return wgi_is_allowed(objection) ? wgi_w15_refuse_far_hex(state, step, action, err)
                                     : w15_refuse(state, err, mover.piece, objection);
}

const wgi_step_kind wgi_w15_move_hex_step = {
    .name = "step",
    .rule = "W-22",
    .prompt = "Move the piece one hex.",
    .whole_prompt = "Move the piece to any hex in reach.",
    .verb = "to",
    .lies_on = W15_PHASE_STEPS | WGI_STEP(W15_STEP_MOVE),
    .phases = W15_IN_PHASE(WG_W15_MOVEMENT),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[W15_ARG_PIECE] = WGI_OWN_PIECE,
             [W15_ARG_POINTS_LEFT] = WGI_ANY_NUMBER,
             [W15_ARG_HAS_STEPPED] = WGI_RANGE(0, 1)},
    .is_possible = is_move_possible,
    .ask = ask_step,
    .answer = take_step,
    .refuse = refuse_step,
    .describe = wgi_w15_describe_step,
    .annotate = wgi_w15_note_step,
};
