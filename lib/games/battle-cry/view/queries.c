/* Questions for wg_state_query. Every answer is public. */
#include "games/battle-cry/rules/rules.h"
#include "games/battle-cry/text/text.h"
#include "games/battle-cry/view/view.h"

#define MOST_MODIFIERS 40 /* that an answer lists */

static wg_status answer_distance(const wg_state *state, int32_t viewer, wgi_reader *in,
                                 wgi_json *json)
{
    (void)viewer;
    const int32_t from = wgi_read_cell(in, &state->rules->grid);
    const int32_t to = wgi_read_cell(in, &state->rules->grid);
    wgi_json_int(json, "distance", bc_distance(bc_tables_of(state), from, to));
    return WG_OK;
}

static wg_status answer_sections(const wg_state *state, int32_t viewer, wgi_reader *in,
                                 wgi_json *json)
{
    (void)viewer;
    const int32_t cell = wgi_read_cell(in, &state->rules->grid);
    wgi_bc_view_names(json, "sections", bc_tables_of(state)->hexes[cell].sections,
                      wgi_bc_section_names);
    return WG_OK;
}

static wg_status answer_sight(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json)
{
    (void)viewer;
    const int32_t from = wgi_read_cell(in, &state->rules->grid);
    const int32_t to = wgi_read_cell(in, &state->rules->grid);
    uint64_t obstacles[WG_BC_MAX_WORDS];
    wgi_bc_obstacles(state, from, true, obstacles);

    wgi_hex_pair blocks[WGI_MAX_CROSSINGS];
    const int32_t count = wgi_find_blocks(&bc_tables_of(state)->sight, obstacles, from, to, blocks,
                                          WGI_COUNT(blocks));
    wgi_json_bool(json, "clear", count == 0);
    wgi_json_array(json, "blocked-by");
    for (const wgi_hex_pair *block = blocks; block < blocks + count; block++) {
        wgi_json_string(json, NULL, bc_label(state, wgi_min(block->a, block->b)));
        if (block->a != block->b)
            wgi_json_string(json, NULL, bc_label(state, wgi_max(block->a, block->b)));
    }
    wgi_json_end_array(json);
    return WG_OK;
}

static wg_status answer_attack(const wg_state *state, int32_t viewer, wgi_reader *in,
                               wgi_json *json)
{
    (void)viewer;
    const int32_t from = wgi_read_cell(in, &state->rules->grid);
    const int32_t to = wgi_read_cell(in, &state->rules->grid);
    if (wgi_read_end(in) != WG_OK)
        return in->status;
    const int32_t unit = bc_unit_at(state, from);
    if (unit == BC_NONE)
        return wgi_forbid(in->err, "BC-8", "there is no unit at %s, and only units battle",
                          bc_label(state, from));
    if (wgi_bc_why_no_attack(state, unit, to, in->err) != WG_OK)
        return WG_ERROR_ILLEGAL;

    wgi_modifiers dice;
    wgi_bc_list_dice(state, unit, to, MOST_MODIFIERS, &dice);
    wgi_json_int(json, "dice", dice.total);
    wgi_json_int(json, "distance", bc_distance(bc_tables_of(state), from, to));
    wgi_json_modifiers(json, dice.list, dice.count);
    return WG_OK;
}

static wg_status answer_reach(const wg_state *state, int32_t viewer, wgi_reader *in, wgi_json *json)
{
    (void)viewer;
    const bool is_general = wgi_read_if(in, "general");
    const int32_t from = wgi_read_cell(in, &state->rules->grid);
    const int32_t piece = is_general ? bc_general_at(state, from) : bc_defender_at(state, from);
    if (wgi_read_end(in) != WG_OK)
        return in->status;
    if (piece == BC_NONE)
        return wgi_forbid(in->err, "BC-37", "there is no such piece at %s", bc_label(state, from));

    uint64_t cells[WG_BC_MAX_WORDS];
    wgi_bc_reach(state, piece, cells);
    wgi_json_array(json, "cells");
    BC_EACH_HEX (cell, cells, state)
        wgi_json_string(json, NULL, bc_label(state, cell));
    wgi_json_end_array(json);
    return WG_OK;
}

const wgi_query wgi_bc_queries[] = {
    {"attack", "attack HEX HEX",
     "The dice of an attack by a unit as it stands, with each modifier.", answer_attack},
    {"distance", "distance HEX HEX", "The distance between two hexes.", answer_distance},
    {"reach", "reach [general] HEX", "Where a piece could move, if it were ordered now.",
     answer_reach},
    {"sections", "sections HEX", "The sections that a hex belongs to.", answer_sections},
    {"sight", "sight HEX HEX", "Whether one hex sees another, and what blocks the line.",
     answer_sight},
};
