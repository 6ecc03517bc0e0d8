/* The move phase (TB-32): each piece may move, form Square or leave Square. */
#include "games/travelbattle/rules/rules.h"

/*
 * TB-29, TB-41, TB-F6: a unit that is out of continuity or turned can do none of these.
 * TB-31: a brigadier is never either.
 */
tb_set wgi_tb_ready(const wg_state *state, wg_context *changer)
{
    const tb_position *position = tb_position_of(state);
    tb_set ready = tb_on_field(state) & tb_side(position->active) &
                   ~(position->marked[WG_TB_ACTED] | position->marked[WG_TB_TURNED] |
                     position->marked[WG_TB_OUT_OF_COMMAND]);
    if (!TB_HOOKED(state, ready))
        return ready;
    TB_EACH_HOOK (context, state, WGI_READ, ready) {
        tb_set asked = ready;
        TB_CALL(context, ready, &asked);
        if ((asked & ~ready) != 0)
            wgi_variant_fault(&context, "added a piece to those that are ready");
        else if (asked != ready && changer != NULL)
            *changer = context;
        ready &= asked;
    }
    return ready;
}

WGI_NOINLINE static bool has_any_reach(const wg_state *state, int32_t piece)
{
    tb_cells cells;
    wgi_tb_reach(state, piece, &cells);
    return !tb_is_empty(&cells);
}

/* An empty neighbour that anything could enter nearly always settles it. */
static tb_set able_to_move(const wg_state *state, tb_set pieces)
{
    const tb_cells *occupied = tb_position_of(state)->occupied;
    const wgi_ring *rings = tb_tables_of(state)->rings;
    tb_cells clear = tb_map_of(state)->unwooded;
    for (int32_t word = 0; word < TB_WORDS; word++)
        clear.words[word] &= ~(occupied[0].words[word] | occupied[1].words[word]);
    TB_EACH_PIECE (piece, pieces)
        if (!wgi_ring_meets(&rings[tb_cell_of(state, piece)], clear.words) &&
            !has_any_reach(state, piece))
            pieces &= ~tb_only(piece);
    return pieces;
}

/* TB-42, TB-43: infantry, alone in open ground, whether or not an enemy is near. */
static tb_set able_to_form(const wg_state *state, tb_set pieces)
{
    const tb_cells *cover = &tb_map_of(state)->cover;
    tb_set able = 0;
    TB_EACH_PIECE (piece, pieces & tb_arm(state, WG_TB_INFANTRY) & ~tb_position_of(state)->stacked)
        able |= (tb_set)!tb_in(cover, tb_cell_of(state, piece)) << piece;
    return able;
}

/* TB-41, TB-F1: the side's units face the enemy again at the end of its move phase. */
static void end_phase(wg_state *state, wgi_step *step)
{
    tb_position *position = tb_position_of(state);
    position->marked[WG_TB_TURNED] &= ~tb_side(position->active);
    position->marked[WG_TB_ACTED] = position->marked[WG_TB_OUT_OF_COMMAND] = 0;
    step->kind = TB_STEP_ARTILLERY;
}

/* TB-44, TB-F10: all that a Square can do is to leave Square. */
static wgi_need ask_move(wg_state *state, wgi_step *step)
{
    const tb_set ready = wgi_tb_ready(state, NULL);
    const tb_set squares = tb_marked(state, WG_TB_SQUARE);
    tb_offer_pieces(state, TB_FIRST_PIECE, able_to_move(state, ready & ~squares));
    tb_offer_pieces(state, TB_FIRST_FORM, able_to_form(state, ready & ~squares));
    tb_offer_pieces(state, TB_FIRST_LEAVE, ready & squares);
    if (state->offered == 0) {
        end_phase(state, step);
        return WGI_NOTHING;
    }
    wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

/* The three blocks of pieces lie end to end. */
static int32_t actor_of(wg_action action)
{
    return wgi_below(action - TB_FIRST_PIECE, 3 * WG_TB_MAX_PIECES)
               ? (action - TB_FIRST_PIECE) % WG_TB_MAX_PIECES
               : WG_TB_NONE;
}

static void change_formation(wg_state *state, int32_t unit)
{
    tb_position *position = tb_position_of(state);
    position->marked[WG_TB_SQUARE] ^= tb_only(unit);
    position->marked[WG_TB_ACTED] |= tb_only(unit);
    const bool forms = tb_is(state, unit, WG_TB_SQUARE);
    WGI_EVENT(state, forms ? "formed-square" : "left-square", forms ? "TB-42" : "TB-44",
              forms ? "The {side} {kind} at {cell} forms Square."
                    : "The {side} {kind} at {cell} leaves Square.",
              TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)));
}

