/* What a viewer sees of a position. Only the hands are hidden (BC-14). */
#include "core/view/view.h"
#include "core/view/field_view.h"
#include "games/battle-cry/steps.h"
#include "games/battle-cry/text/text.h"
#include "games/battle-cry/view/view.h"

void wgi_bc_view_names(wgi_json *json, const char *key, uint32_t bits, const char *const *names)
{
    wgi_json_array(json, key);
    WGI_EACH_BIT (bit, bits)
        wgi_json_string(json, NULL, names[bit]);
    wgi_json_end_array(json);
}

void wgi_bc_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json)
{
    (void)viewer;
    const bc_tables *tables = bc_tables_of(state);
    const bc_hex *hex = &tables->hexes[cell];
    wgi_json_string(json, "terrain", tables->terrain_names[hex->terrain]);
    wgi_bc_view_names(json, "zones", hex->sections, wgi_bc_section_names);
    if (tables->hex_names[cell] != NULL)
        wgi_json_string(json, "name", tables->hex_names[cell]);

    const uint64_t *objectives = tables->map[wgi_word_of(cell)].objectives;
    if (((objectives[0] | objectives[1]) & wgi_bit_of(cell)) == 0)
        return;
    wgi_json_array(json, "objective");
    for (int32_t side = 0; side < 2; side++)
        if ((objectives[side] & wgi_bit_of(cell)) != 0)
            wgi_json_int(json, NULL, side);
    wgi_json_end_array(json);
}

static uint32_t sides_covered_by(const wg_state *state, int32_t kind, int32_t cell)
{
    const bc_marker *markers = bc_markers(state);
    uint32_t sides = 0;
    for (int32_t at = 0; at < bc_position_of(state)->marker_count; at++)
        if (markers[at].cell == cell && markers[at].kind == kind)
            sides |= markers[at].sides;
    return sides;
}

void wgi_bc_view_edges(const wg_state *state, wgi_json *json)
{
    const wgi_grid *grid = &state->rules->grid;
    const bc_tables *tables = bc_tables_of(state);
    for (int32_t cell = 0; cell < grid->count; cell++) {
        WGI_EACH_BIT (side, tables->hexes[cell].covered_sides)
            wgi_view_edge(json, grid, cell, (int32_t)side, bc_terrain_name(tables, cell));
        for (int32_t kind = 0; kind < tables->marker_kind_count; kind++)
            WGI_EACH_BIT (side, sides_covered_by(state, kind, cell))
                wgi_view_edge(json, grid, cell, (int32_t)side, tables->marker_names[kind]);
    }
}

static void view_piece(const wg_state *state, int32_t viewer, int32_t id, wgi_json *json)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *piece = &bc_pieces(state)[id];
    wgi_json_object(json, NULL);
    wgi_json_int(json, "id", id);
    wgi_json_int(json, "side", piece->side);
    wgi_json_string(json, "kind", bc_kind_name(tables, piece));
    wgi_json_string(json, "arm", wgi_bc_arm_names[bc_arm_of(tables, piece)]);
    wgi_json_int(json, "cell", piece->cell);
    if (!bc_is_general(piece)) {
        wgi_json_int(json, "strength", piece->figures);
        wgi_json_int(json, "full", piece->full);
    }
    wgi_json_array(json, "marks");
    WGI_EACH_BIT (mark, piece->marks)
        wgi_json_string(json, NULL, wgi_bc_mark_names[mark]);
    if (bc_selected_piece(state) == id || bc_variants_piece(state) == id)
        wgi_json_string(json, NULL, "selected");
    wgi_json_end_array(json);
    wgi_view_piece_fields(state, viewer, id, json);
    wgi_bc_view_words(state, viewer, id, json);
    wgi_json_end_object(json);
}

