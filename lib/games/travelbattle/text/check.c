/* The invariants of a position. One that keeps them is safe to play on, wherever it came from. */
#include <string.h>

#include "core/build/load_check.h"
#include "core/play/step_check.h"
#include "games/travelbattle/text/text.h"

/* Puts the fault just found on a piece's line, and on its `mark` if it has one. */
static wg_status locate_piece(const wg_state *state, int32_t piece, const char *mark)
{
    const char *side = state->rules->game->sides[tb_side_of(piece)];
    const char *where =
        tb_is(state, piece, WG_TB_RESERVE) ? "reserve" : tb_label(state, tb_cell_of(state, piece));
    return wgi_locate_fault(state, WG_ERROR_ILLEGAL,
                            WGI_WORDS("unit|brigadier", side, where, mark));
}

static wg_status check_boards(const wg_state *state, wg_error *err)
{
    if (wgi_find_step(state, TB_BOARD_STEPS) == NULL || tb_on_field(state) == 0)
        return WG_OK;
    wgi_forbid(err, "TB-15",
               "pieces cannot be on the field before the boards are laid; give each board an edge");
    return locate_piece(state, tb_first(tb_on_field(state)), NULL);
}

static wg_status check_marks(const wg_state *state, wg_error *err)
{
    static const char *const rules[TB_MARKS] = {"TB-41", "TB-42", "TB-32", "TB-32",
                                                "TB-28", "TB-46", "TB-62", "TB-69",
                                                "TB-60", "TB-80", "TB-20"};
    for (int32_t mark = 0; mark < TB_MARKS; mark++) {
        const tb_set wrong = tb_marked(state, mark) & ~wgi_tb_bearers_of(state, mark);
        if (wrong == 0)
            continue;
        const int32_t piece = tb_first(wrong);
        wgi_forbid(err, rules[mark], "piece %d (%s) cannot have the mark \"%s\" here", (int)piece,
                   tb_kind_name(state, piece), wgi_tb_mark_names[mark]);
        return locate_piece(state, piece, wgi_tb_mark_names[mark]);
    }
    TB_EACH_PIECE (id, tb_position_of(state)->in_play) {
        const tb_piece *piece = &tb_position_of(state)->pieces[id];
        if ((piece->die > 0 && !tb_is(state, id, WG_TB_FIGHTING)) ||
            (piece->queue > 0) != tb_is(state, id, WG_TB_RETREATING)) {
            wgi_forbid(err, "TB-24", "piece %d cannot be rolling or retreating", (int)id);
            return locate_piece(state, id, "die|retreating");
        }
    }
    return WG_OK;
}

static wg_status check_attack(const wg_state *state, wg_error *err)
{
    int32_t attacks = 0;
    WGI_EACH_STEP (step, state)
        attacks += wgi_is_among(step, TB_ATTACK_STEPS & ~WGI_STEP(TB_STEP_RE_ROLL_DIE));
    if (tb_position_of(state)->attack.origin == TB_NOT_NOTED || attacks == 1)
        return WG_OK;
    return wgi_locate_fault(state,
                            wgi_forbid(err, "TB-24", "exactly one attack must be pending here"),
                            WGI_WORDS("attack"));
}

/* Both sides are in a cell only while one of them is about to leave it. */
static bool is_being_cleared(const wg_state *state, int32_t cell)
{
    WGI_EACH_STEP (step, state)
        if ((step->kind == TB_STEP_DISLODGED && step->args[TB_ARG_ENTERED] == cell) ||
            (step->kind == TB_STEP_GET_CLEAR &&
             tb_has(tb_at(state, tb_on_field(state), cell), step->args[TB_ARG_PIECE])))
            return true;
    return state->ending != WG_PLAYING;
}