static void act(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        end_phase(state, step);
    else if (action < TB_FIRST_FORM)
        wgi_push(state, TB_STEP_DESTINATION, step->player, action - TB_FIRST_PIECE, 0, 0);
    else
        change_formation(state, actor_of(action));
}

static wg_status why_not_ready(const wg_state *state, int32_t piece, wg_error *err)
{
    wg_context changer = {0};
    if (tb_has(wgi_tb_ready(state, &changer), piece))
        return WG_OK;
    if (tb_side_of(piece) != tb_position_of(state)->active)
        return wgi_forbid(err, "TB-25", "only the side whose turn it is may move");
    if (tb_is(state, piece, WG_TB_ACTED))
        return wgi_forbid(err, "TB-32", "that piece has had its one action");
    if (tb_is(state, piece, WG_TB_TURNED))
        return wgi_forbid(err, "TB-41", "a turned unit cannot move or change formation");
    if (tb_is(state, piece, WG_TB_OUT_OF_COMMAND) || changer.variant == NULL)
        return wgi_forbid(err, "TB-29", "no chain joined that unit to its brigadier this turn");
    return wgi_forbid_as_cited(&changer, err);
}

static wg_status refuse_action(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    (void)step;
    const int32_t piece = actor_of(action);
    if (piece == WG_TB_NONE || !tb_has(tb_on_field(state), piece))
        return wgi_tb_why_no_piece(state, action, "TB-32", err);
    if (why_not_ready(state, piece, err) != WG_OK)
        return WG_ERROR_ILLEGAL;

    const bool is_square = tb_is(state, piece, WG_TB_SQUARE);
    if (action >= TB_FIRST_LEAVE)
        return wgi_forbid(err, "TB-44", "that piece is not in Square");
    if (action < TB_FIRST_FORM)
        return is_square ? wgi_forbid(err, "TB-44", "a Square cannot move; leave Square first")
                         : wgi_forbid(err, "TB-37", "that piece has no room to move");
    if (is_square || tb_kind_of(state, piece)->arm != WG_TB_INFANTRY)
        return wgi_forbid(err, "TB-42", "only formed infantry that is not in Square can form one");
    return wgi_forbid(err, "TB-43", "a Square needs open ground and a cell to itself");
}

static bool describe_action(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_writer *out)
{
    (void)step;
    if (action < TB_FIRST_FORM || actor_of(action) == WG_TB_NONE)
        return false;
    wgi_write(out, action < TB_FIRST_LEAVE ? "form square " : "leave square ");
    wgi_tb_piece_name(state, actor_of(action), out);
    return true;
}

static void explain_action(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_note *note)
{
    if (action == WGI_DONE)
        wgi_write(&note->hint, "end the move phase");
    else
        wgi_tb_annotate(state, step, TB_FIRST_PIECE + actor_of(action), note);
}

const wgi_step_kind wgi_tb_move_step = {
    .name = "move",
    .rule = "TB-32",
    .prompt = "Move a piece, form or leave Square, or end the phase.",
    .verb = "move",
    .ask = ask_move,
    .answer = act,
    .refuse = refuse_action,
    .describe = describe_action,
    .annotate = explain_action,
};
