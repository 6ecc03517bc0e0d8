/* The invariants of a position. One that keeps them is safe to play on, wherever it came from. */
#include <string.h>

#include "core/play/locate_fault.h"
#include "core/play/step_check.h"
#include "games/1815/rules/rules.h"
#include "games/1815/text/text.h"

static wgi_objection fault_in_attack(const wg_state *state, int32_t id)
{
    const w15_piece *piece = w15_piece_of(state, id);
    const bool has_fought = piece->origin != WGI_NO_CELL;
    if (piece->aside != 0 ? !w15_is_caused(state, piece->attack) || piece->aside == piece->attack ||
                                w15_phase(state) != WG_W15_COMBAT
                          : piece->aside_role != 0)
        return WGI_OBJECT("W-35", "{piece} has no reason to set an attack aside");
    if (piece->attack == 0)
        return has_fought || piece->is_excused ||
                       w15_is_marked(state, id, WG_W15_BOMBARDING | WG_W15_CHARGING)
                   ? WGI_OBJECT("W-33", "{piece} has a part in an attack that was not declared")
                   : WGI_ALLOWED;
    if (w15_phase(state) != WG_W15_COMBAT && !w15_is_caused(state, piece->attack))
        return WGI_OBJECT("W-12", "{piece} is in an attack outside the Combat phase");
    if (piece->status != WG_W15_ON_MAP && !(piece->status == WG_W15_ELIMINATED && has_fought))
        return WGI_OBJECT("W-33", "{piece} is in an attack, and not on the map");
    return WGI_ALLOWED;
}

static wgi_objection fault_in_piece(const wg_state *state, int32_t id)
{
    const uint32_t leaders_marks =
        WG_W15_ACTIVE_LEADER | WG_W15_BEEN_AWAY | WG_W15_MOVED | WG_W15_ENTERED;
    const w15_piece *piece = w15_piece_of(state, id);
    if (piece->blown != 0 && w15_counter_of(state, id)->type != WG_W15_CAVALRY)
        return WGI_OBJECT("W-63", "{piece} is blown, and only cavalry can be");
    if (piece->blown > w15_position_of(state)->turn)
        return WGI_OBJECT("W-63", "{piece} was blown in a turn that has not come");
    if (w15_is_leader(state, id) && ((piece->marks & ~leaders_marks) != 0 || piece->attack != 0))
        return WGI_OBJECT("W-19", "{piece} is a leader, and is marked as a unit");
    if (piece->status == WG_W15_ON_MAP && w15_holds(state, 1 - w15_side_of(state, id), piece->cell))
        return WGI_OBJECT("W-25", "{piece} is in a hex that holds an enemy unit");
    return fault_in_attack(state, id);
}

/* The sets of hexes and zones are kept up move by move, so they are compared with fresh ones. */
static bool is_force_sound(const wg_state *state, int32_t side)
{
    const wgi_grid *grid = &state->rules->grid;
    uint64_t held[W15_MAX_WORDS] = {0};
    uint64_t zone[W15_MAX_WORDS] = {0};
    wgi_set units = WGI_EMPTY_SET;
    WGI_EACH_IN (piece, w15_tables_of(state)->sides[side]) {
        if (w15_is_on_map(state, piece) && !w15_is_leader(state, piece)) {
            wgi_set_add(&units, piece);
            wgi_occupy(grid, (wgi_force){held, zone}, w15_cell_of(state, piece));
        }
    }
    const wgi_force force = w15_force_of(state, side);
    const size_t bytes = (size_t)grid->words * sizeof *held;
    return memcmp(&units, &w15_position_of(state)->units[side], sizeof units) == 0 &&
           memcmp(held, force.held, bytes) == 0 && memcmp(zone, force.zone, bytes) == 0;
}

static wg_status locate_piece(const wg_state *state, int32_t id)
{
    /* Of two pieces that cannot share a hex, the later line is the likelier mistake. */
    const w15_piece *piece = w15_piece_of(state, id);
    if (piece->status == WG_W15_ON_MAP && w15_holds(state, 1 - w15_side_of(state, id), piece->cell))
        wgi_locate_fault(state, WG_ERROR_ILLEGAL,
                         WGI_WORDS("piece|unit|leader", "at", w15_label(state, piece->cell)));
    return wgi_locate_fault(state, WG_ERROR_ILLEGAL,
                            WGI_WORDS("piece|unit|leader", w15_id(state, id)));
}

static bool is_fight_sound(const wg_state *state)
{
    const w15_fight *fight = &w15_position_of(state)->fight;
    const int32_t number = wgi_w15_number_of_fight(state);
    return !fight->is_on || state->ending != WG_PLAYING ||
           (number != 0 && (fight->caused == 0 || fight->caused == number));
}

wg_status wgi_w15_check(const wg_state *state, wg_error *err)
{
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        if (w15_refuse(state, err, piece, fault_in_piece(state, piece)) != WG_OK)
            return locate_piece(state, piece);
    if (!is_force_sound(state, WG_W15_FRENCH) || !is_force_sound(state, WG_W15_ALLIED))
        return wgi_forbid(err, "W-28", "the zones of control and the list of pieces disagree");
    if (!wgi_set_is_within(w15_position_of(state)->unhindered,
                           wgi_set_or(wgi_w15_unhindered(state, WG_W15_FRENCH),
                                      wgi_w15_unhindered(state, WG_W15_ALLIED))))
        return wgi_forbid(err, "W-22", "a piece is noted as free to move, and may not be");
    if (!is_fight_sound(state))
        return wgi_forbid(err, "W-38", "the attack that is being fought has no steps pending");
    return wgi_check_steps(state, err);
}