static wg_status check_cell(const wg_state *state, int32_t piece, wg_error *err)
{
    const int32_t cell = tb_cell_of(state, piece);
    const char *label = tb_label(state, cell);
    const tb_set others = tb_stack_of(state, piece) & ~tb_only(piece);
    if (!wgi_area_has(tb_terrain_for(state, piece), cell))
        return wgi_forbid(err, "TB-10", "the piece at %s stands where it cannot enter", label);
    if (wgi_area_has(&tb_position_of(state)->occupied[1 - tb_side_of(piece)], cell) &&
        !is_being_cleared(state, cell))
        return wgi_forbid(err, "TB-37", "%s holds pieces of both sides", label);
    if (tb_is(state, piece, WG_TB_SQUARE) && (others != 0 || tb_is_cover(state, cell)))
        return wgi_forbid(err, "TB-43", "the Square at %s is not alone in open ground", label);
    if (others != 0 &&
        (tb_are_several(others) || tb_is_cover(state, cell) ||
         !tb_may_stack(tb_kind_of(state, piece), tb_kind_of(state, tb_first(others)))))
        return wgi_forbid(err, "TB-35", "the pieces at %s cannot share it", label);
    return WG_OK;
}

/* The sets of pieces by kind, column and row are kept up change by change. */
static bool are_sets_sound(const wg_state *state)
{
    const tb_position *position = tb_position_of(state);
    tb_set of_kind[TB_MAX_KINDS] = {0};
    wgi_lanes columns = {{0}};
    wgi_lanes rows = {{0}};
    TB_EACH_PIECE (piece, position->in_play) {
        const int32_t cell = tb_cell_of(state, piece);
        of_kind[position->pieces[piece].kind] |= tb_only(piece);
        wgi_lanes_move(&columns, tb_only(piece), WGI_NO_LANE, tb_column_of(cell));
        wgi_lanes_move(&rows, tb_only(piece), WGI_NO_LANE, tb_row_of(cell));
    }
    return memcmp(of_kind, position->of_kind, sizeof of_kind) == 0 &&
           memcmp(&columns, &position->columns, sizeof columns) == 0 &&
           memcmp(&rows, &position->rows, sizeof rows) == 0;
}

static wg_status check_field(const wg_state *state, wg_error *err)
{
    wgi_area occupied[2] = {{{0}}, {{0}}};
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
        stacked != tb_position_of(state)->stacked || !are_sets_sound(state))
        return wgi_forbid(err, "TB-35", "the field and the list of pieces disagree");
    return WG_OK;
}

/* Whether a side has begun to share out its units, so that a brigade may be empty for now. */
static bool is_forming(const wg_state *state, int32_t side)
{
    const wgi_step *step = wgi_find_step(state, WGI_STEP(TB_STEP_BRIGADES));
    return step != NULL && step->player == side &&
           step->args[TB_ARG_PIECE] != tb_first(tb_army(state, side));
}

static wg_status check_brigade(const wg_state *state, int32_t side, int32_t brigade, wg_error *err)
{
    const char *name = state->rules->game->sides[side];
    const tb_set members = tb_brigade(state, side, brigade);
    const tb_set leaders = members & tb_arm(state, WG_TB_BRIGADIER);
    const bool may_be_leaderless =
        tb_admits_effects(state) && !tb_is_during(state, WGI_STEP(TB_STEP_START));
    if (members != 0 && (tb_are_several(leaders) || (leaders == 0 && !may_be_leaderless)))
        return wgi_forbid(err, "TB-16", "%s brigade %d needs exactly one brigadier", name,
                          (int)brigade);
    if (members != 0 && members == leaders && !is_forming(state, side))
        return wgi_forbid(err, "TB-17", "%s brigade %d has no unit", name, (int)brigade);
    return WG_OK;
}

static wg_status check_army(const wg_state *state, int32_t side, wg_error *err)
{
    const char *name = state->rules->game->sides[side];
    const tb_set brigadiers = tb_arm(state, WG_TB_BRIGADIER);
    const tb_set idle = tb_brigade(state, side, TB_INDEPENDENT) & brigadiers;
    if (idle != 0) {
        wgi_forbid(err, "TB-16", "a %s brigadier has no brigade", name);
        return locate_piece(state, tb_first(idle), NULL);
    }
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
    wg_status status = wgi_check_steps(state, err);
    if (status == WG_OK)
        status = check_boards(state, err);
    if (status == WG_OK)
        status = check_field(state, err);

    /* A game can end at any point of a turn, and is then left as it stood. */
    if (status != WG_OK || state->ending != WG_PLAYING)
        return status;
    status = check_marks(state, err);
    if (status == WG_OK)
        status = check_attack(state, err);
    for (int32_t side = 0; status == WG_OK && side < 2; side++)
        status = check_army(state, side, err);
    return status;
}
