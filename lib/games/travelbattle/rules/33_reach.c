/* Movement (1.6, TB-33 to TB-40): where a move can end, and making it. */
#include "games/travelbattle/rules/rules.h"

static inline wg_tb_move usual_move(const wg_state *state, int32_t piece)
{
    const tb_kind *kind = tb_kind_of(state, piece);
    const tb_set enemies = tb_enemies_of(state, piece);

    /* TB-86: a unit may step into an enemy brigadier's cell, and a brigadier may not. */
    return (wg_tb_move){
        .size = sizeof(wg_tb_move),
        .piece = piece,
        .from = tb_cell_of(state, piece),
        .allowance = kind->move,
        .road_step = 1,
        .yielding = kind->arm != WG_TB_BRIGADIER ? enemies & tb_arm(state, WG_TB_BRIGADIER) : 0};
}

tb_move_plan wgi_tb_plan_move(const wg_state *state, int32_t piece)
{
    tb_move_plan plan = {.move = usual_move(state, piece)};
    if (WGI_HOOKED(state, wg_tb_hooks, plan_move))
        wgi_tb_hook_plan_move(state, &plan);
    return plan;
}

/* Whether a move may end in a cell that the enemy holds. */
static bool yields(const wg_state *state, const wg_tb_move *move, int32_t cell)
{
    return wgi_area_has(tb_terrain_for(state, move->piece), cell) &&
           (tb_at(state, tb_enemies_of(state, move->piece), cell) & ~move->yielding) == 0;
}

/* TB-37: every step needs room. Only friends within `steps` can matter, and only if it stacks. */
static wgi_area open_to(const wg_state *state, const wg_tb_move *move, int32_t steps)
{
    const int32_t piece = move->piece;
    const tb_set friends = tb_units(state) & tb_side(tb_side_of(piece)) & ~tb_only(piece);
    const bool stacks = tb_kind_of(state, piece)->ever_stacks;
    return wgi_tb_cells_with_room(state, piece,
                                  stacks ? tb_within(state, friends, move->from, steps) : 0);
}

/* TB-12, TB-33, TB-38, TB-39: a step goes to any of eight cells, whatever is in or beside them. */
static void take_step(const wg_state *state, const wgi_area *open, const wgi_area *onto,
                      wgi_area *touched)
{
    const wgi_row_steps *steps = &tb_tables_of(state)->row_steps;
    if (state->rules->grid.words == TB_PAIR_WORDS)
        wgi_area_spread(touched, open, onto, steps, TB_COLUMNS, TB_PAIR_WORDS);
    else
        wgi_area_spread(touched, open, onto, steps, TB_COLUMNS, TB_MAX_WORDS);
}

/* TB-33: the cells that a series of steps can end in. */
wgi_area wgi_tb_flood(const wg_state *state, const wg_tb_move *move)
{
    const wgi_area *roads = &tb_map_of(state)->roads;
    const bool has_road_step = move->road_step != 0 && wgi_area_has(roads, move->from);
    const wgi_area open = open_to(state, move, move->allowance + has_road_step);

    wgi_area touched = {{0}};
    wgi_ring_add(&tb_tables_of(state)->rings[move->from], &touched);
    for (int32_t steps = 1; steps < move->allowance; steps++)
        take_step(state, &open, &tb_map_of(state)->all, &touched);

    /* TB-34: a move from road to road may take one more step, by any way between. */
    if (has_road_step)
        take_step(state, &open, roads, &touched);

    /* TB-40: the piece's own cell is not open, so the move ends elsewhere. */
    wgi_area cells = wgi_area_common(&touched, &open);
    TB_EACH_PIECE (enemy, move->yielding) {
        const int32_t cell = tb_cell_of(state, enemy);
        if (wgi_area_has(&touched, cell) && yields(state, move, cell))
            wgi_cells_add(cells.words, cell);
    }
    return cells;
}

wgi_area wgi_tb_reach(const wg_state *state, int32_t piece)
{
    const wg_tb_move move = WGI_HOOKED(state, wg_tb_hooks, plan_move)
                                ? wgi_tb_plan_move(state, piece).move
                                : usual_move(state, piece);
    if (WGI_HOOKED(state, wg_tb_hooks, destinations))
        return wgi_tb_hook_destinations(state, piece, wgi_tb_flood(state, &move), NULL);
    return wgi_tb_flood(state, &move);
}

static wgi_need ask_destination(wg_state *state, wgi_step *step)
{
    if (!tb_has(tb_on_field(state), step->args[TB_ARG_PIECE]))
        return wgi_finish_step(state);
    const wgi_area cells = wgi_tb_reach(state, step->args[TB_ARG_PIECE]);
    return tb_offer_cells(state, &cells);
}

