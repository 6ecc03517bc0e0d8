/* The layout of the form "tokens": the common parts, then the game's, then each variant's. */
#include "core/observe/tokens/plan.h"

#include "core/observe/meanings.h"

#define MOST_STEP_ROWS (WGI_MAX_STEPS * WGI_STEP_ARGS)

typedef struct planner {
    wg_observer *observer;
    const wg_rules *rules;
    wgi_token_plan *plan;
    bool is_copy; /* of another observer's layout, so nothing can be added */
    int32_t needed_rows;
    wg_status status;
    wg_error *err;
} planner;

static void *take(planner *work, int32_t count, size_t size)
{
    void *block = wgi_arena_take(&work->observer->arena, (size_t)count, size);
    if (block == NULL && work->status == WG_OK)
        work->status = wgi_out_of_memory(work->err);
    return block;
}

/* ---- Slots ---------------------------------------------------------------------------------- */

static void add_slot(planner *work, wgi_token_slots *list, wgi_token_part part, int32_t period)
{
    const size_t length = strlen(part.name);
    char *name = take(work, (int32_t)length + 1, 1);
    if (name == NULL)
        return;
    part.name = memcpy(name, part.name, length);
    list->slots[list->count++] = (wgi_token_slot){part, list->end, period};
    list->end += part.width;
}

/* Finds a part's slot or adds one, and returns where it starts. */
static int32_t claim_runs(planner *work, int32_t which, wgi_token_part part, int32_t period)
{
    wgi_token_slots *list = &work->plan->lists[which];
    if (work->status != WG_OK || part.width == 0)
        return 0;
    for (const wgi_token_slot *slot = list->slots; slot < list->slots + list->count; slot++)
        if (strcmp(slot->part.name, part.name) == 0 && slot->part.width >= part.width &&
            slot->part.max >= part.max)
            return slot->at;
    const int32_t at = list->end;
    if (work->is_copy)
        work->status = wgi_fail(work->err, WG_ERROR_ARGUMENT,
                                "\"%.80s\" needs the part \"%s\" with a width of %d, and the "
                                "observer has no such part",
                                work->rules->spec, part.name, (int)part.width);
    else
        add_slot(work, list, part, period);
    return at;
}

static int32_t claim(planner *work, int32_t which, wgi_token_part part)
{
    return claim_runs(work, which, part, part.width);
}

static void claim_all(planner *work, int32_t which, const wgi_token_part *parts, int32_t count)
{
    for (int32_t at = 0; at < count; at++)
        claim(work, which, parts[at]);
}

static void start_lists(planner *work, const wgi_token_plan *like)
{
    const wgi_game_tokens *game = work->plan->game;
    int32_t most = WGI_GAME_COLUMNS + game->global_count + game->column_count +
                   game->cell_column_count + work->rules->variant_count;
    for (int32_t at = 0; at < work->rules->variant_count; at++)
        most += work->rules->variants[at].def.field_count;

    for (int32_t which = 0; which < WGI_SLOT_LISTS; which++) {
        const wgi_token_slots *model = like != NULL ? &like->lists[which] : &(wgi_token_slots){0};
        wgi_token_slots *list = &work->plan->lists[which];
        list->slots = take(work, like != NULL ? model->count : most, sizeof *list->slots);
        for (int32_t at = 0; at < model->count && work->status == WG_OK; at++)
            add_slot(work, list, model->slots[at].part, model->slots[at].period);
    }
}

void wgi_flip_slots(const wg_rules *rules, const wgi_flip *flip, const wgi_token_slots *list,
                    int32_t base, int32_t *to)
{
    for (const wgi_token_slot *slot = list->slots; slot < list->slots + list->count; slot++) {
        for (int32_t index = 0; index < slot->part.width; index++) {
            const int32_t in_run = index % slot->period;
            const int32_t shift =
                slot->part.flipper != NULL ? slot->part.flipper(rules, flip, in_run) - in_run : 0;
            to[slot->at + index] = base + slot->at + index + shift;
        }
    }
}

