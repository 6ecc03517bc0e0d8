#include "core/observe/planes.h"

#include <string.h>

#include "core/observe/game_ai.h"
#include "core/observe/static_planes.h"

static bool place_cells(wg_rules *rules)
{
    const wgi_grid *grid = &rules->grid;
    rules->cell_places = wgi_rules_take(rules, (size_t)grid->count, sizeof *rules->cell_places);
    for (int32_t cell = 0; rules->cell_places != NULL && cell < grid->count; cell++)
        rules->cell_places[cell] = wgi_picture_place(grid, cell, wgi_picture_columns(grid));
    return rules->cell_places != NULL;
}

static const wg_plane *add_plane(wg_rules *rules, wgi_plane_kind kind)
{
    const bool is_board = kind.width == WGI_BOARD;
    wg_plane *plane = &rules->planes[rules->plane_count++];
    *plane =
        (wg_plane){.size = sizeof *plane,
                   .offset = (int32_t)rules->observation_size,
                   .layers = kind.layers,
                   .rows = is_board ? wgi_picture_rows(&rules->grid) : 1,
                   .columns = is_board                   ? wgi_picture_columns(&rules->grid)
                              : kind.width == WGI_PIECES ? rules->game->ai->observed_pieces(rules)
                                                         : kind.width,
                   .max = wgi_max(kind.max, 1),
                   .name = kind.name};
    rules->observation_size += (int64_t)plane->layers * plane->rows * plane->columns;
    return plane;
}

wgi_plane_kind wgi_game_plane(const wg_rules *rules, int32_t plane)
{
    const wgi_game_ai *ai = rules->game->ai;
    wgi_plane_kind kind = ai->planes[plane];
    if (ai->fit_plane != NULL)
        ai->fit_plane(rules, plane, &kind);
    return kind;
}

static wgi_plane_place place_of(const wg_plane *plane)
{
    return (wgi_plane_place){plane->offset, plane->rows * plane->columns, plane->max};
}

static const wg_plane *find_plane(const wg_plane *from, const wg_plane *end, const char *name)
{
    for (const wg_plane *plane = from; plane < end; plane++)
        if (wgi_same_name(plane->name, name))
            return plane;
    return NULL;
}

wgi_plane_kind wgi_field_plane(const wg_field *field)
{
    const int64_t range = (int64_t)field->max - field->min;
    const int32_t count = wgi_max(field->count, 1);
    const int32_t widths[] = {[WG_PER_GAME] = count,
                              [WG_PER_SIDE] = 2 * count,
                              [WG_PER_PIECE] = WGI_PIECES,
                              [WG_PER_CELL] = WGI_BOARD};
    int32_t layers = 1;
    while (range >> (8 * layers) != 0)
        layers++;
    return (wgi_plane_kind){field->name, layers, widths[field->scope],
                            .max = layers > 1 ? UINT8_MAX : (int32_t)range};
}

/* The planes of a variant from 1.0 are there even while it is off, so that no other plane moves. */
static void add_variant_planes(wg_rules *rules, wgi_variant *variant, const wg_plane *first_field)
{
    if (variant->def.step_count > 0)
        variant->step_plane =
            add_plane(rules, (wgi_plane_kind){variant->steps_name, 1 + 2 * 3,
                                              variant->def.step_count, .max = UINT8_MAX});
    for (int32_t index = 0; index < variant->def.field_count; index++) {
        const wg_field field = variant->def.fields[index];
        if ((field.flags & (WG_FIELD_BORROWED | WG_FIELD_UNLISTED)) != 0)
            continue;
        const wgi_plane_kind kind = wgi_field_plane(&field);
        const wg_plane *plane =
            find_plane(first_field, rules->planes + rules->plane_count, field.name);
        if (plane == NULL || !variant->keeps_its_place)
            plane = add_plane(rules, kind);
        if (variant->values != 0)
            variant->fields[index].plane = plane;
    }
}

