/* The form "tokens": a global vector, and then a table with a row for each piece and choice. */
#include "core/observe/tokens/plan.h"
#include "core/state/fields.h"
#include "core/view/view.h"

static uint8_t *piece_row(const wgi_token_plan *plan, const wgi_sheet *sheet, int32_t piece)
{
    const int32_t row = plan->seats[sheet->outlook.player].piece_rows[piece];
    return sheet->table + (size_t)row * sheet->width;
}

/* ---- Pending steps -------------------------------------------------------------------------- */

static bool names_cell(int32_t type)
{
    return type == WG_ARG_CELL || type == WG_ARG_CELL_OR_NONE;
}

static bool names_piece(int32_t type)
{
    return type == WG_ARG_PIECE || type == WG_ARG_OWN_PIECE || type == WG_ARG_ENEMY_PIECE;
}

/* A piece's place comes from its row, so that it is never shown for a hidden one. */
static void write_arg(const wg_observer *observer, wgi_sheet *sheet, int32_t type, int32_t value,
                      uint8_t *row)
{
    const wgi_token_plan *plan = observer->plan;
    if (names_cell(type) && wgi_below(value + 1, observer->rules->grid.count + 1)) {
        memcpy(row + WGI_PLACE, &sheet->places[value], sizeof(wgi_place));
    } else if (names_piece(type) && wgi_below(value, observer->rules->piece_count)) {
        uint8_t *piece = piece_row(plan, sheet, value);
        memcpy(row + WGI_PLACE, piece + WGI_PLACE, sizeof(wgi_place));
        wgi_put_wide(row + WGI_VALUE, plan->seats[sheet->outlook.player].piece_rows[value]);
        if (piece[WGI_TYPE] != WGI_PADDING && piece[WGI_PENDING] == 0)
            piece[WGI_PENDING] = row[WGI_PENDING];
    } else {
        wgi_put_wide(row + WGI_VALUE, value);
    }
}

/* Whether an argument says more than the lack of its row would. */
static bool is_telling(int32_t type, int32_t value)
{
    return names_cell(type) ? value != WGI_NO_CELL : names_piece(type) || value != 0;
}

/* What lies above another player's secret choices would tell how far he has got. */
static int32_t known_depth(const wgi_token_plan *plan, const wg_state *state, int32_t viewer)
{
    for (int32_t at = 0; at < state->depth; at++)
        if (plan->steps[state->steps[at].kind].restarts &&
            !wgi_sees(viewer, state->steps[at].player))
            return at;
    return state->depth;
}

static void write_steps(const wg_observer *observer, const wg_state *state, wgi_sheet *sheet)
{
    const wgi_token_plan *plan = observer->plan;
    const int32_t viewer = sheet->outlook.viewer;
    uint8_t pending = 0;
    for (int32_t at = known_depth(plan, state, viewer) - 1; at >= 0; at--) {
        const wgi_step *step = &state->steps[at];
        const wgi_token_step_kind *kind = &plan->steps[step->kind];
        if (!wgi_sees(viewer, step->player) && !wgi_step_is_shown(state, step, viewer))
            continue;
        if (step == wgi_top(state))
            sheet->bytes[WGI_TOP_STEP] = kind->number + 1;

        wgi_token_step shown = {.step = step};
        memcpy(shown.types, kind->types, sizeof shown.types);
        memcpy(shown.values, step->args, sizeof shown.values);
        if (!plan->game->show_step(state, &sheet->outlook, &shown))
            continue;
        pending++;
        for (int32_t arg = 0; arg < WGI_STEP_ARGS; arg++) {
            if (arg > 0 && !is_telling(shown.types[arg], shown.values[arg]))
                continue;
            uint8_t *row = wgi_add_row(sheet, WGI_STEP_ROW + arg, step->player, WGI_NO_CELL);
            row[WGI_KIND] = kind->number + 1;
            row[WGI_PENDING] = pending;
            write_arg(observer, sheet, shown.types[arg], shown.values[arg], row);
        }
    }
}

/* ---- Variants' fields ----------------------------------------------------------------------- */

static uint32_t above_least(const wgi_field *field, int32_t value)
{
    return (uint32_t)value - (uint32_t)field->def.min;
}

static void put_value(const wg_rules *rules, const wgi_token_field *planned, const wgi_flip *flip,
                      int32_t value, uint8_t *bytes)
{
    if (planned->flipper == NULL) {
        for (int32_t at = 0; at < planned->bytes; at++)
            bytes[at] = (uint8_t)(above_least(planned->field, value) >> (8 * at));
    } else if (value >= 0) {
        bytes[planned->flipper(rules, flip, value)] = 1;
    }
}

