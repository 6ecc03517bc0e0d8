/*
 * Variants' fields and steps in the form "planes". Whatever has a place on the board is drawn
 * there, and a direction or a card has a layer for each of its values.
 */
#include <string.h>

#include "core/observe/meanings.h"
#include "core/observe/planes.h"
#include "core/observe/variant_parts.h"
#include "core/state/fields.h"
#include "core/view/view.h"

#define NO_PART (-1)
#define PLACES_NAME "step-places"
#define STEP_LAYERS (1 + 2 * WGI_STEP_ARGS)

typedef struct shown_field {
    wg_field def;
    wgi_meaning meaning;
    const wgi_field *field; /* NULL while no variant that has it is on */

    /* One value takes `value_layers`. A picture has those again for each of its `sorts` of piece.
     */
    int32_t value_layers, max, sorts, width;
    const char *name, *picture_name;
    int32_t picture, row; /* offsets, or NO_PART */
} shown_field;

typedef struct shown_step {
    int32_t meanings[WGI_STEP_ARGS];
    int32_t entry, width; /* the offset of its column, and the width of its variant's part */
} shown_step;

/* The part that says which values are on, for a variant that the plane "variants" leaves out. */
typedef struct shown_switch {
    const wgi_variant *variant;
    const char *name;
    int32_t offset;
} shown_switch;

struct wgi_variant_parts {
    shown_switch *switches;
    int32_t switch_count;
    shown_field *fields;
    int32_t field_count;
    shown_step *steps; /* by kind */

    int32_t area, sorts;
    int32_t placed_args; /* how many of a step's first args have layers in `places` */
    int32_t places;      /* the offset of that picture */
};

static bool names_pieces(const wg_rules *rules)
{
    return rules->first_blocks[WG_ACTION_PIECE] != NULL;
}

static bool is_drawn(const wg_rules *rules, int32_t meaning)
{
    return meaning == WG_ACTION_CELL ||
           (meaning == WG_ACTION_PIECE && rules->game->ai->piece_sorts > 0);
}

/* ---- The layout ----------------------------------------------------------------------------- */

static bool have_one_shape(const wg_field *a, const wg_field *b)
{
    return wgi_same_name(a->name, b->name) && a->scope == b->scope && a->min == b->min &&
           a->max == b->max && wgi_max(a->count, 1) == wgi_max(b->count, 1);
}

static void shape_field(const wg_observer *observer, shown_field *shown)
{
    const wg_rules *rules = observer->rules;
    const wgi_plane_kind plain = wgi_field_plane(&shown->def);

    /* Six pictures of a campaign's map are too much for a direction that no flip needs to turn. */
    if (plain.width == WGI_BOARD && rules->game->ai->north_player == NULL)
        shown->meaning.kind = WG_ACTION_NUMBER;
    const int32_t kind = shown->meaning.kind;
    const bool is_of_pieces = shown->def.scope == WG_PER_PIECE || kind == WG_ACTION_PIECE;
    shown->value_layers = kind == WG_ACTION_NUMBER      ? plain.layers
                          : kind == WG_ACTION_DIRECTION ? rules->grid.directions
                          : kind == WG_ACTION_CARD      ? rules->first_blocks[kind]->count
                                                        : 1;
    shown->max = kind == WG_ACTION_NUMBER ? plain.max : 1;
    shown->sorts = is_of_pieces ? rules->game->ai->piece_sorts : plain.width == WGI_BOARD;
    if (plain.width == WGI_PIECES && names_pieces(rules))
        shown->width = ((const wgi_plane_plan *)observer->plan)->piece_columns;
    else if (plain.width > 0 && shown->sorts == 0)
        shown->width = plain.width;
}

