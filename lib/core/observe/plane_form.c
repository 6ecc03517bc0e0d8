/*
 * The form "planes": an image, and then flat parts. A game writes its parts with the code that
 * writes them for wg_state_observe, which is handed other places for the planes and the cells.
 */
#include "core/observe/observe.h"
#include "core/observe/planes.h"
#include "core/observe/variant_parts.h"

static int32_t array_of(const wgi_plane_kind *kind)
{
    return (kind->traits & WGI_STATIC) != 0 ? WG_ARRAY_STATIC : WG_ARRAY_DYNAMIC;
}

static bool is_included(const wg_observer *observer, const wgi_plane_kind *kind)
{
    return (kind->traits & WGI_NOT_FOR_OBSERVERS) == 0 &&
           ((kind->traits & WGI_FULL_ONLY) == 0 || (observer->flags & WG_OBSERVE_FULL) != 0);
}

static void add_game_parts(wg_observer *observer, bool pictures)
{
    wgi_plane_plan *plan = observer->plan;
    for (int32_t at = 0; at < observer->rules->game->ai->plane_count; at++) {
        const wgi_plane_kind kind = wgi_game_plane(observer->rules, at);
        if (!is_included(observer, &kind) || (kind.width == WGI_BOARD) != pictures)
            continue;
        const wg_plane shape = wgi_shape_of(observer, kind);
        plan->game_planes[at] = (wgi_plane_place){wgi_add_layers(observer, array_of(&kind), kind),
                                                  shape.rows * shape.columns, shape.max};
    }
}

static wg_status take_room(wg_observer *observer, const wg_observer *like, wg_error *err)
{
    wgi_plane_plan *plan = observer->plan;
    const wgi_game_ai *ai = observer->rules->game->ai;
    plan->piece_columns = wgi_max(ai->observed_pieces(observer->rules), ai->piece_room);
    if (like == NULL)
        return WG_OK;
    if (observer->rows > like->rows || observer->columns > like->columns)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "the board of \"%.60s\" has %d rows of %d, and the observer's image only "
                        "%d of %d: make it from a board that holds both, or use tokens",
                        observer->rules->spec, (int)observer->rows, (int)observer->columns,
                        (int)like->rows, (int)like->columns);
    observer->rows = like->rows;
    observer->columns = like->columns;
    plan->piece_columns =
        wgi_max(plan->piece_columns, ((const wgi_plane_plan *)like->plan)->piece_columns);
    return WG_OK;
}

static int32_t *place_cells(wg_observer *observer, const wgi_flip *flip)
{
    const wgi_grid *grid = &observer->rules->grid;
    int32_t *places = wgi_arena_take(&observer->arena, (size_t)grid->count, sizeof *places);
    for (int32_t cell = 0; places != NULL && cell < grid->count; cell++)
        places[cell] = wgi_picture_place(grid, flip->cells[cell], observer->columns);
    return places;
}

static wg_status lay_out(wg_observer *observer, const wg_observer *like, wg_error *err)
{
    const wg_rules *rules = observer->rules;
    wgi_plane_plan *plan = observer->plan = wgi_arena_take(&observer->arena, 1, sizeof *plan);
    if (plan == NULL)
        return wgi_out_of_memory(err);
    const wg_status status = take_room(observer, like, err);
    if (status != WG_OK)
        return status;
    plan->game_planes = wgi_arena_take(&observer->arena, (size_t)rules->game->ai->plane_count,
                                       sizeof *plan->game_planes);
    plan->variants = wgi_find_variant_parts(observer, like);
    for (int32_t player = 0; player < 2; player++)
        plan->cell_places[player] = place_cells(observer, observer->outlooks[player].flip);
    if (plan->game_planes == NULL || plan->variants == NULL || plan->cell_places[0] == NULL ||
        plan->cell_places[1] == NULL)
        return wgi_out_of_memory(err);

    add_game_parts(observer, true);
    wgi_add_variant_parts(observer, plan->variants, true);
    add_game_parts(observer, false);
    for (int32_t at = 0; at < WGI_CORE_PLANES; at++) {
        plan->core_planes[at] = rules->core_planes[at];
        plan->core_planes[at].offset =
            wgi_add_part(observer, WG_ARRAY_DYNAMIC, rules->core_planes[at]);
    }
    wgi_add_variant_parts(observer, plan->variants, false);
    return WG_OK;
}

static wgi_observation observation_in(const wg_observer *observer, const wgi_outlook *outlook,
                                      uint8_t *bytes)
{
    const wgi_plane_plan *plan = observer->plan;
    return (wgi_observation){.rules = observer->rules,
                             .planes = plan->game_planes,
                             .cell_places = plan->cell_places[outlook->player],
                             .player = outlook->player,
                             .viewer = outlook->viewer,
                             .is_observers = true,
                             .is_turned = outlook->flip->kind == WGI_TURNED,
                             .bytes = bytes};
}

static void observe(const wg_observer *observer, const wgi_outlook *outlook, const wg_state *state,
                    uint8_t *out)
{
    const wgi_plane_plan *plan = observer->plan;
    const wgi_observation observation = observation_in(observer, outlook, out);
    observer->rules->game->ai->observe(state, &observation);
    wgi_observe_turn(state, plan->core_planes, &observation);
    wgi_observe_variant_parts(plan->variants, outlook->flip, state, &observation);
}

static void draw_static(const wg_observer *observer, const wgi_outlook *outlook, uint8_t *out)
{
    const wgi_observation observation = observation_in(observer, outlook, out);
    observer->rules->game->ai->draw_map(&observation);
}

static void permute_game_part(const wg_observer *observer, const wgi_flip *flip, int32_t plane,
                              int32_t *from)
{
    const wg_rules *rules = observer->rules;
    const wgi_plane_kind kind = wgi_game_plane(rules, plane);
    const wgi_plane_place place = ((const wgi_plane_plan *)observer->plan)->game_planes[plane];
    const int32_t columns = kind.width == WGI_BOARD ? 1 : place.layer_size;
    for (int32_t at = 0; at < kind.layers * columns; at++) {
        const wgi_plane_value entry = {at / columns, at % columns};
        const wgi_plane_value other = rules->game->ai->mirror_entry(rules, flip, plane, entry);
        const int32_t offset = place.offset + entry.layer * place.layer_size + entry.column;
        const int32_t other_offset = place.offset + other.layer * place.layer_size + other.column;
        if (kind.width == WGI_BOARD)
            wgi_permute_picture(observer, flip, from, offset, other_offset);
        else
            from[offset] = other_offset;
    }
}

static void permute(const wg_observer *observer, const wgi_flip *flip, int32_t array, int32_t *from)
{
    const wgi_game_ai *ai = observer->rules->game->ai;
    for (int32_t at = 0; at < ai->plane_count; at++)
        if (is_included(observer, &ai->planes[at]) && array_of(&ai->planes[at]) == array)
            permute_game_part(observer, flip, at, from);
    if (array == WG_ARRAY_DYNAMIC)
        wgi_permute_variant_parts(observer, ((const wgi_plane_plan *)observer->plan)->variants,
                                  flip, from);
}

const wgi_observer_form wgi_plane_form = {
    .lay_out = lay_out, .observe = observe, .draw_static = draw_static, .permute = permute};
