/* Names, the text of actions, and the hints that a view gives with them. */
#include "games/travelbattle/view/view.h"

const char *const wgi_tb_arm_names[TB_ARMS] = {"infantry", "cavalry", "artillery", "brigadier",
                                               "other"};
const char *const wgi_tb_terrain_names[TB_TERRAINS] = {"open", "field", "hill", "woods",
                                                       "built-up"};
const char *const wgi_tb_slot_names[TB_MAX_LAID] = {"west", "east", "north-west", "north-east"};
const char *const wgi_tb_mark_names[TB_MARKS] = {
    "turned",   "square",    "moved",   "acted",      "out-of-command", "fired",
    "fighting", "re-rolled", "engaged", "retreating", "reserve"};
const char *const wgi_tb_result_names[TB_ALL_RESULTS] = {"none",
                                                         "push-back",
                                                         "retreat",
                                                         "destroyed",
                                                         "attacker-push-back",
                                                         "attacker-retreat",
                                                         "attacker-destroyed",
                                                         "failed",
                                                         "passed"};

/* Those that a piece must be told apart from: in its cell, or that left it together. */
static tb_set companions_of(const wg_state *state, int32_t piece)
{
    if (!tb_is(state, piece, WG_TB_RETREATING))
        return tb_stack_of(state, piece);
    const tb_piece *pieces = tb_position_of(state)->pieces;
    tb_set together = 0;
    TB_EACH_PIECE (other, tb_marked(state, WG_TB_RETREATING))
        if (pieces[other].queue == pieces[piece].queue)
            together |= tb_only(other);
    return tb_at(state, together, pieces[piece].cell);
}

/* An action names a piece by its cell, or by its kind and number while it is in reserve. */
void wgi_tb_piece_name(const wg_state *state, int32_t piece, wgi_writer *out)
{
    if (!tb_has(tb_position_of(state)->in_play, piece))
        wgi_writef(out, "piece %d", (int)piece);
    else if (tb_is(state, piece, WG_TB_RESERVE))
        wgi_writef(out, "%s %d", tb_kind_name(state, piece), (int)piece);
    else
        wgi_writef(out, "%s%s", tb_first(companions_of(state, piece)) != piece ? "second " : "",
                   tb_label(state, tb_cell_of(state, piece)));
}

void wgi_tb_write_piece(const wg_state *state, int32_t piece, wgi_writer *out)
{
    const int32_t brigade = tb_brigade_of(state, piece);
    wgi_tb_write_kind(tb_kind_name(state, piece), out);
    if (tb_is(state, piece, WG_TB_SQUARE))
        wgi_write(out, " in Square");
    if (brigade != TB_INDEPENDENT)
        wgi_writef(out, ", brigade %d", (int)brigade);
}

bool wgi_tb_describe_formation(const wg_state *state, const wgi_step *step, wg_action action,
                               wgi_writer *out)
{
    (void)step;
    if (action < TB_FIRST_FORM || tb_actor_of(action) == WG_TB_NONE)
        return false;
    wgi_write(out, action < TB_FIRST_LEAVE ? "form square " : "leave square ");
    wgi_tb_piece_name(state, tb_actor_of(action), out);
    return true;
}

/* Where a piece is wanted, "move e4" reads as a cell only if no piece is there. */
wg_status wgi_tb_why_no_piece(const wg_state *state, wg_action action, const char *rule,
                              wg_error *err)
{
    const int32_t cell = tb_cell_picked(state, action);
    if (cell == WGI_NO_CELL || tb_at(state, tb_on_field(state), cell) != 0)
        return WG_OK;
    return wgi_forbid(err, rule, "there is no piece at %s", tb_label(state, cell));
}

static void hint_at_done(const wg_state *state, const wgi_step *step, wgi_writer *out)
{
    const tb_set enemies = tb_fighters(state, 1 - step->player);
    if (step->kind == TB_STEP_MOVE)
        wgi_write(out, "end the move phase");
    else if (step->kind == TB_STEP_ARTILLERY)
        wgi_write(out, "hold fire");
    else if (step->kind == TB_STEP_RE_ROLL && enemies != 0)
        wgi_writef(out, "stand on %d against %d",
                   (int)wgi_tb_best_score(state, tb_fighters(state, step->player)),
                   (int)wgi_tb_best_score(state, enemies));
}

