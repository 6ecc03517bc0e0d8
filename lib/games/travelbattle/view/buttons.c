/* The label of each legal action, and what it ends or gives up. */
#include "games/travelbattle/view/view.h"

/* The pieces that may be picked, which leaves out those that can only form or leave Square. */
static int32_t count_picks(const wg_state *state)
{
    int32_t count = 0;
    WGI_EACH_CELL (action, wgi_legal_words(state), state->legal_words)
        count += tb_piece_picked(action) != WG_TB_NONE;
    return count;
}

static void note_done(const wg_state *state, const wgi_step *step, bool is_last, wgi_note *note)
{
    const char *label =
        step->kind == TB_STEP_BRIGADES ? "Keep the usual brigades" : "Keep the roll";
    if (step->kind == TB_STEP_MOVE || step->kind == TB_STEP_ARTILLERY) {
        const bool is_move = step->kind == TB_STEP_MOVE;
        const int32_t count = count_picks(state);
        note->ends = WGI_ENDS_PHASE;
        label = is_last ? "" : is_move ? "End movement" : "End artillery fire";
        if (count > 0) {
            wgi_write_word(&note->warning, "");
            wgi_writef(&note->warning, "%d %s%s can still %s.", (int)count,
                       is_move ? "piece" : "gun", count > 1 ? "s" : "", is_move ? "move" : "fire");
        }
    }
    if (note->label.length == 0)
        wgi_write(&note->label, label);
}

static void label_number(const wg_state *state, const wgi_step *step, int32_t number,
                         wgi_writer *out)
{
    if (step->kind == TB_STEP_EDGE) {
        wgi_writef(out, "Put edge %d on the join", (int)number);
    } else if (step->kind == TB_STEP_BRIGADES) {
        wgi_write(out, "Put the ");
        wgi_tb_write_kind(tb_kind_name(state, step->args[TB_ARG_PIECE]), out);
        wgi_writef(out, " in brigade %d", (int)number);
    } else if (number == TB_INDEPENDENT) {
        wgi_write(out, "Deploy the independent units");
    } else {
        wgi_writef(out, "Deploy brigade %d", (int)number);
    }
}

static void label_piece(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_writer *out)
{
    static const char *const verbs[TB_STEPS] = {[TB_STEP_MOVE] = "Move",
                                                [TB_STEP_ARTILLERY] = "Fire",
                                                [TB_STEP_FIGHT] = "Fight with",
                                                [TB_STEP_RE_ROLL] = "Re-roll for",
                                                [TB_STEP_RALLY] = "Rally"};
    static const char *const fates[TB_RESULTS] = {"", "Push back", "Retreat", "Lose"};
    wgi_writef(out, "%s ",
               action >= TB_FIRST_LEAVE     ? "Leave Square with"
               : action >= TB_FIRST_FORM    ? "Form Square with"
               : step->kind == TB_STEP_LOSS ? fates[step->args[TB_ARG_RESULT]]
                                            : verbs[step->kind]);
    wgi_tb_write_the_piece(state, tb_actor_of(action), out);
}

static void label_cell(const wg_state *state, const wgi_step *step, int32_t cell, wgi_writer *out)
{
    if (step->kind == TB_STEP_PLACE || step->kind == TB_STEP_RETURN) {
        wgi_write(out, step->kind == TB_STEP_PLACE ? "Place the " : "Return the ");
        wgi_tb_write_kind(tb_kind_name(state, wgi_tb_selected_piece(state)), out);
    } else {
        wgi_write(out, step->kind == TB_STEP_TARGET      ? "Fire"
                       : step->kind == TB_STEP_GET_CLEAR ? "Get clear"
                                                         : "Move");
    }
    const bool is_move = step->kind == TB_STEP_DESTINATION || step->kind == TB_STEP_GET_CLEAR;
    wgi_writef(out, " %s %s", is_move ? "to" : "at", wgi_place_name(state->rules, cell));
}

/* A variant cannot name a piece, so its step's verb is put before the piece's name. */
static void label_for_variant(const wg_state *state, wg_action action, wgi_note *note)
{
    const char *verb = wgi_top_entry(state)->kind.verb;
    const int32_t piece = tb_piece_picked(action);
    if (piece == WG_TB_NONE || !tb_has(tb_position_of(state)->in_play, piece))
        return;
    if (tb_has(tb_on_field(state), piece))
        note->cell = tb_cell_of(state, piece);
    if (verb != NULL && note->label.length == 0) {
        wgi_write_spaced(&note->label, verb);
        wgi_write(&note->label, " ");
        wgi_tb_write_the_piece(state, piece, &note->label);
    }
}

void wgi_tb_finish_note(const wg_state *state, wg_action action, bool is_last, wgi_note *note)
{
    const wgi_step *step = wgi_top(state);
    if (step->kind >= TB_STEPS || action >= state->rules->first_variant_choice)
        label_for_variant(state, action, note);
    else if (action == WGI_DONE)
        note_done(state, step, is_last, note);
    else if (note->label.length > 0)
        return;
    else if (action < TB_FIRST_PIECE)
        label_number(state, step, action - TB_FIRST_NUMBER, &note->label);
    else if (tb_actor_of(action) != WG_TB_NONE)
        label_piece(state, step, action, &note->label);
    else
        label_cell(state, step, note->cell, &note->label);
}