static void view_cards(const wg_state *state, wgi_json *json, const char *key,
                       const uint8_t *counts)
{
    wgi_json_array(json, key);
    for (int32_t card = 0; card < bc_tables_of(state)->card_count; card++)
        for (int32_t copy = 0; copy < counts[card]; copy++)
            wgi_json_string(json, NULL, bc_card_name(state, card));
    wgi_json_end_array(json);
}

static void view_hands(const wg_state *state, int32_t viewer, wgi_json *json)
{
    const bc_cards *cards = &bc_position_of(state)->cards;
    wgi_json_array(json, "hands");
    for (int32_t side = 0; side < 2; side++) {
        wgi_json_object(json, NULL);
        wgi_json_int(json, "side", side);
        wgi_json_int(json, "count", cards->hand_count[side]);
        if (wgi_sees(viewer, side))
            view_cards(state, json, "cards", bc_hand(state, side));
        /* A spectator knew which cards were out of the deck, but not who held them. */
        if (viewer != WG_SPECTATOR)
            view_cards(state, json, "known", bc_known(state, side));
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}

static void view_card(const wg_state *state, wgi_json *json, const char *key, int32_t card)
{
    if (card != BC_NONE)
        wgi_json_string(json, key, bc_card_name(state, card));
    else
        wgi_json_null(json, key);
}

static void view_dice(const wg_state *state, const bc_battle *battle, wgi_json *json)
{
    const bc_tables *tables = bc_tables_of(state);
    wgi_json_object(json, "dice");
    for (int32_t die = 0; die < tables->die_count; die++)
        wgi_json_int(json, tables->die_names[die], battle->pool[die]);
    wgi_json_end_object(json);
    wgi_json_object(json, "faces");
    for (int32_t face = 0; face < tables->face_count; face++)
        wgi_json_int(json, tables->face_names[face], *bc_dice_showing(state, face));
    wgi_json_end_object(json);
}

/* What the pending step is about, beside the piece that is marked as selected. */
static void view_step(const wg_state *state, const wgi_step *step, wgi_json *json)
{
    /* Of the retreats that a variant has piled up, only the one in progress is shown. */
    const wgi_step_set with_flags = BC_RETREAT_STEPS | WGI_STEP(BC_STEP_FLAGS);
    if (wgi_is_among(step, with_flags) && step != wgi_find_step(state, with_flags))
        return;
    if (wgi_is_among(step, BC_RETREAT_STEPS)) {
        wgi_json_int(json, "flags-left", bc_flags_left(step));
        wgi_json_index(json, "came-from", step->args[RETREAT_CAME_FROM]);
    } else if (step->kind == BC_STEP_FLAGS) {
        wgi_json_int(json, "flags-left", bc_position_of(state)->battle.flags);
    } else if (step->kind == BC_STEP_DICE) {
        view_dice(state, &bc_position_of(state)->battle, json);
    } else if (step->kind == BC_STEP_ARRIVE) {
        wgi_json_string(json, "arriving", wgi_bc_arm_names[step->args[ARRIVE_ARM]]);
    } else if (step->kind == BC_STEP_COVER) {
        wgi_json_int(json, "building", step->args[COVER_HEX]);
    } else if (step->kind == BC_STEP_BUILD) {
        wgi_json_pair(json, "built", step->args[BUILD_FIRST_HEX], step->args[BUILD_SECOND_HEX]);
    } else if (step->kind == BC_STEP_SECOND_MOVE) {
        wgi_json_bool(json, "moves-again", true);
    } else if (step->kind == BC_STEP_ORDER && bc_position_of(state)->spent != 0) {
        wgi_json_int(json, "sections-spent", bc_position_of(state)->spent);
    }
}

static void view_details(const wg_state *state, wgi_json *json)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_position *position = bc_position_of(state);
    wgi_json_object(json, "details");
    wgi_json_int(json, "south", tables->south);
    wgi_json_pair(json, "flags-needed", tables->victory[0], tables->victory[1]);
    wgi_json_int(json, "markers-left", tables->markers - position->marker_count);
    wgi_json_int(json, "deck", position->cards.deck_size);
    uint8_t discards[BC_MAX_CARDS] = {0};
    for (int32_t card = 0; card < bc_tables_of(state)->card_count; card++)
        discards[card] = (uint8_t)wgi_bc_discarded(state, card);
    view_cards(state, json, "discards", discards);

    view_card(state, json, "played", position->played);
    view_card(state, json, "acts-as", position->card);
    wgi_json_array(json, "last-cards");
    view_card(state, json, NULL, position->last_card[0]);
    view_card(state, json, NULL, position->last_card[1]);
    wgi_json_end_array(json);
    wgi_json_index(json, "orders-left",
                   position->orders_left != BC_ALL_ORDERS ? position->orders_left : -1);
    wgi_bc_view_names(json, "sections", position->sections, wgi_bc_section_names);

    if (position->battle.is_on)
        wgi_json_pair(json, "battle", position->battle.from, position->battle.to);
    WGI_EACH_STEP (step, state)
        view_step(state, step, json);
    wgi_json_end_object(json);
}

