/* What anyone sees of a position, as nothing is hidden. */
#include "games/travelbattle/view/view.h"

#include "core/view/field_view.h"
#include "core/view/view.h"

void wgi_tb_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json)
{
    (void)viewer;
    const tb_tables *tables = tb_tables_of(state);
    const tb_ground ground = wgi_tb_ground_at(tables, tb_position_of(state)->layout, cell);
    wgi_json_string(json, "terrain", wgi_tb_terrain_names[ground.terrain]);
    if (ground.has_road)
        wgi_json_words(json, "features", "road");
    if (tables->sites[cell].name != NULL)
        wgi_json_string(json, "name", tables->sites[cell].name);
}

/* The piece that the game's pending step is about, or WG_TB_NONE. */
int32_t wgi_tb_selected_piece(const wg_state *state)
{
    const wgi_step *step = wgi_game_step(state);
    if (step == NULL)
        return WG_TB_NONE;
    if (step->kind == TB_STEP_PLACE)
        return wgi_tb_next_to_place(state, step);
    if (step->kind == TB_STEP_DICE)
        return wgi_tb_next_to_roll(state, step->player);
    return tb_has_piece(state, step) ? step->args[TB_ARG_PIECE] : WG_TB_NONE;
}

static void view_marks(const wg_state *state, int32_t piece, tb_set ready, wgi_json *json)
{
    wgi_json_array(json, "marks");
    for (int32_t mark = 0; mark < TB_MARKS; mark++)
        if (tb_is(state, piece, mark))
            wgi_json_string(json, NULL, wgi_tb_mark_names[mark]);
    if (tb_has(ready, piece))
        wgi_json_string(json, NULL, "may-move");
    if (piece == wgi_tb_selected_piece(state))
        wgi_json_string(json, NULL, "selected");
    wgi_json_end_array(json);
}

static void view_piece(const wg_state *state, int32_t viewer, int32_t id, tb_set ready,
                       wgi_json *json)
{
    static const char *const brigades[WG_TB_MAX_BRIGADES] = {"brigade 1", "brigade 2", "brigade 3",
                                                             "brigade 4", "brigade 5", "brigade 6"};
    const tb_piece *piece = &tb_position_of(state)->pieces[id];
    wgi_json_object(json, NULL);
    wgi_json_int(json, "id", id);
    wgi_json_int(json, "side", tb_side_of(id));
    wgi_json_string(json, "kind", tb_kind_name(state, id));
    wgi_json_string(json, "arm", wgi_tb_arm_names[tb_kind_of(state, id)->arm]);
    wgi_json_index(json, "cell", tb_has(tb_on_field(state), id) ? piece->cell : WGI_NO_CELL);
    wgi_json_int(json, "brigade", piece->brigade);
    if (piece->brigade != TB_INDEPENDENT)
        wgi_json_string(json, "name", brigades[piece->brigade - 1]);
    if (piece->die > 0)
        wgi_json_int(json, "die", piece->die);
    if (piece->queue > 0) {
        wgi_json_int(json, "queue", piece->queue);
        wgi_json_int(json, "from", piece->cell);
    }
    if (tb_is(state, id, WG_TB_ENGAGED)) {
        wgi_json_array(json, "contacts");
        TB_EACH_PIECE (enemy, wgi_tb_contacts_of(state, id))
            wgi_json_int(json, NULL, enemy);
        wgi_json_end_array(json);
    }
    view_marks(state, id, ready, json);
    wgi_view_piece_fields(state, viewer, id, json);
    wgi_tb_view_words(state, viewer, id, tb_has(ready, id), json);
    wgi_json_end_object(json);
}

void wgi_tb_view_places(const wg_state *state, const char *key, tb_set pieces, wgi_json *json)
{
    wgi_json_array(json, key);
    TB_EACH_PIECE (piece, pieces)
        wgi_json_string(json, NULL, tb_label(state, tb_cell_of(state, piece)));
    wgi_json_end_array(json);
}

