/* What ties an observation to the board and the actions: an observer's tables and symmetries. */
#include "core/observe/form.h"
#include "core/observe/planes.h"
#include "core/play/states.h"
#include "core/view/action_notes.h"

typedef struct request {
    const wg_observer *observer;
    int32_t *cells;
} request;

/* A variant's step has no notes of its own, so a piece that it offers is looked up. */
static int32_t cell_touched(const wg_state *state, wg_action action)
{
    const wgi_game_ai *ai = state->rules->game->ai;
    int32_t value;
    const int32_t kind = wg_rules_decode(state->rules, action, &value);
    if (kind == WG_ACTION_CELL)
        return value;
    if (kind == WG_ACTION_PIECE && ai->piece_spot != NULL)
        return ai->piece_spot(state, value).cell;
    return wgi_cell_touched(state, action);
}

static wg_status find_cells_touched(const wg_state *state, void *user)
{
    const request *asked = user;
    const wgi_flip *flip = asked->observer->outlooks[state->player].flip;
    for (int32_t word = 0; word < state->legal_words; word++) {
        WGI_EACH_BIT (place, wgi_legal_words(state)[word]) {
            const wg_action action = word * 64 + (int32_t)place;
            const int32_t cell = cell_touched(state, action);
            asked->cells[flip->actions[action]] =
                wgi_below(cell, state->rules->grid.count) ? flip->cells[cell] : WGI_NO_CELL;
        }
    }
    return WG_OK;
}

/* A flip keeps each block of cells in place, so without a state this is the same for both players.
 */
static bool find_action_cells(const wg_observer *observer, const wg_state *state, int32_t *cells)
{
    for (wg_action action = 0; action < observer->rules->action_count; action++)
        if (wg_rules_decode(observer->rules, action, &cells[action]) != WG_ACTION_CELL)
            cells[action] = WGI_NO_CELL;
    return state == NULL || state->player < 0 ||
           wgi_inspect(state, find_cells_touched, &(request){observer, cells}, NULL) == WG_OK;
}

static int32_t length_of(const wg_rules *rules, int32_t table)
{
    switch (table) {
    case WG_TABLE_CELL_PLACES:
        return rules->grid.count;
    case WG_TABLE_CELL_POINTS:
        return rules->grid.count * 2;
    case WG_TABLE_NEIGHBOURS:
        return rules->grid.count * rules->grid.directions;
    case WG_TABLE_ACTION_CELLS:
    case WG_TABLE_ACTION_PLACES:
        return rules->action_count;
    default:
        return WG_INVALID;
    }
}

static int32_t cell_entry(const wg_observer *observer, int32_t table, int32_t at)
{
    const wgi_grid *grid = &observer->rules->grid;
    if (table == WG_TABLE_CELL_POINTS)
        return at % 2 == 0 ? grid->points[at / 2].x : grid->points[at / 2].y;
    if (table == WG_TABLE_NEIGHBOURS)
        return wgi_neighbour(grid, at / grid->directions, at % grid->directions);
    return wgi_picture_place(grid, at, observer->columns);
}

int32_t wg_observer_table(const wg_observer *observer, int32_t table, const wg_state *state,
                          int32_t *out, int32_t capacity)
{
    if (observer == NULL || (state != NULL && state->rules != observer->rules))
        return WG_INVALID;
    const int32_t length = length_of(observer->rules, table);
    if (length < 0 || out == NULL)
        return length;
    if (capacity < length)
        return WG_INVALID;

    if (table < WG_TABLE_ACTION_CELLS) {
        for (int32_t at = 0; at < length; at++)
            out[at] = cell_entry(observer, table, at);
        return length;
    }
    if (!find_action_cells(observer, state, out))
        return WG_INVALID;
    for (int32_t at = 0; table == WG_TABLE_ACTION_PLACES && at < length; at++)
        if (out[at] != WGI_NO_CELL)
            out[at] = cell_entry(observer, WG_TABLE_CELL_PLACES, out[at]);
    return length;
}

int32_t wg_observer_symmetry_count(const wg_observer *observer)
{
    return observer != NULL ? 1 + (observer->flips[WGI_MIRRORED].actions != NULL) : WG_INVALID;
}

/* A mirror and half a turn commute, so one permutation serves both players. */
int32_t wg_observer_symmetry(const wg_observer *observer, int32_t symmetry, int32_t array,
                             int32_t *out, int32_t capacity)
{
    if (observer == NULL || !wgi_below(symmetry, wg_observer_symmetry_count(observer)) ||
        (array != WG_ARRAY_DYNAMIC && array != WG_ARRAY_STATIC && array != WG_ARRAY_ACTIONS))
        return WG_INVALID;
    const int32_t length =
        array == WG_ARRAY_ACTIONS ? observer->rules->action_count : observer->layouts[array].size;
    if (out == NULL)
        return length;
    if (capacity < length)
        return WG_INVALID;

    const wgi_flip *flip = &observer->flips[symmetry == 0 ? WGI_UNFLIPPED : WGI_MIRRORED];
    for (int32_t at = 0; at < length; at++)
        out[at] = array == WG_ARRAY_ACTIONS ? flip->actions[at] : at;
    if (array != WG_ARRAY_ACTIONS && symmetry != 0)
        observer->form->permute(observer, flip, array, out);
    return length;
}
