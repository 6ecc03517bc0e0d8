/* The board and sets of cells, as a variant sees them. */
#include "board/wordwise.h"
#include "core/variant/context.h"

int32_t wg_neighbour(wg_context *context, int32_t cell, int32_t direction)
{
    if (!wgi_is_cell(context, cell) ||
        !wgi_is_index(context, "direction", direction, context->rules->grid.directions))
        return WGI_NO_CELL;
    return wgi_neighbour(&context->rules->grid, cell, direction);
}

int32_t wg_distance(wg_context *context, int32_t from, int32_t to)
{
    if (!wgi_is_cell(context, from) || !wgi_is_cell(context, to))
        return 0;
    return wgi_distance(&context->rules->grid, from, to);
}

int32_t wg_cell_named(wg_context *context, const char *label)
{
    if (!wgi_has_state(context) || label == NULL)
        return WGI_NO_CELL;
    return wgi_max(wg_rules_cell_named(context->rules, label), WGI_NO_CELL);
}

static bool has_room_for(const wg_cells *cells, int32_t cell)
{
    return cells != NULL && cells->words != NULL && cell >= 0 &&
           (int32_t)wgi_word_of(cell) < cells->count;
}

int32_t wg_cells_has(const wg_cells *cells, int32_t cell)
{
    return has_room_for(cells, cell) && wgi_cells_has(cells->words, cell);
}

wg_status wg_cells_add(wg_cells *cells, int32_t cell)
{
    if (!has_room_for(cells, cell))
        return WG_ERROR_ARGUMENT;
    wgi_cells_add(cells->words, cell);
    return WG_OK;
}

void wg_cells_remove(wg_cells *cells, int32_t cell)
{
    if (has_room_for(cells, cell))
        wgi_cells_remove(cells->words, cell);
}

void wg_cells_clear(wg_cells *cells)
{
    if (has_room_for(cells, 0))
        WGI_FOR_WORDS(word, cells->count, cells->words[word] = 0);
}

int32_t wg_cells_next(const wg_cells *cells, int32_t from)
{
    if (WGI_RARELY(!has_room_for(cells, from))) {
        if (from >= 0 || !has_room_for(cells, 0))
            return -1;
        from = 0;
    }
    const uint64_t rest = cells->words[wgi_word_of(from)] >> (uint32_t)from % 64;
    if (rest != 0)
        return from + wgi_lowest_bit(rest);
    for (int32_t word = (int32_t)wgi_word_of(from) + 1; word < cells->count; word++)
        if (cells->words[word] != 0)
            return word * 64 + wgi_lowest_bit(cells->words[word]);
    return -1;
}