static bool name_steps(wg_rules *rules, wgi_variant *variant)
{
    const size_t bytes = WGI_MAX_NAME + sizeof "/steps";
    char *name = wgi_rules_take(rules, bytes, 1);
    wgi_writer out = wgi_writer_on(name, bytes);
    wgi_writef(&out, "%s/steps", variant->def.name);
    variant->steps_name = name;
    return name != NULL;
}

wg_status wgi_lay_out_planes(wg_rules *rules, wg_error *err)
{
    const wgi_game_ai *ai = rules->game->ai;
    int32_t most = ai->plane_count + WGI_CORE_PLANES;
    bool ok = place_cells(rules);
    for (int32_t at = 0; at < rules->variant_count; at++) {
        most += 1 + rules->variants[at].def.field_count;
        ok = ok && name_steps(rules, &rules->variants[at]);
    }
    rules->planes = wgi_rules_take(rules, (size_t)most, sizeof *rules->planes);
    rules->game_planes = wgi_rules_take(rules, (size_t)ai->plane_count, sizeof *rules->game_planes);
    if (!ok || rules->planes == NULL || rules->game_planes == NULL)
        return wgi_out_of_memory(err);

    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t at = 0; at < ai->plane_count; at++)
            if ((ai->planes[at].width == WGI_BOARD) == (pass == 0) &&
                (ai->planes[at].traits & WGI_OBSERVERS_ONLY) == 0)
                rules->game_planes[at] = place_of(add_plane(rules, wgi_game_plane(rules, at)));

    rules->core_planes = add_plane(rules, (wgi_plane_kind){"observer", 1, 2, .max = 1});
    add_plane(rules, (wgi_plane_kind){"to-act", 1, 4, .max = 1});
    add_plane(rules, (wgi_plane_kind){"step", 1, rules->game->step_count, .max = 1});
    add_plane(rules,
              (wgi_plane_kind){"variants", 8, wgi_placed_variant_count(rules->game), .max = 1});

    const wg_plane *first_field = rules->planes + rules->plane_count;
    for (int32_t at = 0;
         at < rules->variant_count && rules->observation_size <= WGI_MAX_OBSERVATION; at++)
        if (wgi_is_laid_out(&rules->variants[at]))
            add_variant_planes(rules, &rules->variants[at], first_field);
    if (rules->observation_size > WGI_MAX_OBSERVATION)
        return wgi_fail(err, WG_ERROR_LIMIT, "an observation would have more than 2^26 values");
    return wgi_prepare_static_planes(rules) ? WG_OK : wgi_out_of_memory(err);
}

int32_t wg_rules_observation_size(const wg_rules *rules)
{
    return rules != NULL ? (int32_t)rules->observation_size : WG_INVALID;
}

int32_t wg_rules_plane_count(const wg_rules *rules)
{
    return rules != NULL ? rules->plane_count : WG_INVALID;
}

wg_status wgi_give_plane(wg_plane ours, wg_plane *theirs, wg_error *err)
{
    ours.size = theirs->size;
    if (ours.size < sizeof ours)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the plane needs its size");
    memset(theirs, 0, ours.size); /* for a caller built against a later release */
    *theirs = ours;
    return WG_OK;
}

wg_status wg_rules_plane(const wg_rules *rules, int32_t index, wg_plane *plane, wg_error *err)
{
    if (rules == NULL || plane == NULL)
        return wgi_null_argument(err, __func__);
    if (!wgi_below(index, rules->plane_count))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the observation has planes 0 to %d, not %d",
                        (int)rules->plane_count - 1, (int)index);
    return wgi_give_plane(rules->planes[index], plane, err);
}

int32_t wg_rules_cell_place(const wg_rules *rules, int32_t cell)
{
    return rules != NULL && wgi_below(cell, rules->grid.count) ? wgi_place_of(rules, cell)
                                                               : WG_INVALID;
}