int32_t wgi_flip_by_place(const wg_rules *rules, const wgi_flip *flip, int32_t index)
{
    (void)rules;
    const bool is_across = index < 2;
    return index ^ (is_across ? flip->kind != WGI_UNFLIPPED : flip->kind == WGI_TURNED);
}

int32_t wgi_flip_by_direction(const wg_rules *rules, const wgi_flip *flip, int32_t index)
{
    (void)rules;
    return flip->directions[index];
}

int32_t wgi_flip_by_cell(const wg_rules *rules, const wgi_flip *flip, int32_t index)
{
    return index < rules->grid.count ? flip->cells[index] : index;
}

int32_t wgi_flip_by_card(const wg_rules *rules, const wgi_flip *flip, int32_t index)
{
    const int32_t cards = rules->first_blocks[WG_ACTION_CARD]->count;
    return index < cards ? wgi_flip_card(rules, flip, index) : index;
}

/* ---- The game's parts ----------------------------------------------------------------------- */

static void claim_games_parts(planner *work)
{
    const wg_rules *rules = work->rules;
    const wgi_game_tokens *game = work->plan->game;
    const wgi_token_part globals[] = {{"player", 1, 1, NULL},
                                      {"to-act", 1, 3, NULL},
                                      {"step", 1, UINT8_MAX, NULL},
                                      {"ending", 1, WG_TIMED_OUT, NULL},
                                      {"winner", 1, 2, NULL},
                                      {"rows-in-use", 2, UINT8_MAX, NULL},
                                      {"rows-left-out", 1, UINT8_MAX, NULL}};
    const wgi_token_part place = {"place", sizeof(wgi_place), UINT8_MAX, wgi_flip_by_place};
    const wgi_token_part columns[] = {{"type", 1, game->type_count - 1, NULL},
                                      {"side", 1, 2, NULL},
                                      place,
                                      {"kind", 1, UINT8_MAX, NULL},
                                      {"value", 2, UINT8_MAX, NULL},
                                      {"pending", 1, WGI_MAX_STEPS, NULL}};
    claim_all(work, WGI_GLOBALS, globals, WGI_COUNT(globals));
    for (int32_t at = 0; at < game->global_count; at++) {
        wgi_token_part part = game->globals[at];
        if (part.width == 0)
            part.width = game->global_width(work->observer, at);
        work->plan->offsets[at] = claim(work, WGI_GLOBALS, part);
    }
    claim_all(work, WGI_COLUMNS, columns, WGI_COUNT(columns));
    claim_all(work, WGI_COLUMNS, game->columns, game->column_count);
    claim(work, WGI_CELL_COLUMNS, place);
    claim_all(work, WGI_CELL_COLUMNS, game->cell_columns, game->cell_column_count);

    claim(work, WGI_STEP_NUMBERS, (wgi_token_part){"steps", .width = rules->game->step_count});
    for (int32_t kind = 0; kind < rules->game->step_count; kind++) {
        work->plan->steps[kind].number = (uint8_t)kind;
        for (int32_t arg = 0; arg < WGI_STEP_ARGS; arg++)
            work->plan->steps[kind].types[arg] = (uint8_t)rules->steps[kind].kind.args[arg].type;
    }
}

/* ---- Variants' parts ------------------------------------------------------------------------ */

typedef struct part_name {
    char text[2 * WGI_MAX_NAME + 2];
} part_name;

static part_name name_in(const char *folder, const char *name)
{
    part_name joined;
    wgi_writer out = wgi_writer_on(joined.text, sizeof joined.text);
    wgi_writef(&out, "%s/%s", folder, name);
    return joined;
}

