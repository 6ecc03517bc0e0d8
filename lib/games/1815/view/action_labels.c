/* The text, the labels and the hints of actions. What `done` ends is in endings.c. */
#include "core/play/reach.h"
#include "core/view/view.h"
#include "games/1815/view/view.h"

#define MOST_IN_HINT 6

/* An observer asks only for the cell that an action touches. */
static bool wants_words(const wgi_note *note)
{
    return note->label.buf != NULL;
}

void wgi_w15_write_odds(const wg_state *state, const w15_attack *attack, wgi_writer *out)
{
    w15_odds odds;
    wgi_w15_find_odds(state, attack, &odds);
    wgi_writef(out, "%d against %d, %s", (int)odds.sum.attack, (int)odds.sum.defence,
               w15_column_name(state, odds.base));
    if (odds.column != odds.base)
        wgi_writef(out, " shifted to %s", w15_column_name(state, odds.column));
    if (odds.sum.modifier != 0)
        wgi_writef(out, ", die %+d", (int)odds.sum.modifier);
}

/* ---- Picking a piece ------------------------------------------------------------------------ */

static void note_piece(const wg_state *state, int32_t id, const char *verb, wgi_note *note)
{
    const w15_counter *counter = w15_counter_of(state, id);
    const w15_piece *piece = w15_piece_of(state, id);
    wgi_writef(&note->label, "%s %s", verb, w15_name(state, id));
    note->cell = piece->cell;
    wgi_write_spaced(&note->hint, wgi_w15_type_names[counter->type]);
    if (counter->type != WG_W15_LEADER)
        wgi_writef(&note->hint, " %d", (int)w15_strength(state, id));

    if (piece->cell == WGI_NO_CELL && piece->status == WG_W15_DUE)
        note->cell = w15_tables_of(state)->gates[piece->gate].cell;
    if (note->cell != WGI_NO_CELL)
        wgi_writef(&note->hint, "%s at %s", piece->cell == WGI_NO_CELL ? ", waiting" : "",
                   w15_place(state, note->cell));
    else
        wgi_write(&note->hint, " off the map");
    WGI_EACH_BIT (mark, piece->marks & W15_LASTING_MARKS & ~WG_W15_BEEN_AWAY) {
        wgi_write(&note->hint, ", ");
        wgi_write_spaced(&note->hint, wgi_w15_mark_names[mark]);
    }
    if (piece->blown != 0)
        wgi_write(&note->hint, ", blown");
}

void wgi_w15_note_move(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note)
{
    const int32_t piece = w15_piece_in(state, action);
    if (piece != WG_W15_NONE)
        note_piece(state, piece, w15_cell_of(state, piece) != WGI_NO_CELL ? "Move" : "Bring on",
                   note);
    else if (wants_words(note))
        wgi_w15_note_end_of_movement(state, step, note);
}

void wgi_w15_note_loss(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note)
{
    (void)step;
    const int32_t unit = w15_piece_in(state, action);
    note_piece(state, unit, w15_is_marked(state, unit, WG_W15_REDUCED) ? "Eliminate" : "Reduce",
               note);
}

void wgi_w15_note_retreat(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    (void)step;
    note_piece(state, w15_piece_in(state, action), "Retreat", note);
}

void wgi_w15_note_advance(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    if (action != WGI_DONE)
        note_piece(state, w15_piece_in(state, action), "Advance", note);
    else if (wants_words(note))
        wgi_w15_note_end_of_advance(state, step, note);
}

/* ---- Moving it ------------------------------------------------------------------------------ */

/* The hex that a direction leads the step's piece to, if there is one. */
static int32_t hex_ahead(const wg_state *state, const wgi_step *step, wg_action action)
{
    const int32_t from = w15_cell_of(state, step->args[W15_ARG_PIECE]);
    if (!w15_is_direction(action) || from == WGI_NO_CELL)
        return WGI_NO_CELL;
    return w15_neighbour(state, from, action - W15_FIRST_DIRECTION);
}

static bool would_overstack(const wg_state *state, int32_t piece, int32_t cell)
{
    const wgi_set stack = wgi_w15_units_at(state, w15_side_of(state, piece), cell);
    return !w15_is_leader(state, piece) &&
           wgi_w15_is_overstacked(state, wgi_set_with(stack, piece));
}

