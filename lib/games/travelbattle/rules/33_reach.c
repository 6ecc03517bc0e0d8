/* Where a move can end. */
#include "games/travelbattle/rules/rules.h"

static wg_tb_move usual_move(const wg_state *state, int32_t piece)
{
    const tb_kind *kind = tb_kind_of(state, piece);
    const tb_set enemies = tb_on_field(state) & ~tb_side(tb_side_of(piece));

    /* TB-86: a unit may step into an enemy brigadier's cell, and a brigadier may not. */
    return (wg_tb_move){
        .size = sizeof(wg_tb_move),
        .piece = piece,
        .from = tb_cell_of(state, piece),
        .allowance = kind->move,
        .road_step = 1,
        .yielding = kind->arm != WG_TB_BRIGADIER ? enemies & tb_arm(state, WG_TB_BRIGADIER) : 0};
}

WGI_NOINLINE static void let_variants_plan(const wg_state *state, tb_plan *plan)
{
    wg_tb_move *move = &plan->move;
    const tb_set enemies = tb_on_field(state) & ~tb_side(tb_side_of(move->piece));
    TB_EACH_HOOK (context, state, WGI_READ, plan_move) {
        wg_tb_move asked = *move;
        TB_CALL(context, plan_move, &asked);
        if (asked.allowance < 1 || asked.allowance > TB_MAX_MOVE ||
            !wgi_below(asked.road_step, 2) || (asked.yielding & ~enemies) != 0) {
            wgi_variant_fault(&context, "planned a move on terms that are out of range");
        } else if (asked.allowance != move->allowance || asked.road_step != move->road_step ||
                   asked.yielding != move->yielding) {
            move->allowance = asked.allowance;
            move->road_step = asked.road_step;
            move->yielding = asked.yielding;
            plan->changer = context;
        }
    }
}

void wgi_tb_plan_move(const wg_state *state, int32_t piece, tb_plan *plan)
{
    plan->move = usual_move(state, piece);
    plan->changer.variant = NULL;
    if (TB_HOOKED(state, plan_move))
        let_variants_plan(state, plan);
}

/* TB-37: every step needs room. Only friends within `steps` are worth asking about. */
static void find_open(const wg_state *state, const wg_tb_move *move, int32_t steps, tb_cells *open)
{
    const int32_t piece = move->piece;
    wgi_tb_empty_cells(state, piece, open);
    if (tb_kind_of(state, piece)->arm == WG_TB_BRIGADIER)
        return;
    const tb_set friends = tb_units(state) & tb_side(tb_side_of(piece)) & ~tb_only(piece);
    TB_EACH_PIECE (other, tb_within(state, friends, move->from, steps))
        if (wgi_tb_may_stack(state, piece, other) &&
            wgi_tb_has_room(state, piece, tb_cell_of(state, other)))
            wgi_cells_add(open->words, tb_cell_of(state, other));
}

static bool yields(const wg_state *state, const wg_tb_move *move, int32_t cell)
{
    const tb_set enemies = tb_on_field(state) & ~tb_side(tb_side_of(move->piece));
    return tb_in(tb_terrain_for(state, move->piece), cell) &&
           (tb_at(state, enemies, cell) & ~move->yielding) == 0;
}

/*
 * Takes one more step from every open cell that has been touched, and adds those in `ends`.
 * TB-12, TB-33, TB-38, TB-39: it goes to any of eight cells, whatever their terrain or neighbours.
 */
static void spread(const wg_state *state, const tb_cells *open, const tb_cells *ends,
                   tb_cells *touched)
{
    const tb_tables *tables = tb_tables_of(state);
    const int32_t words = state->rules->grid.words;

    /* Whole words are shifted along the rows, and then by a row each way. */
    uint64_t before = 0;
    uint64_t wide[1 + TB_WORDS] = {0};
    for (int32_t word = 0; word < words; word++) {
        const uint64_t here = touched->words[word] & open->words[word];
        const uint64_t after = touched->words[word + 1] & open->words[word + 1];
        wide[1 + word] = here |
                         ((here << 1 | before >> 63) & tables->entered_from_west.words[word]) |
                         ((here >> 1 | after << 63) & tables->entered_from_east.words[word]);
        before = here;
    }
    for (int32_t word = 0; word < words; word++) {
        const uint64_t *row = &wide[1 + word];
        const uint64_t north = row[0] << TB_COLUMNS | row[-1] >> (64 - TB_COLUMNS);
        const uint64_t south = row[0] >> TB_COLUMNS | row[1] << (64 - TB_COLUMNS);
        touched->words[word] |= (row[0] | north | south) & ends->words[word];
    }
}

