/* The moves of a turn: which piece goes next, and what its move costs it. */
#include <string.h>

#include "games/battle-cry/rules/rules.h"

static wg_status ask_if_movable(const wg_state *state, int32_t piece, wg_error *err)
{
    int32_t may = 1;
    BC_EACH_HOOK (context, state, WGI_READ, movable) {
        BC_CALL(context, movable, piece, &may);
        if (may == 0)
            return wgi_forbid_as_cited(&context, err);
    }
    return WG_OK;
}

/* Offers the picks but for the pieces that a variant holds back. */
WGI_NOINLINE static wgi_need offer_unless_held(wg_state *state, uint64_t *picks)
{
    bool any = false;
    BC_EACH_MARKED (marked, state) {
        const bc_piece *piece = &bc_pieces(state)[marked];
        if ((piece->marks & WG_BC_MAY_MOVE) != 0 && ask_if_movable(state, marked, NULL) == WG_OK)
            any = true;
        else
            wgi_cells_remove(picks, bc_action_of(state, piece));
    }
    return bc_offer_picks_or_pop(state, any, 2, bc_tables_of(state)->words);
}

/* BC-17, BC-37: ordered pieces move one at a time, in any order, each once, or not at all. */
static WGI_INLINE wgi_need offer_movers(wg_state *state, int32_t words)
{
    uint64_t *picks = wgi_legal_room(state);
    memset(bc_layer_of(picks, BC_UNITS, words), 0, 2 * (size_t)words * sizeof *picks);
    uint64_t any = 0;
    BC_EACH_MARKED (marked, state) {
        const bc_piece *piece = &bc_pieces(state)[marked];
        const uint64_t may_move = (piece->marks & WG_BC_MAY_MOVE) != 0;
        const uint32_t pick = (uint32_t)bc_action_of(state, piece);
        picks[pick / 64] |= may_move << pick % 64;
        any |= may_move;
    }
    return BC_HOOKED(state, movable) ? offer_unless_held(state, picks)
                                     : bc_offer_picks_or_pop(state, any != 0, 2, words);
}

static wgi_need ask_move(wg_state *state, wgi_step *step)
{
    (void)step;
    return BC_FOR_BOARD(offer_movers, state);
}

WGI_NOINLINE static void tell_of_pick(wg_state *state, int32_t piece)
{
    BC_TELL(state, picked, piece);
}

static void pick_mover(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    if (action == WGI_DONE) {
        bc_keep_marks(state, ~(uint32_t)WG_BC_MAY_MOVE);
        wgi_pop(state);
        return;
    }
    const int32_t piece = bc_picked(state, action);
    bc_push(state, BC_STEP_DESTINATION, piece);
    if (BC_HOOKED(state, picked))
        tell_of_pick(state, piece);
}

