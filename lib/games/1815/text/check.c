/* The invariants of a position. One that keeps them is safe to play on, wherever it came from. */
#include <string.h>

#include "core/build/load_check.h"
#include "games/1815/rules/rules.h"
#include "games/1815/text/text.h"

static w15_bar fault_in_attack(const wg_state *state, int32_t id)
{
    const w15_piece *piece = w15_piece_of(state, id);
    const bool has_fought = piece->origin != WGI_NO_CELL;
    if (piece->attack == 0)
        return has_fought || w15_is_marked(state, id, WG_W15_BOMBARDING | WG_W15_CHARGING)
                   ? W15_BAR("W-33", "has a part in an attack that was not declared")
                   : W15_ALLOWED;
    if (w15_position_of(state)->phase != WG_W15_COMBAT)
        return W15_BAR("W-12", "is in an attack outside the Combat phase");
    if (piece->status != WG_W15_ON_MAP && !(piece->status == WG_W15_ELIMINATED && has_fought))
        return W15_BAR("W-33", "is in an attack, and not on the map");
    return W15_ALLOWED;
}

static w15_bar fault_in_piece(const wg_state *state, int32_t id)
{
    const uint32_t leaders_marks =
        WG_W15_ACTIVE_LEADER | WG_W15_BEEN_AWAY | WG_W15_MOVED | WG_W15_ENTERED;
    const w15_piece *piece = w15_piece_of(state, id);
    if (piece->blown != 0 && w15_counter_of(state, id)->type != WG_W15_CAVALRY)
        return W15_BAR("W-63", "is blown, and only cavalry can be");
    if (piece->blown > w15_position_of(state)->turn)
        return W15_BAR("W-63", "was blown in a turn that has not come");
    if (w15_is_leader(state, id) && ((piece->marks & ~leaders_marks) != 0 || piece->attack != 0))
        return W15_BAR("W-19", "is a leader, and is marked as a unit");
    if (piece->status == WG_W15_ON_MAP && w15_holds(state, 1 - w15_side_of(state, id), piece->cell))
        return W15_BAR("W-25", "is in a hex that holds an enemy unit");
    return fault_in_attack(state, id);
}

/* The sets of hexes and zones are kept up move by move, so they are compared with fresh ones. */
static bool is_force_sound(const wg_state *state, int32_t side)
{
    const wgi_grid *grid = &state->rules->grid;
    uint64_t held[W15_MAX_WORDS] = {0};
    uint64_t zone[W15_MAX_WORDS] = {0};
    w15_set units = W15_EMPTY;
    W15_EACH (piece, w15_tables_of(state)->sides[side]) {
        if (w15_piece_of(state, piece)->status == WG_W15_ON_MAP && !w15_is_leader(state, piece)) {
            w15_add(&units, piece);
            wgi_occupy(grid, (wgi_force){held, zone}, w15_cell_of(state, piece));
        }
    }
    const wgi_force force = w15_force_of(state, side);
    const size_t bytes = (size_t)grid->words * sizeof *held;
    return memcmp(&units, &w15_position_of(state)->units[side], sizeof units) == 0 &&
           memcmp(held, force.held, bytes) == 0 && memcmp(zone, force.zone, bytes) == 0;
}

static bool is_own_piece(const wg_state *state, const wgi_step *step)
{
    return wgi_below(step->args[0], state->rules->piece_count) &&
           w15_side_of(state, step->args[0]) == step->player;
}

static bool is_move_sound(const wg_state *state, const wgi_step *step)
{
    if (!is_own_piece(state, step))
        return false;
    const w15_piece *piece = w15_piece_of(state, step->args[0]);
    const int32_t type = w15_counter_of(state, step->args[0])->type;
    return (piece->marks & WG_W15_HIDDEN) == 0 &&
           wgi_below(step->args[1], w15_tables_of(state)->allowances[type] + 1) &&
           wgi_below(step->args[2], 2);
}

static bool are_args_sound(const wg_state *state, const wgi_step *step)
{
    const int32_t arg = step->args[0];
    switch (step->kind) {
    case W15_STEP_ACTIVATION:
    case W15_STEP_RECOVERY:
        return wgi_below(arg, state->rules->piece_count + 1);
    case W15_STEP_STEP:
        return is_move_sound(state, step);
    case W15_STEP_ADVANCE_TO:
    case W15_STEP_RETREAT_TO:
        return is_own_piece(state, step) && w15_piece_of(state, arg)->status == WG_W15_ON_MAP &&
               w15_piece_of(state, arg)->attack != 0;
    case W15_STEP_HIDE:
        return is_own_piece(state, step) && !w15_is_leader(state, arg) &&
               wgi_below(step->args[2], W15_MAX_SPAN + 1);
    default:
        /* Any other step that has an argument is about an attack. */
        return state->rules->steps[step->kind].kind.args->type == 0 ||
               wgi_below(arg - 1, WG_W15_MAX_PIECES);
    }
}

static bool is_timely(const wg_state *state, const wgi_step *step)
{
    const w15_position *position = w15_position_of(state);
    const int32_t kind = step->kind;
    const int32_t phase = kind < W15_STEP_STATUS || kind == W15_STEP_HIDE ? position->phase
                          : kind < W15_STEP_MOVE                          ? WG_W15_COMMAND
                          : kind < W15_STEP_RESOLVE                       ? WG_W15_MOVEMENT
                          : kind < W15_STEP_RECOVERY                      ? WG_W15_COMBAT
                                                                          : WG_W15_RECOVERY;
    const bool is_for_either = kind >= W15_STEP_RETREAT && kind != W15_STEP_RECOVERY;
    return phase == position->phase && (is_for_either || step->player == position->active);
}

static wg_status check_steps(const wg_state *state, wg_error *err)
{
    int32_t below = -1;
    for (const wgi_step *step = state->steps; step < state->steps + state->depth; step++) {
        const int32_t kind = step->kind;
        const bool is_bottom = step == state->steps;
        if (kind >= W15_STEPS && !is_bottom)
            continue;
        const bool is_in_order = is_bottom == (kind <= W15_STEP_NEXT_PHASE) &&
                                 (kind > below || kind == W15_STEP_LOSS || kind == W15_STEP_HIDE);
        if (!is_in_order || !is_timely(state, step) || !are_args_sound(state, step))
            return wgi_refuse_step(state, step, "W-12", err);
        below = kind;
    }
    return WG_OK;
}

static wg_status blame_piece(const wg_state *state, int32_t id)
{
    /* Of two pieces that cannot share a hex, the later line is the likelier mistake. */
    const w15_piece *piece = w15_piece_of(state, id);
    if (piece->status == WG_W15_ON_MAP && w15_holds(state, 1 - w15_side_of(state, id), piece->cell))
        wgi_locate_fault(state, WG_ERROR_ILLEGAL,
                         WGI_WORDS("piece|unit|leader", "at", w15_label(state, piece->cell)));
    return wgi_locate_fault(state, WG_ERROR_ILLEGAL,
                            WGI_WORDS("piece|unit|leader", w15_id(state, id)));
}

wg_status wgi_w15_check(const wg_state *state, wg_error *err)
{
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        if (w15_refuse(err, w15_id(state, piece), fault_in_piece(state, piece)) != WG_OK)
            return blame_piece(state, piece);
    if (!is_force_sound(state, WG_W15_FRENCH) || !is_force_sound(state, WG_W15_ALLIED))
        return wgi_forbid(err, "W-28", "the zones of control and the list of pieces disagree");
    return check_steps(state, err);
}