static void write_global_field(const wg_observer *observer, const wg_state *state,
                               const wgi_token_field *planned, wgi_sheet *sheet)
{
    const wgi_field *field = planned->field;
    const int32_t own = field->def.scope == WG_PER_SIDE ? sheet->outlook.player : 0;
    uint8_t *bytes = sheet->bytes + planned->at;
    for (int32_t at = 0; at < field->length; at++, bytes += planned->bytes) {
        const int32_t index = (at + own * field->def.count) % field->length;
        if (!wgi_field_is_secret_from(state, field, index, sheet->outlook.viewer))
            put_value(observer->rules, planned, &observer->flips[WGI_UNFLIPPED],
                      wgi_field_get(state, field, index), bytes);
    }
}

static void write_piece_field(const wg_observer *observer, const wg_state *state,
                              const wgi_token_field *planned, wgi_sheet *sheet)
{
    const wgi_field *field = planned->field;
    for (int32_t piece = 0;
         (piece = wgi_field_next_unusual(state, field, piece, field->def.min)) < field->length;
         piece++) {
        uint8_t *row = piece_row(observer->plan, sheet, piece);
        if (row[WGI_TYPE] != WGI_PADDING &&
            !wgi_field_is_secret_from(state, field, piece, sheet->outlook.viewer))
            put_value(observer->rules, planned, sheet->outlook.flip,
                      wgi_field_get(state, field, piece), row + planned->at);
    }
}

/* A value of more than two bytes takes a second row, of the next kind. */
static void write_cell_field(const wg_state *state, const wgi_token_field *planned,
                             wgi_sheet *sheet)
{
    const wgi_field *field = planned->field;
    if (wgi_field_is_secret_from(state, field, 0, sheet->outlook.viewer))
        return;
    for (int32_t cell = 0;
         (cell = wgi_field_next_unusual(state, field, cell, field->def.initial)) < field->length;
         cell++) {
        int32_t seen = wgi_field_get(state, field, cell);
        if (planned->flipper != NULL && seen >= 0)
            seen = planned->flipper(state->rules, sheet->outlook.flip, seen);
        const uint32_t value = above_least(field, seen);
        for (int32_t half = 0; 2 * half < planned->bytes; half++) {
            uint8_t *row = wgi_add_row(sheet, WGI_FIELD_ROW, WGI_NO_SIDE, cell);
            row[WGI_KIND] = (uint8_t)(planned->at + half + 1);
            wgi_put_wide(row + WGI_VALUE, (uint16_t)(value >> (16 * half)));
        }
    }
}

static void write_field(const wg_observer *observer, const wg_state *state,
                        const wgi_token_field *planned, wgi_sheet *sheet)
{
    if (planned->is_in_use != NULL && !planned->is_in_use(state))
        return;
    if (planned->field->def.scope == WG_PER_PIECE)
        write_piece_field(observer, state, planned, sheet);
    else if (planned->field->def.scope == WG_PER_CELL)
        write_cell_field(state, planned, sheet);
    else
        write_global_field(observer, state, planned, sheet);
}

/* ---- The form ------------------------------------------------------------------------------- */

static void write_globals(const wg_state *state, const wgi_token_seat *seat, wgi_sheet *sheet)
{
    uint8_t *bytes = sheet->bytes;
    if (state->player != WG_GAME_OVER)
        bytes[WGI_TO_ACT] =
            state->player != WG_CHANCE ? wgi_side_seen(&sheet->outlook, state->player) : 3;
    bytes[WGI_HOW_ENDED] = state->ending;
    bytes[WGI_WINNER] = wgi_side_seen(&sheet->outlook, state->winner);
    wgi_put_wide(bytes + WGI_ROWS_IN_USE,
                 (int32_t)((uint32_t)(sheet->next - sheet->table) / (uint32_t)sheet->width));
    bytes[WGI_LEFT_OUT] = wgi_byte(sheet->left_out);

    const int32_t *pair = seat->swaps;
    for (int32_t left = seat->swap_count; left > 0; left--, pair += 2) {
        const uint8_t first = bytes[pair[0]];
        bytes[pair[0]] = bytes[pair[1]];
        bytes[pair[1]] = first;
    }
}