/* "FIRST/SECOND", or NULL if there is no memory. */
static const char *join_names(wg_observer *observer, const char *first, const char *second)
{
    const size_t bytes = strlen(first) + strlen(second) + sizeof "/";
    char *name = wgi_arena_take(&observer->arena, bytes, 1);
    wgi_writer out = wgi_writer_on(name, bytes);
    wgi_writef(&out, "%s/%s", first, second);
    return name;
}

static bool is_name_taken(const wg_rules *rules, const wgi_variant_parts *parts, const char *name)
{
    for (int32_t at = 0; at < rules->game->ai->plane_count; at++)
        if (strcmp(rules->game->ai->planes[at].name, name) == 0)
            return true;
    for (int32_t at = 0; at < WGI_CORE_PLANES; at++)
        if (strcmp(rules->core_planes[at].name, name) == 0)
            return true;
    for (int32_t at = 0; at < parts->field_count; at++)
        if (strcmp(parts->fields[at].name, name) == 0)
            return true;
    return strcmp(name, PLACES_NAME) == 0;
}

/* False: no memory. */
static bool find_field(wg_observer *observer, wgi_variant_parts *parts, const wgi_variant *variant,
                       int32_t index)
{
    const wg_field *def = &variant->def.fields[index];
    const bool is_full = (observer->flags & WG_OBSERVE_FULL) != 0;
    if ((def->flags & (is_full ? WG_FIELD_BORROWED : WG_FIELD_BORROWED | WG_FIELD_UNLISTED)) != 0)
        return true;
    shown_field *shown = parts->fields;
    while (shown < parts->fields + parts->field_count && !have_one_shape(&shown->def, def))
        shown++;
    if (shown == parts->fields + parts->field_count) {
        const char *name = variant->is_callers && is_name_taken(observer->rules, parts, def->name)
                               ? join_names(observer, variant->def.name, def->name)
                               : def->name;
        if (name == NULL)
            return false;
        parts->field_count++;
        *shown = (shown_field){*def, wgi_meaning_of_field(observer->rules, variant, def),
                               .name = name, .picture = NO_PART, .row = NO_PART};
        shape_field(observer, shown);

        /* A field that has both a picture and a row leaves its name to the row. */
        const bool has_both = shown->sorts > 0 && shown->width > 0;
        shown->picture_name = has_both ? join_names(observer, name, "cells") : name;
    }
    if (variant->values != 0)
        shown->field = &variant->fields[index];
    return shown->picture_name != NULL;
}

static void find_steps(const wg_rules *rules, wgi_variant_parts *parts, const wgi_variant *variant)
{
    for (int32_t at = 0; at < variant->def.step_count; at++) {
        for (int32_t arg = 0; arg < WGI_STEP_ARGS; arg++) {
            const int32_t meaning =
                wgi_meaning_of_arg(rules, variant, &variant->def.steps[at], arg);
            if (is_drawn(rules, meaning))
                parts->placed_args = wgi_max(parts->placed_args, arg + 1);
            if (variant->values != 0)
                parts->steps[variant->first_step + at].meanings[arg] = meaning;
        }
    }
}

/* False: no memory. */
static bool find_switch(wg_observer *observer, wgi_variant_parts *parts, const wgi_variant *variant)
{
    const char *name = join_names(observer, "variants", variant->def.name);
    parts->switches[parts->switch_count++] = (shown_switch){variant, .name = name};
    return name != NULL;
}

