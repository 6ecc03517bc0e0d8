#include "core/view/map_view.h"

#include <string.h>

/* A cell that takes more than this is given as changed. Only a very long name makes it so. */
#define CELL_BYTES 512

static void view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json)
{
    const wgi_grid *grid = &state->rules->grid;
    wgi_json_object(json, NULL);
    wgi_json_int(json, "id", cell);
    wgi_json_string(json, "label", wgi_cell_label(grid, cell));
    wgi_json_int(json, "x", grid->points[cell].x);
    wgi_json_int(json, "y", grid->points[cell].y);
    state->rules->game->view_cell(state, viewer, cell, json);
    wgi_json_end_object(json);
}

/* Leaves the array of edges open. */
static void begin_map(const wg_state *state, int32_t viewer, wgi_json *json)
{
    static const char *const shapes[] = {"hex-pointy", "hex-flat", "square"};
    const wgi_grid *grid = &state->rules->grid;
    wgi_json_object(json, "board");
    wgi_json_string(json, "shape", shapes[grid->shape]);
    wgi_json_strings(json, "directions", grid->direction_names, grid->directions);
    wgi_json_end_object(json);

    wgi_json_array(json, "cells");
    for (int32_t cell = 0; cell < grid->count; cell++)
        view_cell(state, viewer, cell, json);
    wgi_json_end_array(json);

    wgi_json_array(json, "edges");
    if (state->rules->game->view_map_edges != NULL)
        state->rules->game->view_map_edges(state, json);
}

static void end_edges(const wg_state *state, wgi_json *json)
{
    if (state->rules->game->view_edges != NULL)
        state->rules->game->view_edges(state, json);
    wgi_json_end_array(json);
}

void wgi_view_whole_board(const wg_state *state, int32_t viewer, wgi_json *json)
{
    begin_map(state, viewer, json);
    end_edges(state, json);
}

static bool differs_from_map(const wg_state *state, int32_t viewer, int32_t cell)
{
    char now[CELL_BYTES];
    char on_map[CELL_BYTES];
    wgi_json json = wgi_json_on(on_map, sizeof on_map);
    state->rules->game->view_cell(state->rules->start, WG_SPECTATOR, cell, &json);
    json = wgi_json_on(now, sizeof now);
    state->rules->game->view_cell(state, viewer, cell, &json);
    return json.out.length >= sizeof now || strcmp(now, on_map) != 0;
}

void wgi_view_board_changes(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wgi_json_array(json, "changed-cells");
    for (int32_t cell = 0; cell < state->rules->grid.count; cell++)
        if (differs_from_map(state, viewer, cell))
            view_cell(state, viewer, cell, json);
    wgi_json_end_array(json);
    wgi_json_array(json, "added-edges");
    end_edges(state, json);
}

size_t wg_rules_map(const wg_rules *rules, char *buf, size_t capacity)
{
    wgi_json json = wgi_json_on(buf, capacity);
    if (rules == NULL)
        return 0;
    wgi_json_object(&json, NULL);
    begin_map(rules->start, WG_SPECTATOR, &json);
    wgi_json_end_array(&json);
    wgi_json_end_object(&json);
    return json.out.length;
}
