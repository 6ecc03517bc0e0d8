/* Observers: what is the same for every form. */
#include <string.h>

#include "core/observe/form.h"
#include "core/observe/game_ai.h"
#include "core/observe/planes.h"

#define ALL_FLAGS (WG_OBSERVE_TOKENS | WG_OBSERVE_ORIENTED | WG_OBSERVE_FULL)

static wg_status find_outlooks(wg_observer *observer, wg_error *err)
{
    const wg_rules *rules = observer->rules;
    const wgi_game_ai *ai = rules->game->ai;
    const bool turns = (observer->flags & WG_OBSERVE_ORIENTED) != 0 && ai->north_player != NULL;
    if (turns && !wgi_can_flip(&rules->grid, WGI_TURNED))
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "the board of \"%.80s\" has another outline from its north edge, so an "
                        "observer cannot be oriented",
                        rules->spec);
    for (wgi_flip_kind kind = WGI_UNFLIPPED; kind <= (turns ? WGI_TURNED : WGI_UNFLIPPED); kind++)
        if (!wgi_make_flip(&observer->flips[kind], rules, kind, &observer->arena))
            return wgi_out_of_memory(err);
    for (int32_t player = 0; player < 2; player++) {
        const bool is_turned = turns && ai->north_player(rules) == player;
        observer->outlooks[player] =
            (wgi_outlook){player, (observer->flags & WG_OBSERVE_FULL) != 0 ? WG_REFEREE : player,
                          &observer->flips[is_turned ? WGI_TURNED : WGI_UNFLIPPED]};
    }
    return WG_OK;
}

/* Nothing tells whether a caller's variant treats left and right alike. */
static wg_status find_mirror(wg_observer *observer, wg_error *err)
{
    const wg_rules *rules = observer->rules;
    const wgi_game_ai *ai = rules->game->ai;
    if (ai->can_mirror == NULL || observer->form->permute == NULL || rules->has_callers_variant ||
        !wgi_can_flip(&rules->grid, WGI_MIRRORED) || !ai->can_mirror(rules))
        return WG_OK;
    return wgi_make_flip(&observer->flips[WGI_MIRRORED], rules, WGI_MIRRORED, &observer->arena)
               ? WG_OK
               : wgi_out_of_memory(err);
}

static wg_status refuse_misfit(const wg_observer *observer, wg_error *err)
{
    const wg_plane *part = &observer->misfit;
    return wgi_fail(err, WG_ERROR_ARGUMENT,
                    "\"%.80s\" needs the part \"%s\" with %d x %d x %d values up to %d, and the "
                    "observer has no such part",
                    observer->rules->spec, part->name, (int)part->layers, (int)part->rows,
                    (int)part->columns, (int)part->max);
}

static wg_status lay_out(wg_observer *observer, const wg_observer *like, wg_error *err)
{
    /* A table of cells may be longer than like's, as no row of it moves. */
    const int32_t last = observer->form == &wgi_token_form ? WG_ARRAY_DYNAMIC : WG_ARRAY_STATIC;
    for (int32_t array = 0; like != NULL && array <= last; array++)
        wgi_copy_layout(observer, array, like);
    const wg_status status = observer->form->lay_out(observer, like, err);
    if (observer->trouble == WG_ERROR_MEMORY)
        return wgi_out_of_memory(err);
    if (observer->trouble == WG_ERROR_LIMIT)
        return wgi_fail(err, WG_ERROR_LIMIT, "an observation would have more than 2^26 values");
    return status == WG_OK && observer->trouble != WG_OK ? refuse_misfit(observer, err) : status;
}

static wg_status make_observer(const wg_rules *rules, int32_t flags, const wg_observer *like,
                               wg_observer **out, wg_error *err)
{
    wgi_arena arena = {.allocator = rules->arena.allocator};
    wg_observer *observer = wgi_arena_take(&arena, 1, sizeof *observer);
    if (observer == NULL)
        return wgi_out_of_memory(err);
    *observer =
        (wg_observer){.rules = wg_rules_hold(rules),
                      .flags = flags,
                      .form = (flags & WG_OBSERVE_TOKENS) != 0 ? &wgi_token_form : &wgi_plane_form,
                      .rows = wgi_picture_rows(&rules->grid),
                      .columns = wgi_picture_columns(&rules->grid),
                      .arena = arena};
    wg_status status = find_outlooks(observer, err);
    if (status == WG_OK)
        status = find_mirror(observer, err);
    if (status == WG_OK)
        status = lay_out(observer, like, err);
    if (status == WG_OK)
        *out = observer;
    else
        wg_observer_free(observer);
    return status;
}

