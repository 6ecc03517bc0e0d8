#include "core/observe/flips.h"

static int32_t flipped_cell(const wgi_grid *grid, wgi_flip_kind kind, int32_t cell)
{
    const wgi_point at = grid->points[cell];
    return wgi_cell_at(grid, kind != WGI_UNFLIPPED ? grid->width - 1 - at.x : at.x,
                       kind == WGI_TURNED ? grid->height - 1 - at.y : at.y);
}

static uint8_t flipped_direction(const wgi_grid *grid, wgi_flip_kind kind, int32_t direction)
{
    const wgi_point from = grid->offsets[direction];
    const int32_t x = kind != WGI_UNFLIPPED ? -from.x : from.x;
    const int32_t y = kind == WGI_TURNED ? -from.y : from.y;
    uint8_t found = 0;
    while (grid->offsets[found].x != x || grid->offsets[found].y != y)
        found++;
    return found;
}

static wg_action flipped_action(const wg_rules *rules, const wgi_flip *flip, wg_action action)
{
    const wgi_block *block = wgi_block_of(rules, action);
    if (block == NULL || flip->kind == WGI_UNFLIPPED)
        return action;
    if (block->kind == WG_ACTION_CELL)
        return block->first + flip->cells[action - block->first];
    return rules->game->ai->flip_action(rules, flip, action);
}

bool wgi_can_flip(const wgi_grid *grid, wgi_flip_kind kind)
{
    for (int32_t cell = 0; cell < grid->count; cell++)
        if (flipped_cell(grid, kind, cell) == WGI_NO_CELL)
            return false;
    return true;
}

bool wgi_make_flip(wgi_flip *flip, const wg_rules *rules, wgi_flip_kind kind, wgi_arena *arena)
{
    const wgi_grid *grid = &rules->grid;
    flip->kind = kind;
    flip->cells = wgi_arena_take(arena, (size_t)grid->count, sizeof *flip->cells);
    flip->actions = wgi_arena_take(arena, (size_t)rules->action_count, sizeof *flip->actions);
    if (flip->cells == NULL || flip->actions == NULL)
        return false;
    for (int32_t cell = 0; cell < grid->count; cell++)
        flip->cells[cell] = (int16_t)flipped_cell(grid, kind, cell);
    for (int32_t direction = 0; direction < grid->directions; direction++)
        flip->directions[direction] = flipped_direction(grid, kind, direction);
    for (wg_action action = 0; action < rules->action_count; action++)
        flip->actions[action] = flipped_action(rules, flip, action);
    return true;
}
