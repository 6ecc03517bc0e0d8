/*
 * Scale, map and pieces: W-9. Both sides see everything, unless a variant hides units.
 *
 * A hidden unit keeps the status that the enemy knows it by, and is in none of the position's sets.
 * So no rule can give it away, and a view need only leave out its hex and its marks.
 */
#include "games/1815/rules/rules.h"

int32_t wgi_w15_who_sees(const wg_state *state, int32_t unit)
{
    return w15_is_hidden(state, unit) ? WGI_SEEN_BY(w15_side_of(state, unit)) : WG_SEEN_BY_ALL;
}

void wgi_w15_unhide(wg_state *state, int32_t unit)
{
    w15_piece_of(state, unit)->cell = WGI_NO_CELL;
    w15_set_marks(state, unit, W15_SECRET_MARKS, false);
}

void wgi_w15_hide(wg_state *state, int32_t unit, int32_t cell, const char *rules)
{
    w15_piece_of(state, unit)->cell = (int16_t)cell;
    w15_set_marks(state, unit, WG_W15_HIDDEN, true);
    WGI_EVENT_FOR(state, wgi_w15_who_sees(state, unit), "hidden", rules,
                  "{unit} is hidden at {cell}.", W15_UNIT(state, unit), WG_CELL("cell", cell));
}

void wgi_w15_reveal(wg_state *state, int32_t unit, const char *rules)
{
    const int32_t cell = w15_cell_of(state, unit);
    if (w15_holds(state, 1 - w15_side_of(state, unit), cell)) {
        wgi_w15_unhide(state, unit);
        return;
    }
    wgi_reveal(state);
    w15_set_marks(state, unit, WG_W15_HIDDEN, false);
    WGI_EVENT(state, "revealed", rules, "{unit} appears at {cell}.", W15_UNIT(state, unit),
              WG_CELL("cell", cell));
    WGI_AFTER(state, WG_EFFECT_ARRIVAL, W15_OF(state, unit), .to = cell, .amount = 1,
              .rule = rules);
    wgi_w15_arrive(state, unit, cell);
}

/* The hexes on offer lie within a range of a centre. */
enum {
    HIDE_CENTRE = W15_ARG_PIECE + 1,
    HIDE_RANGE
};

static bool is_unit(const wg_state *state, int32_t player, int32_t piece)
{
    (void)player;
    return !w15_is_leader(state, piece);
}

static wgi_need ask_hide(wg_state *state, wgi_step *step)
{
    const int32_t unit = step->args[W15_ARG_PIECE];
    const int32_t centre = step->args[HIDE_CENTRE];
    const int32_t range = step->args[HIDE_RANGE];
    if (!w15_is_in_reserve(state, unit))
        return wgi_finish_step(state);

    /* Cells run down each column in turn, so these bounds hold every hex that is in range. */
    const int32_t span = range * (w15_tables_of(state)->rows + 1);
    const int32_t last = wgi_min(centre + span, state->rules->grid.count - 1);
    wgi_offer(state, WGI_DONE);
    for (int32_t cell = wgi_max(centre - span, 0); cell <= last; cell++)
        if (w15_distance(state, centre, cell) <= range &&
            wgi_is_allowed(wgi_w15_hooked_hiding(state, unit, cell).objection))
            w15_offer_hex(state, cell);
    return WGI_SECRET_CHOICE;
}

static void hide(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = step->args[W15_ARG_PIECE];
    const int32_t cell = w15_hex_in(state, action);
    if (cell != WGI_NO_CELL)
        wgi_w15_hide(state, unit, cell, wgi_w15_hooked_hiding(state, unit, cell).rule);
    wgi_pop(state);
}

static wg_status refuse_hide(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const int32_t unit = step->args[W15_ARG_PIECE];
    const int32_t cell = w15_hex_in(state, action);
    if (cell == WGI_NO_CELL)
        return WG_OK;
    return w15_refuse(state, err, unit, wgi_w15_hooked_hiding(state, unit, cell).objection);
}

static const char *prompt_for_hiding(const wg_state *state, const wgi_step *step)
{
    (void)step;
    return state->offered > 1 ? NULL
                              : "This unit cannot be hidden. You are asked all the same, so that "
                                "the enemy learns nothing.";
}

const wgi_step_kind wgi_w15_hide_step = {
    .name = "hide",
    .rule = "W-9",
    .prompt = "Pick a hex in which to hide the unit, or leave it as it is.",
    .verb = "hide",
    .veiled = true,
    .lies_on = WGI_ANY_STEP,
    .args = {[W15_ARG_PIECE] = WGI_OWN_PIECE_THAT(is_unit),
             [HIDE_CENTRE] = WGI_CELL,
             [HIDE_RANGE] = WGI_RANGE(0, W15_MAX_SPAN)},
    .ask = ask_hide,
    .answer = hide,
    .prompt_now = prompt_for_hiding,
    .refuse = refuse_hide,
    .describe = wgi_w15_describe_hide,
    .annotate = wgi_w15_note_hide,
};
