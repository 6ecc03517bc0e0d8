/* The invariants of a position. One that keeps them is safe to play on, wherever it came from. */
#include <string.h>

#include "core/build/load_check.h"
#include "games/travelbattle/text/text.h"

/* Puts a fault on a piece's line, and on its `mark` if it has one. */
static wg_status blame_piece(const wg_state *state, wg_status status, int32_t piece,
                             const char *mark)
{
    if (status == WG_OK)
        return WG_OK;
    const char *where =
        tb_is(state, piece, WG_TB_RESERVE) ? "reserve" : tb_label(state, tb_cell_of(state, piece));
    return wgi_locate_fault(
        state, status,
        WGI_WORDS("unit|brigadier", state->rules->game->sides[tb_side_of(piece)], where, mark));
}

static const wgi_step *find_step(const wg_state *state, int32_t first, int32_t last)
{
    for (const wgi_step *step = state->steps; step < state->steps + state->depth; step++)
        if (step->kind >= first && step->kind <= last)
            return step;
    return NULL;
}

static bool is_piece_of(tb_set pieces, int32_t arg)
{
    return wgi_below(arg, WG_TB_MAX_PIECES) && tb_has(pieces, arg);
}

static bool has_sound_args(const wg_state *state, const wgi_step *step)
{
    const tb_tables *tables = tb_tables_of(state);
    const tb_set own = tb_side(step->player);
    const int32_t arg = step->args[0];
    switch (step->kind) {
    case TB_STEP_CONTACTS:
        return wgi_below(arg, 2);
    case TB_STEP_PLACE:
        return arg >= TB_EVERY_BRIGADE && arg <= WG_TB_MAX_BRIGADES;
    case TB_STEP_BRIGADES:
        return is_piece_of(own & tb_position_of(state)->in_play & ~tb_arm(state, WG_TB_BRIGADIER),
                           arg) &&
               wgi_tb_brigades_open(state, arg) != 0;
    case TB_STEP_BOARD:
    case TB_STEP_EDGE:
        return wgi_below(arg, tables->laid_count) && tables->edges[arg] == 0;
    case TB_STEP_DESTINATION:
    case TB_STEP_TARGET:
        return is_piece_of(own & tb_side(tb_position_of(state)->active), arg);
    case TB_STEP_DISLODGED:
        return state->rules->on_count > 0 && wgi_below(step->args[1], state->rules->variant_count);
    case TB_STEP_GET_CLEAR:
        return is_piece_of(own & ~tb_units(state), arg);
    case TB_STEP_TO_HIT:
    case TB_STEP_EFFECT:
        return is_piece_of(own & tb_units(state), arg);
    case TB_STEP_RE_ROLL_DIE:
        return is_piece_of(own & tb_marked(state, WG_TB_FIGHTING), arg);
    case TB_STEP_LOSS:
        return arg >= TB_PUSH_BACK && arg <= TB_DESTROYED;
    case TB_STEP_RALLY_ROLL:
    case TB_STEP_RETURN:
        return is_piece_of(own & tb_marked(state, WG_TB_RETREATING), arg);
    default:
        return true;
    }
}

/* Whether one of the game's steps can be the next above another. */
static bool lies_on(int32_t kind, int32_t below)
{
    if (kind <= TB_STEP_RETREAT)
        return false;
    if (kind <= TB_STEP_EDGE)
        return below == TB_STEP_START ||
               (below > TB_STEP_RETREAT &&
                (below < kind ||
                 (below == kind && (kind == TB_STEP_MUSTER || kind == TB_STEP_BOARD))));
    if (kind == TB_STEP_RE_ROLL_DIE)
        return below == TB_STEP_RE_ROLL;
    return below == (kind <= TB_STEP_GET_CLEAR ? TB_STEP_MOVE
                     : kind <= TB_STEP_EFFECT  ? TB_STEP_ARTILLERY
                     : kind <= TB_STEP_LOSS    ? TB_STEP_FIGHT
                                               : TB_STEP_RETREAT);
}

static bool is_sound_bottom(const wg_state *state, const wgi_step *step)
{
    return step->kind <= TB_STEP_TURN ||
           (step->kind <= TB_STEP_RETREAT && step->player == tb_position_of(state)->active);
}

