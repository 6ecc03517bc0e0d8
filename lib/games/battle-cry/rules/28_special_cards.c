/* The cards that act on pieces where they stand: Construct Fieldworks, Rally and Sharp Shooter. */
#include "games/battle-cry/rules/rules.h"

static uint32_t side_and_next(int32_t side)
{
    return 1U << side | 1U << (side + 1) % 6;
}

/* BC-65: a new marker covers two neighbouring sides that are not yet covered. */
static uint64_t first_sides_free(const wg_state *state, int32_t cell)
{
    const uint32_t covered = bc_fieldworks_at(state, cell);
    const uint32_t next_covered = covered >> 1 | covered << 5;
    return ~(covered | next_covered) & 63;
}

/* BC-28: up to three different hexes that hold the player's units, within BC-65 and BC-66. */
static wg_status why_not_build(const wg_state *state, const wgi_step *step, int32_t cell,
                               wg_error *err)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_cited *allowed = &bc_terrain_of(tables, cell)->fieldworks;
    if (!bc_has(state, BC_UNITS, step->player, cell) || cell == step->args[0] ||
        cell == step->args[1])
        return wgi_forbid(err, "BC-28",
                          "each marker goes in a different hex that holds a unit of yours");
    if (allowed->value == 0)
        return wgi_forbid(err, allowed->rule, "fieldworks cannot be built on %s",
                          tables->terrain_names[tables->hexes[cell].terrain]);
    if (bc_position_of(state)->marker_count == tables->markers)
        return wgi_forbid(err, "BC-65", "all %d markers are on the board", (int)tables->markers);
    if (first_sides_free(state, cell) == 0)
        return wgi_forbid(err, "BC-65", "%s has no two neighbouring sides left to cover",
                          bc_label(state, cell));
    return WG_OK;
}

static wgi_need ask_site(wg_state *state, wgi_step *step)
{
    const bc_tables *tables = bc_tables_of(state);
    const bool is_box_empty = bc_position_of(state)->marker_count == tables->markers;
    for (int32_t word = 0; word < tables->words && !is_box_empty; word++)
        WGI_EACH_BIT (place, bc_position_of(state)->board[word].at[BC_UNITS][step->player])
            if (why_not_build(state, step, word * 64 + (int32_t)place, NULL) == WG_OK)
                wgi_offer(state, BC_FIRST_HEX + word * 64 + (int32_t)place);
    return wgi_offer_done_or_finish(state);
}

static void pick_site(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t cell = action - BC_FIRST_HEX;
    if (action == WGI_DONE || step->args[1] != WGI_NO_CELL)
        wgi_pop(state);
    else
        step->args[step->args[0] != WGI_NO_CELL] = (int16_t)cell;
    if (action != WGI_DONE)
        bc_push(state, BC_STEP_COVER, cell);
}

static wg_status refuse_site(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const int32_t cell = bc_hex_of(state, BC_UNITS, action);
    return cell != WGI_NO_CELL ? why_not_build(state, step, cell, err) : WG_OK;
}

const wgi_step_kind wgi_bc_build_step = {
    .name = "build",
    .args = {WGI_CELL_OR_NONE, WGI_CELL_OR_NONE},
    .rule = "BC-28",
    .prompt = "Pick a unit to dig in, or say done.",
    .verb = "build",
    .ask = ask_site,
    .answer = pick_site,
    .refuse = refuse_site,
    .annotate = wgi_bc_annotate_piece,
};

static wgi_need ask_sides(wg_state *state, wgi_step *step)
{
    wgi_offer_word(state, 0, first_sides_free(state, step->args[0]) << BC_FIRST_DIRECTION);
    return WGI_DECISION;
}

static void build(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t side = action - BC_FIRST_DIRECTION;
    const char *const *names = state->rules->grid.direction_names;
    wgi_bc_add_marker(state, step->args[0], side_and_next(side));
    WGI_EVENT(state, "built", "BC-28 BC-65",
              "Fieldworks at {cell} now cover its {first} and {second} sides.",
              WG_SIDE("side", step->player), WG_CELL("cell", step->args[0]),
              WG_TEXT("first", names[side]), WG_TEXT("second", names[(side + 1) % 6]));
    wgi_pop(state);
}