wgi_variant_parts *wgi_find_variant_parts(wg_observer *observer, const wg_observer *like)
{
    const wg_rules *rules = observer->rules;
    const wgi_variant *end = rules->variants + rules->variant_count;
    size_t most_fields = 0;
    for (const wgi_variant *variant = rules->variants; variant < end; variant++)
        most_fields += (size_t)variant->def.field_count;

    wgi_variant_parts *parts = wgi_arena_take(&observer->arena, 1, sizeof *parts);
    shown_field *fields = wgi_arena_take(&observer->arena, most_fields, sizeof *fields);
    shown_step *steps = wgi_arena_take(&observer->arena, (size_t)rules->step_count, sizeof *steps);
    shown_switch *switches =
        wgi_arena_take(&observer->arena, (size_t)rules->variant_count, sizeof *switches);
    if (parts == NULL || fields == NULL || steps == NULL || switches == NULL)
        return NULL;
    *parts = (wgi_variant_parts){.switches = switches,
                                 .fields = fields,
                                 .steps = steps,
                                 .area = observer->rows * observer->columns,
                                 .sorts = wgi_max(rules->game->ai->piece_sorts, 1)};
    if (like != NULL)
        parts->placed_args = ((const wgi_plane_plan *)like->plan)->variants->placed_args;
    for (const wgi_variant *variant = rules->variants; variant < end; variant++) {
        if (!wgi_is_laid_out(variant))
            continue;
        if (!variant->keeps_its_place && !find_switch(observer, parts, variant))
            return NULL;
        find_steps(rules, parts, variant);
        for (int32_t index = 0; index < variant->def.field_count; index++)
            if (!find_field(observer, parts, variant, index))
                return NULL;
    }
    return parts;
}

static void add_steps(wg_observer *observer, wgi_variant_parts *parts, const wgi_variant *variant)
{
    const int32_t count = variant->def.step_count;
    const wgi_plane_kind kind = {variant->steps_name, STEP_LAYERS, count, .max = UINT8_MAX};
    const int32_t offset = wgi_add_layers(observer, WG_ARRAY_DYNAMIC, kind);
    for (int32_t at = 0; variant->values != 0 && at < count; at++) {
        parts->steps[variant->first_step + at].entry = offset + at;
        parts->steps[variant->first_step + at].width = count;
    }
}

void wgi_add_variant_parts(wg_observer *observer, wgi_variant_parts *parts, bool pictures)
{
    for (int32_t at = 0; !pictures && at < parts->switch_count; at++) {
        shown_switch *shown = &parts->switches[at];
        const wgi_plane_kind kind = {shown->name, 1, wgi_switch_bytes(shown->variant),
                                     .max = UINT8_MAX};
        shown->offset = wgi_add_layers(observer, WG_ARRAY_DYNAMIC, kind);
    }
    for (shown_field *shown = parts->fields; shown < parts->fields + parts->field_count; shown++) {
        const wgi_plane_kind picture = {shown->picture_name, shown->sorts * shown->value_layers,
                                        WGI_BOARD, .max = shown->max};
        const wgi_plane_kind row = {shown->name, shown->value_layers, shown->width,
                                    .max = shown->max};
        if (pictures && shown->sorts > 0)
            shown->picture = wgi_add_layers(observer, WG_ARRAY_DYNAMIC, picture);
        else if (!pictures && shown->width > 0)
            shown->row = wgi_add_layers(observer, WG_ARRAY_DYNAMIC, row);
    }
    const wgi_plane_kind places = {PLACES_NAME, parts->placed_args * parts->sorts, WGI_BOARD,
                                   .max = UINT8_MAX};
    if (pictures && places.layers > 0)
        parts->places = wgi_add_layers(observer, WG_ARRAY_DYNAMIC, places);
    for (int32_t at = 0; !pictures && at < observer->rules->variant_count; at++) {
        const wgi_variant *variant = &observer->rules->variants[at];
        if (wgi_is_laid_out(variant) && variant->def.step_count > 0)
            add_steps(observer, parts, variant);
    }
}

/* ---- Observing ------------------------------------------------------------------------------ */

/* Where a cell or a piece lies in a picture that has `layers` for each sort; or -1. */
static int32_t spot_of(const wgi_variant_parts *parts, const wg_state *state, int32_t meaning,
                       int32_t value, int32_t layers, const wgi_observation *out)
{
    const wg_rules *rules = state->rules;
    wgi_spot spot = {value, 0};
    if (meaning == WG_ACTION_PIECE)
        spot = wgi_below(value, rules->piece_count) ? rules->game->ai->piece_spot(state, value)
                                                    : (wgi_spot){WGI_NO_CELL, 0};
    if (!wgi_below(spot.cell, rules->grid.count))
        return -1;
    return spot.sort * layers * parts->area + out->cell_places[spot.cell];
}

