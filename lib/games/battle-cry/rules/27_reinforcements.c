/* The cards that put units on a home row: Call for Reinforcements and Short of Supplies. */
#include "core/state/chance.h"
#include "games/battle-cry/rules/rules.h"

/* Adds the hexes of a row that a piece could enter and that lie in any of some sections. */
static bool add_row(const wg_state *state, bc_mover mover, int32_t row, uint32_t sections,
                    uint64_t *cells)
{
    const wgi_grid *grid = &state->rules->grid;
    bool found = false;
    for (int32_t x = row % 2; x < grid->width; x += 2) {
        const int32_t cell = wgi_cell_at(grid, x, row);
        if ((bc_tables_of(state)->hexes[cell].sections & sections) != 0 &&
            bc_may_enter(state, mover, cell)) {
            wgi_cells_add(cells, cell);
            found = true;
        }
    }
    return found;
}

/* BC-27: nothing arrives if the side is at its limit (BC-12), or has no hex for it. */
static bool find_arrival_hexes(const wg_state *state, int32_t arm, uint64_t *cells)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t side = bc_position_of(state)->active;
    return wgi_bc_count_arm(state, side, arm, true) < tables->limits[side][arm] &&
           wgi_bc_free_entry(state, false) != BC_NONE &&
           add_row(state, (bc_mover){side, arm, false}, bc_home_row(tables, side), 7, cells);
}

static wgi_need ask_call(wg_state *state, wgi_step *step)
{
    (void)step;
    wgi_offer(state, BC_CHOOSE_CALL);
    return wgi_offer_done_or_finish(state);
}

static void call(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        wgi_pop(state);
    else
        step->kind = BC_STEP_CALL_ROLL;
}

const wgi_step_kind wgi_bc_call_step = {
    .name = "call",
    .rule = "BC-27",
    .prompt = "Call for reinforcements, or say done.",
    .ask = ask_call,
    .answer = call,
};

/* BC-27: a unit's symbol brings that unit, sabers bring any, and a flag none. */
static void hear_call(wg_state *state, wgi_step *step, int32_t face)
{
    WGI_EVENT(state, "rolled", "BC-27", "The die for reinforcements shows {faces}.",
              WG_SIDE("side", step->player), WG_TEXT("faces", wgi_bc_face_names[face]));
    wgi_pop(state);
    if (face == WG_BC_SABERS)
        bc_push(state, BC_STEP_BRING, 0);
    else if (face != WG_BC_FLAG)
        bc_push(state, BC_STEP_ARRIVE, face);
}

const wgi_step_kind wgi_bc_call_roll_step = {
    .name = "call-roll",
    .rule = "BC-27",
    .prompt = "A die is rolled for reinforcements.",
    .verb = "roll",
    .ask = wgi_ask_roll,
    .urn = wgi_bc_one_die_urn,
    .answer = hear_call,
};

static wgi_need bring_nothing(wg_state *state)
{
    WGI_EVENT(state, "turned-away", "BC-27 BC-12",
              "No unit arrives: the {side} side is at its limit, or has no hex for it.",
              WG_SIDE("side", bc_position_of(state)->active));
    wgi_pop(state);
    return WGI_NOTHING;
}

static wgi_need ask_arm(wg_state *state, wgi_step *step)
{
    (void)step;
    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    for (int32_t arm = 0; arm < WG_BC_GENERAL; arm++)
        if (find_arrival_hexes(state, arm, cells))
            wgi_offer(state, BC_CHOOSE_ARM + arm);
    return state->offered > 0 ? WGI_DECISION : bring_nothing(state);
}

static void choose_arm(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    bc_replace(state, BC_STEP_ARRIVE, action - BC_CHOOSE_ARM);
}

const wgi_step_kind wgi_bc_bring_step = {
    .name = "bring",
    .rule = "BC-27",
    .prompt = "Choose a type of unit that is below its limit.",
    .ask = ask_arm,
    .answer = choose_arm,
};

static wgi_need ask_arrival(wg_state *state, wgi_step *step)
{
    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    if (!find_arrival_hexes(state, step->args[0], cells))
        return bring_nothing(state);
    wgi_offer_cells(state, BC_FIRST_HEX, cells);
    return WGI_DECISION;
}

static void arrive(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = wgi_bc_free_entry(state, false);
    const int32_t cell = action - BC_FIRST_HEX;
    wgi_bc_add_piece(state, unit, step->player, step->args[0], cell);
    wgi_pop(state);
    WGI_EVENT(state, "arrived", "BC-27", "New {side} {kind} arrives at {cell}.",
              BC_PIECE_VALUES(state, unit), WG_CELL("cell", cell));
    BC_TELL(state, arrived, unit);
    bc_judge_ground(state);
}