static wg_status check_steps(const wg_state *state, wg_error *err)
{
    int32_t below = TB_STEPS;
    for (const wgi_step *step = state->steps; step < state->steps + state->depth; step++) {
        const bool is_bottom = step == state->steps;
        if (step->kind >= TB_STEPS && !is_bottom)
            continue;
        if (!(is_bottom ? is_sound_bottom(state, step) : lies_on(step->kind, below)) ||
            !has_sound_args(state, step))
            return wgi_refuse_step(state, step, "TB-24", err);
        below = step->kind;
    }
    if (find_step(state, TB_STEP_BOARD, TB_STEP_EDGE) != NULL && tb_on_field(state) != 0)
        return blame_piece(state,
                           wgi_forbid(err, "TB-15",
                                      "pieces cannot be on the field before the boards are laid; "
                                      "give each board an edge"),
                           tb_first(tb_on_field(state)), NULL);
    return WG_OK;
}

/* The pieces that could have a mark at this point of the turn. */
static tb_set bearers_of(const wg_state *state, int32_t mark)
{
    const int32_t phase = state->steps[0].kind;
    const bool is_moving = phase == TB_STEP_TURN || phase == TB_STEP_MOVE;
    const tb_set units = tb_units(state);
    switch (mark) {
    case WG_TB_SQUARE:
        return units & tb_arm(state, WG_TB_INFANTRY) & ~tb_marked(state, WG_TB_TURNED);
    case WG_TB_MOVED:
        return tb_on_field(state);
    case WG_TB_ACTED:
        return is_moving ? tb_on_field(state) : 0;
    case WG_TB_OUT_OF_COMMAND:
        return is_moving ? units : 0;
    case WG_TB_FIGHTING:
        return find_step(state, TB_STEP_DICE, TB_STEP_LOSS) != NULL ? units : 0;
    case WG_TB_RE_ROLLED:
        return tb_marked(state, WG_TB_FIGHTING);
    case WG_TB_ENGAGED:
        return phase == TB_STEP_FIGHT ? units : 0;
    case WG_TB_RETREATING:
        return phase >= TB_STEP_ARTILLERY ? ~tb_arm(state, WG_TB_BRIGADIER) : 0;
    case WG_TB_RESERVE:
        return phase == TB_STEP_START ? UINT64_MAX : 0;
    default:
        return units;
    }
}

static wg_status check_marks(const wg_state *state, wg_error *err)
{
    static const char *const rules[TB_MARKS] = {"TB-41", "TB-42", "TB-32", "TB-32",
                                                "TB-28", "TB-46", "TB-62", "TB-69",
                                                "TB-60", "TB-80", "TB-20"};
    for (int32_t mark = 0; mark < TB_MARKS; mark++) {
        const tb_set wrong = tb_marked(state, mark) & ~bearers_of(state, mark);
        if (wrong == 0)
            continue;
        const int32_t piece = tb_first(wrong);
        wgi_forbid(err, rules[mark], "piece %d (%s) cannot have the mark \"%s\" here", (int)piece,
                   tb_kind_name(state, piece), wgi_tb_mark_names[mark]);
        return blame_piece(state, WG_ERROR_ILLEGAL, piece, wgi_tb_mark_names[mark]);
    }
    TB_EACH_PIECE (id, tb_position_of(state)->in_play) {
        const tb_piece *piece = &tb_position_of(state)->pieces[id];
        if ((piece->die > 0 && !tb_is(state, id, WG_TB_FIGHTING)) ||
            (piece->queue > 0) != tb_is(state, id, WG_TB_RETREATING))
            return blame_piece(
                state,
                wgi_forbid(err, "TB-24", "piece %d cannot be rolling or retreating", (int)id), id,
                "die|retreating");
    }
    return WG_OK;
}

/* Both sides are in a cell only while one of them is about to leave it. */
static bool is_being_cleared(const wg_state *state, int32_t cell)
{
    const wgi_step *step = find_step(state, TB_STEP_DISLODGED, TB_STEP_GET_CLEAR);
    if (step == NULL)
        return state->ending != WG_PLAYING;
    const int32_t arg = step->args[0];
    return step->kind == TB_STEP_DISLODGED
               ? arg == cell
               : tb_has(tb_on_field(state), arg) && tb_cell_of(state, arg) == cell;
}

