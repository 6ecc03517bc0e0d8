/* The public calls: from a state to its view, to a scene, and to a picture or to words. */
#include <wargame/draw.h>
#include <wargame/variant.h>

#include "base/error.h"
#include "draw/networks.h"
#include "draw/svg/page.h"
#include "draw/terminal/screen.h"
#include "draw/words/account.h"
#include "text/json_read.h"

#define MOST_VIEW_MIB 16
#define MOST_SIZE 99999
#define FLAGS (WG_DRAW_UNICODE | WG_DRAW_COLOUR | WG_DRAW_BRIEF | WG_DRAW_FOLLOW)

static wg_status read_drawing(const wg_drawing *given, wg_drawing *how, wg_error *err)
{
    *how = (wg_drawing){0};
    if (given != NULL && (given->size < sizeof *how || !wgi_copy_sized(how, sizeof *how, given)))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the drawing's size is not sizeof(wg_drawing)");
    if (!wgi_below(how->form, WG_DRAW_CELL + 1) || (how->flags & ~FLAGS) != 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the drawing has an unknown form or flag");
    if (!wgi_below(how->width, MOST_SIZE + 1) || !wgi_below(how->height, MOST_SIZE + 1))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a drawing's width and height are from 0 to %d",
                        MOST_SIZE);
    if (how->form == WG_DRAW_CELL && how->cell == NULL)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the drawing names no cell to tell of");
    return WG_OK;
}

static wg_status draw_scene(dr_scene *scene, const wg_drawing *how, wgi_arena *arena,
                            wgi_writer *out, wg_error *err)
{
    const dr_cell *cell = how->cell != NULL ? wgi_dr_cell_called(scene, how->cell) : NULL;
    if (how->cell != NULL && cell == NULL)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "there is no cell '%.60s'; give a label from the board, such as %.20s",
                        how->cell, scene->cells[0].label);
    wgi_dr_join_networks(scene);
    if (how->form == WG_DRAW_SVG)
        wgi_dr_draw_page(scene, how->width, out);
    else if (how->form == WG_DRAW_CELL)
        wgi_dr_print_cell(scene, how, cell, out);
    else if (!wgi_dr_print_scene(scene, how, cell, arena, out))
        return wgi_out_of_memory(err);
    return WG_OK;
}

/* NULL on failure. */
static const char *clean(const char *json, size_t length, wgi_arena *arena, wg_error *err)
{
    char *copy = wgi_arena_take(arena, length + 1, 1);
    if (copy == NULL)
        wgi_out_of_memory(err);
    return copy != NULL && wgi_json_clean(json, length, copy, err) == WG_OK ? copy : NULL;
}

static bool read_view(const char *view, size_t length, wgi_arena *arena, dr_scene *scene,
                      wg_error *err)
{
    if (length > (size_t)MOST_VIEW_MIB << 20) {
        wgi_fail(err, WG_ERROR_LIMIT, "the view is larger than %d MiB", MOST_VIEW_MIB);
        return false;
    }
    const char *json = clean(view, length, arena, err);
    return json != NULL && wgi_dr_read_scene(scene, json, arena, err) == WG_OK;
}

static bool read_state(const wg_state *state, int32_t viewer, wgi_arena *arena, dr_scene *scene,
                       wg_error *err)
{
    const size_t length = wg_state_view(state, viewer, NULL, 0);
    char *view = wgi_arena_take(arena, length + 1, 1);
    if (view != NULL && length > 0 && wg_state_view(state, viewer, view, length + 1) == length)
        return read_view(view, length, arena, scene, err);
    if (view == NULL || wg_rules_variant(wg_state_rules(state), 0) == NULL)
        wgi_out_of_memory(err);
    else
        wgi_fail(err, WG_ERROR_VARIANT,
                 "cannot view the position: a variant failed, or memory ran out");
    return false;
}

static bool tell_scene(const dr_scene *scene, const wg_rules *rules, wgi_arena *arena,
                       wgi_writer *out, wg_error *err)
{
    const size_t length = wg_rules_describe(rules, NULL, 0);
    char *json = wgi_arena_take(arena, length + 1, 1);
    wg_rules_describe(rules, json, length + 1);
    const char *description = json != NULL ? clean(json, length, arena, err) : NULL;
    if (description != NULL && wgi_dr_write_account(scene, description, arena, out))
        return true;
    wgi_out_of_memory(err);
    return false;
}

size_t wg_state_draw(const wg_state *state, int32_t viewer, const wg_drawing *how, char *buf,
                     size_t capacity, wg_error *err)
{
    if (state == NULL || !wgi_below(viewer, WG_REFEREE + 1)) {
        wgi_fail(err, WG_ERROR_ARGUMENT, "wg_state_draw was given NULL or a bad viewer");
        return wgi_give_nothing(buf, capacity);
    }
    wgi_arena arena = {.allocator = *wg_rules_allocator(wg_state_rules(state))};
    wgi_writer out = wgi_writer_on(buf, capacity);
    wg_drawing settings;
    dr_scene scene;
    const bool is_drawn = read_drawing(how, &settings, err) == WG_OK &&
                          read_state(state, viewer, &arena, &scene, err) &&
                          draw_scene(&scene, &settings, &arena, &out, err) == WG_OK;
    wgi_arena_free(&arena);
    return is_drawn ? out.length : wgi_give_nothing(buf, capacity);
}

size_t wg_view_draw(const char *view, size_t length, const wg_drawing *how, char *buf,
                    size_t capacity, wg_error *err)
{
    if (view == NULL) {
        wgi_null_argument(err, __func__);
        return wgi_give_nothing(buf, capacity);
    }
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    wgi_writer out = wgi_writer_on(buf, capacity);
    wg_drawing settings;
    dr_scene scene;
    const bool is_drawn = read_drawing(how, &settings, err) == WG_OK &&
                          read_view(view, length, &arena, &scene, err) &&
                          draw_scene(&scene, &settings, &arena, &out, err) == WG_OK;
    wgi_arena_free(&arena);
    return is_drawn ? out.length : wgi_give_nothing(buf, capacity);
}

size_t wg_state_text(const wg_state *state, int32_t viewer, char *buf, size_t capacity,
                     wg_error *err)
{
    if (state == NULL || !wgi_below(viewer, WG_REFEREE + 1)) {
        wgi_fail(err, WG_ERROR_ARGUMENT, "wg_state_text was given NULL or a bad viewer");
        return wgi_give_nothing(buf, capacity);
    }
    const wg_rules *rules = wg_state_rules(state);
    wgi_arena arena = {.allocator = *wg_rules_allocator(rules)};
    wgi_writer out = wgi_writer_on(buf, capacity);
    dr_scene scene;
    const bool is_told = read_state(state, viewer, &arena, &scene, err) &&
                         tell_scene(&scene, rules, &arena, &out, err);
    wgi_arena_free(&arena);
    return is_told ? out.length : wgi_give_nothing(buf, capacity);
}