/* Where two pieces share a place, it keeps the greater byte. */
static void put_value(const shown_field *shown, const wgi_flip *flip, int32_t value, uint8_t *first,
                      ptrdiff_t layer_size)
{
    if (shown->meaning.kind == WG_ACTION_NUMBER) {
        uint32_t rest = (uint32_t)value - (uint32_t)shown->def.min;
        for (; rest != 0; rest >>= 8, first += layer_size)
            *first = (uint8_t)wgi_max(*first, (uint8_t)rest);
    } else if (wgi_below(value, shown->value_layers)) {
        const bool is_direction = shown->meaning.kind == WG_ACTION_DIRECTION;
        first[(is_direction ? flip->directions[value] : value) * layer_size] = 1;
    }
}

static int32_t column_of(const wg_state *state, const wgi_field *field, const wgi_flip *flip,
                         int32_t index, int32_t player)
{
    const wg_rules *rules = state->rules;
    if (field->def.scope == WG_PER_SIDE)
        return (index + player * field->def.count) % field->length; /* the observer's first */
    if (field->def.scope != WG_PER_PIECE)
        return index;
    return rules->game->ai->piece_place(state, player, index) >= 0
               ? wgi_flip_piece(rules, flip, index)
               : -1;
}

static void observe_value(const wgi_variant_parts *parts, const shown_field *shown,
                          const wgi_flip *flip, const wg_state *state, int32_t index,
                          const wgi_observation *out)
{
    const int32_t value = wgi_field_get(state, shown->field, index);
    if (shown->meaning.kind == WG_ACTION_PIECE) {
        const int32_t spot = spot_of(parts, state, WG_ACTION_PIECE, value, 1, out);
        if (spot >= 0)
            out->bytes[shown->picture + spot] = 1;
        return;
    }
    const int32_t owner = shown->def.scope == WG_PER_PIECE ? WG_ACTION_PIECE : WG_ACTION_CELL;
    const int32_t spot = shown->picture != NO_PART
                             ? spot_of(parts, state, owner, index, shown->value_layers, out)
                             : -1;
    if (spot >= 0)
        put_value(shown, flip, value, out->bytes + shown->picture + spot, parts->area);
    const int32_t column =
        shown->row != NO_PART ? column_of(state, shown->field, flip, index, out->player) : -1;
    if (column >= 0)
        put_value(shown, flip, value, out->bytes + shown->row + column, shown->width);
}

static void observe_field(const wgi_variant_parts *parts, const shown_field *shown,
                          const wgi_flip *flip, const wg_state *state, const wgi_observation *out)
{
    const wgi_meaning *meaning = &shown->meaning;
    if (meaning->is_in_use != NULL && !meaning->is_in_use(state))
        return;
    const int32_t blank = meaning->kind == WG_ACTION_NUMBER ? shown->def.min : -1;
    const wgi_field *field = shown->field;
    for (int32_t index = wgi_field_next_unusual(state, field, 0, blank); index < field->length;
         index = wgi_field_next_unusual(state, field, index + 1, blank))
        if (!wgi_field_is_secret_from(state, field, index, out->viewer))
            observe_value(parts, shown, flip, state, index, out);
}

