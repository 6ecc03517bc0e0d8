/* Views and queries: the parts that are the same for every game. */
#include "core/view.h"

#include <stdio.h>
#include <string.h>

#include "core/actions.h"
#include "core/chance.h"
#include "core/engine.h"
#include "core/fields.h"
#include "core/hooks.h"

typedef struct request {
    int32_t viewer;
    wgi_json json;
    const wgi_query *query;
    wgi_reader question;
} request;

void wgi_view_info(wgi_json *json, const char *name, const char *format, ...)
{
    char value[512];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(value, sizeof value, format, args);
    va_end(args);

    wgi_json_object(json, NULL);
    wgi_json_string(json, "name", name);
    wgi_json_string(json, "value", value);
    wgi_json_end_object(json);
}

void wgi_view_edge(wgi_json *json, const wgi_grid *grid, int32_t cell, int32_t direction,
                   const char *kind)
{
    wgi_json_object(json, NULL);
    wgi_json_int(json, "cell", cell);
    wgi_json_string(json, "direction", grid->direction_names[direction]);
    wgi_json_string(json, "kind", kind);
    wgi_json_end_object(json);
}

static void view_board(const wg_state *state, int32_t viewer, wgi_json *json)
{
    static const char *const shapes[] = {"hex-pointy", "hex-flat", "square"};
    const wgi_grid *grid = &state->rules->grid;
    wgi_json_object(json, "board");
    wgi_json_string(json, "shape", shapes[grid->shape]);
    wgi_json_strings(json, "directions", grid->direction_names, grid->directions);
    wgi_json_end_object(json);

    wgi_json_array(json, "cells");
    for (int32_t cell = 0; cell < grid->count; cell++) {
        wgi_json_object(json, NULL);
        wgi_json_int(json, "id", cell);
        wgi_json_string(json, "label", wgi_cell_label(grid, cell));
        wgi_json_int(json, "x", grid->points[cell].x);
        wgi_json_int(json, "y", grid->points[cell].y);
        state->rules->game->view_cell(state, viewer, cell, json);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}

static void view_info(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wgi_json_array(json, "info");
    state->rules->game->view_info(state, viewer, json);
    wg_context context = wgi_all_variants(state, WGI_SHOW);
    context.target = json;
    while (wgi_next_in_chain(&context)) {
        const wg_variant *def = &context.variant->def;
        if (def->view != NULL)
            wgi_returned(&context, def->view(def->user, &context, viewer));
    }
    wgi_json_end_array(json);
}

static void annotate(const wg_state *state, wg_action action, wgi_json *json)
{
    char hint[512];
    wgi_note note = {WGI_NO_CELL, wgi_writer_on(hint, sizeof hint)};
    int32_t value;
    if (wg_rules_decode(state->rules, action, &value) == WG_ACTION_CELL)
        note.cell = value;

    const wgi_step_kind *kind = &wgi_top_entry(state)->kind;
    if (kind->annotate != NULL && action < state->rules->first_variant_choice)
        kind->annotate(state, wgi_top(state), action, &note);
    if (note.hint.length > 0)
        wgi_json_string(json, "hint", hint);
    if (note.cell != WGI_NO_CELL)
        wgi_json_int(json, "cell", note.cell);
}

static void view_action(const wg_state *state, wg_action action, wgi_json *json)
{
    char text[WGI_MAX_ACTION_TEXT];
    wg_state_action_text(state, action, text, sizeof text);
    wgi_json_object(json, NULL);
    wgi_json_int(json, "action", action);
    wgi_json_string(json, "text", text);
    if (state->player != WG_CHANCE)
        annotate(state, action, json);
    wgi_json_end_object(json);
}

static void view_legal(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wgi_json_array(json, "legal");
    if (state->player == WG_CHANCE && viewer == WG_REFEREE) {
        wg_action outcomes[WGI_MAX_OUTCOMES];
        const int32_t count = wg_state_legal(state, outcomes, WGI_MAX_OUTCOMES);
        for (int32_t at = 0; at < count; at++)
            view_action(state, outcomes[at], json);
    } else if (wgi_sees(viewer, state->player)) {
        WGI_EACH_CELL (action, wgi_legal_words(state), state->legal_words)
            view_action(state, action, json);
    }
    wgi_json_end_array(json);
}

bool wgi_step_is_shown(const wg_state *state, const wgi_step *step, int32_t viewer)
{
    const wgi_game *game = state->rules->game;
    const bool is_veiled = state->rules->steps[step->kind].kind.veiled ||
                           (game->is_veiled != NULL && game->is_veiled(state));
    return !is_veiled || wgi_sees(viewer, step->player);
}

const char *wg_state_prompt(const wg_state *state, int32_t viewer)
{
    if (state == NULL || !wgi_is_viewer(viewer))
        return NULL;
    if (state->player == WG_GAME_OVER)
        return "The game is over.";
    return wgi_step_is_shown(state, wgi_top(state), viewer)
               ? wgi_top_entry(state)->kind.prompt
               : "Something is being settled in secret.";
}

const char *wgi_step_name(const wg_state *state, int32_t viewer)
{
    if (state->player == WG_GAME_OVER)
        return "over";
    return wgi_step_is_shown(state, wgi_top(state), viewer) ? wgi_top_entry(state)->kind.name
                                                            : "secret";
}

/* Variants' steps are part of the position, so what they hold is shown unless it is veiled. */
static void view_variant_steps(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wgi_json_array(json, "variant-steps");
    for (const wgi_step *step = state->steps; step < state->steps + state->depth; step++) {
        const wgi_step_entry *entry = &state->rules->steps[step->kind];
        if (entry->own == NULL || !wgi_step_is_shown(state, step, viewer))
            continue;
        wgi_json_object(json, NULL);
        wgi_json_string(json, "step", entry->kind.name);
        wgi_json_int(json, "player", step->player);
        wgi_json_array(json, "args");
        for (int32_t at = 0; at < WGI_COUNT(step->args); at++)
            wgi_json_int(json, NULL, step->args[at]);
        wgi_json_end_array(json);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}

static wg_status write_view(const wg_state *state, void *user)
{
    const wg_rules *rules = state->rules;
    const int32_t viewer = ((request *)user)->viewer;
    wgi_json *json = &((request *)user)->json;

    wgi_json_object(json, NULL);
    wgi_json_string(json, "game", rules->game->name);
    wgi_json_string(json, "scenario", rules->name);
    wgi_json_string(json, "title", rules->title);
    wgi_json_string(json, "spec", rules->spec);
    wgi_json_int(json, "viewer", viewer);
    wgi_json_strings(json, "sides", rules->game->sides, 2);
    view_board(state, viewer, json);
    rules->game->view(state, viewer, json);
    view_info(state, viewer, json);
    wgi_view_fields(state, viewer, json);

    wgi_json_array(json, "score");
    for (int32_t player = 0; player < 2; player++)
        wgi_json_int(json, NULL, rules->game->score(state, player));
    wgi_json_end_array(json);

    wgi_json_int(json, "player", state->player);
    wgi_json_string(json, "step", wgi_step_name(state, viewer));
    wgi_json_string(json, "prompt", wg_state_prompt(state, viewer));
    view_variant_steps(state, viewer, json);
    view_legal(state, viewer, json);
    wgi_json_string(json, "ending", wgi_ending_names[state->ending]);
    wgi_json_index(json, "winner", state->winner);
    wgi_json_end_object(json);
    return WG_OK;
}

size_t wg_state_view(const wg_state *state, int32_t viewer, char *buf, size_t capacity)
{
    request asked = {.viewer = viewer, .json = wgi_json_on(buf, capacity)};
    if (state == NULL || !wgi_is_viewer(viewer) ||
        wgi_inspect(state, write_view, &asked, NULL) != WG_OK)
        return wgi_give_nothing(buf, capacity);
    return asked.json.out.length;
}

static wg_status write_answer(const wg_state *state, void *user)
{
    request *asked = user;
    wgi_json_object(&asked->json, NULL);
    const wg_status status =
        asked->query->answer(state, asked->viewer, &asked->question, &asked->json);
    wgi_json_end_object(&asked->json);
    return status != WG_OK ? status : wgi_read_end(&asked->question);
}

static wg_status answer(const wg_state *state, wgi_text question, request *asked, wg_error *err)
{
    if (question.count != 1 || question.lines[0].count == 0)
        return wgi_fail(err, WG_ERROR_TEXT, "a question is one line of words");
    const wgi_game *game = state->rules->game;
    const char *name = question.lines[0].words[0].text;
    asked->question = wgi_reader_on(question.lines, err);

    wgi_guess guess = {.typed = name};
    for (int32_t at = 0; at < game->query_count; at++) {
        asked->query = &game->queries[at];
        if (wgi_same_name(asked->query->name, name))
            return wgi_inspect(state, write_answer, asked, err);
        wgi_guess_consider(&guess, asked->query->name);
    }
    wgi_read_fail(&asked->question, "unknown question \"%.40s\"", name);
    wgi_guess_suggest(&guess, err);
    return WG_ERROR_TEXT;
}

size_t wg_state_query(const wg_state *state, int32_t viewer, const char *question, char *buf,
                      size_t capacity, wg_error *err)
{
    if (state == NULL || question == NULL || !wgi_is_viewer(viewer)) {
        wgi_fail(err, WG_ERROR_ARGUMENT, "wg_state_query was given NULL or a bad viewer");
        return wgi_give_nothing(buf, capacity);
    }
    wgi_arena scratch = {.allocator = state->rules->arena.allocator};
    request asked = {.viewer = viewer, .json = wgi_json_on(buf, capacity)};
    wgi_text text;
    wg_status status = wgi_split_text(&scratch, question, strlen(question), &text, err);
    if (status == WG_OK)
        status = answer(state, text, &asked, err);
    wgi_arena_free(&scratch);
    return status == WG_OK ? asked.json.out.length : wgi_give_nothing(buf, capacity);
}