wg_status wg_observer_new(const wg_rules *rules, int32_t flags, wg_observer **out, wg_error *err)
{
    if (rules == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    if ((flags & ~ALL_FLAGS) != 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "an observer has no flags %d", (int)flags);
    return make_observer(rules, flags, NULL, out, err);
}

wg_status wg_observer_for(const wg_observer *like, const wg_rules *rules, wg_observer **out,
                          wg_error *err)
{
    if (like == NULL || rules == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    if (rules->game != like->rules->game)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "an observer of %s cannot serve %s",
                        like->rules->game->name, rules->game->name);
    return make_observer(rules, like->flags, like, out, err);
}

void wg_observer_free(wg_observer *observer)
{
    if (observer == NULL)
        return;
    wg_rules *rules = (wg_rules *)observer->rules;
    wgi_arena_free(&observer->arena);
    wg_rules_free(rules);
}

int32_t wg_observer_size(const wg_observer *observer)
{
    return observer != NULL ? observer->layouts[WG_ARRAY_DYNAMIC].size : WG_INVALID;
}

int32_t wg_observer_observe(const wg_observer *observer, const wg_state *state, int32_t player,
                            uint8_t *out, int32_t capacity)
{
    if (observer == NULL || state == NULL || state->rules != observer->rules || out == NULL ||
        !wgi_below(player, 2) || capacity < observer->layouts[WG_ARRAY_DYNAMIC].size)
        return WG_INVALID;
    const int32_t size = observer->layouts[WG_ARRAY_DYNAMIC].size;
    observer->rules->simd->clear(out, size);
    observer->form->observe(observer, &observer->outlooks[player], state, out);
    return size;
}

int32_t wg_observer_static(const wg_observer *observer, int32_t player, uint8_t *out,
                           int32_t capacity)
{
    if (observer == NULL || !wgi_below(player, 2))
        return WG_INVALID;
    const int32_t size = observer->layouts[WG_ARRAY_STATIC].size;
    if (out != NULL && capacity < size)
        return WG_INVALID;
    if (out != NULL && size > 0) {
        memset(out, 0, (size_t)size);
        observer->form->draw_static(observer, &observer->outlooks[player], out);
    }
    return size;
}

int32_t wg_observer_plane_count(const wg_observer *observer, int32_t array)
{
    return observer != NULL && wgi_below(array, WGI_LAYOUTS) ? observer->layouts[array].count
                                                             : WG_INVALID;
}

static wg_plane image_of(const wg_observer *observer, const wgi_layout *layout)
{
    wg_plane image = {.rows = observer->rows, .columns = observer->columns, .name = "image"};
    for (int32_t at = 0; at < layout->picture_count; at++) {
        image.layers += layout->planes[at].layers;
        image.max = wgi_max(image.max, layout->planes[at].max);
    }
    return image;
}

wg_status wg_observer_plane(const wg_observer *observer, int32_t array, int32_t index,
                            wg_plane *plane, wg_error *err)
{
    if (observer == NULL || plane == NULL)
        return wgi_null_argument(err, __func__);
    if (!wgi_below(array, WGI_LAYOUTS))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "an observer has no array %d", (int)array);
    const wgi_layout *layout = &observer->layouts[array];
    if (index == WG_IMAGE)
        return wgi_give_plane(image_of(observer, layout), plane, err);
    if (!wgi_below(index, layout->count))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the array has %d planes, and no plane %d",
                        (int)layout->count, (int)index);
    return wgi_give_plane(layout->planes[index], plane, err);
}

wg_action wg_observer_action(const wg_observer *observer, int32_t player, wg_action action)
{
    if (observer == NULL || !wgi_below(player, 2) ||
        !wgi_below(action, observer->rules->action_count))
        return WG_INVALID;
    return observer->outlooks[player].flip->actions[action];
}

int32_t wg_observer_mask(const wg_observer *observer, const wg_state *state, uint8_t *mask,
                         int32_t capacity)
{
    if (observer == NULL || state == NULL || state->rules != observer->rules)
        return WG_INVALID;
    if (state->player < 0 || observer->outlooks[state->player].flip->kind == WGI_UNFLIPPED)
        return wg_state_mask(state, mask, capacity);
    if (mask == NULL || capacity < state->rules->action_count)
        return WG_INVALID;

    memset(mask, 0, (size_t)capacity);
    const wg_action *seen = observer->outlooks[state->player].flip->actions;
    int32_t count = 0;
    for (int32_t word = 0; word < state->legal_words; word++, seen += 64) {
        WGI_EACH_BIT (place, wgi_legal_words(state)[word]) {
            mask[seen[place]] = 1;
            count++;
        }
    }
    return count;
}
