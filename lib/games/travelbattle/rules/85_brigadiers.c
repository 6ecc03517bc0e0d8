/* Brigadiers (1.12, TB-85 to TB-88): getting clear of the enemy. */
#include "games/travelbattle/rules/rules.h"

/* TB-86, TB-88: a brigadier must get clear when his cell is entered, and only then. */
void wgi_tb_dislodge(wg_state *state, int32_t piece, int32_t cell)
{
    const tb_set there = tb_at(state, tb_enemies_of(state, piece), cell);
    if ((there & tb_arm(state, WG_TB_BRIGADIER)) != 0)
        wgi_push(state, TB_STEP_GET_CLEAR, 1 - tb_side_of(piece), tb_first(there), 0, 0);
    else
        wgi_tb_expect_dislodged(state, piece, cell);
}

static void keep_nearest(const wg_state *state, int32_t to, wgi_area *cells)
{
    int32_t least = INT32_MAX;
    TB_EACH_CELL (cell, *cells)
        least = wgi_min(least, tb_distance(state, cell, to));
    TB_EACH_CELL (cell, *cells)
        if (tb_distance(state, cell, to) > least)
            wgi_cells_remove(cells->words, cell);
}

/* TB-87: one or two steps with no road step, or failing that the nearest empty cell. */
static wgi_need ask_get_clear(wg_state *state, wgi_step *step)
{
    const int32_t brigadier = step->args[TB_ARG_PIECE];
    if (!tb_has(tb_on_field(state), brigadier))
        return wgi_finish_step(state);
    const wg_tb_move move = {
        .piece = brigadier, .from = tb_cell_of(state, brigadier), .allowance = 2};
    wgi_area cells = wgi_tb_flood(state, &move);
    if (wgi_area_is_empty(&cells)) {
        cells = tb_empty_among(state, tb_terrain_for(state, brigadier));
        keep_nearest(state, move.from, &cells);
    }
    wgi_offer_cells(state, TB_FIRST_CELL, cells.words);
    return WGI_DECISION;
}

static void get_clear(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t brigadier = step->args[TB_ARG_PIECE];
    WGI_EVENT(state, "got-clear", "TB-86 TB-87", "The {side} {kind} gets clear of {from}, to {to}.",
              TB_PIECE_VALUES(state, brigadier), WG_CELL("from", tb_cell_of(state, brigadier)),
              WG_CELL("to", action - TB_FIRST_CELL));
    WGI_AFTER(state, WG_EFFECT_RETREAT, TB_SUBJECT(state, brigadier), .to = action - TB_FIRST_CELL,
              .amount = WG_TB_PUSH_BACK, .rule = "TB-87");
    wgi_tb_relocate(state, brigadier, action - TB_FIRST_CELL);
    wgi_pop(state);
}

/* A variant may have broken his brigade since, which takes him out of play. */
static bool is_no_unit(const wg_state *state, int32_t player, int32_t piece)
{
    (void)player;
    return !tb_has(tb_units(state), piece);
}

static bool may_follow_caused_move(const wg_state *state, const wgi_step *step)
{
    (void)step;
    return tb_admits_effects(state);
}

const wgi_step_kind wgi_tb_get_clear_step = {
    .name = "get-clear",
    .rule = "TB-87",
    .prompt = "Move your brigadier one or two steps, to get clear of the enemy.",
    .verb = "to",
    .lies_on = WGI_STEP(TB_STEP_MOVE),
    .args = {[TB_ARG_PIECE] = WGI_OWN_PIECE_THAT(is_no_unit)},
    .is_caused = may_follow_caused_move,
    .ask = ask_get_clear,
    .answer = get_clear,
    .annotate = wgi_tb_annotate,
};