static void explain_sides(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    const int32_t side = action - BC_FIRST_DIRECTION;
    const char *const *names = state->rules->grid.direction_names;
    note->cell = step->args[0];
    wgi_writef(&note->hint, "the sides %s and %s", names[side], names[(side + 1) % 6]);
}

const wgi_step_kind wgi_bc_cover_step = {
    .name = "cover",
    .args = {WGI_CELL},
    .rule = "BC-65",
    .prompt = "Choose two open sides to cover, by the first going clockwise.",
    .verb = "cover",
    .ask = ask_sides,
    .answer = build,
    .annotate = explain_sides,
};

static wgi_need offer_layer(wg_state *state, int32_t layer, int32_t side)
{
    const wg_action first =
        layer == BC_UNITS ? BC_FIRST_HEX : bc_tables_of(state)->first_general_action;
    for (int32_t word = 0; word < bc_tables_of(state)->words; word++)
        wgi_offer_word(state, wgi_word_of(first) + (uint32_t)word,
                       bc_position_of(state)->board[word].at[layer][side]);
    return wgi_offer_done_or_finish(state);
}

static wgi_need ask_rally(wg_state *state, wgi_step *step)
{
    return offer_layer(state, BC_UNITS, step->player);
}

/* BC-34: Rally restores one unit to its full number of figures. */
static void rally(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    wgi_pop(state);
    if (action == WGI_DONE)
        return;
    const int32_t unit = bc_piece_of(state, action);
    bc_piece *restored = &bc_pieces(state)[unit];
    restored->figures = restored->full;
    WGI_EVENT(state, "restored", "BC-34",
              "The {side} {kind} at {cell} is at full strength: {figures}.",
              BC_PIECE_VALUES(state, unit), WG_CELL("cell", restored->cell),
              WG_NUMBER("figures", restored->figures));
    BC_TELL(state, restored, unit);
}

const wgi_step_kind wgi_bc_rally_step = {
    .name = "rally",
    .rule = "BC-34",
    .prompt = "Pick a unit of yours to rally, or say done.",
    .verb = "rally",
    .ask = ask_rally,
    .answer = rally,
    .annotate = wgi_bc_annotate_piece,
};

/* BC-35: Sharp Shooter picks any enemy general, whatever the range, sight and terrain. */
static wgi_need ask_mark(wg_state *state, wgi_step *step)
{
    return offer_layer(state, BC_GENERALS, 1 - step->player);
}

static void take_aim(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    wgi_pop(state);
    if (action != WGI_DONE)
        bc_push(state, BC_STEP_SHOOT_ROLL, bc_piece_of(state, action));
}

const wgi_step_kind wgi_bc_shoot_step = {
    .name = "shoot",
    .rule = "BC-35",
    .prompt = "Pick an enemy general to shoot at, or say done.",
    .verb = "shoot",
    .ask = ask_mark,
    .answer = take_aim,
    .annotate = wgi_bc_annotate_piece,
};

static wgi_need ask_shot(wg_state *state, wgi_step *step)
{
    return bc_drop_if_gone(state, step) ? WGI_NOTHING : WGI_ROLL;
}

static void shoot(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t general = step->args[0];
    WGI_EVENT(state, "rolled", "BC-35",
              "The sharp shooter's die at the general at {cell} shows {faces}.",
              WG_SIDE("side", step->player), WG_CELL("cell", bc_pieces(state)[general].cell),
              WG_TEXT("faces", wgi_bc_face_names[face]));
    wgi_pop(state);
    if (face == WG_BC_SABERS)
        wgi_bc_lose_figures(state, general, 1, "BC-35 BC-80");
}

const wgi_step_kind wgi_bc_shoot_roll_step = {
    .name = "shoot-roll",
    .args = {WGI_ANY_NUMBER},
    .rule = "BC-35",
    .prompt = "The sharp shooter's die is rolled.",
    .verb = "roll",
    .ask = ask_shot,
    .urn = wgi_bc_one_die_urn,
    .answer = shoot,
};