/* `nearness` is one bit, so that steps which are about one place can share it. */
static void observe_arg(const wgi_variant_parts *parts, const wgi_flip *flip, const wg_state *state,
                        const wgi_step *step, int32_t arg, uint8_t nearness,
                        const wgi_observation *out)
{
    const wg_rules *rules = state->rules;
    const shown_step *shown = &parts->steps[step->kind];
    const int32_t meaning = shown->meanings[arg];
    int32_t value = step->args[arg];
    const int32_t spot =
        is_drawn(rules, meaning) ? spot_of(parts, state, meaning, value, 1, out) : -1;
    if (spot >= 0)
        out->bytes[parts->places + arg * parts->sorts * parts->area + spot] |= nearness;

    if (meaning == WG_ACTION_PIECE && names_pieces(rules) && wgi_below(value, rules->piece_count))
        value = wgi_flip_piece(rules, flip, value);
    else if (meaning != WG_ACTION_NUMBER)
        return;
    uint8_t *low = out->bytes + shown->entry + (ptrdiff_t)(1 + 2 * arg) * shown->width;
    low[0] = (uint8_t)(value + 1);
    low[shown->width] = (uint8_t)((uint16_t)(value + 1) >> 8);
}

static void observe_steps(const wgi_variant_parts *parts, const wgi_flip *flip,
                          const wg_state *state, const wgi_observation *out)
{
    uint8_t nearness = 128;
    for (int32_t at = state->depth - 1; at >= 0; at--) {
        const wgi_step *step = &state->steps[at];
        if (wgi_is_games_step(state, step) || !wgi_step_is_shown(state, step, out->viewer))
            continue;
        uint8_t *entry = out->bytes + parts->steps[step->kind].entry;
        for (int32_t arg = 0; *entry == 0 && arg < WGI_STEP_ARGS; arg++)
            observe_arg(parts, flip, state, step, arg, nearness, out);
        *entry |= nearness;
        nearness = (uint8_t)wgi_max(nearness / 2, 1);
    }
}

void wgi_observe_variant_parts(const wgi_variant_parts *parts, const wgi_flip *flip,
                               const wg_state *state, const wgi_observation *out)
{
    for (int32_t at = 0; at < parts->switch_count; at++)
        wgi_write_switch(parts->switches[at].variant, out->bytes + parts->switches[at].offset);
    if (state->rules->step_count > state->rules->game->step_count)
        observe_steps(parts, flip, state, out);
    for (int32_t at = 0; state->rules->field_count > 0 && at < parts->field_count; at++)
        if (parts->fields[at].field != NULL)
            observe_field(parts, &parts->fields[at], flip, state, out);
}

/* ---- Mirroring ------------------------------------------------------------------------------ */

static int32_t flipped_layer(const wg_rules *rules, const wgi_flip *flip, const shown_field *shown,
                             int32_t layer)
{
    const int32_t value = layer % shown->value_layers;
    if (shown->meaning.kind == WG_ACTION_DIRECTION)
        return layer - value + flip->directions[value];
    if (shown->meaning.kind == WG_ACTION_CARD)
        return layer - value + wgi_flip_card(rules, flip, value);
    return layer;
}

void wgi_permute_variant_parts(const wg_observer *observer, const wgi_variant_parts *parts,
                               const wgi_flip *flip, int32_t *from)
{
    const wg_rules *rules = observer->rules;
    for (int32_t at = 0; at < parts->field_count; at++) {
        const shown_field *shown = &parts->fields[at];
        for (int32_t layer = 0; layer < shown->sorts * shown->value_layers; layer++)
            wgi_permute_picture(observer, flip, from, shown->picture + layer * parts->area,
                                shown->picture +
                                    flipped_layer(rules, flip, shown, layer) * parts->area);
        for (int32_t entry = 0; entry < shown->value_layers * shown->width; entry++)
            from[shown->row + entry] =
                shown->row + entry % shown->width +
                flipped_layer(rules, flip, shown, entry / shown->width) * shown->width;
    }
    for (int32_t layer = 0; layer < parts->placed_args * parts->sorts; layer++) {
        const int32_t offset = parts->places + layer * parts->area;
        wgi_permute_picture(observer, flip, from, offset, offset);
    }
}
