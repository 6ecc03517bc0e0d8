/* Boards and terrain (1.1 and 1.2, TB-1 to TB-13). Their definitions are in the game's headers. */
#include "games/travelbattle/rules/rules.h"

#define AFTER_BOARD                                                                                \
    (TB_AFTER_MUSTER | WGI_STEP(TB_STEP_MUSTER) | WGI_STEP(TB_STEP_MUSTERED) |                     \
     WGI_STEP(TB_STEP_BRIGADES) | WGI_STEP(TB_STEP_BOARD))

static bool is_rolled_for(const wg_state *state, int32_t player, int32_t slot)
{
    (void)player;
    return wgi_below(slot, tb_tables_of(state)->laid_count) &&
           tb_tables_of(state)->edges[slot] == 0;
}

static void lay_board(wg_state *state, wgi_step *step, int32_t action)
{
    tb_position *position = tb_position_of(state);
    const int32_t edge = action - TB_FIRST_NUMBER;
    const int32_t slot = step->args[TB_ARG_SLOT];
    position->layout = tb_with_edge(position->layout, slot, edge);
    WGI_EVENT(state, "laid", "TB-4 TB-5", "The {board} board is laid with edge {edge} on the join.",
              WG_SIDE("side", step->player), WG_TEXT("board", wgi_tb_slot_names[slot]),
              WG_NUMBER("edge", edge));
    wgi_pop(state);
}

/* TB-4: a roll of 1 to 4 names the edge, and a 5 or 6 leaves it to the player. */
static void take_board_roll(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t roll = face + 1;
    WGI_EVENT(state, "board", "TB-4", "{side} rolls {roll} for the {board} board.",
              WG_SIDE("side", step->player), WG_NUMBER("roll", roll),
              WG_TEXT("board", wgi_tb_slot_names[step->args[TB_ARG_SLOT]]));
    if (roll <= TB_EDGES)
        lay_board(state, step, TB_FIRST_NUMBER + roll);
    else
        step->kind = TB_STEP_EDGE;
}

const wgi_step_kind wgi_tb_board_step = {
    .name = "board",
    .rule = "TB-4",
    .prompt = "Roll for the edge of the board that lies on the join.",
    .lies_on = AFTER_BOARD,
    .args = {[TB_ARG_SLOT] = WGI_NUMBER_THAT(is_rolled_for)},
    .ask = wgi_ask_roll,
    .answer = take_board_roll,
    .urn = wgi_one_die_urn,
};

static wgi_need ask_edge(wg_state *state, wgi_step *step)
{
    (void)step;
    for (int32_t edge = 1; edge <= TB_EDGES; edge++)
        wgi_offer(state, TB_FIRST_NUMBER + edge);
    return WGI_DECISION;
}

const wgi_step_kind wgi_tb_edge_step = {
    .name = "edge",
    .rule = "TB-4",
    .prompt = "Choose the edge of your board that lies on the join.",
    .verb = "edge",
    .lies_on = AFTER_BOARD,
    .args = {[TB_ARG_SLOT] = WGI_NUMBER_THAT(is_rolled_for)},
    .ask = ask_edge,
    .answer = lay_board,
    .annotate = wgi_tb_annotate,
};

/* TB-5: edges 1 to 4 are drawn north, east, south and west. Unturned, 2 or 4 is on the join. */
static int32_t unturned_edge(int32_t slot)
{
    return slot % 2 == 0 ? 2 : 4;
}

/* The scenario's own layout. A board that is still to be rolled for is not turned. */
uint8_t wgi_tb_first_layout(const tb_tables *tables)
{
    uint8_t layout = 0;
    for (int32_t slot = 0; slot < tables->laid_count; slot++)
        layout = tb_with_edge(layout, slot,
                              tables->edges[slot] > 0 ? tables->edges[slot] : unturned_edge(slot));
    return layout;
}

bool wgi_tb_allows_layout(const tb_tables *tables, uint32_t layout)
{
    for (int32_t slot = 0; slot < tables->laid_count; slot++)
        if (tables->edges[slot] != 0 && tables->edges[slot] != tb_edge_of(layout, slot))
            return false;
    return true;
}

/* TB-5: a board is turned, never mirrored. */
static tb_ground board_ground_at(const tb_tables *tables, uint32_t layout, int32_t cell)
{
    int32_t column = tb_column_of(cell);
    int32_t row = cell / TB_COLUMNS;
    const int32_t slot = row / TB_BOARD_SIZE * 2 + column / TB_BOARD_SIZE;
    if (tables->laid[slot] == NULL)
        return (tb_ground){WG_TB_OPEN, false};

    column %= TB_BOARD_SIZE;
    row %= TB_BOARD_SIZE;
    const int32_t turns = (unturned_edge(slot) - tb_edge_of(layout, slot) + TB_EDGES) % TB_EDGES;
    for (int32_t turn = 0; turn < turns; turn++) {
        const int32_t drawn_column = TB_BOARD_SIZE - 1 - row;
        row = column;
        column = drawn_column;
    }
    return tables->laid[slot]->ground[row][column];
}

/* TB-7: the next cell towards a side's home row. */
int32_t wgi_tb_cell_behind(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_neighbour(&state->rules->grid, cell, side == 0 ? WG_TB_S : WG_TB_N);
}

/* TB-8: a cell has one terrain, and any but woods may carry a road. */
tb_ground wgi_tb_ground_at(const tb_tables *tables, uint32_t layout, int32_t cell)
{
    const tb_site *site = &tables->sites[cell];
    tb_ground ground = board_ground_at(tables, layout, cell);
    if (site->has_terrain)
        ground.terrain = site->ground.terrain;
    ground.has_road = (ground.has_road || site->ground.has_road) && ground.terrain != WG_TB_WOODS;
    return ground;
}

int32_t wgi_tb_terrain_at(const wg_state *state, int32_t cell)
{
    return tb_map_of(state)->terrains[cell];
}
