/* Views: the parts that are the same for every game. */
#include "core/view/view.h"

#include <stdio.h>

#include "core/play/states.h"
#include "core/state/chance.h"
#include "core/state/words/action_text.h"
#include "core/variant/context.h"
#include "core/view/action_notes.h"
#include "core/view/field_view.h"
#include "core/view/map_view.h"

typedef struct request {
    int32_t viewer;
    void (*view_board)(const wg_state *state, int32_t viewer, wgi_json *json);
    wgi_json json;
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

void wgi_view_note(wgi_json *json, const char *format, ...)
{
    char phrase[512];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(phrase, sizeof phrase, format, args);
    va_end(args);
    wgi_json_string(json, NULL, phrase);
}

void wg_show(wg_context *context, const char *name, const char *value)
{
    if (context == NULL)
        return;
    if (name == NULL || value == NULL)
        wgi_variant_fault(context, "called wg_show with NULL");
    else if (context->access == WGI_SHOW)
        wgi_view_info(context->target, name, "%s", value);
    else if (context->access != WGI_DESCRIBE)
        wgi_variant_fault(context, "called wg_show outside view and describe");
    else if (!wgi_reword(context->target, name, value))
        wgi_variant_fault(
            context,
            "described an action's \"%.40s\", not its label, hint, warning or a known ends", name);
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

static void view_info(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wgi_json_array(json, "info");
    const int32_t known_to = wgi_known_to(state);
    if (known_to != WG_REFEREE && viewer != known_to && viewer != WG_SPECTATOR)
        wgi_view_info(json, "Guess", "All that %s cannot see",
                      wgi_title_of_viewer(state->rules, known_to).text);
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

static wg_status view_action(const wg_state *state, wg_action action, wgi_json *json)
{
    char text[WGI_MAX_ACTION_TEXT];
    wg_state_action_text(state, action, text, sizeof text);
    wgi_json_object(json, NULL);
    wgi_json_int(json, "action", action);
    wgi_json_string(json, "text", text);
    const wg_status status = wgi_json_note(state, action, json);
    wgi_json_end_object(json);
    return status;
}

static wg_status view_legal(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wg_status status = WG_OK;
    wgi_json_array(json, "legal");
    if (state->player == WG_CHANCE && viewer == WG_REFEREE) {
        wg_action outcomes[WGI_MAX_OUTCOMES];
        const int32_t count = wg_state_legal(state, outcomes, WGI_MAX_OUTCOMES);
        for (int32_t at = 0; status == WG_OK && at < count; at++)
            status = view_action(state, outcomes[at], json);
    } else if (wgi_sees(viewer, state->player)) {
        WGI_EACH_CELL (action, wgi_legal_words(state), state->legal_words)
            if (status == WG_OK)
                status = view_action(state, action, json);
    }
    wgi_json_end_array(json);
    return status;
}

bool wgi_step_is_shown(const wg_state *state, const wgi_step *step, int32_t viewer)
{
    const wgi_game *game = state->rules->game;
    if (wgi_sees(viewer, step->player))
        return true;

    /* The game's veil hides nothing from the player who is deciding behind it. */
    return !wgi_kind_of(state, step)->veiled &&
           (game->is_veiled == NULL || !game->is_veiled(state) || wgi_sees(viewer, state->player));
}

const char *wg_state_prompt(const wg_state *state, int32_t viewer)
{
    if (state == NULL || !wgi_is_viewer(viewer))
        return NULL;
    if (state->player == WG_GAME_OVER)
        return "The game is over.";
    return wgi_step_is_shown(state, wgi_top(state), viewer)
               ? wgi_prompt(state)
               : "Something is being settled in secret.";
}

const char *wgi_step_name(const wg_state *state, int32_t viewer)
{
    if (state->player == WG_GAME_OVER)
        return "over";
    return wgi_step_is_shown(state, wgi_top(state), viewer) ? wgi_top_entry(state)->kind.name
                                                            : "secret";
}

/* The first of a step's arguments that is a piece, and the first that is a cell. */
static void view_subjects(const wgi_step_kind *kind, const wgi_step *step, wgi_json *json)
{
    int32_t piece = -1;
    int32_t cell = -1;
    for (int32_t at = WGI_STEP_ARGS - 1; at >= 0; at--) {
        const int32_t type = kind->args[at].type;
        if (type == WG_ARG_PIECE || type == WG_ARG_OWN_PIECE || type == WG_ARG_ENEMY_PIECE)
            piece = step->args[at];
        else if (type == WG_ARG_CELL || type == WG_ARG_CELL_OR_NONE)
            cell = step->args[at];
    }
    if (piece >= 0)
        wgi_json_int(json, "piece", piece);
    if (cell >= 0)
        wgi_json_int(json, "cell", cell);
}

/* Variants' steps are part of the position, so what they hold is shown unless it is veiled. */
static void view_variant_steps(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wgi_json_array(json, "variant-steps");
    WGI_EACH_STEP (step, state) {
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
        view_subjects(&entry->kind, step, json);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}

static wg_status write_view(const wg_state *state, void *user)
{
    const wg_rules *rules = state->rules;
    request *asked = user;
    const int32_t viewer = asked->viewer;
    wgi_json *json = &asked->json;

    wgi_json_object(json, NULL);
    wgi_json_string(json, "game", rules->game->name);
    wgi_json_string(json, "scenario", rules->name);
    wgi_json_string(json, "title", rules->title);
    wgi_json_string(json, "spec", rules->spec);
    wgi_json_int(json, "viewer", viewer);
    if (wgi_known_to(state) != WG_REFEREE)
        wgi_json_int(json, "guess-for", wgi_known_to(state));
    wgi_json_strings(json, "sides", rules->sides, 2);
    asked->view_board(state, viewer, json);
    rules->game->view(state, viewer, json);
    view_info(state, viewer, json);
    wgi_view_fields(state, viewer, json);

    wgi_json_pair(json, "score", rules->game->score(state, 0), rules->game->score(state, 1));
    wgi_json_int(json, "player", state->player);
    wgi_json_string(json, "step", wgi_step_name(state, viewer));
    wgi_json_string(json, "prompt", wg_state_prompt(state, viewer));
    view_variant_steps(state, viewer, json);
    const wg_status status = view_legal(state, viewer, json);
    wgi_json_string(json, "ending", wgi_ending_names[state->ending]);
    wgi_json_index(json, "winner", state->winner);
    wgi_json_end_object(json);
    return status;
}

static size_t give_view(const wg_state *state, request asked, char *buf, size_t capacity)
{
    asked.json = wgi_json_on(buf, capacity);
    asked.json.is_terse = asked.view_board == wgi_view_board_changes;
    if (state == NULL || !wgi_is_viewer(asked.viewer) ||
        wgi_inspect(state, write_view, &asked, NULL) != WG_OK)
        return wgi_give_nothing(buf, capacity);
    return asked.json.out.length;
}

size_t wg_state_view(const wg_state *state, int32_t viewer, char *buf, size_t capacity)
{
    return give_view(state, (request){.viewer = viewer, .view_board = wgi_view_whole_board}, buf,
                     capacity);
}

size_t wg_state_view_without_map(const wg_state *state, int32_t viewer, char *buf, size_t capacity)
{
    return give_view(state, (request){.viewer = viewer, .view_board = wgi_view_board_changes}, buf,
                     capacity);
}
