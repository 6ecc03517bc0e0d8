/* Zones of control: W-28 to W-31. Every unit has one (W-28), which position.c keeps up to date. */
#include "games/1815/rules/rules.h"

static bool is_ignored(const wg_state *state, int32_t piece, int32_t cell)
{
    return WGI_HOOKED(state, wg_w15_hooks, may_ignore_zone) &&
           wgi_w15_hooked_ignoring(state, piece, cell);
}

/* W-20: they do not hold a leader. */
wgi_objection wgi_w15_objection_to_leaving_zone(const wg_state *state, w15_mover mover)
{
    const int32_t type = w15_counter_of(state, mover.piece)->type;
    if (type == WG_W15_LEADER || is_ignored(state, mover.piece, mover.cell))
        return WGI_ALLOWED;
    if (mover.has_stepped)
        return WGI_OBJECT("W-29", "{piece} has entered an enemy zone of control, and must stop");
    if (type == WG_W15_INFANTRY || type == WG_W15_FOOT_ARTILLERY)
        return WGI_OBJECT(
            "W-30", "{piece} is in an enemy zone of control, and can leave only after combat");
    return WGI_ALLOWED;
}

wgi_objection wgi_w15_objection_to_entering_zone(const wg_state *state, w15_mover mover,
                                                 int32_t cell)
{
    const int32_t side = w15_side_of(state, mover.piece);
    if (is_ignored(state, mover.piece, cell) ||
        (w15_is_leader(state, mover.piece) && w15_holds(state, side, cell)))
        return WGI_ALLOWED;
    if (w15_is_leader(state, mover.piece))
        return WGI_OBJECT("W-20",
                          "{piece} may enter an enemy zone of control only where a friend is");
    if (mover.cell != WGI_NO_CELL && w15_in_enemy_zone(state, side, mover.cell) &&
        !is_ignored(state, mover.piece, mover.cell))
        return WGI_OBJECT(
            "W-30", "{piece} must first step to a hex that is free of enemy zones of control");
    if (w15_is_night(state))
        return WGI_OBJECT("W-66", "{piece} may not enter an enemy zone of control at night");
    if (w15_is_marked(state, mover.piece, WG_W15_OUT_OF_COMMAND))
        return WGI_OBJECT("W-31",
                          "{piece} is out of command, and may not enter an enemy zone of control");
    if (w15_is_marked(state, mover.piece, WG_W15_DISRUPTED))
        return WGI_OBJECT("W-31",
                          "{piece} is disrupted, and may not enter an enemy zone of control");
    if (w15_piece_of(state, mover.piece)->blown != 0)
        return WGI_OBJECT("W-31", "{piece} is blown, and may not enter an enemy zone of control");
    return WGI_ALLOWED;
}
