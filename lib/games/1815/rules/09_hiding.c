/*
 * Hidden units, for variants: in the base game both sides see everything (W-9).
 *
 * A hidden unit keeps the status that the enemy knows it by, and is in none of the position's sets.
 * So no rule can let its presence show, and hiding it from a viewer is a matter of its hex alone.
 */
#include "games/1815/rules/rules.h"

static void unhide(wg_state *state, int32_t unit)
{
    w15_piece_of(state, unit)->cell = WGI_NO_CELL;
    w15_set_marks(state, unit, W15_SECRET_MARKS, false);
}

void wgi_w15_hide(wg_state *state, int32_t unit, int32_t cell, const char *rules)
{
    w15_piece_of(state, unit)->cell = (int16_t)cell;
    w15_set_marks(state, unit, WG_W15_HIDDEN, true);
    WGI_EVENT_FOR(state, WGI_SEEN_BY(w15_side_of(state, unit)), "hidden", rules,
                  "{unit} is hidden at {cell}.", W15_UNIT(state, unit), WG_CELL("cell", cell));
}

void wgi_w15_reveal(wg_state *state, int32_t unit, const char *rules)
{
    const int32_t cell = w15_cell_of(state, unit);
    if (w15_holds(state, 1 - w15_side_of(state, unit), cell)) {
        unhide(state, unit);
        return;
    }
    wgi_reveal(state);
    w15_set_marks(state, unit, WG_W15_HIDDEN, false);
    WGI_EVENT(state, "revealed", rules, "{unit} appears at {cell}.", W15_UNIT(state, unit),
              WG_CELL("cell", cell));
    wgi_w15_arrive(state, unit, cell);
}

/* The variant that hid the enemy's units hides them afresh. */
void wgi_w15_resample(wg_state *state, int32_t viewer, wg_rng *rng)
{
    (void)rng;
    W15_EACH (unit, w15_tables_of(state)->sides[1 - viewer])
        if (w15_is_waiting(w15_piece_of(state, unit)))
            unhide(state, unit);
}

static wgi_need ask_hide(wg_state *state, wgi_step *step)
{
    const int32_t unit = step->args[0];
    const int32_t centre = step->args[1];
    const int32_t range = step->args[2];
    if (!w15_is_waiting(w15_piece_of(state, unit)) || w15_is_marked(state, unit, WG_W15_MOVED)) {
        wgi_pop(state);
        return WGI_NOTHING;
    }

    /* Cells run down each column in turn, so these bounds hold every hex that is in range. */
    const int32_t span = range * (w15_tables_of(state)->rows + 1);
    const int32_t last = wgi_min(centre + span, state->rules->grid.count - 1);
    wgi_offer(state, WGI_DONE);
    for (int32_t cell = wgi_max(centre - span, 0); cell <= last; cell++)
        if (w15_distance(state, centre, cell) <= range &&
            !w15_bars(wgi_w15_hooked_hiding(state, unit, cell).bar))
            w15_offer_hex(state, cell);
    return WGI_SECRET_CHOICE;
}

static void hide(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = step->args[0];
    const int32_t cell = w15_hex_in(state, action);
    if (cell != WGI_NO_CELL)
        wgi_w15_hide(state, unit, cell, wgi_w15_hooked_hiding(state, unit, cell).rule);
    wgi_pop(state);
}

static wg_status refuse_hide(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const int32_t cell = w15_hex_in(state, action);
    if (cell == WGI_NO_CELL)
        return WG_OK;
    return w15_refuse(err, w15_id(state, step->args[0]),
                      wgi_w15_hooked_hiding(state, step->args[0], cell).bar);
}

static bool describe_hide(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_writer *out)
{
    const int32_t cell = w15_hex_in(state, action);
    if (cell != WGI_NO_CELL)
        wgi_writef(out, "hide %s %s", w15_id(state, step->args[0]), w15_label(state, cell));
    return cell != WGI_NO_CELL;
}

static void hint_hide(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note)
{
    if (action == WGI_DONE)
        wgi_writef(&note->hint, "do not hide %s", w15_id(state, step->args[0]));
    else
        wgi_w15_hint_step(state, step, action, note);
}

const wgi_step_kind wgi_w15_hide_step = {
    .name = "hide",
    .args = {WGI_ANY_NUMBER, WGI_CELL, WGI_ANY_NUMBER},
    .rule = "W-9",
    .prompt = "Hide the unit in a hex, if you may and you wish to.",
    .verb = "hide",
    .veiled = true,
    .ask = ask_hide,
    .answer = hide,
    .refuse = refuse_hide,
    .describe = describe_hide,
    .annotate = hint_hide,
};
