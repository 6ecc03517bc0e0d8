/* What `done` ends when it stops a piece, the moving or the fighting, and what it would give up. */
#include "games/1815/view/view.h"

/* "2 units can still attack: Foy and Piré." */
static void warn_of(const wg_state *state, wgi_set pieces, const char *one, const char *many,
                    wgi_note *note)
{
    const int32_t count = wgi_w15_count(pieces);
    if (count == 0)
        return;
    wgi_write_word(&note->warning, "");
    wgi_writef(&note->warning, "%d %s: ", (int)count, count == 1 ? one : many);
    wgi_w15_write_names(state->rules, pieces, 3, &note->warning);
    wgi_write(&note->warning, ".");
}

/* Whether the engine will take a step's only answer without asking. */
static bool skips_forced(const wg_state *state)
{
    return (state->mode & WG_ASK_FORCED) == 0;
}

static wgi_set units_near(const wg_state *state, wgi_set units, int32_t cell, int32_t range)
{
    WGI_EACH_IN (unit, units)
        if (w15_range(state, unit, cell) > range)
            wgi_set_remove(&units, unit);
    return units;
}

/* W-27, W-55: the side's units that the end of this phase would disrupt. */
static wgi_set to_be_disrupted(const wg_state *state, int32_t side)
{
    const int32_t range = w15_tables_of(state)->ranges[W15_OLD_GUARD_RANGE];
    wgi_set steady = w15_position_of(state)->units[side];
    wgi_set struck = WGI_EMPTY_SET;
    WGI_EACH_IN (unit, steady)
        if (w15_is_marked(state, unit, WG_W15_DISRUPTED))
            wgi_set_remove(&steady, unit);
        else if (wgi_w15_is_overstacked(state,
                                        wgi_w15_units_at(state, side, w15_cell_of(state, unit))))
            wgi_set_add(&struck, unit);
    for (wgi_set heard = WGI_EMPTY_SET; !wgi_set_is_within(struck, heard);) {
        const wgi_set fresh = wgi_set_minus(struck, heard);
        heard = struck;
        WGI_EACH_IN (unit, fresh)
            if (w15_counter_of(state, unit)->is_old_guard)
                struck =
                    wgi_set_or(struck, units_near(state, steady, w15_cell_of(state, unit), range));
    }
    return struck;
}

/* The units that could attack or bombard a target of the front, other than some. */
static wgi_set able_against(const w15_front *front, wgi_set except)
{
    wgi_set units = WGI_EMPTY_SET;
    for (int32_t at = 0; at < front->count; at++)
        if (!wgi_set_has(&except, at))
            units =
                wgi_set_or(units, wgi_set_or(front->targets[at].adjacent, front->targets[at].guns));
    return units;
}

/* The units that will be free to attack once the Movement phase is over. */
static wgi_set able_after_moving(const wg_state *state, wgi_set disrupted)
{
    w15_front front;
    (void)wgi_w15_survey(state, 0, &front);
    WGI_EACH_IN (unit, disrupted)
        if (w15_is_marked(state, unit, WG_W15_COMMITTED))
            wgi_set_remove(&disrupted, unit);
    return wgi_set_minus(able_against(&front, WGI_EMPTY_SET), disrupted);
}

/* A variant that lets pieces leave the map may have more to ask about them. */
static bool has_sent_away(const wg_state *state, int32_t side)
{
    WGI_EACH_IN (piece, w15_tables_of(state)->sides[side])
        if (w15_piece_of(state, piece)->status == WG_W15_AWAY &&
            w15_is_marked(state, piece, WG_W15_MOVED))
            return true;
    return false;
}

/* Sets `ends`, and warns of what the end of the phase does. Gives the units that may then attack.
 */
static wgi_set note_end_of_moving(const wg_state *state, int32_t side, wgi_note *note)
{
    const wgi_set disrupted = to_be_disrupted(state, side);
    const wgi_set able = able_after_moving(state, disrupted);
    const bool is_asked_again =
        !skips_forced(state) || !wgi_set_is_empty(able) || has_sent_away(state, side);
    note->ends = is_asked_again ? WGI_ENDS_PHASE : WGI_ENDS_TURN;
    warn_of(state, disrupted, "unit will be disrupted by overstacking",
            "units will be disrupted by overstacking", note);
    return able;
}

static bool has_moved_any(const wg_state *state, int32_t side)
{
    WGI_EACH_IN (piece, w15_tables_of(state)->sides[side])
        if (w15_is_marked(state, piece, WG_W15_MOVED))
            return true;
    return false;
}