static wg_status check_cell(const wg_state *state, int32_t piece, wg_error *err)
{
    const int32_t cell = tb_cell_of(state, piece);
    const char *label = tb_label(state, cell);
    const tb_set others = tb_stack_of(state, piece) & ~tb_only(piece);
    if (!tb_in(tb_terrain_for(state, piece), cell))
        return wgi_forbid(err, "TB-10", "the piece at %s stands where it cannot enter", label);
    if (tb_in(&tb_position_of(state)->occupied[1 - tb_side_of(piece)], cell) &&
        !is_being_cleared(state, cell))
        return wgi_forbid(err, "TB-37", "%s holds pieces of both sides", label);
    if (tb_is(state, piece, WG_TB_SQUARE) && (others != 0 || tb_is_cover(state, cell)))
        return wgi_forbid(err, "TB-43", "the Square at %s is not alone in open ground", label);
    if (others != 0 && (tb_are_several(others) || tb_is_cover(state, cell) ||
                        !wgi_tb_may_stack(state, piece, tb_first(others))))
        return wgi_forbid(err, "TB-35", "the pieces at %s cannot share it", label);
    return WG_OK;
}

static wg_status check_field(const wg_state *state, wg_error *err)
{
    tb_cells occupied[2] = {{{0}}, {{0}}};
    tb_set stacked = 0;
    TB_EACH_PIECE (piece, tb_on_field(state)) {
        stacked |= tb_stack_of(state, piece) & ~tb_only(piece);
        wgi_cells_add(occupied[tb_side_of(piece)].words, tb_cell_of(state, piece));
        if (check_cell(state, piece, err) != WG_OK)
            return wgi_locate_fault(
                state, WG_ERROR_ILLEGAL,
                WGI_WORDS("unit|brigadier", tb_label(state, tb_cell_of(state, piece))));
    }
    if (memcmp(occupied, tb_position_of(state)->occupied, sizeof occupied) != 0 ||
        stacked != tb_position_of(state)->stacked)
        return wgi_forbid(err, "TB-35", "the field and the list of pieces disagree");
    return WG_OK;
}

/* Whether a side has begun to share out its units, so that a brigade may be empty for now. */
static bool is_forming(const wg_state *state, int32_t side)
{
    const wgi_step *step = find_step(state, TB_STEP_BRIGADES, TB_STEP_BRIGADES);
    const tb_set army =
        tb_position_of(state)->in_play & tb_side(side) & ~tb_arm(state, WG_TB_BRIGADIER);
    return step != NULL && step->player == side && step->args[0] != tb_first(army);
}

static wg_status check_brigade(const wg_state *state, int32_t side, int32_t brigade, wg_error *err)
{
    const char *name = state->rules->game->sides[side];
    const tb_set members = tb_brigade(state, side, brigade);
    if (members != 0 && tb_count(members & tb_arm(state, WG_TB_BRIGADIER)) != 1)
        return wgi_forbid(err, "TB-16", "%s brigade %d needs exactly one brigadier", name,
                          (int)brigade);
    if (members != 0 && !tb_are_several(members) && !is_forming(state, side))
        return wgi_forbid(err, "TB-17", "%s brigade %d has no unit", name, (int)brigade);
    return WG_OK;
}

static wg_status check_army(const wg_state *state, int32_t side, wg_error *err)
{
    const char *name = state->rules->game->sides[side];
    const tb_set brigadiers = tb_arm(state, WG_TB_BRIGADIER);
    const tb_set idle = tb_brigade(state, side, TB_INDEPENDENT) & brigadiers;
    if (idle != 0)
        return blame_piece(state, wgi_forbid(err, "TB-16", "a %s brigadier has no brigade", name),
                           tb_first(idle), NULL);
    for (int32_t brigade = 1; brigade <= WG_TB_MAX_BRIGADES; brigade++) {
        if (check_brigade(state, side, brigade, err) == WG_OK)
            continue;
        const char number[] = {(char)('0' + brigade), '\0'};
        const bool is_led = (tb_brigade(state, side, brigade) & brigadiers) != 0;
        return wgi_locate_fault(state, WG_ERROR_ILLEGAL,
                                WGI_WORDS(is_led ? "brigadier" : "unit", name, "brigade", number));
    }
    if (tb_position_of(state)->broken[side] >= tb_tables_of(state)->victory[1 - side])
        return wgi_locate_fault(
            state, wgi_forbid(err, "TB-90", "the %s army is broken, and has not lost", name),
            WGI_WORDS("broken", name));
    return WG_OK;
}

wg_status wgi_tb_check(const wg_state *state, wg_error *err)
{
    wg_status status = check_steps(state, err);
    if (status == WG_OK)
        status = check_field(state, err);

    /* A game can end at any point of a turn, and is then left as it stood. */
    if (status != WG_OK || state->ending != WG_PLAYING)
        return status;
    status = check_marks(state, err);
    for (int32_t side = 0; status == WG_OK && side < 2; side++)
        status = check_army(state, side, err);
    return status;
}