static wg_status refuse_mover(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    const int32_t picked = bc_piece_of(state, action);
    if (picked == BC_NONE || bc_pieces(state)[picked].side != step->player)
        return wgi_forbid(err, "BC-17", "only an ordered piece of your own can move");

    const bc_piece *piece = &bc_pieces(state)[picked];
    const char *label = bc_label(state, piece->cell);
    const bool is_attached = bc_is_general(piece) && bc_unit_at(state, piece->cell) != BC_NONE;
    if (ask_if_movable(state, picked, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    if ((piece->marks & WG_BC_JOINED) != 0)
        return wgi_forbid(err, "BC-43",
                          "the unit and the general at %s have joined, and move no more this turn",
                          label);
    if (is_attached)
        return wgi_forbid(
            err, "BC-42",
            "the general at %s can leave only with an order of his own, before his unit moves",
            label);
    if ((piece->marks & WG_BC_ORDERED) == 0)
        return wgi_forbid(err, "BC-17", "the piece at %s has no order", label);
    return wgi_forbid(err, "BC-37", "the piece at %s has had its move", label);
}

const wgi_step_kind wgi_bc_move_step = {
    .name = "move",
    .rule = "BC-37",
    .prompt = "Pick a piece to move, or say done.",
    .verb = "move",
    .ask = ask_move,
    .answer = pick_mover,
    .refuse = refuse_mover,
    .annotate = wgi_bc_annotate_piece,
};

static wgi_need ask_destination(wg_state *state, wgi_step *step)
{
    if (bc_drop_if_gone(state, step))
        return WGI_NOTHING;
    const int32_t piece = step->args[0];
    const int32_t words = bc_tables_of(state)->words;
    uint64_t *picks = wgi_legal_room(state);
    picks[0] = 0;
    const bool can_leave = wgi_bc_reach(state, piece, bc_layer_of(picks, BC_UNITS, words));
    wgi_cells_add(picks, BC_FIRST_HEX + bc_pieces(state)[piece].cell);
    return wgi_offer_written(state, 1 + words, can_leave);
}

/* BC-8: artillery moves or battles. BC-84: horse artillery may do both after a short move. */
static bool may_battle_after(const wg_state *state, int32_t unit, int32_t to)
{
    const bc_kind *kind = &bc_tables_of(state)->kinds[bc_pieces(state)[unit].kind];
    if (kind->move_and_battle == 0 || bc_position_of(state)->card == WG_BC_BOMBARD) /* BC-26 */
        return false;
    if (kind->move_and_battle >= kind->move.value)
        return true;

    bc_plan plan;
    uint64_t cells[WG_BC_MAX_WORDS] = {0};
    wgi_bc_plan_move(state, unit, &plan);
    plan.move.allowance = kind->move_and_battle;
    wgi_bc_flood(state, &plan.move, cells);
    return wgi_cells_has(cells, to);
}

static inline void stop_moving(wg_state *state, int32_t piece, uint32_t marks)
{
    bc_mark(state, piece, marks);
    bc_pieces(state)[piece].marks &= ~WG_BC_MAY_MOVE;
}

static void take_unit(wg_state *state, int32_t unit, int32_t to)
{
    bc_piece *piece = &bc_pieces(state)[unit];
    if (!may_battle_after(state, unit, to))
        piece->marks &= ~(WG_BC_MAY_BATTLE | WG_BC_SECOND_SHOT);

    /* BC-42: a general may leave only before his unit moves. */
    const int32_t general = bc_general_at(state, piece->cell);
    if (general != BC_NONE)
        bc_pieces(state)[general].marks &= ~WG_BC_MAY_MOVE;
}

/* BC-33: under Leadership a unit has its order only while its general stays. */
static void take_general(wg_state *state, int32_t general)
{
    const int32_t unit = bc_unit_at(state, bc_pieces(state)[general].cell);
    if (unit != BC_NONE && bc_position_of(state)->card == WG_BC_LEADERSHIP)
        wgi_bc_unmark(state, unit);
}

static void travel(wg_state *state, int32_t piece, wg_bc_arrival *arrival)
{
    const int32_t from = bc_pieces(state)[piece].cell;
    const int32_t to = arrival->to;
    const bc_terrain *terrain = bc_terrain_of(bc_tables_of(state), to);
    arrival->halted = terrain->enter.value == BC_STOP;
    arrival->barred = terrain->battle_on_entry.value == 0;
    if (bc_is_general(&bc_pieces(state)[piece]))
        take_general(state, piece);
    else
        take_unit(state, piece, to);

    /* BC-43: once a unit and a general join, neither moves again. Joining gives no order. */
    const int32_t met = bc_defender_at(state, to);
    arrival->joined = met != BC_NONE;
    if (arrival->joined)
        stop_moving(state, met, WG_BC_JOINED);
    stop_moving(state, piece, WG_BC_MOVED | (arrival->joined ? WG_BC_JOINED : 0));

    wgi_bc_relocate(state, piece, to);
    WGI_EVENT(state, "moved", arrival->joined ? "BC-37 BC-43" : "BC-37",
              "The {side} {kind} moves from {from} to {to}.", BC_PIECE_VALUES(state, piece),
              WG_CELL("from", from), WG_CELL("to", to));
}

static void move_to(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t piece = step->args[0];
    bc_piece *moving = &bc_pieces(state)[piece];
    wgi_pop(state);

    bc_plan plan;
    if (BC_HOOKED(state, moved))
        wgi_bc_plan_move(state, piece, &plan);
    wg_bc_arrival arrival = {.size = sizeof arrival, .to = action - BC_FIRST_HEX};
    moving->marks &= ~WG_BC_MAY_MOVE;
    if (arrival.to != moving->cell)
        travel(state, piece, &arrival);
    BC_TELL(state, moved, &plan.move, &arrival);

    /* BC-60: woods and buildings cost the mover its battle; BC-48: not a unit that he joins. */
    if (arrival.barred)
        moving->marks &= ~(WG_BC_MAY_BATTLE | WG_BC_SECOND_SHOT);
    bc_judge_ground(state);
}

static wg_status refuse_destination(const wg_state *state, const wgi_step *step, wg_action action,
                                    wg_error *err)
{
    const int32_t to = bc_hex_of(state, BC_UNITS, action);
    return to != WGI_NO_CELL ? wgi_bc_why_out_of_reach(state, step->args[0], to, err) : WG_OK;
}

static void explain_destination(const wg_state *state, const wgi_step *step, wg_action action,
                                wgi_note *note)
{
    (void)action;
    const bc_tables *tables = bc_tables_of(state);
    if (note->cell == bc_pieces(state)[step->args[0]].cell)
        wgi_write(&note->hint, "stay");
    else
        wgi_writef(&note->hint, "%s%s", tables->terrain_names[tables->hexes[note->cell].terrain],
                   bc_defender_at(state, note->cell) != BC_NONE ? ", and join" : "");
}

const wgi_step_kind wgi_bc_destination_step = {
    .name = "destination",
    .args = {WGI_ANY_NUMBER},
    .rule = "BC-37",
    .prompt = "Choose where the piece moves; its own hex, to stay.",
    .verb = "to",
    .ask = ask_destination,
    .answer = move_to,
    .refuse = refuse_destination,
    .annotate = explain_destination,
};

/* BC-32: after all battles, Hit and Run gives each ordered unit a second full move. */
static wgi_need start_second_move(wg_state *state, wgi_step *step)
{
    BC_EACH_MARKED (marked, state) {
        bc_piece *piece = &bc_pieces(state)[marked];
        if ((piece->marks & WG_BC_ORDERED) != 0)
            piece->marks = (piece->marks & ~WG_BC_JOINED) | WG_BC_MAY_MOVE;
    }
    step->kind = BC_STEP_MOVE;
    return WGI_NOTHING;
}

const wgi_step_kind wgi_bc_second_move_step = {
    .name = "second-move", .rule = "BC-32", .ask = start_second_move};
