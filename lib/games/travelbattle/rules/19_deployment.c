/* Armies and set-up (1.3, TB-19 to TB-23): deployment, and the roll for first turn. */
#include "games/travelbattle/rules/rules.h"

/* The argument of "place". */
enum {
    PLACE_BRIGADE,
    EVERY_BRIGADE = -1 /* as its value */
};

/* TB-19: ties are rolled again, so a roll-off is one even chance. */
static void roll_off_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    static const char *const winners[] = {"red", "blue"};
    (void)state;
    (void)step;
    wgi_even_urn(urn, WGI_COUNT(winners), 0, winners);
}

static void start_deployment(wg_state *state, wgi_step *step, int32_t winner)
{
    WGI_EVENT(state, "roll-off", "TB-19 TB-20", "{side} wins the roll-off, and deploys first.",
              WG_SIDE("side", winner));
    *step = (wgi_step){.kind = TB_STEP_DEPLOY, .player = (int8_t)winner};
}

const wgi_step_kind wgi_tb_deploy_roll_step = {
    .name = "deploy-roll",
    .rule = "TB-20",
    .prompt = "Roll off to see who deploys first.",
    .lies_on = WGI_STEP(TB_STEP_START),
    .ask = wgi_ask_roll,
    .answer = start_deployment,
    .urn = roll_off_urn,
};

tb_set wgi_tb_reserves(const wg_state *state, int32_t side, int32_t brigade)
{
    return tb_marked(state, WG_TB_RESERVE) &
           (brigade == EVERY_BRIGADE ? tb_side(side) : tb_brigade(state, side, brigade));
}

/* TB-20: the players take turns to deploy a whole brigade. */
static wgi_need ask_deploy(wg_state *state, wgi_step *step)
{
    if (tb_marked(state, WG_TB_RESERVE) == 0)
        return wgi_finish_step(state);
    for (int32_t brigade = 0; brigade <= WG_TB_MAX_BRIGADES; brigade++)
        if (wgi_tb_reserves(state, step->player, brigade) != 0)
            wgi_offer(state, TB_FIRST_NUMBER + brigade);
    if (state->offered > 0)
        return WGI_DECISION;
    step->player = (int8_t)(1 - step->player);
    return WGI_NOTHING;
}

static void deploy_brigade(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t side = step->player;
    step->player = (int8_t)(1 - side);
    wgi_push(state, TB_STEP_PLACE, side, action - TB_FIRST_NUMBER, 0, 0);
}

const wgi_step_kind wgi_tb_deploy_step = {
    .name = "deploy",
    .rule = "TB-20",
    .prompt = "Choose a brigade to deploy.",
    .verb = "deploy",
    .lies_on = WGI_STEP(TB_STEP_START) | WGI_STEP(TB_STEP_DEPLOY_ROLL),
    .ask = ask_deploy,
    .answer = deploy_brigade,
    .annotate = wgi_tb_annotate,
};

int32_t wgi_tb_next_to_place(const wg_state *state, const wgi_step *step)
{
    const tb_set reserves = wgi_tb_reserves(state, step->player, step->args[PLACE_BRIGADE]);
    return reserves != 0 ? tb_first(reserves) : WG_TB_NONE;
}

/* TB-21, TB-22: in the rows nearest home, where there is room; failing that, as near as can be. */
static wgi_need ask_place(wg_state *state, wgi_step *step)
{
    const int32_t piece = wgi_tb_next_to_place(state, step);
    if (piece == WG_TB_NONE)
        return wgi_finish_step(state);
    const tb_tables *tables = tb_tables_of(state);
    const wgi_area cells =
        wgi_tb_cells_with_room(state, piece, tb_units(state) & tb_side(step->player));
    for (int32_t row = 0; row < tables->deploy_rows || state->offered == 0; row++) {
        const int32_t first = (step->player == 0 ? row : tables->rows - 1 - row) * TB_COLUMNS;
        for (int32_t cell = first; cell < first + TB_COLUMNS; cell++)
            if (wgi_area_has(&cells, cell))
                wgi_offer(state, TB_FIRST_CELL + cell);
    }
    return WGI_DECISION;
}

void wgi_tb_deploy(wg_state *state, int32_t piece, int32_t cell, const char *rule)
{
    wgi_tb_put(state, piece, tb_placing(state, WG_EFFECT_ARRIVAL, piece, cell, rule));
    WGI_EVENT(state, "deployed", rule, "The {side} {kind} deploys at {cell}.",
              TB_PIECE_VALUES(state, piece), WG_CELL("cell", tb_cell_of(state, piece)));
}

static void place_piece(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_tb_deploy(state, wgi_tb_next_to_place(state, step), action - TB_FIRST_CELL, "TB-20");
}

static wg_status refuse_place(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    const tb_tables *tables = tb_tables_of(state);
    const int32_t cell = tb_cell_picked(state, action);
    if (cell == WGI_NO_CELL)
        return WG_OK;
    if (tb_row_for(tables, step->player, cell) >= tables->deploy_rows)
        return wgi_forbid(err, "TB-21", "%s is not in the %d rows nearest your own edge",
                          tb_label(state, cell), (int)tables->deploy_rows);
    return wgi_tb_why_no_room(state, wgi_tb_next_to_place(state, step), cell, err);
}

const wgi_step_kind wgi_tb_place_step = {
    .name = "place",
    .rule = "TB-20",
    .prompt = "Choose a cell for the next piece.",
    .verb = "place",
    .lies_on = WGI_STEP(TB_STEP_START) | WGI_STEP(TB_STEP_DEPLOY_ROLL) | WGI_STEP(TB_STEP_DEPLOY),
    .args = {[PLACE_BRIGADE] = WGI_RANGE(EVERY_BRIGADE, WG_TB_MAX_BRIGADES)},
    .ask = ask_place,
    .answer = place_piece,
    .refuse = refuse_place,
    .annotate = wgi_tb_annotate,
};

/* In a scenario that starts deployed, the pieces that a variant has changed are placed here. */
static wgi_need start_game(wg_state *state, wgi_step *step)
{
    const tb_set reserves = tb_marked(state, WG_TB_RESERVE);
    const int32_t first = tb_tables_of(state)->first;
    if (reserves != 0)
        wgi_push(state, TB_STEP_PLACE, tb_side_of(tb_first(reserves)), EVERY_BRIGADE, 0, 0);
    else if (first == WG_TB_NONE)
        step->kind = TB_STEP_FIRST_ROLL;
    else
        *step = (wgi_step){.kind = TB_STEP_TURN, .player = (int8_t)first};
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_start_step = {
    .name = "start", .rule = "TB-15", .lies_on = WGI_BOTTOM, .ask = start_game};

/* TB-23: the winner of a second roll-off takes the first turn. */
static void take_first_turn(wg_state *state, wgi_step *step, int32_t winner)
{
    WGI_EVENT(state, "roll-off", "TB-19 TB-23", "{side} wins the roll-off, and moves first.",
              WG_SIDE("side", winner));
    *step = (wgi_step){.kind = TB_STEP_TURN, .player = (int8_t)winner};
}

const wgi_step_kind wgi_tb_first_roll_step = {
    .name = "first-roll",
    .rule = "TB-23",
    .prompt = "Roll off to see who moves first.",
    .lies_on = WGI_BOTTOM,
    .ask = wgi_ask_roll,
    .answer = take_first_turn,
    .urn = roll_off_urn,
};