void wgi_w15_note_end_of_movement(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    const wgi_set movable = wgi_w15_movable(state, step->player);
    wgi_set waiting = WGI_EMPTY_SET;
    WGI_EACH_IN (piece, movable)
        if (w15_cell_of(state, piece) == WGI_NO_CELL)
            wgi_set_add(&waiting, piece);
    if (!wgi_set_is_empty(movable) && !has_moved_any(state, step->player))
        wgi_write(&note->warning, "No piece has moved.");
    warn_of(state, waiting, "reinforcement has not been brought on",
            "reinforcements have not been brought on", note);

    const bool may_attack = !wgi_set_is_empty(note_end_of_moving(state, step->player, note));
    wgi_write(&note->label, note->ends == WGI_ENDS_TURN ? "End turn" : "End movement");
    wgi_writef(&note->hint, "%d piece%s can still move; %s", (int)wgi_w15_count(movable),
               wgi_set_is_one(&movable) ? "" : "s",
               may_attack ? "attacks come next" : "no unit can attack");
}

/* When the last piece stops, nothing is left to ask in the phase. */
void wgi_w15_note_stop(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    const int32_t piece = step->args[W15_ARG_PIECE];
    note->ends = WGI_ENDS_MOVE;
    if (skips_forced(state) && !w15_rule(state, W15_SECRET_MOVES) &&
        wgi_set_is_empty(wgi_w15_movable(state, step->player)))
        (void)note_end_of_moving(state, step->player, note);
    wgi_writef(&note->label, "Stop %s%s", w15_name(state, piece),
               note->ends == WGI_ENDS_TURN    ? " and end turn"
               : note->ends == WGI_ENDS_PHASE ? " and end movement"
                                              : " here");
    wgi_writef(&note->hint, "stop at %s", w15_place(state, w15_cell_of(state, piece)));
}

static void warn_of_idle(const wg_state *state, wgi_set units, wgi_note *note)
{
    wgi_set guns = WGI_EMPTY_SET;
    WGI_EACH_IN (unit, units)
        if (!w15_in_enemy_zone(state, w15_active(state), w15_cell_of(state, unit)))
            wgi_set_add(&guns, unit);
    warn_of(state, wgi_set_minus(units, guns), "unit can still attack", "units can still attack",
            note);
    warn_of(state, guns, "unit can still bombard", "units can still bombard", note);
}

/* Whether an attack waits for its die, other than the one with this number. */
static bool has_other_attack(const wg_state *state, int32_t number)
{
    WGI_EACH_IN (unit, w15_position_of(state)->units[1 - w15_active(state)]) {
        const w15_piece *piece = w15_piece_of(state, unit);
        if (piece->attack != 0 && piece->attack != number && !piece->is_excused)
            return true;
    }
    return false;
}

void wgi_w15_note_end_of_declaring(const wg_state *state, wgi_note *note)
{
    const bool has_any = has_other_attack(state, 0);
    w15_front front;
    (void)wgi_w15_survey(state, 0, &front);
    warn_of_idle(state, able_against(&front, WGI_EMPTY_SET), note);
    note->ends = has_any ? WGI_ENDS_PHASE : WGI_ENDS_TURN;
    wgi_write(&note->label, has_any ? "End declarations and fight" : "End turn");
    wgi_write(&note->hint, has_any ? "declare no more attacks" : "make no attack");
}

/* W-35: a unit that could join, and has no other target, loses its chance when the attack closes.
 */
void wgi_w15_warn_of_left_out(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    w15_front front;
    const w15_draft draft = wgi_w15_survey(state, step->args[W15_ARG_ATTACK], &front);
    wgi_set left_out = wgi_set_minus(w15_position_of(state)->units[step->player],
                                     able_against(&front, draft.targets));
    WGI_EACH_IN (unit, left_out)
        if (!wgi_is_offered(state, W15_FIRST_PIECE + unit))
            wgi_set_remove(&left_out, unit);
    warn_of(state, left_out, "unit can still join, and has no other target",
            "units can still join, and have no other target", note);
}

/* The Recovery phase asks nothing, so the turn ends with its last attack. */
void wgi_w15_note_end_of_advance(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    const int32_t number = step->args[W15_ARG_ATTACK];
    const w15_attack attack = wgi_w15_attack_in(state, step);
    const bool is_last = !w15_is_caused(state, number) && !has_other_attack(state, number);
    bool has_advanced = false;
    wgi_set able = WGI_EMPTY_SET;
    WGI_EACH_IN (unit, attack.adjacent) {
        has_advanced |= w15_cell_of(state, unit) != w15_piece_of(state, unit)->origin;
        if (wgi_is_offered(state, W15_FIRST_PIECE + unit))
            wgi_set_add(&able, unit);
    }
    note->ends = is_last ? WGI_ENDS_TURN : WGI_ENDS_MOVE;
    wgi_write(&note->label, is_last        ? "End turn"
                            : has_advanced ? "End the advance"
                                           : "Do not advance");
    wgi_write(&note->hint, has_advanced ? "no more units advance" : "no unit advances");
    if (!is_last)
        return;
    warn_of(state, able, "unit can still advance", "units can still advance", note);
    warn_of(state, to_be_disrupted(state, step->player), "unit will be disrupted by overstacking",
            "units will be disrupted by overstacking", note);
}
