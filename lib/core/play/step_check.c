#include "core/play/step_check.h"

#include "core/play/locate_fault.h"
#include "core/variant/variant_steps.h"

static bool may_be_piece_of(const wg_state *state, int32_t piece, int32_t side)
{
    const wgi_game *game = state->rules->game;
    return wgi_below(piece, state->rules->piece_count) &&
           (game->piece_side(state, piece) == side ||
            (game->is_gone != NULL && game->is_gone(state, piece)));
}

static bool has_type(const wg_state *state, const wgi_arg *arg, int32_t player, int32_t value)
{
    const wg_rules *rules = state->rules;
    switch (arg->type) {
    case WG_ARG_NUMBER:
        return (arg->min == 0 && arg->max == 0) || (value >= arg->min && value <= arg->max);
    case WG_ARG_CELL:
        return wgi_below(value, rules->grid.count);
    case WG_ARG_CELL_OR_NONE:
        return value == WGI_NO_CELL || wgi_below(value, rules->grid.count);
    case WG_ARG_PIECE:
        return wgi_below(value, rules->piece_count);
    case WG_ARG_OWN_PIECE:
        return may_be_piece_of(state, value, player);
    case WG_ARG_ENEMY_PIECE:
        return may_be_piece_of(state, value, 1 - player);
    default:
        return true;
    }
}

/* The place of the first argument that is not as declared, or -1. */
static int32_t first_wrong_arg(const wg_state *state, const wgi_step *step)
{
    for (int32_t at = 0; at < WGI_STEP_ARGS; at++) {
        const wgi_arg *arg = &wgi_kind_of(state, step)->args[at];
        if (!has_type(state, arg, step->player, step->args[at]) ||
            (arg->fits != NULL && !arg->fits(state, step->player, step->args[at])))
            return at;
    }
    return -1;
}

static bool is_borne(const wg_state *state, const wgi_step *step, const wgi_step *below)
{
    if (below == NULL || wgi_is_games_step(state, step) || state->rules->has_callers_variant)
        return true;
    const wgi_step_kind *kind = wgi_kind_of(state, below);
    return kind->can_bear == NULL || kind->can_bear(state, step);
}

/* Why a step cannot be where it is, or be its player's; NULL if it can. */
static const char *wrong_place(const wg_state *state, const wgi_step *step)
{
    const wgi_game *game = state->rules->game;
    const wgi_step_kind *kind = wgi_kind_of(state, step);
    const wgi_step *below = wgi_game_step_below(state, step);
    if (below != NULL && kind->is_caused != NULL && kind->is_caused(state, step))
        return NULL;
    if ((kind->lies_on & (below != NULL ? WGI_STEP(below->kind) : WGI_BOTTOM)) == 0 ||
        (kind->lies_directly && below != NULL && below + 1 != step) ||
        !is_borne(state, step, below))
        return "it cannot lie on the step below it";
    if (kind->stays_on_top && step != wgi_top(state))
        return "another step lies above it";
    if (kind->phases != 0 && (kind->phases >> game->phase(state) & 1) == 0)
        return "it belongs to another phase";
    if (kind->whose != WG_EITHER_PLAYER &&
        (step->player == game->active_player(state)) != (kind->whose == WG_ACTIVE_PLAYER))
        return "it cannot be that player's";
    return NULL;
}

static bool is_callers(const wg_state *state, const wgi_step *step)
{
    const wgi_variant_step *own = state->rules->steps[step->kind].own;
    return own != NULL && own->variant->is_callers;
}

static wg_status refuse(const wg_state *state, const wgi_step *step, wg_error *err)
{
    const char *name = wgi_kind_of(state, step)->name;
    wgi_forbid(err, state->rules->game->steps_rule, "the step \"%s\" cannot be pending like this",
               name);
    wgi_locate_fault(state, WG_ERROR_ILLEGAL, WGI_WORDS("step", name));
    return wgi_locate_fault(state, WG_ERROR_ILLEGAL, WGI_WORDS("phase"));
}

static void explain_arg(const wg_step_arg *arg, int32_t value, wg_error *err)
{
    static const char *const types[] = {[WG_ARG_CELL] = "a cell",
                                        [WG_ARG_CELL_OR_NONE] = "a cell or -1",
                                        [WG_ARG_PIECE] = "a piece",
                                        [WG_ARG_OWN_PIECE] = "its player's piece",
                                        [WG_ARG_ENEMY_PIECE] = "an enemy piece"};
    wgi_error_append(err, ": its argument \"%s\" cannot be %d, which is not ", arg->name,
                     (int)value);
    if (arg->type == WG_ARG_NUMBER)
        wgi_error_append(err, "from %d to %d", (int)arg->min, (int)arg->max);
    else
        wgi_error_append(err, "%s", types[arg->type]);
}

static wg_status check_step(const wg_state *state, const wgi_step *step, wg_error *err)
{
    const wgi_step_kind *kind = wgi_kind_of(state, step);
    const char *why = wrong_place(state, step);
    const int32_t arg = why == NULL ? first_wrong_arg(state, step) : -1;
    if (why == NULL && arg < 0 && (kind->is_possible == NULL || kind->is_possible(state, step)))
        return WG_OK;

    /* No variant's step can be at the bottom, whatever it declares. */
    refuse(state, step, err);
    if (step == state->steps)
        return WG_ERROR_ILLEGAL;

    /* The author of a variant needs to know which of its declarations does not hold. */
    if (is_callers(state, step) && why != NULL)
        wgi_error_append(err, ": %s", why);
    else if (is_callers(state, step))
        explain_arg(&state->rules->steps[step->kind].own->def.args[arg], step->args[arg], err);
    return WG_ERROR_ILLEGAL;
}

wg_status wgi_check_steps(const wg_state *state, wg_error *err)
{
    WGI_EACH_STEP (step, state)
        if (check_step(state, step, err) != WG_OK)
            return WG_ERROR_ILLEGAL;
    return WG_OK;
}

static wg_status ask_step_check(const wg_state *state, const wgi_step *step, wg_error *err)
{
    const bool is_accepted = wgi_variant_accepts_step(state, step);
    if (state->faulted)
        return wgi_locate_fault(state, state->call->status,
                                WGI_WORDS("step", wgi_kind_of(state, step)->name));
    return is_accepted ? WG_OK : refuse(state, step, err);
}

wg_status wgi_ask_step_checks(const wg_state *state, wg_error *err)
{
    wg_status status = WG_OK;
    WGI_EACH_STEP (step, state)
        if (status == WG_OK && !state->faulted && !wgi_is_games_step(state, step))
            status = ask_step_check(state, step, err);
    return status;
}

void wgi_check_callers_steps(wg_state *state)
{
    WGI_EACH_STEP (step, state) {
        wg_error why;
        if (state->faulted || !is_callers(state, step) ||
            (check_step(state, step, &why) == WG_OK && ask_step_check(state, step, &why) == WG_OK))
            continue;
        const char *name = state->rules->steps[step->kind].own->variant->def.name;
        if (!state->faulted)
            wgi_fault(state, WG_ERROR_VARIANT, NULL, "the variant \"%s\" broke its own rule: %s",
                      name, why.message);

        /* A `check` that calls wg_fail refuses a position, but here the action was legal. */
        state->call->status = WG_ERROR_VARIANT;
        if (state->call->err != NULL)
            state->call->err->status = WG_ERROR_VARIANT;
    }
}