static void claim_steps(planner *work, const wgi_variant *variant)
{
    const int32_t count = variant->def.step_count;
    const int32_t first =
        claim(work, WGI_STEP_NUMBERS, (wgi_token_part){variant->steps_name, .width = count});
    for (int32_t index = 0; variant->values != 0 && index < count; index++) {
        const wg_step *def = &variant->def.steps[index];
        wgi_token_step_kind *kind = &work->plan->steps[variant->first_step + index];
        kind->number = (uint8_t)(first + index);
        kind->restarts = (def->flags & WG_STEP_RESTARTS) != 0;
        for (int32_t arg = 0; arg < WGI_STEP_ARGS; arg++)
            kind->types[arg] = (uint8_t)def->args[arg].type;
    }
}

/* A game whose board is never flipped keeps a direction as a number. */
static wgi_flipper *flipper_for(const wg_rules *rules, int32_t kind)
{
    if (rules->game->ai->north_player == NULL)
        return NULL;
    return kind == WG_ACTION_DIRECTION ? wgi_flip_by_direction
           : kind == WG_ACTION_CARD    ? wgi_flip_by_card
                                       : NULL;
}

/* Variants that share a field each list it. */
static bool is_planned(const wgi_token_plan *plan, const wgi_field *field)
{
    for (int32_t at = 0; at < plan->field_count; at++)
        if (plan->fields[at].field->offset == field->offset)
            return true;
    return false;
}

/* A field of the game or a side is global, one of a piece has columns, and one of a cell rows. */
static wgi_token_field claim_field(planner *work, const wgi_variant *variant, const wg_field *def)
{
    const part_name name = name_in(variant->is_callers ? variant->def.name : "field", def->name);
    const int64_t range = (int64_t)def->max - def->min;
    const wgi_meaning meaning = wgi_meaning_of_field(work->rules, variant, def);
    wgi_token_field planned = {.flipper = flipper_for(work->rules, meaning.kind),
                               .is_in_use = meaning.is_in_use,
                               .bytes = 1};
    while (range >> (8 * planned.bytes) != 0)
        planned.bytes++;
    wgi_token_part part = {name.text,
                           .max = wgi_max(planned.bytes > 1 ? UINT8_MAX : (int32_t)range, 1)};

    /* Each value from 0 up gets a byte, so that a flip only moves bytes. */
    if (planned.flipper != NULL && def->scope != WG_PER_CELL) {
        part = (wgi_token_part){meaning.column != NULL ? meaning.column : name.text, 0, 1,
                                planned.flipper};
        planned.bytes = def->max + 1;
    }

    const int32_t count = wgi_max(def->count, 1);
    const struct {
        int32_t list, width;
    } homes[] = {[WG_PER_GAME] = {WGI_GLOBALS, count * planned.bytes},
                 [WG_PER_SIDE] = {WGI_GLOBALS, 2 * count * planned.bytes},
                 [WG_PER_PIECE] = {WGI_COLUMNS, planned.bytes},
                 [WG_PER_CELL] = {WGI_FIELD_NUMBERS, (planned.bytes + 1) / 2}};
    part.width = homes[def->scope].width;
    planned.at = claim_runs(work, homes[def->scope].list, part, planned.bytes);
    if (def->scope == WG_PER_CELL && variant->is_callers)
        work->needed_rows += part.width * work->rules->grid.count;
    return planned;
}

static void claim_fields(planner *work, const wgi_variant *variant)
{
    const bool is_full = (work->observer->flags & WG_OBSERVE_FULL) != 0;
    const uint32_t skipped = WG_FIELD_BORROWED | (is_full ? 0 : WG_FIELD_UNLISTED);
    wgi_token_plan *plan = work->plan;
    for (int32_t index = 0; index < variant->def.field_count; index++) {
        const wg_field *def = &variant->def.fields[index];
        const wgi_field *field = variant->values != 0 ? &variant->fields[index] : NULL;
        if ((def->flags & skipped) != 0 || (field != NULL && field->length == 0))
            continue;
        wgi_token_field planned = claim_field(work, variant, def);
        planned.field = field;
        if (field != NULL && !is_planned(plan, field))
            plan->fields[plan->field_count++] = planned;
    }
}