static WGI_INLINE bool make_move(wg_state *state, int32_t piece, int32_t chosen, const char *rule)
{
    const int32_t from = tb_cell_of(state, piece);
    const int32_t to = tb_placing(state, WG_EFFECT_MOVE, piece, chosen, rule);
    if (to == WGI_NO_CELL)
        return false;
    if (wgi_area_has(&tb_position_of(state)->occupied[1 - tb_side_of(piece)], to))
        wgi_tb_dislodge(state, piece, to);
    wgi_tb_relocate(state, piece, to);
    WGI_EVENT(state, "moved", rule, "The {side} {kind} moves from {from} to {to}.",
              TB_PIECE_VALUES(state, piece), WG_CELL("from", from), WG_CELL("to", to));
    return true;
}

/* For variants. Play is faster for having `make_move` inlined below. */
bool wgi_tb_move(wg_state *state, int32_t piece, int32_t to, const char *rule)
{
    return make_move(state, piece, to, rule);
}

static void move_piece(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t piece = step->args[TB_ARG_PIECE];
    const int32_t from = tb_cell_of(state, piece);
    wgi_pop(state);
    tb_position_of(state)->marked[WG_TB_ACTED] |= tb_only(piece);
    if (make_move(state, piece, action - TB_FIRST_CELL, "TB-33"))
        WGI_TELL(state, wg_tb_hooks, moved, piece, from);
}

static wg_status why_too_far(const wg_state *state, const wg_tb_move *move, int32_t to,
                             wg_error *err)
{
    const wgi_area *roads = &tb_map_of(state)->roads;
    const int32_t distance = tb_distance(state, move->from, to);
    const int32_t road_ends =
        move->road_step * (wgi_area_has(roads, move->from) + wgi_area_has(roads, to));
    if (distance <= move->allowance + (road_ends == 2))
        return wgi_forbid(err, "TB-37", "there is no room to pass on the way to %s",
                          tb_label(state, to));
    if (distance == move->allowance + 1 && road_ends == 1)
        return wgi_forbid(err, "TB-34", "an extra step needs a road at both ends of the move");
    return WGI_REFUSE(
        state, err,
        WGI_OBJECT("TB-33",
                   "{to} is {distance} steps away, and the {kind} has a move of {allowance}"),
        TB_PIECE_VALUES(state, move->piece), WG_CELL("to", to), WG_NUMBER("distance", distance),
        WG_NUMBER("allowance", move->allowance));
}

static wg_status refuse_destination(const wg_state *state, const wgi_step *step, wg_action action,
                                    wg_error *err)
{
    const int32_t piece = step->args[TB_ARG_PIECE];
    const int32_t to = tb_cell_picked(state, action);
    if (to == WGI_NO_CELL)
        return WG_OK;

    const tb_move_plan plan = wgi_tb_plan_move(state, piece);
    const wgi_area planned = wgi_tb_flood(state, &plan.move);
    wg_context changer = {0};
    (void)wgi_tb_hook_destinations(state, piece, planned, &changer);
    if (changer.variant != NULL && wgi_area_has(&planned, to))
        return wgi_forbid_as_cited(&changer, err);

    const wg_tb_move usual = usual_move(state, piece);
    const wgi_area usual_reach = wgi_tb_flood(state, &usual);
    if (plan.changer.variant != NULL && wgi_area_has(&usual_reach, to))
        return wgi_forbid_as_cited(&plan.changer, err);
    if (to == usual.from)
        return wgi_forbid(err, "TB-40", "a move must end in a different cell");

    const tb_set enemies = tb_at(state, tb_enemies_of(state, piece), to);
    if ((enemies & tb_arm(state, WG_TB_BRIGADIER) & ~usual.yielding) != 0)
        return wgi_forbid(err, "TB-86", "a brigadier cannot enter an enemy brigadier's cell");
    if ((enemies == 0 || !yields(state, &plan.move, to)) &&
        wgi_tb_why_no_room(state, piece, to, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    return why_too_far(state, &plan.move, to, err);
}

const wgi_step_kind wgi_tb_destination_step = {
    .name = "destination",
    .rule = "TB-33",
    .prompt = "Choose where the piece moves.",
    .verb = "to",
    .lies_on = WGI_STEP(TB_STEP_MOVE),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[TB_ARG_PIECE] = WGI_OWN_PIECE},
    .ask = ask_destination,
    .answer = move_piece,
    .refuse = refuse_destination,
    .annotate = wgi_tb_annotate,
};
