/* Questions for wg_state_query. */
#include "games/travelbattle/view/view.h"

static int32_t read_cell(const wg_state *state, wgi_reader *in)
{
    return wgi_read_cell(in, &state->rules->grid);
}

/* Reads "e4" or "second e4". Gives WG_TB_NONE on failure. */
static int32_t read_piece(const wg_state *state, wgi_reader *in)
{
    const bool is_second = wgi_read_if(in, "second");
    const int32_t cell = read_cell(state, in);
    tb_set there = tb_at(state, tb_on_field(state), cell);
    if (is_second)
        there = tb_all_but_first(there);
    if (in->status == WG_OK && there == 0)
        in->status = wgi_forbid(in->err, "TB-32", "there is no %spiece at %s",
                                is_second ? "second " : "", tb_label(state, cell));
    return in->status == WG_OK ? tb_first(there) : WG_TB_NONE;
}

static wg_status answer_continuity(const wg_state *state, int32_t viewer, wgi_reader *in,
                                   wgi_json *json)
{
    (void)viewer;
    const int32_t side = wgi_read_side(in, state->rules);
    const tb_set unlinked = wgi_tb_out_of_command(state, side, NULL);
    wgi_tb_view_places(state, "in", tb_units(state) & tb_side(side) & ~unlinked, json);
    wgi_tb_view_places(state, "out", unlinked, json);
    return WG_OK;
}

static wg_status answer_distance(const wg_state *state, int32_t viewer, wgi_reader *in,
                                 wgi_json *json)
{
    (void)viewer;
    const int32_t from = read_cell(state, in);
    wgi_json_int(json, "distance", tb_distance(state, from, read_cell(state, in)));
    return WG_OK;
}

static wg_status answer_reach(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json)
{
    (void)viewer;
    const int32_t piece = read_piece(state, in);
    if (piece == WG_TB_NONE)
        return in->status;
    wgi_area cells = {{0}};
    if (!tb_is(state, piece, WG_TB_SQUARE))
        cells = wgi_tb_reach(state, piece);
    wgi_json_array(json, "cells");
    TB_EACH_CELL (cell, cells)
        wgi_json_string(json, NULL, tb_label(state, cell));
    wgi_json_end_array(json);
    return WG_OK;
}

static wg_status answer_shot(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json)
{
    (void)viewer;
    const int32_t gun = read_piece(state, in);
    const int32_t to = read_cell(state, in);
    if (wgi_read_end(in) != WG_OK)
        return in->status;
    const bool is_offered =
        WGI_HOOKED(state, wg_tb_hooks, targets) &&
        tb_has(tb_arm(state, WG_TB_ARTILLERY) & ~tb_marked(state, WG_TB_FIRED), gun) &&
        tb_at(state, wgi_tb_targets(state, gun), to) != 0;
    if (!is_offered && (wgi_tb_why_no_fire(state, gun, in->err) != WG_OK ||
                        wgi_tb_why_no_shot(state, gun, to, in->err) != WG_OK))
        return WG_ERROR_ILLEGAL;

    tb_aim aim;
    wgi_tb_aim(state, gun, to, &aim);
    wgi_json_int(json, "distance", aim.shot.distance);
    wgi_json_array(json, "hits-on");
    for (int32_t die = 1; die <= 6; die++)
        if (wgi_tb_hits(&aim, die))
            wgi_json_int(json, NULL, die);
    wgi_json_end_array(json);
    wgi_json_modifiers(json, aim.dice.modifiers.list, aim.dice.modifiers.count);
    tb_dice effect;
    wgi_tb_weigh_effect(state, gun, to, &effect);
    wgi_json_int(json, "effect-modifier", effect.modifiers.total);
    return WG_OK;
}

static wg_status answer_sight(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json)
{
    (void)viewer;
    const int32_t from = read_cell(state, in);
    const int32_t to = read_cell(state, in);
    const tb_set obstacles = wgi_tb_obstacles(state);
    const wgi_beam line = wgi_beam_between(&state->rules->grid, from, to);

    wgi_json_bool(json, "clear", wgi_tb_first_block(state, obstacles, from, to) == WGI_NO_CELL);
    wgi_json_array(json, "crossed");
    for (wgi_beam beam = line; wgi_beam_goes_on(&beam);)
        wgi_json_string(json, NULL, tb_label(state, beam.cell));
    wgi_json_end_array(json);
    wgi_json_array(json, "blocked-by");
    for (wgi_beam beam = line; wgi_beam_goes_on(&beam);)
        if (wgi_tb_blocks(state, obstacles, beam.cell, wgi_tb_is_raised(state, from, to)))
            wgi_json_string(json, NULL, tb_label(state, beam.cell));
    wgi_json_end_array(json);
    return WG_OK;
}

const wgi_query wgi_tb_queries[] = {
    {"continuity", "continuity SIDE", "Which of a side's units are in continuity as they stand.",
     answer_continuity},
    {"deployment", "deployment [CELL]",
     "A cell for each piece left of the brigade that is being deployed, starting from one cell.",
     wgi_tb_answer_deployment},
    {"distance", "distance CELL CELL", "The distance between two cells.", answer_distance},
    {"reach", "reach [second] CELL", "Where a piece could move, if it were free to move now.",
     answer_reach},
    {"shot", "shot CELL CELL", "What a gun needs to hit a cell, with each modifier.", answer_shot},
    {"sight", "sight CELL CELL", "Whether one cell sees another, and what the line crosses.",
     answer_sight},
};