/* A variant from 1.0 has its room even while it is off. Fills in where each tells of its values. */
static void claim_variants_parts(planner *work, int32_t *value_offsets)
{
    const wg_rules *rules = work->rules;
    const int32_t first =
        claim(work, WGI_GLOBALS,
              (wgi_token_part){"variants", wgi_placed_variant_count(rules->game), UINT8_MAX, NULL});
    for (int32_t at = 0; at < rules->variant_count; at++) {
        const wgi_variant *variant = &rules->variants[at];
        if (!wgi_is_laid_out(variant))
            continue;
        const part_name name = name_in("variants", variant->def.name);
        value_offsets[at] =
            variant->keeps_its_place
                ? first + at
                : claim(work, WGI_GLOBALS,
                        (wgi_token_part){name.text, wgi_switch_bytes(variant), UINT8_MAX, NULL});
        claim_steps(work, variant);
        claim_fields(work, variant);
    }
}

/* ---- Each player's tables ------------------------------------------------------------------- */

static void find_swaps(planner *work, const wgi_flip *flip, wgi_token_seat *seat)
{
    const wgi_token_slots *globals = &work->plan->lists[WGI_GLOBALS];
    int32_t *to = take(work, globals->end, sizeof *to);
    int32_t *swaps = take(work, globals->end, sizeof *swaps);
    if (to == NULL || swaps == NULL)
        return;
    wgi_flip_slots(work->rules, flip, globals, 0, to);
    seat->swaps = swaps;
    for (int32_t at = 0; at < globals->end; at++) {
        if (to[at] <= at)
            continue;
        *swaps++ = at;
        *swaps++ = to[at];
        seat->swap_count++;
    }
}

static void prepare_seat(planner *work, int32_t player, const int32_t *value_offsets)
{
    const wg_rules *rules = work->rules;
    const wgi_grid *grid = &rules->grid;
    const wgi_outlook *outlook = &work->observer->outlooks[player];
    wgi_token_seat *seat = &work->plan->seats[player];
    wgi_place *places = take(work, 1 + grid->count, sizeof *places);
    int32_t *piece_rows = take(work, rules->piece_count, sizeof *piece_rows);
    seat->globals = take(work, work->plan->lists[WGI_GLOBALS].end, 1);
    if (outlook->flip->kind != WGI_UNFLIPPED)
        find_swaps(work, outlook->flip, seat);
    if (work->status != WG_OK)
        return;

    seat->places = ++places;
    for (int32_t cell = 0; cell < grid->count; cell++) {
        const wgi_point at = grid->points[outlook->flip->cells[cell]];
        places[cell] = (wgi_place){(uint8_t)(at.x + 1), (uint8_t)(grid->width - at.x),
                                   (uint8_t)(at.y + 1), (uint8_t)(grid->height - at.y)};
    }
    seat->piece_rows = piece_rows;
    for (int32_t piece = 0; piece < rules->piece_count; piece++)
        piece_rows[piece] = wgi_flip_piece(rules, outlook->flip, piece);
    seat->globals[WGI_PLAYER] = (uint8_t)player;
    for (wgi_variant *const *on = rules->on; *on != NULL; on++)
        wgi_write_switch(*on, seat->globals + value_offsets[*on - rules->variants]);

    if (work->plan->game->prepare == NULL)
        return;
    seat->prepared = work->plan->game->prepare(rules, outlook, &work->observer->arena);
    if (seat->prepared == NULL)
        work->status = wgi_out_of_memory(work->err);
}

/* ---- The whole ------------------------------------------------------------------------------ */

