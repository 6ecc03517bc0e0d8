/* Putting a caller's question to the game. */
#include <string.h>

#include "core/play/states.h"

typedef struct request {
    int32_t viewer;
    wgi_json json;
    const wgi_query *query;
    wgi_reader question;
} request;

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
    /* This much shows that a question is more than a line, so the rest need not be split. */
    const size_t enough = (size_t)2 * WGI_MAX_LINE_BYTES;
    const size_t length = strlen(question);
    wg_status status =
        wgi_split_text(&scratch, question, length < enough ? length : enough, &text, err);
    if (status == WG_OK)
        status = answer(state, text, &asked, err);
    wgi_arena_free(&scratch);
    return status == WG_OK ? asked.json.out.length : wgi_give_nothing(buf, capacity);
}
