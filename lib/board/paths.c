#include "board/paths.h"

#include <string.h>

#define NO_NODE (-1)

void wgi_paths_start(wgi_paths *paths, const wgi_grid *grid, wgi_path *nodes, int32_t capacity)
{
    *paths = (wgi_paths){.grid = grid, .nodes = nodes, .capacity = capacity, .goal = WGI_NO_CELL};
    memset(paths->chains, 0xff, sizeof paths->chains);
}

static int32_t chain_of(const wgi_paths *paths, int32_t cell)
{
    return (int32_t)((uint32_t)cell % (uint32_t)WGI_COUNT(paths->chains));
}

static int32_t node_of(const wgi_paths *paths, int32_t cell)
{
    int32_t node = paths->chains[chain_of(paths, cell)];
    while (node != NO_NODE && paths->nodes[node].cell != cell)
        node = paths->nodes[node].next_alike;
    return node;
}

const wgi_path *wgi_path_to(const wgi_paths *paths, int32_t cell)
{
    const int32_t node = node_of(paths, cell);
    return node != NO_NODE ? &paths->nodes[node] : NULL;
}

/* The queue is a binary heap, cheapest first. */
static int32_t cost_at(const wgi_path *nodes, int32_t place)
{
    return nodes[nodes[place].queued].cost;
}

static void put(wgi_path *nodes, int32_t node, int32_t place)
{
    nodes[place].queued = (int16_t)node;
    nodes[node].place = (int16_t)place;
}

static void move_up(wgi_path *nodes, int32_t node)
{
    int32_t place = nodes[node].place;
    for (; place > 0 && cost_at(nodes, (place - 1) / 2) > nodes[node].cost; place = (place - 1) / 2)
        put(nodes, nodes[(place - 1) / 2].queued, place);
    put(nodes, node, place);
}

static int32_t take_cheapest(wgi_paths *paths)
{
    wgi_path *nodes = paths->nodes;
    const int32_t cheapest = nodes[0].queued;
    const int32_t last = nodes[--paths->waiting].queued;
    int32_t place = 0;
    for (int32_t child = 1; child < paths->waiting; child = 2 * place + 1) {
        child += child + 1 < paths->waiting && cost_at(nodes, child + 1) < cost_at(nodes, child);
        if (cost_at(nodes, child) >= nodes[last].cost)
            break;
        put(nodes, nodes[child].queued, place);
        place = child;
    }
    put(nodes, last, place);
    return cheapest;
}

/* Notes a way to a cell, whose node is given if it has one, unless one as cheap is known. */
static void reach(wgi_paths *paths, int32_t cell, int32_t node, int32_t cost, int32_t before)
{
    if (node != NO_NODE && paths->nodes[node].cost <= cost)
        return;
    if (node == NO_NODE) {
        if (paths->count == paths->capacity) {
            paths->overflowed = true;
            return;
        }
        int16_t *chain = &paths->chains[chain_of(paths, cell)];
        node = paths->count++;
        paths->nodes[node] = (wgi_path){
            .cell = (int16_t)cell, .next_alike = *chain, .place = (int16_t)paths->waiting++};
        *chain = (int16_t)node;
    }
    paths->nodes[node].cost = cost;
    paths->nodes[node].before = (int16_t)before;
    move_up(paths->nodes, node);
}

void wgi_paths_add(wgi_paths *paths, int32_t cell, int32_t cost)
{
    reach(paths, cell, node_of(paths, cell), cost, NO_NODE);
}

bool wgi_paths_search(wgi_paths *paths, int32_t budget, wgi_step_cost *cost_of, void *user)
{
    while (paths->waiting > 0 && !paths->overflowed) {
        const int32_t node = take_cheapest(paths);
        const wgi_path *from = &paths->nodes[node];
        if (from->cell == paths->goal)
            break;
        for (int32_t direction = 0; direction < paths->grid->directions; direction++) {
            const int32_t to = wgi_neighbour(paths->grid, from->cell, direction);
            const int32_t known = to != WGI_NO_CELL ? node_of(paths, to) : NO_NODE;
            if (to == WGI_NO_CELL || (known != NO_NODE && paths->nodes[known].cost <= from->cost))
                continue; /* no step can make it cheaper, and asking the cost is most of the work */
            const int32_t cost = cost_of(user, from, direction);
            if (cost >= 0 && cost <= budget - from->cost)
                reach(paths, to, known, from->cost + cost, node);
        }
    }
    return !paths->overflowed;
}

/* Nodes link backwards and paths are short, so each step is found by walking back to it. */
const wgi_path *wgi_next_on_path(const wgi_paths *paths, const wgi_path *end, const wgi_path *last)
{
    const wgi_path *next = NULL;
    for (const wgi_path *node = end; node != last && wgi_is_a_move(node);) {
        next = node;
        node = node->before != NO_NODE ? &paths->nodes[node->before] : last;
    }
    return next;
}

void wgi_json_path(wgi_json *json, const wgi_paths *paths, const wgi_path *end)
{
    wgi_json_int(json, "cost", end->cost);
    wgi_json_array(json, "path");
    for (const wgi_path *step = NULL; (step = wgi_next_on_path(paths, end, step)) != NULL;)
        wgi_json_string(json, NULL, wgi_cell_label(paths->grid, step->cell));
    wgi_json_end_array(json);
}

void wgi_json_paths(wgi_json *json, const wgi_paths *paths)
{
    const wgi_path *end = paths->nodes + paths->count;
    wgi_json_array(json, "cells");
    for (const wgi_path *path = paths->nodes; path < end; path++)
        if (wgi_is_a_move(path))
            wgi_json_string(json, NULL, wgi_cell_label(paths->grid, path->cell));
    wgi_json_end_array(json);

    wgi_json_array(json, "paths");
    for (const wgi_path *path = paths->nodes; path < end; path++) {
        if (!wgi_is_a_move(path))
            continue;
        wgi_json_object(json, NULL);
        wgi_json_string(json, "hex", wgi_cell_label(paths->grid, path->cell));
        wgi_json_path(json, paths, path);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}