static wg_status check_limits(const planner *work)
{
    const wgi_token_plan *plan = work->plan;
    const wgi_grid *grid = &work->rules->grid;
    if (grid->width > UINT8_MAX || grid->height > UINT8_MAX)
        return wgi_fail(work->err, WG_ERROR_LIMIT,
                        "the board is %d by %d, and a token's place has room for 255 by 255",
                        (int)grid->width, (int)grid->height);
    if (plan->lists[WGI_STEP_NUMBERS].end > UINT8_MAX ||
        plan->lists[WGI_FIELD_NUMBERS].end > UINT8_MAX)
        return wgi_fail(work->err, WG_ERROR_LIMIT,
                        "tokens have room for 255 kinds of step, and as many fields of cells");
    if (plan->rows > UINT16_MAX)
        return wgi_fail(work->err, WG_ERROR_LIMIT, "the table of tokens would have %d rows",
                        (int)plan->rows);
    if (work->needed_rows > plan->rows)
        return wgi_fail(work->err, WG_ERROR_ARGUMENT,
                        "\"%s\" needs %d rows of tokens, and the observer has %d",
                        work->rules->spec, (int)work->needed_rows, (int)plan->rows);
    return WG_OK;
}

static void add_parts(wg_observer *observer, int32_t array, const wgi_token_slots *list)
{
    for (const wgi_token_slot *slot = list->slots; slot < list->slots + list->count; slot++)
        wgi_add_part(observer, array,
                     (wg_plane){.layers = 1,
                                .rows = 1,
                                .columns = slot->part.width,
                                .max = slot->part.max,
                                .name = slot->part.name});
}

static void add_table(wg_observer *observer, int32_t array, const char *name, int32_t rows,
                      const wgi_token_slots *columns)
{
    wgi_add_part(
        observer, array,
        (wg_plane){
            .layers = 1, .rows = rows, .columns = columns->end, .max = UINT8_MAX, .name = name});
}

wg_status wgi_lay_out_tokens(wg_observer *observer, const wg_observer *like, wg_error *err)
{
    const wg_rules *rules = observer->rules;
    const wgi_game_tokens *game = rules->game->ai->tokens;
    const wgi_token_plan *model = like != NULL ? like->plan : NULL;
    planner work = {observer, rules, .is_copy = like != NULL, .err = err};
    wgi_token_plan *plan = observer->plan = work.plan = take(&work, 1, sizeof *plan);
    if (plan == NULL)
        return work.status;
    plan->game = game;
    plan->offsets = take(&work, game->global_count, sizeof *plan->offsets);
    plan->steps = take(&work, rules->step_count, sizeof *plan->steps);
    plan->fields = take(&work, rules->field_count, sizeof *plan->fields);
    start_lists(&work, model);
    if (work.status != WG_OK)
        return work.status;

    int32_t value_offsets[WGI_MAX_VARIANTS] = {0};
    work.needed_rows = rules->piece_count + game->added_rows(rules) +
                       (rules->has_callers_variant ? MOST_STEP_ROWS : WGI_USUAL_STEP_ROWS);
    claim_games_parts(&work);
    claim_variants_parts(&work, value_offsets);
    plan->rows = model != NULL ? model->rows : wgi_max(work.needed_rows, game->rows);
    plan->cells = wgi_max(rules->grid.count, model != NULL ? model->cells : game->cells);
    if (work.status == WG_OK)
        work.status = check_limits(&work);
    for (int32_t player = 0; player < 2 && work.status == WG_OK; player++)
        prepare_seat(&work, player, value_offsets);

    add_parts(observer, WG_ARRAY_DYNAMIC, &plan->lists[WGI_GLOBALS]);
    add_table(observer, WG_ARRAY_DYNAMIC, "tokens", plan->rows, &plan->lists[WGI_COLUMNS]);
    add_table(observer, WG_ARRAY_STATIC, "cells", plan->cells, &plan->lists[WGI_CELL_COLUMNS]);
    add_parts(observer, WG_TOKEN_COLUMNS, &plan->lists[WGI_COLUMNS]);
    add_parts(observer, WG_CELL_COLUMNS, &plan->lists[WGI_CELL_COLUMNS]);
    return work.status;
}
