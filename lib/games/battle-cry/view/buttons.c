/* The label of each legal action, and what it ends or gives up. */
#include "games/battle-cry/rules/rules.h"
#include "games/battle-cry/view/view.h"

#define NO_EFFECT "That wastes the card."

static void write_piece(const wg_state *state, int32_t id, wgi_writer *out)
{
    const bc_piece *piece = &bc_pieces(state)[id];
    wgi_write(out, piece->side != state->player ? " the enemy " : " the ");
    wgi_bc_write_kind(bc_kind_name(bc_tables_of(state), piece), out);
    wgi_writef(out, " at %s", wgi_place_name(state->rules, piece->cell));
}

static int32_t count_picks(const wg_state *state)
{
    int32_t count = 0;
    WGI_EACH_CELL (action, wgi_legal_words(state), state->legal_words)
        count += bc_piece_of(state, action) != BC_NONE;
    return count;
}

static void warn_of(wgi_note *note, int32_t count, const char *one, const char *several)
{
    wgi_write_word(&note->warning, "");
    wgi_writef(&note->warning, "%d %s", (int)count, count == 1 ? one : several);
}

/* Gives the label that "done" has if the turn goes on. */
static const char *note_done(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    switch (step->kind) {
    case BC_STEP_ORDER:
        note->ends = WGI_ENDS_PHASE;
        warn_of(note, wgi_min(bc_position_of(state)->orders_left, count_picks(state)),
                "order is still unused.", "orders are still unused.");
        return "End orders";
    case BC_STEP_MOVE:
        note->ends = WGI_ENDS_PHASE;
        warn_of(note, count_picks(state), "piece can still move.", "pieces can still move.");
        return "End movement";
    case BC_STEP_BATTLE:
        note->ends = WGI_ENDS_PHASE;
        warn_of(note, count_picks(state), "unit can still battle.", "units can still battle.");
        return "End battles";
    case BC_STEP_BUILD:
        if (step->args[BUILD_FIRST_HEX] == WGI_NO_CELL)
            break;
        wgi_write_word(&note->warning, "Another unit can still dig in.");
        return "Build no more";
    default:
        break;
    }
    wgi_write_word(&note->warning, NO_EFFECT);
    return "Decline the card";
}

static void label_hex(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note)
{
    static const char *const verbs[BC_STEPS] = {
        [BC_STEP_ORDER] = "Order",        [BC_STEP_MOVE] = "Move",
        [BC_STEP_BATTLE] = "Battle with", [BC_STEP_TARGET] = "Attack",
        [BC_STEP_BUILD] = "Dig in",       [BC_STEP_RALLY] = "Rally",
        [BC_STEP_SHOOT] = "Shoot at",     [BC_STEP_WITHDRAW] = "Send back"};
    const char *place = wgi_place_name(state->rules, note->cell);
    const int32_t picked = bc_piece_of(state, action);
    const int32_t selected = bc_selected_piece(state);
    wgi_writer *out = &note->label;
    if (verbs[step->kind] != NULL) {
        wgi_write(out, verbs[step->kind]);
        write_piece(state, picked != BC_NONE ? picked : bc_defender_at(state, note->cell), out);
    } else if (step->kind == BC_STEP_ARRIVE) {
        wgi_writef(out, "Place the new %s at %s", wgi_bc_arm_names[step->args[ARRIVE_ARM]], place);
    } else if (bc_pieces(state)[selected].cell == note->cell) {
        wgi_writef(out, "Stay at %s", place);
    } else {
        wgi_writef(out, "%s to %s",
                   step->kind == BC_STEP_DESTINATION ? "Move"
                   : step->kind == BC_STEP_RETREAT   ? "Retreat"
                                                     : "Go back",
                   place);
    }
}

static void label_choice(const wg_state *state, wg_action action, wgi_writer *out)
{
    static const char *const sections[] = {"your left", "the centre", "your right"};
    const int32_t side = action - bc_tables_of(state)->first_direction_action;
    if (action < BC_CHOOSE_CALL)
        wgi_writef(out, "Choose %s", sections[action - BC_CHOOSE_SECTION]);
    else if (action == BC_CHOOSE_CALL)
        wgi_write(out, "Roll for reinforcements");
    else if (action < BC_FIRST_CARD)
        wgi_writef(out, "Bring on %s", wgi_bc_arm_names[action - BC_CHOOSE_ARM]);
    else
        wgi_writef(out, "Cover the %s and %s sides", wgi_compass_point(state->rules, side),
                   wgi_compass_point(state->rules, (side + 1) % BC_SIDES));
}

/* A variant cannot name a card, so its step's verb is put before the name. */
static void label_by_verb(const wg_state *state, wg_action action, wgi_note *note)
{
    const char *verb = wgi_top_entry(state)->kind.verb;
    const int32_t card = action - BC_FIRST_CARD;
    if (verb != NULL && wgi_below(card, bc_tables_of(state)->card_count)) {
        wgi_write_spaced(&note->label, verb);
        wgi_write(&note->label, " ");
        wgi_bc_write_card(bc_tables_of(state), card, &note->label);
    }
}

static void label_for_variant(const wg_state *state, wg_action action, wgi_note *note)
{
    const int32_t card = action - BC_FIRST_CARD;
    if (note->hint.length == 0 && wgi_below(card, bc_tables_of(state)->card_count))
        wgi_bc_explain_card(bc_tables_of(state), card, &note->hint);
    if (note->label.length == 0)
        label_by_verb(state, action, note);
}

void wgi_bc_finish_note(const wg_state *state, wg_action action, bool is_last, wgi_note *note)
{
    const wgi_step *step = wgi_top(state);
    const bool is_labelled = note->label.length > 0;
    if (step->kind >= BC_STEPS || action >= state->rules->first_variant_choice) {
        label_for_variant(state, action, note);
    } else if (action == WGI_DONE) {
        const char *label = note_done(state, step, note);
        wgi_write(&note->label, is_labelled || is_last ? "" : label);
    } else {
        if (is_last)
            wgi_write_word(&note->warning, "It can do nothing now, so your turn will end.");
        if (is_labelled)
            return;
        if (step->kind == BC_STEP_CARD)
            label_by_verb(state, action, note);
        else if (action < BC_FIRST_HEX)
            label_choice(state, action, &note->label);
        else
            label_hex(state, step, action, note);
    }
}