static void hint_at_number(const wg_state *state, const wgi_step *step, int32_t number,
                           wgi_writer *out)
{
    static const char *const edges[TB_EDGES] = {"north", "east", "south", "west"};
    if (step->kind == TB_STEP_EDGE) {
        wgi_writef(out, "what is now the %s edge of the %s board", edges[number - 1],
                   wgi_tb_slot_names[step->args[TB_ARG_SLOT]]);
    } else if (step->kind == TB_STEP_BRIGADES) {
        const int32_t unit = step->args[TB_ARG_PIECE];
        const tb_set members = tb_brigade(state, step->player, number);
        const int32_t count = tb_count(members & ~wgi_tb_unassigned(state, unit)) - 1;
        wgi_writef(out, "it has %d %s so far", (int)count, count == 1 ? "unit" : "units");
    } else {
        TB_EACH_PIECE (piece, wgi_tb_reserves(state, step->player, number)) {
            wgi_write(out, out->length > 0 ? ", " : "");
            wgi_tb_write_kind(tb_kind_name(state, piece), out);
        }
    }
}

static void write_cells(const wg_state *state, tb_set units, wgi_writer *out)
{
    while (units != 0) {
        const int32_t cell = tb_cell_of(state, tb_first(units));
        const tb_set there = tb_at(state, units, cell);
        units &= ~there;
        wgi_writef(out, "%s%s%s", tb_are_several(there) ? "two at " : "", tb_label(state, cell),
                   units != 0 ? ", " : "");
    }
}

static void hint_at_piece(const wg_state *state, const wgi_step *step, int32_t piece,
                          wgi_writer *out)
{
    static const char *const fates[TB_RESULTS] = {"", "is pushed back", "retreats", "is destroyed"};
    if (step->kind == TB_STEP_FIGHT) {
        const tb_set fight = wgi_tb_fight_of(state, piece);
        write_cells(state, fight & tb_side(step->player), out);
        wgi_write(out, " against ");
        write_cells(state, fight & ~tb_side(step->player), out);
        return;
    }
    wgi_tb_write_piece(state, piece, out);
    if (step->kind == TB_STEP_RE_ROLL)
        wgi_writef(out, "; gives up its %d", (int)wgi_tb_best_score(state, tb_only(piece)));
    else if (step->kind == TB_STEP_LOSS)
        wgi_writef(out, "; it %s", fates[step->args[TB_ARG_RESULT]]);
}

static void hint_at_cell(const wg_state *state, const wgi_step *step, int32_t cell, wgi_writer *out)
{
    const char *joint = "";
    TB_EACH_PIECE (piece, tb_at(state, tb_on_field(state), cell)) {
        wgi_writef(out, "%s%s ", joint, tb_side_of(piece) != step->player ? "enemy" : "with");
        wgi_tb_write_piece(state, piece, out);
        joint = "; ";
    }
    if (step->kind != TB_STEP_TARGET)
        return;

    tb_aim aim;
    wgi_tb_aim(state, step->args[TB_ARG_PIECE], cell, &aim);
    wgi_write(out, "; hits on");
    for (int32_t die = 1; die <= 6; die++)
        if (wgi_tb_hits(&aim, die))
            wgi_writef(out, " %d", (int)die);
}

void wgi_tb_annotate(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note)
{
    const int32_t piece = tb_actor_of(action);
    if (action == WGI_DONE) {
        hint_at_done(state, step, &note->hint);
    } else if (action < TB_FIRST_PIECE) {
        hint_at_number(state, step, action - TB_FIRST_NUMBER, &note->hint);
    } else if (piece != WG_TB_NONE) {
        note->cell = tb_cell_of(state, piece);
        hint_at_piece(state, step, piece, &note->hint);
    } else if (step->kind == TB_STEP_PLACE) {
        wgi_tb_write_piece(state, wgi_tb_next_to_place(state, step), &note->hint);
    } else {
        hint_at_cell(state, step, note->cell, &note->hint);
    }
}