/* For an action that takes the step's piece to a hex. Its label is `words` and then the place. */
static void note_hex(const wg_state *state, const wgi_step *step, wg_action action,
                     const char *words, wgi_note *note)
{
    if (w15_is_direction(action))
        note->cell = hex_ahead(state, step, action);
    if (note->cell == WGI_NO_CELL || !wants_words(note))
        return;
    const w15_hex *hex = w15_hex_at(state, note->cell);
    wgi_writef(&note->label, "%s %s", words, w15_place(state, note->cell));
    if (w15_is_direction(action))
        wgi_writef(&note->hint, "%s, ",
                   wgi_compass_point(state->rules, action - W15_FIRST_DIRECTION));
    wgi_write(&note->hint, wgi_w15_terrain_names[hex->cover]);
    if (hex->height != W15_LEVEL) {
        wgi_write(&note->hint, ", ");
        wgi_write_spaced(&note->hint, wgi_w15_terrain_names[hex->height]);
    }
    if (w15_in_enemy_zone(state, step->player, note->cell))
        wgi_write(&note->hint, ", next to the enemy");
    if (would_overstack(state, step->args[W15_ARG_PIECE], note->cell))
        wgi_write(&note->hint, ", overstacks");
}

void wgi_w15_note_after_combat(const wg_state *state, const wgi_step *step, wg_action action,
                               wgi_note *note)
{
    note_hex(state, step, action, step->kind == W15_STEP_RETREAT_TO ? "Retreat to" : "Advance to",
             note);
}

/* A whole move of one hex needs words of its own, since the step there is "to" it. */
static bool is_short_whole_move(const wg_state *state, const wgi_step *step, int32_t to)
{
    const int32_t from = w15_cell_of(state, step->args[W15_ARG_PIECE]);
    return wgi_offers_whole_moves(state) && from != WGI_NO_CELL && to != WGI_NO_CELL &&
           w15_distance(state, from, to) == 1;
}

bool wgi_w15_describe_step(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out)
{
    const bool stops = is_short_whole_move(state, step, w15_hex_in(state, action));
    const int32_t cell = stops ? w15_hex_in(state, action) : hex_ahead(state, step, action);
    if (cell != WGI_NO_CELL)
        wgi_writef(out, "%s %s", stops ? "stop at" : "to", w15_label(state, cell));
    return cell != WGI_NO_CELL;
}

/* Whether the action of a hex is the step by which a piece enters the map, and at what cost. */
static bool is_entry(const wg_state *state, const w15_mover *mover, int32_t cell, int32_t *cost)
{
    return mover->cell == WGI_NO_CELL &&
           wgi_is_allowed(wgi_w15_objection_to_entry(state, mover, cell, cost));
}

static void note_leaving(const wg_state *state, int32_t piece, bool is_for_good, wgi_note *note)
{
    note->ends = WGI_ENDS_MOVE;
    wgi_write(&note->label, is_for_good ? "Exit the map for good" : "March off the map");
    if (is_for_good)
        wgi_writef(&note->hint, "scores its strength of %d", (int)w15_strength(state, piece));
    else
        wgi_write(&note->hint, "it may come back later");
}

void wgi_w15_note_step(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note)
{
    const w15_mover mover = wgi_w15_mover_in(state, step);
    int32_t cost = 1;
    if (action == WGI_DONE) {
        if (wants_words(note))
            wgi_w15_note_stop(state, step, note);
        return;
    }
    if (w15_is_direction(action)) {
        note_hex(state, step, action, wgi_offers_whole_moves(state) ? "Step to" : "Move to", note);
        (void)wgi_w15_objection_to_step(state, &mover, action - W15_FIRST_DIRECTION, &cost);
    } else if (note->cell == WGI_NO_CELL) {
        note_leaving(state, mover.piece, action == W15_EXIT, note);
    } else if (is_entry(state, &mover, note->cell, &cost)) {
        note_hex(state, step, action, "Enter at", note);
    } else {
        note_hex(state, step, action, "Move to", note);
        wgi_write(&note->hint, "; a whole move");
        return;
    }
    wgi_writef(&note->hint, "; %d of %d MP", (int)cost, (int)mover.left);
}

/* ---- Attacks -------------------------------------------------------------------------------- */

/* "Attack Bijlandt and 1 more at 1939" */
static void note_target(const wg_state *state, int32_t side, const char *verb, wgi_note *note)
{
    const wgi_set stack = wgi_w15_units_at(state, 1 - side, note->cell);
    wgi_writef(&note->label, "%s ", verb);
    wgi_w15_write_names(state->rules, stack, 1, &note->label);
    wgi_writef(&note->label, " at %s", w15_place(state, note->cell));
    wgi_w15_write_names(state->rules, stack, MOST_IN_HINT, &note->hint);
    wgi_writef(&note->hint, ", defending with %d", (int)wgi_w15_total_value(state, stack, false));
}