/* What the pending step is about, other than a piece. */
static void view_step(const wg_state *state, const wgi_step *step, wgi_json *json)
{
    if (wgi_is_among(step, TB_BOARD_STEPS))
        wgi_json_string(json, "board", wgi_tb_slot_names[step->args[TB_ARG_SLOT]]);
    else if (wgi_is_among(step, TB_SHOT_STEPS))
        wgi_json_string(json, "target", tb_label(state, step->args[TB_ARG_TARGET]));
    else if (step->kind == TB_STEP_LOSS)
        wgi_json_string(json, "result", wgi_tb_result_names[step->args[TB_ARG_RESULT]]);
}

static void view_details(const wg_state *state, wgi_json *json)
{
    const tb_tables *tables = tb_tables_of(state);
    const tb_position *position = tb_position_of(state);
    wgi_json_object(json, "details");
    wgi_json_int(json, "south", 0);
    wgi_json_array(json, "edges");
    for (int32_t slot = 0; slot < tables->laid_count; slot++)
        wgi_json_int(json, NULL, tb_edge_of(position->layout, slot));
    wgi_json_end_array(json);
    wgi_json_pair(json, "broken", position->broken[0], position->broken[1]);
    wgi_json_pair(json, "victory", tables->victory[0], tables->victory[1]);
    wgi_json_array(json, "fights");
    TB_EACH_PIECE (leader, wgi_tb_fight_leaders(state)) {
        wgi_json_object(json, NULL);
        wgi_tb_view_places(state, "cells", wgi_tb_fight_of(state, leader), json);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
    if (state->depth > 0)
        view_step(state, wgi_game_step(state), json);
    wgi_json_end_object(json);
}

void wgi_tb_view(const wg_state *state, int32_t viewer, wgi_json *json)
{
    static const char *const phases[TB_STEPS] = {
        [TB_STEP_START] = "set-up", [TB_STEP_FIRST_ROLL] = "set-up",   [TB_STEP_TURN] = "move",
        [TB_STEP_MOVE] = "move",    [TB_STEP_ARTILLERY] = "artillery", [TB_STEP_CONTACTS] = "fight",
        [TB_STEP_FIGHT] = "fight",  [TB_STEP_RETREAT] = "retreat"};
    const tb_position *position = tb_position_of(state);
    const tb_set ready =
        tb_is_during(state, WGI_STEP(TB_STEP_MOVE)) ? wgi_tb_ready(state, NULL) : 0;
    wgi_json_array(json, "pieces");
    TB_EACH_PIECE (piece, position->in_play)
        view_piece(state, viewer, piece, ready, json);
    wgi_json_end_array(json);
    wgi_json_words(json, "hands", NULL);
    wgi_json_int(json, "turn", position->turn);
    wgi_json_int(json, "active", position->active);
    wgi_json_string(json, "phase", state->depth > 0 ? phases[state->steps[0].kind] : "over");
    view_details(state, json);
}

static void view_brigades(const wg_state *state, int32_t side, wgi_json *json)
{
    char text[128];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    for (int32_t brigade = 1; brigade <= WG_TB_MAX_BRIGADES; brigade++)
        if (tb_brigade(state, side, brigade) != 0)
            wgi_writef(&out, "%s%d", out.length > 0 ? "+" : "",
                       (int)tb_count(tb_brigade(state, side, brigade) & tb_army(state, side)));
    wgi_view_info(json, side == 0 ? "Red brigades" : "Blue brigades", "%s units, %d of %d broken",
                  out.length > 0 ? text : "no", tb_position_of(state)->broken[side],
                  (int)tb_tables_of(state)->victory[1 - side]);
}

void wgi_tb_view_info(const wg_state *state, int32_t viewer, wgi_json *json)
{
    (void)viewer;
    for (int32_t side = 0; side < 2; side++)
        view_brigades(state, side, json);
    if (tb_marked(state, WG_TB_RETREATING) != 0)
        wgi_view_info(json, "Waiting to rally", "%d",
                      (int)tb_count(tb_marked(state, WG_TB_RETREATING)));

    const int32_t piece = wgi_tb_selected_piece(state);
    if (piece != WG_TB_NONE && tb_has(tb_position_of(state)->in_play, piece)) {
        char text[128];
        wgi_writer out = wgi_writer_on(text, sizeof text);
        wgi_tb_write_piece(state, piece, &out);
        wgi_view_info(json, "Piece", "%s", text);
    }
}