static const char *phase_of(const wg_state *state)
{
    const wgi_step *step = wgi_game_step(state);
    if (step == NULL)
        return "over";
    if (step->kind == BC_STEP_DRAW)
        return "draw";
    if (wgi_is_among(step, WGI_STEP(BC_STEP_ORDER) | WGI_STEP(BC_STEP_SECTION)))
        return "order";
    if (wgi_is_among(step, WGI_STEP(BC_STEP_MOVE) | WGI_STEP(BC_STEP_DESTINATION)))
        return "move";
    const wgi_step_set in_battle = WGI_STEP(BC_STEP_BATTLE) | WGI_STEP(BC_STEP_TARGET) |
                                   WGI_STEP(BC_STEP_AFTERMATH) | WGI_STEP(BC_STEP_FLAGS) |
                                   WGI_STEP(BC_STEP_DICE) | BC_RETREAT_STEPS;
    return wgi_is_among(step, in_battle) ? "battle" : "card";
}

void wgi_bc_view(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wgi_json_array(json, "pieces");
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        if (bc_pieces(state)[piece].cell != WGI_NO_CELL)
            view_piece(state, viewer, piece, json);
    wgi_json_end_array(json);
    view_hands(state, viewer, json);
    wgi_json_int(json, "turn", bc_position_of(state)->turn);
    wgi_json_int(json, "active", bc_position_of(state)->active);
    wgi_json_string(json, "phase", phase_of(state));
    view_details(state, json);
}

static void view_card_in_play(const wg_state *state, wgi_json *json)
{
    const bc_position *position = bc_position_of(state);
    char text[4 * WGI_MAX_NAME];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_bc_write_card(bc_tables_of(state), position->played, &out);
    if (position->card != position->played) {
        wgi_write(&out, " as ");
        wgi_bc_write_card(bc_tables_of(state), position->card, &out);
    }
    wgi_view_info(json, "Card", "%s", text);
}

void wgi_bc_view_info(const wg_state *state, int32_t viewer, wgi_json *json)
{
    (void)viewer;
    const bc_position *position = bc_position_of(state);
    const int32_t *victory = bc_tables_of(state)->victory;
    if (victory[0] == victory[1])
        wgi_view_info(json, "Flags to win", "%d", (int)victory[0]);
    else
        wgi_view_info(json, "Flags to win", "%s %d, %s %d", state->rules->sides[0], (int)victory[0],
                      state->rules->sides[1], (int)victory[1]);
    wgi_view_info(json, "Deck", "%d %s", position->cards.deck_size,
                  position->cards.deck_size == 1 ? "card" : "cards");
    if (position->card != BC_NONE)
        view_card_in_play(state, json);
    if (position->orders_left > 0 && position->orders_left != BC_ALL_ORDERS)
        wgi_view_info(json, "Orders left", "%d", position->orders_left);
}