void wgi_w15_note_declare(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    if (!wants_words(note))
        return;
    if (action == WGI_DONE) {
        wgi_w15_note_end_of_declaring(state, note);
        return;
    }
    w15_front front;
    (void)wgi_w15_survey(state, 0, &front);
    const int32_t at = wgi_w15_target_at(&front, note->cell);
    const bool is_for_guns = at >= 0 && wgi_set_is_empty(front.targets[at].adjacent);
    note_target(state, step->player, is_for_guns ? "Bombard" : "Attack", note);
    if (at >= 0 && front.targets[at].is_obliged)
        wgi_write(&note->hint, "; compulsory");
}

bool wgi_w15_describe_assign(const wg_state *state, const wgi_step *step, wg_action action,
                             wgi_writer *out)
{
    (void)step;
    const int32_t cell = w15_hex_in(state, action);
    if (cell != WGI_NO_CELL)
        wgi_writef(out, "and %s", w15_label(state, cell));
    return cell != WGI_NO_CELL;
}

static const char *kind_of(const w15_attack *attack)
{
    return wgi_set_is_empty(attack->adjacent) ? "bombardment" : "attack";
}

void wgi_w15_note_assign(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    w15_attack attack = wgi_w15_attack_in(state, step);
    const int32_t unit = w15_piece_in(state, action);
    if (note->cell != WGI_NO_CELL) {
        note_target(state, step->player, "Also attack", note);
        return;
    }
    if (unit != WG_W15_NONE) {
        const bool is_adjacent = w15_in_enemy_zone(state, step->player, w15_cell_of(state, unit));
        note_piece(state, unit, is_adjacent ? "Attack with" : "Bombard with", note);
        wgi_set_add(is_adjacent ? &attack.adjacent : &attack.guns, unit);
        wgi_write(&note->hint, is_adjacent ? "; makes it " : "; bombards, and makes it ");
    } else if (wants_words(note)) {
        note->ends = WGI_ENDS_MOVE;
        wgi_writef(&note->label, "Declare the %s", kind_of(&attack));
        wgi_writef(&note->hint, "close the %s at ", kind_of(&attack));
        wgi_w15_warn_of_left_out(state, step, note);
    }
    wgi_w15_write_odds(state, &attack, &note->hint);
}

void wgi_w15_note_charge(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    const int32_t unit = w15_piece_in(state, action);
    if (unit == WG_W15_NONE) {
        const w15_attack attack = wgi_w15_attack_in(state, step);
        note->ends = WGI_ENDS_MOVE;
        wgi_write(&note->label,
                  wgi_set_is_empty(attack.chargers) ? "Do not charge" : "No more charges");
        wgi_w15_write_odds(state, &attack, &note->hint);
        return;
    }
    const w15_counter *counter = w15_counter_of(state, unit);
    note->cell = w15_cell_of(state, unit);
    wgi_writef(&note->label, "Charge with %s", w15_name(state, unit));
    wgi_writef(&note->hint, "shock %d%s", counter->shock,
               counter->type == WG_W15_CAVALRY ? ", and it will be blown" : "");
}

void wgi_w15_note_resolve(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    (void)step;
    (void)action;
    const w15_attack attack = wgi_w15_attack_numbered(state, wgi_w15_attack_on(state, note->cell));
    wgi_writef(&note->label, "Roll for the %s at %s", kind_of(&attack),
               w15_place(state, note->cell));
    wgi_w15_write_odds(state, &attack, &note->hint);
}

/* ---- Hiding --------------------------------------------------------------------------------- */

bool wgi_w15_describe_hide(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out)
{
    const int32_t cell = w15_hex_in(state, action);
    if (cell != WGI_NO_CELL)
        wgi_writef(out, "hide %s %s", w15_id(state, step->args[W15_ARG_PIECE]),
                   w15_label(state, cell));
    return cell != WGI_NO_CELL;
}

void wgi_w15_note_hide(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note)
{
    const int32_t unit = step->args[W15_ARG_PIECE];
    const w15_piece *piece = w15_piece_of(state, unit);
    if (action != WGI_DONE) {
        wgi_writef(&note->label, "Hide %s ", w15_name(state, unit));
        note_hex(state, step, action, "at", note);
        return;
    }
    note->ends = WGI_ENDS_MOVE;
    wgi_writef(&note->label, "Do not hide %s", w15_name(state, unit));
    if (piece->status == WG_W15_DUE)
        wgi_writef(&note->hint, "it arrives on turn %d at %s", piece->due,
                   wgi_w15_gate_title(state->rules, piece->gate));
    else
        wgi_write(&note->hint, "it takes no part in the game");
}
