/* The question "deployment": cells for all the pieces that a brigade has still to place. */
#include "games/travelbattle/view/view.h"

static bool is_placing(const wg_state *state, int32_t side)
{
    return state->player == side && wgi_top(state)->kind == TB_STEP_PLACE;
}

/* The heuristic keeps a brigade in continuity, and close to its brigadier. */
static wg_action best_place(const wg_state *state)
{
    wg_action actions[TB_MAX_CELLS];
    int32_t ratings[TB_MAX_CELLS];
    const int32_t count =
        wgi_min(wg_state_rate(state, actions, ratings, TB_MAX_CELLS), TB_MAX_CELLS);
    wg_action best = -1;
    int32_t highest = INT32_MIN;
    for (int32_t at = 0; at < count; at++) {
        if (tb_cell_picked(state, actions[at]) != WGI_NO_CELL && ratings[at] > highest) {
            best = actions[at];
            highest = ratings[at];
        }
    }
    return best;
}

static wg_status place_all(wg_state *trial, int32_t first, wgi_json *json, wg_error *err)
{
    const int32_t side = trial->player;
    wg_action action = first != WGI_NO_CELL ? TB_FIRST_CELL + first : best_place(trial);
    wgi_json_array(json, "cells");
    while (action >= 0) {
        const wg_status status = wg_state_apply(trial, action, err);
        if (status != WG_OK)
            return status;
        wgi_json_string(json, NULL, tb_label(trial, action - TB_FIRST_CELL));
        action = is_placing(trial, side) ? best_place(trial) : -1;
    }
    wgi_json_end_array(json);
    return WG_OK;
}

/* The pieces are placed on a copy, so that the answer is legal under any variant. */
wg_status wgi_tb_answer_deployment(const wg_state *state, int32_t viewer, wgi_reader *in,
                                   wgi_json *json)
{
    (void)viewer;
    const int32_t first = wgi_read_more(in) ? wgi_read_cell(in, &state->rules->grid) : WGI_NO_CELL;
    if (wgi_read_end(in) != WG_OK)
        return in->status;
    const int32_t side = state->player;
    if (side < 0 || !is_placing(state, side))
        return wgi_forbid(in->err, "TB-20", "no brigade is being deployed");
    const int32_t brigade = tb_brigade_of(state, wgi_tb_next_to_place(state, wgi_top(state)));
    wgi_json_int(json, "placed", tb_count(tb_brigade(state, side, brigade) & tb_on_field(state)));

    wg_state *trial = NULL;
    wg_status status = wg_state_clone(state, &trial, in->err);
    if (status != WG_OK)
        return status;
    trial->call = NULL;
    status = wg_state_set_mode(trial, WG_ASK_FORCED | WG_EXPLICIT_CHANCE, in->err);
    if (status == WG_OK)
        status = place_all(trial, first, json, in->err);
    wg_state_free(trial);
    return status;
}
