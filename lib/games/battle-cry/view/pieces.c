/* A piece in words: what it is, and what it can still do. */
#include "core/view/field_view.h"
#include "games/battle-cry/rules/rules.h"
#include "games/battle-cry/text/text.h"
#include "games/battle-cry/view/view.h"

static bool is_to_come(const wg_state *state, wgi_step_set steps)
{
    return wgi_find_step(state, steps) != NULL;
}

static bool may_move(const wg_state *state, int32_t id, wg_error *why)
{
    return bc_is_marked(&bc_pieces(state)[id], WG_BC_MAY_MOVE) &&
           is_to_come(state, WGI_STEP(BC_STEP_MOVE)) && wgi_bc_ask_movable(state, id, why) == WG_OK;
}

/*
 * Until the moves are over, any enemy may yet come within its range. A caller's variant is still
 * asked only about those that are in range now, as `targets` promises.
 */
static bool may_battle(const wg_state *state, int32_t id, wg_error *why)
{
    const bc_piece *unit = &bc_pieces(state)[id];
    if (!bc_is_marked(unit, WG_BC_MAY_BATTLE) || bc_is_general(unit) ||
        !is_to_come(state, WGI_STEP(BC_STEP_BATTLE)))
        return false;
    uint64_t cells[WG_BC_MAX_WORDS];
    const int32_t words = bc_tables_of(state)->words;
    for (int32_t word = 0; word < words; word++)
        cells[word] = bc_pieces_of(&bc_position_of(state)->board[word], 1 - unit->side);
    if (state->rules->has_callers_variant)
        wgi_keep_cells(cells, bc_hexes_in_range(state, unit), words);
    if (wgi_has_any_cell(cells, words) && wgi_bc_ask_targets(state, id, cells, why) != WG_OK)
        return false;
    if (is_to_come(state, WGI_STEP(BC_STEP_MOVE)))
        return true;
    wgi_bc_find_targets(state, id, cells);
    if (!wgi_has_any_cell(cells, words))
        (void)wgi_forbid(why, "BC-45", "has no target");
    return wgi_has_any_cell(cells, words);
}

/* What a piece can still do. Where a mark is of no use, its error may say why. */
typedef struct prospects {
    bool moves, battles;
    wg_error why_no_move, why_no_battle;
} prospects;

static void note(wgi_json *json, bool applies, const char *words)
{
    if (applies && *words != '\0')
        wgi_json_string(json, NULL, words);
}

static void note_prospects(const wg_state *state, const bc_piece *piece, const prospects *can,
                           wgi_json *json)
{
    const bool is_twice = bc_is_marked(piece, WG_BC_SECOND_SHOT);
    if (can->moves && can->battles &&
        (is_twice || bc_tables_of(state)->kinds[piece->kind].move_and_battle == 0)) {
        note(json, true, is_twice ? "may move, or battle twice" : "may move or battle");
        return;
    }
    note(json, true, can->moves ? "may move" : can->why_no_move.message);
    note(json, true,
         !can->battles ? can->why_no_battle.message
         : is_twice    ? "may battle twice"
                       : "may battle");
}

static void note_strength(const wg_state *state, const bc_piece *piece, wgi_json *json)
{
    if (bc_is_general(piece)) {
        note(json, true, bc_unit_at(state, piece->cell) != BC_NONE ? "with a unit" : "alone");
        return;
    }
    char text[32];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    if (piece->figures < piece->full)
        wgi_writef(&out, "%d of ", piece->figures);
    wgi_writef(&out, "%d %s", piece->full, piece->full == 1 ? "figure" : "figures");
    note(json, true, text);
    note(json, bc_is_led(state, piece), "with a general");
}

static void view_barred(const bc_piece *piece, const prospects *can, wgi_json *json)
{
    const uint32_t barred =
        piece->marks & ((can->moves ? 0 : WG_BC_MAY_MOVE) |
                        (can->battles ? 0 : WG_BC_MAY_BATTLE | WG_BC_SECOND_SHOT));
    if (barred != 0)
        wgi_bc_view_names(json, "barred", barred, wgi_bc_mark_names);
}

void wgi_bc_view_words(const wg_state *state, int32_t viewer, int32_t id, wgi_json *json)
{
    const bc_piece *piece = &bc_pieces(state)[id];
    char title[256];
    wgi_writer out = wgi_writer_on(title, sizeof title);
    wgi_writef(&out, "%s ", state->rules->sides[piece->side]);
    wgi_bc_write_kind(bc_kind_name(bc_tables_of(state), piece), &out);
    wgi_json_string(json, "title", title);

    /* A caller's variant may answer by a secret, so only the player who is choosing is told. */
    prospects can = {0};
    const bool is_hooked =
        WGI_HOOKED(state, wg_bc_hooks, movable) || WGI_HOOKED(state, wg_bc_hooks, targets);
    if (!is_hooked || !state->rules->has_callers_variant ||
        (wgi_sees(viewer, piece->side) && state->player == piece->side)) {
        can.moves = may_move(state, id, &can.why_no_move);
        can.battles = may_battle(state, id, &can.why_no_battle);
        view_barred(piece, &can, json);
    }
    if (json->is_terse)
        return;
    wgi_json_array(json, "notes");
    note_strength(state, piece, json);
    wgi_note_piece_fields(state, viewer, id, json);
    note(json, bc_is_marked(piece, WG_BC_ORDERED), "ordered");
    note(json, bc_is_marked(piece, WG_BC_MOVED), "has moved");
    note(json, bc_is_marked(piece, WG_BC_FOUGHT), "has battled");
    note_prospects(state, piece, &can, json);
    wgi_json_end_array(json);
}