static void explain_arrival(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_note *note)
{
    (void)state;
    (void)action;
    wgi_writef(&note->hint, "new %s", wgi_bc_arm_names[step->args[0]]);
}

const wgi_step_kind wgi_bc_arrive_step = {
    .name = "arrive",
    .args = {WGI_ANY_NUMBER},
    .rule = "BC-27",
    .prompt = "Place the new unit in a hex of your home row that it can enter.",
    .verb = "place",
    .ask = ask_arrival,
    .answer = arrive,
    .annotate = explain_arrival,
};

/* BC-36: Short of Supplies picks a unit of either side. */
static wgi_need ask_withdrawal(wg_state *state, wgi_step *step)
{
    (void)step;
    for (int32_t word = 0; word < bc_tables_of(state)->words; word++) {
        const uint64_t *units = bc_position_of(state)->board[word].at[BC_UNITS];
        wgi_offer_word(state, wgi_word_of(BC_FIRST_HEX) + (uint32_t)word, units[0] | units[1]);
    }
    return wgi_offer_done_or_finish(state);
}

static void pick_withdrawal(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    wgi_pop(state);
    const int32_t unit = action != WGI_DONE ? bc_piece_of(state, action) : BC_NONE;
    if (unit != BC_NONE)
        wgi_push(state, BC_STEP_FALL_BACK, bc_pieces(state)[unit].side, unit, 0, 0);
}

const wgi_step_kind wgi_bc_withdraw_step = {
    .name = "withdraw",
    .rule = "BC-36",
    .prompt = "Pick a unit of either side to go back to its home row, or say done.",
    .verb = "withdraw",
    .ask = ask_withdrawal,
    .answer = pick_withdrawal,
    .annotate = wgi_bc_annotate_piece,
};

static bool add_empty_hexes(const wg_state *state, const bc_piece *unit, int32_t row,
                            uint32_t sections, uint64_t *cells)
{
    uint64_t open[WG_BC_MAX_WORDS] = {0};
    (void)add_row(state, bc_mover_of(state, unit), row, sections, open);
    uint64_t any = 0;
    for (int32_t word = 0; word < bc_tables_of(state)->words; word++) {
        open[word] &= ~bc_pieces_of(&bc_position_of(state)->board[word], unit->side);
        cells[word] |= open[word];
        any |= open[word];
    }
    return any != 0;
}

/* BC-36: an empty hex of the home row in the unit's section, or failing that of the next row. */
static wgi_need ask_fall_back(wg_state *state, wgi_step *step)
{
    if (bc_drop_if_gone(state, step))
        return WGI_NOTHING;
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *unit = &bc_pieces(state)[step->args[0]];
    const int32_t home = bc_home_row(tables, unit->side);

    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    const bool may_stay = state->rules->grid.points[unit->cell].y == home;
    WGI_EACH_BIT (section, tables->hexes[unit->cell].sections)
        if (!add_empty_hexes(state, unit, home, 1U << section, cells))
            (void)add_empty_hexes(state, unit, home == 0 ? 1 : home - 1, 1U << section, cells);
    wgi_offer_cells(state, BC_FIRST_HEX, cells);
    if (may_stay || state->offered == 0)
        wgi_offer(state, BC_FIRST_HEX + unit->cell);
    return WGI_DECISION;
}

static void fall_back(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = step->args[0];
    const int32_t from = bc_pieces(state)[unit].cell;
    const int32_t to = action - BC_FIRST_HEX;
    wgi_pop(state);
    if (to != from)
        wgi_bc_relocate(state, unit, to);
    WGI_EVENT(state, "withdrew", "BC-36",
              to != from
                  ? "The {side} {kind} at {from} is short of supplies, and goes back to {to}."
                  : "The {side} {kind} at {from} is short of supplies, and stays there.",
              BC_PIECE_VALUES(state, unit), WG_CELL("from", from), WG_CELL("to", to));
    bc_judge_ground(state);
}

const wgi_step_kind wgi_bc_fall_back_step = {
    .name = "fall-back",
    .args = {WGI_ANY_NUMBER},
    .rule = "BC-36",
    .prompt = "Place the unit in an empty hex at the back of its section.",
    .verb = "place",
    .ask = ask_fall_back,
    .answer = fall_back,
};