static void observe(const wg_observer *observer, const wgi_outlook *outlook, const wg_state *state,
                    uint8_t *out)
{
    const wgi_token_plan *plan = observer->plan;
    const wgi_token_seat *seat = &plan->seats[outlook->player];
    const size_t globals = (size_t)plan->lists[WGI_GLOBALS].end;
    const size_t width = (size_t)plan->lists[WGI_COLUMNS].end;
    wgi_sheet sheet = {.outlook = *outlook,
                       .prepared = seat->prepared,
                       .places = seat->places,
                       .offsets = plan->offsets,
                       .bytes = out,
                       .table = out + globals,
                       .width = width,
                       .next = out + globals + (size_t)observer->rules->piece_count * width,
                       .end = out + globals + (size_t)(plan->rows - WGI_USUAL_STEP_ROWS) * width};
    memcpy(out, seat->globals, globals);
    plan->game->write(state, &sheet);
    sheet.end += WGI_USUAL_STEP_ROWS * width;
    write_steps(observer, state, &sheet);
    for (int32_t at = 0; at < plan->field_count; at++)
        write_field(observer, state, &plan->fields[at], &sheet);
    write_globals(state, seat, &sheet);
}

static void draw_static(const wg_observer *observer, const wgi_outlook *outlook, uint8_t *out)
{
    const wgi_token_plan *plan = observer->plan;
    const size_t width = (size_t)plan->lists[WGI_CELL_COLUMNS].end;
    for (int32_t cell = 0; cell < observer->rules->grid.count; cell++) {
        uint8_t *row = out + (size_t)outlook->flip->cells[cell] * width;
        memcpy(row, &plan->seats[outlook->player].places[cell], sizeof(wgi_place));
        plan->game->write_cell(observer->rules, outlook, cell, row);
    }
}

static void permute(const wg_observer *observer, const wgi_flip *flip, int32_t array, int32_t *from)
{
    const wg_rules *rules = observer->rules;
    const wgi_token_plan *plan = observer->plan;
    if (array == WG_ARRAY_STATIC) {
        const wgi_token_slots *columns = &plan->lists[WGI_CELL_COLUMNS];
        for (int32_t cell = 0; cell < rules->grid.count; cell++, from += columns->end)
            wgi_flip_slots(rules, flip, columns, flip->cells[cell] * columns->end, from);
        return;
    }
    const wgi_token_slots *columns = &plan->lists[WGI_COLUMNS];
    wgi_flip_slots(rules, flip, &plan->lists[WGI_GLOBALS], 0, from);
    for (int32_t row = 0; row < plan->rows; row++) {
        const int32_t at = plan->lists[WGI_GLOBALS].end + row * columns->end;
        wgi_flip_slots(rules, flip, columns, at, from + at);
    }
}

const wgi_observer_form wgi_token_form = {wgi_lay_out_tokens, observe, draw_static, permute};

/* ---- Actions' rows -------------------------------------------------------------------------- */

static void link_row(const wg_rules *rules, const uint8_t *row, int32_t number, int32_t *tokens)
{
    const int32_t cell = wgi_cell_of_row(rules, row);
    for (const wgi_block *block = rules->blocks; block < rules->blocks + rules->block_count;
         block++) {
        if (block->kind == WG_ACTION_CELL && cell != WGI_NO_CELL)
            tokens[block->first + cell] = number;
        else if (block->kind == WG_ACTION_PIECE && number < rules->piece_count)
            tokens[block->first + number] = number;
    }
}

int32_t wg_observer_action_tokens(const wg_observer *observer, const uint8_t *observation,
                                  int32_t size, int32_t *tokens, int32_t capacity)
{
    if (observer == NULL || observer->form != &wgi_token_form || observation == NULL ||
        size != observer->layouts[WG_ARRAY_DYNAMIC].size || tokens == NULL ||
        capacity < observer->rules->action_count)
        return WG_INVALID;
    const wgi_token_plan *plan = observer->plan;
    const uint8_t *table = observation + plan->lists[WGI_GLOBALS].end;
    const size_t width = (size_t)plan->lists[WGI_COLUMNS].end;
    const int32_t rows =
        wgi_min(observation[WGI_ROWS_IN_USE] | observation[WGI_ROWS_IN_USE + 1] << 8, plan->rows);
    for (wg_action action = 0; action < capacity; action++)
        tokens[action] = -1;
    for (int32_t number = rows - 1; number >= 0; number--)
        if (table[(size_t)number * width + WGI_TYPE] >= WGI_GAME_TYPES)
            link_row(observer->rules, table + (size_t)number * width, number, tokens);
    if (plan->game->link_actions != NULL)
        plan->game->link_actions(observer->rules, table, rows, width, tokens);
    return observer->rules->action_count;
}
