/*
 * Where the steps of our own variants can be pending. A step out of place would fail each time that
 * it is answered, so a position that holds one is refused.
 */
#include <string.h>

#include "games/battle-cry/rules/rules.h"

typedef enum subject {
    NOTHING,
    YES_OR_NO,
    OWN_UNIT,
    OWN_GUNS,
    OWN_UNIT_AND_HEX,
    ENEMY_GENERAL,
    FRESH_CARD /* the card in play, before any of its orders */
} subject;

static const struct {
    const char *name;
    int32_t lies_on;
    subject about;
} places[] = {
    {"plan-review/discard", BC_STEP_END_TURN, NOTHING},
    {"mulligan/discard", BC_STEP_END_TURN, NOTHING},
    {"officer-initiative/lead", BC_STEP_ORDER, FRESH_CARD},
    {"retreat-rally/rally", BC_STEP_MOVE, NOTHING},
    {"facing/wheel", BC_STEP_DESTINATION, OWN_UNIT},
    {"facing/face", BC_STEP_MOVE, OWN_UNIT},
    {"turn-the-guns/face", BC_STEP_MOVE, OWN_GUNS},
    {"charges/charge", BC_STEP_DICE, YES_OR_NO},
    {"rear-assault/swap", BC_STEP_DICE, NOTHING},
    {"charges/aim", BC_STEP_FLAGS, ENEMY_GENERAL},
    {"charges/assault", BC_STEP_FLAGS, ENEMY_GENERAL},
    {"charges/advance", BC_STEP_BATTLE, OWN_UNIT_AND_HEX},
};

/* The arm of a side's piece on the board, or -1 if the number names none. */
static int32_t arm_of(const wg_state *state, int32_t id, int32_t side)
{
    if (!wgi_below(id, state->rules->piece_count))
        return -1;
    const bc_piece *piece = &bc_pieces(state)[id];
    return piece->cell != WGI_NO_CELL && piece->side == side ? bc_arm_of(bc_tables_of(state), piece)
                                                             : -1;
}

static bool is_about(const wg_state *state, const wgi_step *step, subject about)
{
    const bc_position *position = bc_position_of(state);
    const int32_t arg = step->args[0];
    switch (about) {
    case YES_OR_NO:
        return wgi_below(arg, 2);
    case OWN_UNIT:
        return wgi_below(arm_of(state, arg, step->player), WG_BC_GENERAL);
    case OWN_GUNS:
        return arm_of(state, arg, step->player) == WG_BC_ARTILLERY;
    case OWN_UNIT_AND_HEX:
        return wgi_below(arm_of(state, arg, step->player), WG_BC_GENERAL) &&
               wgi_below(step->args[1], state->rules->grid.count);
    case ENEMY_GENERAL:
        return arm_of(state, arg, 1 - step->player) == WG_BC_GENERAL;
    case FRESH_CARD:
        return arg == position->card && arg < WG_BC_COORDINATED_ATTACK &&
               position->orders_left > 0 && position->first_marked == BC_NONE;
    default:
        return true;
    }
}

bool wgi_bc_is_variant_step_sound(const wg_state *state, const wgi_step *step, int32_t below)
{
    /* A caller's variant may push steps of its own anywhere, and move any piece. */
    if (state->rules->has_callers_variant)
        return true;

    /* BC-X6: a charge and a rear assault may both wait on one roll. Any other step is the top. */
    if (step->player != bc_position_of(state)->active ||
        (step != wgi_top(state) && (below != BC_STEP_DICE || step[1].kind < BC_STEPS)))
        return false;
    for (int32_t at = 0; at < WGI_COUNT(places); at++)
        if (strcmp(places[at].name, state->rules->steps[step->kind].kind.name) == 0)
            return below == places[at].lies_on && is_about(state, step, places[at].about);
    return false;
}
