/* Movement (1.6, TB-32 and TB-41): each piece may move, form Square or leave Square. */
#include "games/travelbattle/rules/rules.h"

/* TB-31: a brigadier is never turned or out of continuity. TB-F6: turning does only this. */
static inline void keep_ready(const wg_state *state, wgi_options *pieces)
{
    wgi_close(pieces, ~tb_side(tb_position_of(state)->active),
              WGI_OBJECT("TB-25", "only the side whose turn it is may move"));
    wgi_close(pieces, tb_marked(state, WG_TB_ACTED),
              WGI_OBJECT("TB-32", "that piece has had its one action"));
    wgi_close(pieces, tb_marked(state, WG_TB_TURNED),
              WGI_OBJECT("TB-41", "a turned unit cannot move or change formation"));
    wgi_close(pieces, tb_marked(state, WG_TB_OUT_OF_COMMAND),
              WGI_OBJECT("TB-29", "no chain joined that unit to its brigadier this turn"));
}

tb_set wgi_tb_ready(const wg_state *state, wg_context *changer)
{
    wgi_options pieces = {.open = tb_on_field(state)};
    keep_ready(state, &pieces);
    return WGI_HOOKED(state, wg_tb_hooks, ready) ? wgi_tb_hook_ready(state, pieces.open, changer)
                                                 : pieces.open;
}

/* An empty neighbour that is not woods is enough, and saves working out the whole reach. */
static tb_set able_to_move(const wg_state *state, tb_set pieces)
{
    const wgi_area clear = WGI_HOOKED(state, wg_tb_hooks, destinations)
                               ? (wgi_area){{0}}
                               : tb_empty_among(state, &tb_map_of(state)->unwooded);
    TB_EACH_PIECE (piece, pieces & ~tb_bordering(state, pieces, &clear)) {
        const wgi_area cells = wgi_tb_reach(state, piece);
        if (wgi_area_is_empty(&cells))
            pieces &= ~tb_only(piece);
    }
    return pieces;
}

/* TB-41, TB-F1: the side's units face the enemy again at the end of its move phase. */
static void end_phase(wg_state *state, wgi_step *step)
{
    tb_position *position = tb_position_of(state);
    const tb_set turned = position->marked[WG_TB_TURNED] & tb_side(position->active);
    position->marked[WG_TB_TURNED] &= ~tb_marking(state, turned, WG_TB_TURNED, -1, "TB-41");
    position->marked[WG_TB_ACTED] = position->marked[WG_TB_OUT_OF_COMMAND] = 0;
    step->kind = TB_STEP_ARTILLERY;
}

/* TB-44, TB-F10: all that a Square can do is to leave Square. */
static wgi_need ask_move(wg_state *state, wgi_step *step)
{
    const tb_set ready = wgi_tb_ready(state, NULL);
    const tb_set squares = tb_marked(state, WG_TB_SQUARE);
    wgi_options forming = {.open = ready};
    wgi_tb_keep_able_to_form(state, &forming);
    const tb_set moving = able_to_move(state, ready & ~squares);
    const tb_set leaving = ready & squares;
    if ((moving | forming.open | leaving) != 0)
        return tb_offer_moves(state, moving, forming.open, leaving);
    end_phase(state, step);
    return WGI_NOTHING;
}

static void act(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        end_phase(state, step);
    else if (action < TB_FIRST_FORM)
        wgi_push(state, TB_STEP_DESTINATION, step->player, action - TB_FIRST_PIECE, 0, 0);
    else
        wgi_tb_change_formation(state, tb_actor_of(action));
}

static wg_status refuse_action(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    (void)step;
    const int32_t piece = tb_actor_of(action);
    if (piece == WG_TB_NONE || !tb_has(tb_on_field(state), piece))
        return wgi_tb_why_no_piece(state, action, "TB-32", err);

    wgi_options asked = {.open = tb_only(piece), .asked = tb_only(piece)};
    keep_ready(state, &asked);
    wg_context changer = {0};
    const bool is_held = !tb_has(wgi_tb_ready(state, &changer), piece) && asked.open != 0;
    if (!is_held)
        changer.variant = NULL;
    if (tb_is(state, piece, WG_TB_OUT_OF_COMMAND))
        (void)wgi_tb_out_of_command(state, tb_side_of(piece), &changer);
    if (changer.variant != NULL)
        return wgi_forbid_as_cited(&changer, err);

    if (action >= TB_FIRST_LEAVE) {
        wgi_close(&asked, tb_only(piece), WGI_OBJECT("TB-44", "that piece is not in Square"));
    } else if (action >= TB_FIRST_FORM) {
        wgi_tb_keep_able_to_form(state, &asked);
    } else {
        wgi_close(&asked, tb_marked(state, WG_TB_SQUARE),
                  WGI_OBJECT("TB-44", "a Square cannot move; leave Square first"));
        wgi_close(&asked, tb_only(piece), WGI_OBJECT("TB-37", "that piece has no room to move"));
    }
    return wgi_refuse(err, asked.objection);
}

const wgi_step_kind wgi_tb_move_step = {
    .name = "move",
    .rule = "TB-32",
    .prompt = "Move a piece, form or leave Square, or end movement.",
    .verb = "move",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .ask = ask_move,
    .answer = act,
    .refuse = refuse_action,
    .describe = wgi_tb_describe_formation,
    .annotate = wgi_tb_annotate,
};