void wgi_tb_flood(const wg_state *state, const wg_tb_move *move, tb_cells *cells)
{
    const tb_cells *roads = &tb_map_of(state)->roads;
    const bool has_road_step = move->road_step != 0 && tb_in(roads, move->from);
    tb_cells open;
    find_open(state, move, move->allowance + has_road_step, &open);

    tb_cells touched = {{0}};
    wgi_ring_add(&tb_tables_of(state)->rings[move->from], touched.words);
    for (int32_t steps = 1; steps < move->allowance; steps++)
        spread(state, &open, &tb_map_of(state)->all, &touched);

    /* TB-34: a move from road to road may take one more step, by any way between. */
    if (has_road_step)
        spread(state, &open, roads, &touched);

    /* TB-40: the piece's own cell is not open, so the move ends elsewhere. */
    for (int32_t word = 0; word < TB_WORDS; word++)
        cells->words[word] = touched.words[word] & open.words[word];
    TB_EACH_PIECE (enemy, move->yielding) {
        const int32_t cell = tb_cell_of(state, enemy);
        if (tb_in(&touched, cell) && yields(state, move, cell))
            wgi_cells_add(cells->words, cell);
    }
}

void wgi_tb_reach(const wg_state *state, int32_t piece, tb_cells *cells)
{
    tb_plan plan;
    wgi_tb_plan_move(state, piece, &plan);
    wgi_tb_flood(state, &plan.move, cells);
}

static wg_status why_too_far(const wg_state *state, const wg_tb_move *move, int32_t to,
                             wg_error *err)
{
    const tb_cells *roads = &tb_map_of(state)->roads;
    const int32_t distance = tb_distance(state, move->from, to);
    const int32_t road_ends = move->road_step * (tb_in(roads, move->from) + tb_in(roads, to));
    if (distance <= move->allowance + (road_ends == 2))
        return wgi_forbid(err, "TB-37", "there is no room to pass on the way to %s",
                          tb_label(state, to));
    if (distance == move->allowance + 1 && road_ends == 1)
        return wgi_forbid(err, "TB-34", "an extra step needs a road at both ends of the move");
    return wgi_forbid(err, "TB-33", "%s is %d steps away, and the %s has a move of %d",
                      tb_label(state, to), (int)distance, tb_kind_name(state, move->piece),
                      (int)move->allowance);
}

wg_status wgi_tb_why_out_of_reach(const wg_state *state, int32_t piece, int32_t to, wg_error *err)
{
    tb_plan plan;
    wgi_tb_plan_move(state, piece, &plan);
    const wg_tb_move usual = usual_move(state, piece);
    tb_cells usual_reach;
    wgi_tb_flood(state, &usual, &usual_reach);
    if (plan.changer.variant != NULL && tb_in(&usual_reach, to))
        return wgi_forbid_as_cited(&plan.changer, err);
    if (to == usual.from)
        return wgi_forbid(err, "TB-40", "a move must end in a different cell");

    const tb_set enemies = tb_at(state, tb_on_field(state) & ~tb_side(tb_side_of(piece)), to);
    if ((enemies & tb_arm(state, WG_TB_BRIGADIER) & ~usual.yielding) != 0)
        return wgi_forbid(err, "TB-86", "a brigadier cannot enter an enemy brigadier's cell");
    if ((enemies == 0 || !yields(state, &plan.move, to)) &&
        wgi_tb_why_no_room(state, piece, to, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    return why_too_far(state, &plan.move, to, err);
}
